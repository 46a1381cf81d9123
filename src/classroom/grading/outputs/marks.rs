//! The roster with marks filled in. Both importers find columns by their headings, so those stay.

use super::csv_file::{csv_bytes, defused, html_comment, without_escapes};
use crate::classroom::grading::download::file_names::lesson_in;
use crate::classroom::grading::exam::Exam;
use crate::classroom::grading::mark::{Row, Status};
use crate::classroom::grading::report::Report;
use crate::classroom::grading::roster::{Kind, Roster, number};
use crate::classroom::grading::rubric::{out_of, shown_points};
use crate::classroom::grading::words::{folded, is_number, listed, words};
use crate::classroom::in_brief;
use crate::messages::{Problem, Text, grading as say};
use indexmap::IndexSet;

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
    replaced: IndexSet<&'a str>,
    /// Those whose mark may not be changed.
    locked: IndexSet<&'a str>,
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
        let is_listed = |row: &Row| row.pupil.listed.is_some();
        let is_open = |row: &Row| is_listed(row) && !locked.contains(row.name());
        let is_blank = |row: &Row, status| is_open(row) && row.points().is_none() && status;
        let is_missing = |row: &Row| row.status() == Status::Missing;
        let is_unclear = |row: &Row| row.status() == Status::Unclear;
        let is_by_hand = |row: &Row| row.marks.iter().any(|mark| mark.assessment.mark.is_some());
        let got_0 = |row: &Row| is_open(row) && row.points() == Some(0.0);
        let named =
            |names: &IndexSet<&str>| (!names.is_empty()).then(|| listed(&Vec::from_iter(names)));
        let is_moodle = matches!(roster.kind, Kind::Moodle { .. });
        notes.extend(
            [
                self.names(|row| !is_listed(row) && !is_unclear(row)).map(say::marks_left_out),
                self.names(|row| is_blank(row, is_missing(row))).map(say::marks_left_blank),
                self.names(|row| is_blank(row, is_unclear(row))).map(say::marks_withheld),
                self.names(|row| is_blank(row, !is_missing(row) && !is_unclear(row)))
                    .map(say::marks_not_given),
                self.names(|row| got_0(row) && row.status() != Status::Marked && !is_by_hand(row))
                    .map(say::marks_of_nothing),
                self.names(|row| is_moodle && got_0(row)).map(say::marks_of_zero),
                named(&replaced).map(say::marks_replaced),
                named(&locked).map(say::marks_locked),
                is_moodle.then(say::marks_second_upload),
            ]
            .into_iter()
            .flatten(),
        );
        Ok((csv_bytes(table.into_iter(), delimiter, is_marked), notes))
    }

    /// For the pupil, in lines.
    fn comment(&self, row: &Row) -> Vec<String> {
        let comments =
            self.exams().iter().zip(&row.marks).filter(|(_, it)| !it.comment().is_empty());
        let mut lines: Vec<_> =
            comments.map(|(exam, it)| self.in_exam(exam, it.comment().into())).collect();
        if self.test_count() > 0
            && row.status() != Status::Missing
            && row.marks.iter().all(|it| !it.timed_out)
        {
            lines.push(say::checks_passed(row.passed(), self.test_count()).to_string());
        }
        for ((exam, scheme), mark) in self.exams().iter().zip(&self.schemes).zip(&row.marks) {
            if self.syllabus.is_whole_term {
                lines.push(format!(
                    "{}: {}",
                    exam.title,
                    out_of(mark.points.or(Some(0.0)), scheme.maximum)
                ));
            }
            for (criterion, score) in scheme.scores(mark).filter(|(_, score)| score.is_some()) {
                lines.push(format!("{}: {}", criterion.title(), out_of(score, criterion.points)));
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
            lines.extend(mark.notes_for_the_pupil().map(|note| note.to_string()));
        }
        lines
    }

    /// A comment goes back with a mark, or alone if the teacher has written one.
    fn comment_for(&self, row: &Row) -> Option<Vec<String>> {
        let has_words = row.marks.iter().any(|mark| !mark.comment().is_empty());
        let goes_back = row.status() != Status::Unclear && (has_words || row.points().is_some());
        goes_back.then(|| self.comment(row))
    }
}

impl<'a> Sheet<'a> {
    /// Each pupil who is in the roster, with their row of its table.
    fn pupils(&self) -> Vec<(usize, &'a Row)> {
        let placed = |row: &'a Row| Some((self.roster.people[row.pupil.listed?].row, row));
        self.report.rows.iter().filter_map(placed).collect()
    }

