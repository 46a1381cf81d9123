//! The roster with marks filled in. Both importers find columns by their headings, so those stay.

use super::exam::Exam;
use super::roster::{Kind, Roster, number};
use super::tables::{csv_bytes, defused};
use super::{Mark, Report, Row, Status, listed, names};
use crate::classroom::in_brief;
use crate::messages::{Problem, Text, grading as say};

/// Moodle's "Grade can be changed".
const NO: &[&str] = &["no", "nein"];
/// Canvas's excused, and not set for this pupil.
const NOT_DUE: &[&str] = &["EX", "N/A"];

struct Sheet<'a> {
    report: &'a Report,
    roster: &'a Roster,
    table: Vec<Vec<String>>,
    notes: Vec<Text>,
    /// The pupils who had another mark already.
    replaced: Vec<String>,
    /// Those whose mark may not be changed.
    locked: Vec<String>,
}

impl Report {
    /// The file to upload, and what the teacher should know before doing so.
    pub fn filled_roster(&self) -> Result<(Vec<u8>, Vec<Text>), Problem> {
        let roster = self.roster.as_ref().ok_or_else(say::marks_need_a_roster)?;
        let (notes, replaced, locked) = Default::default();
        let mut sheet =
            Sheet { report: self, roster, table: roster.table.clone(), notes, replaced, locked };
        let (delimiter, is_marked) = match roster.kind {
            Kind::Moodle { grade, maximum, can_change, comments } => {
                sheet.fill_for_moodle(
                    grade,
                    maximum.ok_or_else(say::no_maximum)?,
                    can_change,
                    comments,
                )?;
                (b',', true)
            }
            Kind::Canvas { name_columns, points_row } => {
                sheet.fill_for_canvas(name_columns, points_row.ok_or_else(say::no_maximum)?)?;
                (if roster.delimiter == b';' { b';' } else { b',' }, roster.has_byte_order_mark)
            }
            Kind::Names => {
                sheet.fill_for_a_list();
                (b',', true)
            }
        };
        let Sheet { table, mut notes, replaced, locked, .. } = sheet;
        let names_of = |is_wanted: fn(&Row) -> bool| -> Vec<String> {
            self.rows.iter().filter(|row| is_wanted(row)).map(|row| row.name().into()).collect()
        };
        let unlisted = names_of(|row| row.pupil.listed.is_none());
        let missing = names_of(|row| row.pupil.listed.is_some() && row.status() == Status::Missing);
        let mut unmarked = names_of(|row| {
            row.pupil.listed.is_some() && ![Status::Marked, Status::Missing].contains(&row.status())
        });
        unmarked.retain(|name| !locked.contains(name));
        let said = |names: &[String], say: fn(Text) -> Text| {
            (!names.is_empty()).then(|| say(listed(names)))
        };
        notes.extend(said(&unlisted, say::marks_left_out));
        notes.extend(said(&missing, say::marks_left_blank));
        notes.extend(said(&unmarked, say::marks_of_nothing));
        notes.extend(said(&replaced, say::marks_replaced));
        notes.extend(said(&locked, say::marks_locked));
        Ok((csv_bytes(table.into_iter(), delimiter, is_marked), notes))
    }

    /// For the pupil, in lines.
    fn comment(&self, row: &Row) -> Vec<String> {
        let mut lines = vec![say::checks_passed(row.passed(), self.test_count()).to_string()];
        for (exam, mark) in self.exams().iter().zip(&row.marks) {
            if self.syllabus.is_whole_term {
                lines.push(format!("{}: {}/{}", exam.title, mark.passed(), exam.test_names.len()));
            }
            lines.extend(mark.reason.iter().map(in_brief));
            for (test, result) in exam.test_names.iter().zip(&mark.results) {
                lines.extend(
                    result
                        .as_ref()
                        .err()
                        .map(|why| format!("{}: {}", exam.phrases.title(test), in_brief(why))),
                );
            }
            lines.extend(mark.notes.iter().map(Text::to_string));
        }
        lines
    }
}

impl<'a> Sheet<'a> {
    /// Each pupil who is in the roster, with their row of its table.
    fn pupils(&self) -> Vec<(usize, &'a Row)> {
        let placed = |row: &'a Row| Some((self.roster.people[row.pupil.listed?].row, row));
        self.report.rows.iter().filter_map(placed).collect()
    }

    fn put(&mut self, at: usize, column: usize, row: &Row, mark: String) {
        let before = std::mem::replace(&mut self.table[at][column], mark);
        let is_new = !["", "-"].contains(&before.trim())
            && number(&before) != number(&self.table[at][column]);
        if is_new && !self.replaced.iter().any(|name| name == row.name()) {
            self.replaced.push(row.name().into());
        }
    }

