//! Reads who is in the class: a Moodle grading worksheet, a Canvas gradebook, or a list of names.

mod directory;
mod headings;

pub use directory::Found;

use super::words::{is_number, words};
use crate::cart::text;
use crate::messages::{Problem, Text, grading as say};
use directory::Directory;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// Rows of titles that may stand above the headings.
const MAX_TITLE_ROWS: usize = 10;
const MAX_COLUMNS: usize = 2000;

// Headings and words, folded. Moodle writes them in the teacher's language.
const IDENTIFIER: &[&str] = &["identifier", "id", "identificador"];
const LOGIN: &[&str] = &["username", "user name", "benutzername", "nombre de usuario"];
const GROUP: &[&str] = &["group", "gruppe", "grupo", "groupe"];
const STATUS: &[&str] = &["status", "estado", "estatus", "statut"];
const GRADE: &[&str] = &["grade", "bewertung", "calificacion"];
const MAXIMUM: &[&str] = &["maximum grade", "bestwertung", "calificacion maxima"];
const SCALE: &[&str] = &["scale", "skala", "escala"];
const CAN_CHANGE: &[&str] = &[
    "grade can be changed",
    "bewertung kann geandert werden",
    "la calificacion puede ser cambiada",
];
const COMMENTS: &[&str] =
    &["feedback comments", "feedback als kommentar", "comentarios de retroalimentacion"];
const LATE: &[&str] = &["late", "spat", "spater", "verspatet", "despues", "tarde", "retraso"];
const DRAFT: &[&str] = &["draft", "entwurf", "borrador", "brouillon"];

#[derive(Clone)]
pub struct Roster {
    /// The headings, then every row that has anything in it.
    pub table: Vec<Vec<String>>,
    pub delimiter: u8,
    pub has_byte_order_mark: bool,
    pub kind: Kind,
    pub people: Vec<Listed>,
    pub notes: Vec<Text>,
    directory: Directory,
    by_id: HashMap<String, usize>,
}

/// With the columns and rows that matter.
#[derive(Clone, Copy)]
pub enum Kind {
    Moodle {
        grade: usize,
        maximum: Option<usize>,
        can_change: Option<usize>,
        comments: Option<usize>,
    },
    Canvas {
        name_columns: usize,
        points_row: Option<usize>,
    },
    Names,
}

/// A pupil in the roster.
#[derive(Clone, Default)]
pub struct Listed {
    pub name: String,
    /// The platform's number for them, or in a list of names their user name.
    pub id: String,
    /// In a Moodle assignment that groups hand in.
    pub group: String,
    pub late: bool,
    /// Moodle has their files, but they have not pressed Submit.
    pub is_draft: bool,
    /// In the table.
    pub row: usize,
}

type Table = [Vec<String>];
type Reader = fn(&Table) -> Option<(Kind, Vec<Listed>)>;