    fn put(&mut self, at: usize, column: usize, row: &'a Row, mark: String) {
        let before = std::mem::replace(&mut self.table[at][column], mark);
        let is_new = !["", "-"].contains(&before.trim())
            && number(&before) != number(&self.table[at][column]);
        if is_new {
            self.replaced.insert(row.name());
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
        for (column, cell) in self.table[1..].iter_mut().flat_map(|row| row.iter_mut().enumerate())
        {
            if Some(column) == comments {
                *cell = without_escapes(cell, "&#92;");
            } else if *cell != "-" {
                *cell = without_escapes(&defused(cell), "\\ ");
            }
        }
        for (at, row) in self.pupils() {
            let Some(comment) = self.report.comment_for(row) else { continue };
            if can_change
                .is_some_and(|column| NO.contains(&&*folded(self.table[at][column].trim())))
            {
                self.locked.insert(row.name());
                continue;
            }
            if let Some(points) = row.points() {
                let mark = scaled(points / self.report.maximum(), &self.table[at][maximum])?;
                self.put(at, grade, row, mark);
            }
            if let Some(comments) = comments {
                self.table[at][comments] = html_comment(&comment);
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
            let with_points =
                |(at, row): (usize, &'a Row)| Some((at, row, row.marks[index].points?));
            let pupils: Vec<_> = self.pupils().into_iter().filter_map(with_points).collect();
            if pupils.is_empty() {
                continue;
            }
            let maximum = report.schemes[index].maximum;
            let column = self.column_for(exam, maximum, points_row);
            for (at, row, points) in pupils {
                if NOT_DUE.contains(&&*self.table[at][column].trim().to_uppercase()) {
                    self.locked.insert(row.name());
                    continue;
                }
                let mark = scaled(points / maximum, &self.table[points_row][column])?;
                self.put(at, column, row, mark);
            }
        }
        Ok(())
    }

    /// Where none is clearly the exam's, it adds one. Canvas then asks which assignment that is.
    fn column_for(&mut self, exam: &Exam, maximum: f64, points_row: usize) -> usize {
        let title_of = |at: usize| {
            let (title, id) = self.table[0][at].trim().strip_suffix(')')?.rsplit_once(" (")?;
            (is_number(id) && !self.table[points_row][at].trim().starts_with('('))
                .then_some((at, title))
        };
        let assignments: Vec<_> = (0..self.table[0].len()).filter_map(title_of).collect();
        let own_title = exam.title.to_string();
        let own_words = words(own_title.rsplit(": ").next().unwrap_or_default());
        let is_numbered = |title: &str| exam.lesson.is_some() && lesson_in(title) == exam.lesson;
        let is_titled = |title: &str| {
            let has_the_words =
                words(title).windows(own_words.len().max(1)).any(|run| run == own_words);
            has_the_words && (exam.lesson.is_none() || lesson_in(title).is_none())
        };
        let is_the_only = |title: &str| {
            assignments.len() == 1
                && !self.report.syllabus.is_whole_term
                && lesson_in(title).is_none()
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
        self.table[points_row][end] = shown_points(maximum);
        self.notes.push(say::column_added(&exam.title));
        end
    }

    fn fill_for_a_list(&mut self) {
        let mut pupils = self.pupils();
        pupils.sort_by_key(|(at, _)| *at);
        let line = |(_, row): (usize, &Row)| {
            let mark = row.points().map(shown_points).unwrap_or_default();
            let comment = self.report.comment_for(row).unwrap_or_default().join("\n");
            vec![defused(row.name()), mark, shown_points(self.report.maximum()), defused(&comment)]
        };
        let headings = ["name", "mark", "maximum", "comment"].map(String::from).to_vec();
        self.table = [headings].into_iter().chain(pupils.into_iter().map(line)).collect();
    }
}

/// Written with the decimal mark that `maximum` has.
fn scaled(share: f64, maximum: &str) -> Result<String, Problem> {
    let most =
        number(maximum).filter(|most| *most > 0.0).ok_or_else(|| say::bad_maximum(maximum))?;
    // Moodle skips a mark that is rounded up past the maximum.
    let hundredths = (most * share * 100.0).round().min((most * 100.0 + 1e-6).floor());
    let mark = format!("{:.2}", hundredths / 100.0);
    Ok(if maximum.rfind(',') > maximum.rfind('.') { mark.replace('.', ",") } else { mark })
}