    fn fill_for_moodle(
        &mut self,
        grade: usize,
        maximum: usize,
        can_change: Option<usize>,
        comments: Option<usize>,
    ) -> Result<(), Problem> {
        // Moodle reads back only marks and comments. The rest has pupils' names and online text.
        for row in &mut self.table[1..] {
            let others = row
                .iter_mut()
                .enumerate()
                .filter(|(at, cell)| Some(*at) != comments && *cell != "-");
            others.for_each(|(_, cell)| *cell = defused(cell));
        }
        for (at, row) in
            self.pupils().into_iter().filter(|(_, row)| row.status() != Status::Missing)
        {
            if can_change
                .is_some_and(|column| NO.contains(&&*names::folded(self.table[at][column].trim())))
            {
                self.locked.push(row.name().into());
                continue;
            }
            let mark = scaled(row.passed(), self.report.test_count(), &self.table[at][maximum])?;
            self.put(at, grade, row, mark);
            if let Some(comments) = comments {
                // Moodle shows a comment as HTML.
                let as_html = |line: &String| html_escape::encode_text(line).into_owned();
                let lines: Vec<_> = self.report.comment(row).iter().map(as_html).collect();
                self.table[at][comments] = defused(&lines.join("<br>"));
            }
        }
        self.notes.extend(comments.is_none().then(say::no_comments_column));
        Ok(())
    }

    fn fill_for_canvas(&mut self, name_columns: usize, points_row: usize) -> Result<(), Problem> {
        for row in &mut self.table[1..] {
            row[..name_columns].iter_mut().for_each(|name| *name = defused(name));
        }
        let report = self.report;
        for (index, exam) in report.exams().iter().enumerate() {
            let mut pupils = self.pupils();
            pupils.retain(|(_, row)| row.marks[index].status != Status::Missing);
            if pupils.is_empty() {
                continue;
            }
            let column = self.column_for(exam, points_row);
            for (at, row) in pupils {
                if NOT_DUE.contains(&&*self.table[at][column].trim().to_uppercase()) {
                    self.locked.push(row.name().into());
                    continue;
                }
                let points = &self.table[points_row][column];
                let mark = scaled(Mark::passed(&row.marks[index]), exam.test_names.len(), points)?;
                self.put(at, column, row, mark);
            }
        }
        Ok(())
    }

    /// Where none is clearly the exam's, it adds one. Canvas then asks which assignment that is.
    fn column_for(&mut self, exam: &Exam, points_row: usize) -> usize {
        let title_of = |at: usize| {
            let (title, id) = self.table[0][at].trim().strip_suffix(')')?.rsplit_once(" (")?;
            (names::is_number(id) && !self.table[points_row][at].trim().starts_with('('))
                .then_some((at, title))
        };
        let assignments: Vec<_> = (0..self.table[0].len()).filter_map(title_of).collect();
        let own_title = exam.title.to_string();
        let own_words = names::words(own_title.rsplit(": ").next().unwrap_or_default());
        let is_numbered =
            |title: &str| exam.lesson.is_some() && names::lesson_in(title) == exam.lesson;
        let is_titled = |title: &str| {
            let has_the_words =
                names::words(title).windows(own_words.len().max(1)).any(|run| run == own_words);
            has_the_words && (exam.lesson.is_none() || names::lesson_in(title).is_none())
        };
        let is_the_only = |title: &str| {
            assignments.len() == 1
                && !self.report.syllabus.is_whole_term
                && names::lesson_in(title).is_none()
        };
        let rules: [&dyn Fn(&str) -> bool; 3] = [&is_numbered, &is_titled, &is_the_only];
        let by_rule = |rule: &&dyn Fn(&str) -> bool| -> Vec<usize> {
            assignments.iter().filter(|(_, title)| rule(title)).map(|(at, _)| *at).collect()
        };
        let fitting = rules.iter().map(by_rule).find(|found| !found.is_empty()).unwrap_or_default();
        let end = assignments.last().map_or(self.table[0].len(), |(at, _)| at + 1);
        if let [column] = fitting[..] {
            self.notes.push(say::column_filled(&exam.title, &self.table[0][column]));
            return column;
        }
        self.table.iter_mut().for_each(|row| row.insert(end, String::new()));
        self.table[0][end] = defused(&own_title);
        self.table[points_row][end] = exam.test_names.len().to_string();
        self.notes.push(say::column_added(&exam.title));
        end
    }

    fn fill_for_a_list(&mut self) {
        let mut pupils = self.pupils();
        pupils.sort_by_key(|(at, _)| *at);
        let line = |(_, row): (usize, &Row)| {
            let (mark, comment) = match row.status() {
                Status::Missing => Default::default(),
                _ => (row.passed().to_string(), self.report.comment(row).join("\n")),
            };
            vec![defused(row.name()), mark, self.report.test_count().to_string(), defused(&comment)]
        };
        let headings = ["name", "mark", "maximum", "comment"].map(String::from).to_vec();
        self.table = [headings].into_iter().chain(pupils.into_iter().map(line)).collect();
    }
}

/// Written with the decimal mark that `maximum` has.
fn scaled(passed: usize, tests: usize, maximum: &str) -> Result<String, Problem> {
    let most =
        number(maximum).filter(|most| *most > 0.0).ok_or_else(|| say::bad_maximum(maximum))?;
    // Moodle skips a mark that is rounded up past the maximum.
    let hundredths =
        (most * passed as f64 / tests as f64 * 100.0).round().min((most * 100.0 + 1e-6).floor());
    let mark = format!("{:.2}", hundredths / 100.0);
    Ok(if maximum.rfind(',') > maximum.rfind('.') { mark.replace('.', ",") } else { mark })
}