impl Roster {
    /// `file` is only for messages.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let text: String = text::decode(bytes).nfc().collect();
        if text.contains('\0') || text.starts_with("%PDF") {
            return Err(say::roster_not_text(file));
        }
        let tables = [b',', b';', b'\t'].map(|delimiter| (delimiter, table_of(&text, delimiter)));
        let starts = || {
            let from_each = |skip| {
                tables.iter().filter_map(move |(by, table)| Some((*by, skip, table.get(skip..)?)))
            };
            (0..MAX_TITLE_ROWS).flat_map(from_each).filter(|(.., table)| !table.is_empty())
        };
        let try_as = |read: Reader, least_columns: usize| {
            let mut wide_enough = starts().filter(|(.., table)| table[0].len() >= least_columns);
            wide_enough.find_map(|(delimiter, skip, table)| {
                Some((delimiter, skip, table.to_vec(), read(table)?))
            })
        };
        let lines: Vec<_> =
            text.lines().map(|line| vec![name_on(line)]).filter(|row| !row[0].is_empty()).collect();
        let known =
            try_as(canvas, 4).or_else(|| try_as(moodle, 4)).or_else(|| try_as(named_columns, 2));
        let (delimiter, skipped, table, (kind, people)) = match known {
            Some(known) => known,
            None if is_an_unknown_table(&lines) => return Err(say::roster_unknown(file)),
            None => {
                let is_heading = |line: &Vec<String>| headings::is_for_names(&line[0]);
                let titles = lines.iter().take(MAX_TITLE_ROWS).position(is_heading).unwrap_or(0);
                let lines = lines[titles..].to_vec();
                let unheaded = || (Kind::Names, people_in(&lines, 0, |row| row[0].clone()));
                let listed = named_columns(&lines).unwrap_or_else(unheaded);
                (b',', titles, lines, listed)
            }
        };
        if people.is_empty() {
            return Err(say::roster_empty(file));
        }
        let is_a_list = matches!(kind, Kind::Names);
        let overflows = |person: &&Listed| {
            table[person.row][table[0].len()..].iter().any(|cell| !cell.trim().is_empty())
        };
        if let Some(person) = people.iter().find(overflows).filter(|_| !is_a_list) {
            return Err(say::roster_ragged(file, &person.name));
        }
        let notes = (skipped > 0 && is_a_list)
            .then(|| say::rows_skipped(file, skipped))
            .into_iter()
            .collect();
        let has_byte_order_mark = bytes.starts_with("\u{feff}".as_bytes());
        let directory = Directory::of(people.iter().map(|person| person.name.clone()).collect());
        let by_id = people.iter().zip(0..).map(|(person, at)| (person.id.clone(), at)).collect();
        Ok(Self { table, delimiter, has_byte_order_mark, kind, people, notes, directory, by_id })
    }

    pub fn pupil_count(&self) -> usize {
        self.people.len()
    }

    pub fn find(&self, name: &str) -> Found {
        self.directory.find(name)
    }

    pub fn with_id(&self, id: &str) -> Option<&Listed> {
        self.people.get(*self.by_id.get(id)?)
    }

    /// Whether the name is one pupil's, or several pupils' whole name.
    pub fn has(&self, name: &str) -> bool {
        match self.find(name) {
            Found::Whole(..) | Found::FirstName(_) => true,
            Found::Maybe(pupils) => pupils.len() > 1,
            Found::Nobody => false,
        }
    }
}

/// Lines with more than a name on them, under no heading that says which part is the name.
fn is_an_unknown_table(lines: &Table) -> bool {
    let is_more_than_a_name = |line: &Vec<String>| {
        let cells: Vec<&str> = line[0].split([',', ';', '\t']).collect();
        let is_no_name = |cell: &&str| cell.contains(|c: char| c.is_numeric() || c == '@');
        cells.len() > 3 || cells.len() > 1 && cells.iter().any(is_no_name)
    };
    lines.iter().any(is_more_than_a_name)
}

/// Every row is made as wide as the widest above it.
fn table_of(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut style = csv::ReaderBuilder::new();
    let reader =
        style.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let (mut table, mut width) = (Vec::new(), 0);
    for record in reader.into_records().flatten() {
        let mut row: Vec<String> = record.iter().map(String::from).collect();
        if row.iter().any(|cell| !cell.trim().is_empty()) {
            width = width.max(row.len()).min(MAX_COLUMNS);
            row.resize(width, String::new());
            table.push(row);
        }
    }
    table
}

/// A spreadsheet puts `López, Ana` in quotes, and may add empty cells.
fn name_on(line: &str) -> String {
    let line = line.trim().trim_matches([',', ';', '\t']).trim_matches('"');
    // Only a comma with a space says that the surname is first.
    if line.contains(", ") || is_an_unknown_table(&[vec![line.into()]]) {
        tidy(&line.replace('\t', "; "))
    } else {
        tidy(&line.replace([',', ';', '"'], " "))
    }
}

