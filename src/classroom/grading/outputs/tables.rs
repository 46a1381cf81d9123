//! A class's marks for the terminal, and for a spreadsheet.

use super::csv_file::{csv_bytes, defused};
use crate::classroom::grading::exam::Exam;
use crate::classroom::grading::mark::{Mark, Row, Status};
use crate::classroom::grading::report::Report;
use crate::classroom::grading::rubric::{out_of, shown_points};
use crate::classroom::in_brief;
use crate::messages::{grading as say, shorten};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

/// Excel's cells hold 32,767 characters.
const MAX_CELL: usize = 8000;

enum Cell {
    Number(usize),
    Points(Option<f64>),
    Words(String),
}

impl Report {
    pub fn to_text(&self) -> String {
        // Control characters in a pupil's text could redraw the teacher's terminal.
        let plain = |text: &str, most| shorten(&text.replace(char::is_control, " "), most);
        let middle = match self.syllabus.is_whole_term {
            true => self
                .exams()
                .iter()
                .map(|exam| format!("{:>5} ", exam.lesson.unwrap_or(0)))
                .collect(),
            false if self.test_count() == 0 => String::new(),
            false => say::tests().to_string(),
        };
        let score = if self.is_marked_by_hand() { say::mark() } else { say::passed() };
        let heading = [say::name().to_string(), score.to_string(), middle];
        let mut table = vec![(heading, say::first_failure().to_string())];
        for row in &self.rows {
            let failure = row.marks.iter().find_map(Mark::first_failure).map(in_brief);
            let status = Some(row.status()).filter(|status| *status != Status::Marked);
            let remarks = [
                status.map_or(String::new(), |status| status.word().into()),
                if row.pupil.late { say::late().to_string() } else { String::new() },
                plain(&failure.unwrap_or_default(), 140),
                plain(&self.note(row), 300),
            ];
            let remarks: Vec<_> = remarks.into_iter().filter(|remark| !remark.is_empty()).collect();
            let passed = self.score(row);
            table.push(([plain(row.name(), 48), passed, self.in_short(row)], remarks.join(" | ")));
        }
        let width =
            |column: usize| table.iter().map(|(cells, _)| cells[column].chars().count()).max();
        let [first, second, third] = [0, 1, 2].map(|column| width(column).unwrap_or(0));
        let line = |([name, passed, tests], remarks): &([String; 3], String)| {
            format!("{name:first$}  {passed:>second$}  {tests:third$}  {remarks}")
                .trim_end()
                .to_owned()
        };
        let mut lines: Vec<String> = table.iter().map(line).collect();
        lines.extend([String::new(), self.summary().to_string()]);
        let hardest = self.hardest().into_iter().take(3);
        lines.extend(hardest.map(|(test, count)| say::failed_by(count, test).to_string()));
        let notes = self.notes.iter().cloned().chain(self.warnings());
        lines.extend(notes.map(|note| plain(&note.to_string(), 400)));
        lines.join("\n")
    }

    /// Such as `7.5/10`, or `-/10` for a row that has no mark.
    pub fn score(&self, row: &Row) -> String {
        out_of(row.points(), self.maximum())
    }

    /// A `+` or `-` for each test, or a score for each lesson.
    fn in_short(&self, row: &Row) -> String {
        let of_exam = |(exam, mark): (&Exam, &Mark)| match (
            self.syllabus.is_whole_term,
            exam.test_names.len(),
        ) {
            (false, tests) if mark.status == Status::Unclear => "?".repeat(tests),
            (false, tests) => {
                (0..tests).map(|test| if mark.passes(test) { '+' } else { '-' }).collect()
            }
            (true, _) if mark.status == Status::Missing => format!("{:>5} ", "."),
            (true, tests) => format!("{:>5} ", format!("{}/{tests}", mark.passed())),
        };
        self.exams().iter().zip(&row.marks).map(of_exam).collect()
    }

    pub fn to_csv(&self) -> Vec<u8> {
        let as_text = |cell| match cell {
            Cell::Number(number) => number.to_string(),
            Cell::Points(points) => points.map(shown_points).unwrap_or_default(),
            Cell::Words(words) => defused(&words),
        };
        let rows = self.table().into_iter().map(|row| row.into_iter().map(as_text).collect());
        csv_bytes(rows, b',', true)
    }

    /// For a term, each lesson also has a sheet of its own.
    pub fn to_xlsx(&self) -> Vec<u8> {
        let mut sheets = vec![("marks".to_owned(), self.table())];
        if self.syllabus.is_whole_term {
            let sheet = |(index, exam): (usize, &Exam)| (heading_of(exam), self.table_of(index));
            sheets.extend(self.exams().iter().enumerate().map(sheet));
        }
        workbook(sheets).expect("the sheets have plain names, and no cell is too long")
    }

