//! Which of a table's columns hold pupils' names.

use crate::classroom::grading::words::words;

// As `words` writes them.
const FIRST: &[&str] = &[
    "first",
    "firstname",
    "forename",
    "forenames",
    "given",
    "vorname",
    "vornamen",
    "rufname",
    "prenom",
    "voornaam",
];
const LAST: &[&str] = &[
    "last",
    "lastname",
    "surname",
    "family",
    "nachname",
    "familienname",
    "zuname",
    "apellido",
    "apellidos",
    "cognome",
    "sobrenome",
    "achternaam",
];
const NAME: &[&str] =
    &["name", "names", "namen", "fullname", "nombre", "nombres", "nom", "nome", "naam"];
const PUPIL: &[&str] = &[
    "pupil",
    "pupils",
    "student",
    "students",
    "learner",
    "learners",
    "child",
    "schuler",
    "schulerin",
    "schulerinnen",
    "schulername",
    "alumno",
    "alumna",
    "alumnos",
    "alumnado",
    "estudiante",
    "estudiantes",
    "eleve",
];
const WHOLE: &[&str] = &["full", "display", "vollstandiger", "completo", "complet"];
/// These leave a heading's meaning as it is. Any other word makes it another thing's name.
const FILLERS: &[&str] = &[
    "s",
    "a",
    "in",
    "innen",
    "of",
    "the",
    "and",
    "legal",
    "preferred",
    "des",
    "der",
    "schulers",
    "und",
    "de",
    "del",
    "y",
    "primer",
    "segundo",
    "paterno",
    "materno",
    "1",
    "2",
    "er",
    "o",
    "famille",
    "list",
];

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Whole,
    First,
    Last,
    /// Whichever part has no column of its own.
    Name,
    Pupil,
}

fn meaning(heading: &str) -> Option<Heading> {
    let words = words(heading);
    let has = |known: &[&str]| words.iter().any(|word| known.contains(&word.as_str()));
    let is_known = |word: &String| {
        [FIRST, LAST, NAME, PUPIL, WHOLE, FILLERS].iter().any(|known| known.contains(&&**word))
    };
    let has_first = has(FIRST) || has(&["nombre", "nombres"]);
    let meanings = [
        (has(WHOLE) || has_first && has(LAST), Heading::Whole),
        (has(FIRST), Heading::First),
        (has(LAST), Heading::Last),
        (has(NAME), Heading::Name),
        (has(PUPIL), Heading::Pupil),
    ];
    let meaning = meanings.into_iter().find(|(holds, _)| *holds);
    meaning.map(|(_, meaning)| meaning).filter(|_| words.iter().all(is_known))
}

/// Words such as `Child` and `Last` do not count here, since they may be a pupil's name.
pub fn is_for_names(line: &str) -> bool {
    matches!(meaning(line), Some(Heading::Whole | Heading::Name))
}

/// The columns that make a name, the first name's first.
pub fn name_columns(headings: &[String]) -> Option<Vec<usize>> {
    let meanings: Vec<_> = headings.iter().map(|heading| meaning(heading)).collect();
    let first = |wanted| meanings.iter().position(|meaning| *meaning == Some(wanted));
    let surnames = (0..meanings.len()).filter(|at| meanings[*at] == Some(Heading::Last));
    let mut surnames: Vec<usize> = surnames.collect();
    // Spanish has two surnames. Elsewhere a second column is another form of the first.
    let is_spanish = |at: &usize| words(&headings[*at]).contains(&"apellido".into());
    surnames.truncate(if surnames.iter().all(is_spanish) { 2 } else { 1 });
    match (first(Heading::Whole), first(Heading::First), first(Heading::Name), &surnames[..]) {
        (_, Some(given), _, [_, ..]) | (None, None, Some(given), [_, ..]) => {
            Some([vec![given], surnames].concat())
        }
        (Some(whole), ..) => Some(vec![whole]),
        (None, Some(given), Some(surname), []) => Some(vec![given, surname]),
        (None, given, name, _) => {
            let only = name.or(first(Heading::Pupil)).or(given).or(surnames.first().copied());
            only.map(|column| vec![column])
        }
    }
}