fn tidy(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first of `known` that is a heading.
fn column(table: &Table, known: &[&str]) -> Option<usize> {
    let headings: Vec<_> = table.first()?.iter().map(|heading| words(heading).join(" ")).collect();
    known.iter().find_map(|known| headings.iter().position(|heading| heading == known))
}

fn people_in(table: &Table, first_row: usize, name: impl Fn(&[String]) -> String) -> Vec<Listed> {
    let person = |row: usize| Listed { name: tidy(&name(&table[row])), row, ..Listed::default() };
    let is_a_name = |person: &Listed| {
        person.name.contains(char::is_alphanumeric)
            && (table[person.row] != table[0] || person.row == 0)
    };
    (first_row..table.len()).map(person).filter(is_a_name).collect()
}

/// `100.00`, `100,00` or `1,000.00`. There is none for `1,000`, which is a thousand in English and
/// one in German.
pub fn number(cell: &str) -> Option<f64> {
    let cell = cell.trim().replace([' ', '\u{a0}', '\u{202f}'], "");
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((&cell, "0"));
    let is_thousands = |group: &str| fraction.len() == 3 && !group.starts_with('0');
    let mark = &cell[whole.len()..cell.len().min(whole.len() + 1)];
    if (whole.len() <= 3 && is_thousands(whole)) || (!mark.is_empty() && whole.contains(mark)) {
        return None;
    }
    let whole = whole.replace(['.', ','], "");
    format!("{whole}.{fraction}").parse().ok().filter(|_| is_number(&whole) && is_number(fraction))
}

fn canvas(table: &Table) -> Option<(Kind, Vec<Listed>)> {
    let id = column(table, &["id"])?;
    column(table, &["section"])?;
    let (names, name_columns) = match column(table, &["student"]) {
        Some(name) => (vec![name], name + 1),
        None => {
            let (last, first) = (column(table, &["lastname"])?, column(table, &["firstname"])?);
            (vec![last, first], last.max(first) + 1)
        }
    };
    let name =
        |row: &[String]| names.iter().map(|&name| row[name].trim()).collect::<Vec<_>>().join(", ");
    let mut people = people_in(table, 1, name);
    people
        .iter_mut()
        .for_each(|person| person.id = tidy(&table[person.row][id]).trim_end_matches(".0").into());
    // Canvas adds a pupil of its own, for the teacher to try things as.
    people.retain(|person| is_number(&person.id) && person.name != "Student, Test");
    let points_row = table.iter().position(|row| words(&row[names[0]]) == ["points", "possible"]);
    Some((Kind::Canvas { name_columns, points_row }, people))
}

/// In a language whose headings are not listed, the columns are known by their order.
fn moodle(table: &Table) -> Option<(Kind, Vec<Listed>)> {
    let headings = &table[0];
    let id = column(table, IDENTIFIER).unwrap_or(0);
    let id_in = |row: &[String]| {
        let cell = row[id].trim();
        let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        Some(cell[word.len()..].to_owned()).filter(|id| !id.is_empty() && word.chars().count() > 4)
    };
    let first = table.iter().skip(1).take(2).find(|row| id_in(row).is_some());
    let first = first.filter(|_| id_in(headings).is_none())?;
    let is_maximum = |at: &usize| {
        let cell = first[*at].trim();
        let has_decimals = cell.contains(['.', ',']) && is_number(&cell.replace(['.', ','], ""));
        has_decimals && table[1..].iter().all(|row| row[*at] == first[*at])
    };
    let (scale, known_grade) = (column(table, SCALE), column(table, GRADE));
    let guessed = || (3..headings.len() - 1).rfind(is_maximum).filter(|_| scale.is_none());
    let maximum = column(table, MAXIMUM).or_else(guessed);
    let grade = known_grade.or(maximum.and_then(|maximum| maximum.checked_sub(1)))?;
    maximum.or(scale)?;
    // The comments come straight after "Last modified (grade)".
    let after_dates =
        headings.iter().rposition(|heading| heading.trim_end().ends_with(')')).map(|at| at + 1);
    let after_dates = after_dates.filter(|&at| known_grade.is_none() && at + 1 == headings.len());
    let comments = column(table, COMMENTS).or(after_dates);
    let can_change = column(table, CAN_CHANGE);
    // Blind marking leaves the names out.
    let unnamed = || vec![if known_grade.is_none() && grade > 2 { 1 } else { id }];
    let names = headings::name_columns(headings).unwrap_or_else(unnamed);
    let mut people = people_in(table, 1, |row| joined(row, &names));
    let (status, group) = (column(table, STATUS), column(table, GROUP));
    for person in &mut people {
        let row = &table[person.row];
        let status = status.map(|at| words(&row[at])).unwrap_or_default();
        let says = |known: &[&str]| status.iter().any(|word| known.contains(&&**word));
        person.id = id_in(row).unwrap_or_default();
        person.group = group.map(|at| tidy(&row[at])).unwrap_or_default();
        (person.late, person.is_draft) = (says(LATE), says(DRAFT));
    }
    people.retain(|person| !person.id.is_empty());
    Some((Kind::Moodle { grade, maximum, can_change, comments }, people))
}

fn named_columns(table: &Table) -> Option<(Kind, Vec<Listed>)> {
    let names = headings::name_columns(table.first()?)?;
    let mut people = people_in(table, 1, |row| joined(row, &names));
    if let Some(login) = column(table, LOGIN) {
        people.iter_mut().for_each(|person| person.id = tidy(&table[person.row][login]));
    }
    Some((Kind::Names, people))
}

fn joined(row: &[String], columns: &[usize]) -> String {
    columns.iter().map(|at| row[*at].as_str()).collect::<Vec<_>>().join(" ")
}