    fn table(&self) -> Vec<Vec<Cell>> {
        if !self.syllabus.is_whole_term {
            return self.table_of(0);
        }
        let cell = |mark: &Mark| match mark.status {
            Status::Marked => Cell::Number(mark.passed()),
            status => Cell::Words(status.word().into()),
        };
        let line = |row: &Row| {
            let lessons = row.marks.iter().map(cell).collect();
            line_of(row, [row.passed(), self.test_count()], lessons, row.status(), self.note(row))
        };
        let headings = headings(self.exams().iter().map(heading_of).collect());
        let mut table: Vec<_> = [headings].into_iter().chain(self.rows.iter().map(line)).collect();
        let of_row = |row: &Row| {
            let all =
                self.exams().iter().zip(&row.marks).filter(|(_, it)| !it.comment().is_empty());
            let comments = all.map(|(exam, mark)| self.in_exam(exam, mark.comment().into()));
            let comments = Cell::Words(comments.collect::<Vec<_>>().join("\n"));
            vec![Cell::Points(row.points()), Cell::Points(Some(self.maximum())), comments]
        };
        self.add_hand_marks(&mut table, Vec::new(), of_row);
        table
    }

    /// These columns are there only where the teacher has a part in the marks.
    fn add_hand_marks(
        &self,
        table: &mut [Vec<Cell>],
        criteria: Vec<String>,
        of_row: impl Fn(&Row) -> Vec<Cell>,
    ) {
        if self.is_marked_by_hand() {
            let headings = ["mark", "maximum", "comment"].map(String::from);
            table[0].extend(headings.into_iter().chain(criteria).map(Cell::Words));
            table[1..]
                .iter_mut()
                .zip(&self.rows)
                .for_each(|(cells, row)| cells.extend(of_row(row)));
        }
    }

    fn table_of(&self, exam: usize) -> Vec<Vec<Cell>> {
        let tests = &self.exams()[exam].test_names;
        let line = |row: &Row| {
            let mark = &row.marks[exam];
            let result = |test| Cell::Words(if mark.passes(test) { "pass" } else { "fail" }.into());
            let note = if self.syllabus.is_whole_term {
                mark.all_notes().join("; ")
            } else {
                self.note(row)
            };
            line_of(
                row,
                [mark.passed(), tests.len()],
                (0..tests.len()).map(result).collect(),
                mark.status,
                note,
            )
        };
        let headings = headings(tests.clone());
        let mut table: Vec<_> = [headings].into_iter().chain(self.rows.iter().map(line)).collect();
        let scheme = &self.schemes[exam];
        let of_row = |row: &Row| {
            let mark = &row.marks[exam];
            let given = [mark.points, Some(scheme.maximum)].map(Cell::Points);
            let scores = scheme
                .scores(mark)
                .map(|(_, score)| score.filter(|_| mark.status != Status::Unclear));
            let comment = Cell::Words(mark.comment().into());
            given.into_iter().chain([comment]).chain(scores.map(Cell::Points)).collect()
        };
        let criteria = scheme.rubric.iter().map(|it| format!("rubric: {}", it.name)).collect();
        self.add_hand_marks(&mut table, criteria, of_row);
        table
    }
}

fn heading_of(exam: &Exam) -> String {
    format!("lesson_{}", exam.lesson.unwrap_or(0))
}

fn headings(middle: Vec<String>) -> Vec<Cell> {
    let first = ["name", "passed", "failed"].map(String::from);
    let last = ["id", "status", "late", "note"].map(String::from);
    first.into_iter().chain(middle).chain(last).map(Cell::Words).collect()
}

fn line_of(
    row: &Row,
    [passed, all]: [usize; 2],
    middle: Vec<Cell>,
    status: Status,
    note: String,
) -> Vec<Cell> {
    let first = [Cell::Words(row.name().into()), Cell::Number(passed), Cell::Number(all - passed)];
    let late = if row.pupil.late { "yes" } else { "" };
    let last = [row.pupil.id.clone(), status.word().into(), late.into(), note].map(Cell::Words);
    first.into_iter().chain(middle).chain(last).collect()
}

fn workbook(sheets: Vec<(String, Vec<Vec<Cell>>)>) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, bold) = (Workbook::new(), Format::new().set_bold());
    for (name, table) in sheets {
        let sheet = workbook.add_worksheet().set_name(name)?;
        sheet.set_row_format(0, &bold)?.set_freeze_panes(1, 1)?;
        for (cells, row) in table.into_iter().zip(0..1 << 20) {
            for (cell, column) in cells.into_iter().zip(0..1 << 14) {
                match cell {
                    Cell::Number(number) => sheet.write_number(row, column, number as f64)?,
                    Cell::Points(None) => continue,
                    Cell::Points(Some(points)) => {
                        sheet.write_number(row, column, (points * 100.0).round() / 100.0)?
                    }
                    Cell::Words(words) => {
                        sheet.write_string(row, column, shorten(&words, MAX_CELL))?
                    }
                };
            }
        }
        sheet.autofit();
    }
    workbook.save_to_buffer()
}
