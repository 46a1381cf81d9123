//! A class's marks for the terminal, and for a spreadsheet.

use super::{Mark, Report};
use crate::classroom::{in_brief, test_title};
use crate::messages::{grading as say, shorten};
use std::io::{self, Write};

impl Report<'_> {
    pub fn to_text(&self) -> String {
        // Control characters in a pupil's text could redraw the teacher's terminal.
        let plain = |text: &str, most| shorten(&text.replace(char::is_control, " "), most);
        let (tests, names) = (
            self.exam.test_names.len(),
            self.marks.iter().map(|mark| plain(&mark.name, 48).chars().count()),
        );
        let [name, passed, tests_heading, failure] =
            [say::name(), say::passed(), say::tests(), say::first_failure()]
                .map(|text| text.to_string());
        let width = names.max().unwrap_or(0).max(name.len());
        let row = |name: &str, passed: &str, marks: &str, why: &str| {
            format!("{name:width$}  {passed:>6}  {marks:0$}  {why}", tests.max(tests_heading.len()))
                .trim_end()
                .to_owned()
        };
        let mut lines = vec![row(&name, &passed, &tests_heading, &failure)];
        for mark in &self.marks {
            let marks: String =
                (0..tests).map(|test| if mark.passes(test) { '+' } else { '-' }).collect();
            let failure = mark
                .results
                .as_ref()
                .map_or_else(Some, |all| all.iter().find_map(|result| result.as_ref().err()));
            let why = failure.map_or(String::new(), |problem| plain(&in_brief(problem), 140));
            lines.push(row(
                &plain(&mark.name, 48),
                &format!("{}/{tests}", mark.passed()),
                &marks,
                &why,
            ));
        }
        let whole = self.marks.iter().filter(|mark| mark.passed() == tests).count();
        lines.extend([String::new(), say::class_summary(whole, self.marks.len()).to_string()]);
        lines.extend(
            self.hardest()
                .into_iter()
                .take(3)
                .map(|(test, count)| say::failed_by(count, test_title(test)).to_string()),
        );
        lines.join("\n")
    }

    pub fn write_csv(&self, mut file: impl Write) -> io::Result<()> {
        // Without this mark, Excel garbles every accent.
        file.write_all("\u{feff}".as_bytes())?;
        let mut table =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(file);
        let tests = &self.exam.test_names;
        table.write_record(
            ["name", "passed", "failed"].into_iter().chain(tests.iter().map(String::as_str)),
        )?;
        for mark in &self.marks {
            let results = (0..tests.len())
                .map(|test| if mark.passes(test) { "pass" } else { "fail" }.to_owned());
            let counts =
                [mark.passed(), tests.len() - mark.passed()].map(|count| count.to_string());
            table.write_record([name_as_text(mark)].into_iter().chain(counts).chain(results))?;
        }
        table.flush()
    }
}

/// A spreadsheet would run a name like `=1+1` as a formula.
fn name_as_text(Mark { name, .. }: &Mark) -> String {
    let is_formula =
        name.trim_start().starts_with(['=', '+', '-', '@']) || name.starts_with(char::is_control);
    if is_formula { format!("'{name}") } else { name.clone() }
}
