//! Marks as web pages that need nothing else.

use crate::cart::CartFiles;
use crate::classroom::grading::changes::{self, Changes, Line};
use crate::classroom::grading::download::file_names::CLASS_PAGE_POLICY as POLICY;
use crate::classroom::grading::exam::Exam;
use crate::classroom::grading::mark::{Mark, Row, Status};
use crate::classroom::grading::report::{Report, Scheme};
use crate::classroom::grading::rubric::out_of;
use crate::classroom::in_brief;
use crate::messages::{Language, Problem, grading as say, shorten};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::fmt::Display;

/// Of each file.
const MAX_SHOWN: usize = 60_000;
const STYLE: &str = "
body { font: 16px/1.4 system-ui, sans-serif; margin: 2em; color: #1b2030; background: #f4f5f9 }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(344px, 1fr)); gap: 16px; align-items: start }
main.own { display: block; max-width: 50em } .own article { margin-bottom: 16px }
article { padding: 12px; background: white; border-top: 6px solid #c0392b; overflow-wrap: anywhere; break-inside: avoid }
article.whole { border-color: #1e8449 } article.missing { border-color: #8a90a5 }
main:not(.own) article:has(.code[open], .changes[open]) { grid-column: 1 / -1 }
h3 { margin: 0 0 8px } h3 span { float: right }
img { image-rendering: pixelated } td, th { padding-right: 1em; text-align: left }
p, details { margin: 8px 0 0; font-size: 14px } pre { overflow: auto; font-size: 12px }
.note { padding: 4px 8px; background: #fff3cd } .pass { color: #1e8449 } .fail { color: #c0392b }
.code pre { counter-reset: line } .code span::before { counter-increment: line; content: counter(line);
  display: inline-block; width: 3em; margin-right: 1em; text-align: right; color: #6a7085 }
.comment { padding: 8px; font-size: 16px; background: #e8f0fe; white-space: pre-wrap }
.changes ins { background: #d7f5dd; text-decoration: none } .changes del { background: #fde0dd }
";

#[derive(Clone, Copy, PartialEq)]
enum Reader {
    Teacher,
    Pupil,
}

impl Report {
    pub fn to_html(&self) -> String {
        let class = self.rows.len();
        let mut page = format!("<div>{}</div>\n", safe(self.summary()));
        page.extend(self.notes.iter().cloned().chain(self.warnings()).map(note));
        if self.syllabus.is_whole_term {
            page += &self.term_table();
        }
        let line = |(test, count): (String, usize)| {
            let meter =
                format!("<meter max={class} low=0.1 high=0.2 optimum=0 value={count}></meter>");
            format!("<tr><td>{meter}<td>{}<td>{}\n", safe(say::out_of(count, class)), safe(test))
        };
        let lines: String = self.hardest().into_iter().take(15).map(line).collect();
        if !lines.is_empty() {
            page += &format!("<h2>{}</h2>\n<table>\n{lines}</table>\n", safe(say::most_failed()));
        }
        for (index, exam) in self.exams().iter().enumerate() {
            let is_shown = |row: &&Row| {
                !self.syllabus.is_whole_term || row.marks[index].status != Status::Missing
            };
            let own_card = |row: &Row| {
                let mark = &row.marks[index];
                let notes = if self.syllabus.is_whole_term {
                    mark.all_notes().join("; ")
                } else {
                    self.note(row)
                };
                let late = row.pupil.late.then(|| format!("<p><b>{}</b></p>\n", safe(say::late())));
                let remarks = format!("{}{}", late.unwrap_or_default(), note(notes));
                card(
                    &row.pupil.told_apart(),
                    (exam, &self.schemes[index]),
                    mark,
                    &remarks,
                    Reader::Teacher,
                )
            };
            let mut shown = self.rows.iter().filter(is_shown).peekable();
            let heading =
                if self.syllabus.is_whole_term { exam.title.clone() } else { say::hand_ins() };
            if shown.peek().is_some() {
                page += &format!("<h2>{}</h2>\n<main>\n", safe(heading));
                page.extend(shown.map(own_card));
                page += "</main>\n";
            }
        }
        whole_page(self.title(), page)
    }

    fn term_table(&self) -> String {
        let lessons: String =
            self.exams().iter().map(|exam| format!("<th>{}", exam.lesson.unwrap_or(0))).collect();
        let mut table =
            format!("<table>\n<tr><th>{}{lessons}<th>{}\n", safe(say::name()), safe(say::note()));
        for row in &self.rows {
            table += &format!("<tr><th>{}", safe(row.name()));
            for (scheme, mark) in self.schemes.iter().zip(&row.marks) {
                let class = if mark.points == Some(scheme.maximum) { "pass" } else { "fail" };
                table += &match mark.status {
                    status if status == Status::Marked || mark.assessment.mark.is_some() => {
                        format!("<td class={class}>{}", out_of(mark.points, scheme.maximum))
                    }
                    Status::Missing => "<td>".into(),
                    status => format!("<td class=fail>{}", status.word()),
                };
            }
            let notes: Vec<_> =
                row.pupil.questions.iter().chain(&row.pupil.notes).map(safe).collect();
            table += &format!("<td>{}\n", notes.join("; "));
        }
        table + "</table>\n"
    }

    /// It says nothing of any other pupil.
    pub(super) fn feedback_page(&self, row: &Row) -> String {
        let own_card = |(exam, mark): ((&Exam, &Scheme), &Mark)| {
            let missing = (mark.status == Status::Missing).then(say::nothing_handed_in);
            let notes: String =
                missing.into_iter().chain(mark.notes_for_the_pupil()).map(note).collect();
            card(&exam.0.title.to_string(), exam, mark, &notes, Reader::Pupil)
        };
        let cards: String =
            self.exams().iter().zip(&self.schemes).zip(&row.marks).map(own_card).collect();
        whole_page(say::feedback_for(row.name()), format!("<main class=own>\n{cards}</main>\n"))
    }
}

/// A whole school's page is large, so its body is not copied.
fn whole_page(title: impl Display, mut body: String) -> String {
    let (title, language) = (safe(title), Language::current().code());
    let head = format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <style>{STYLE}</style>\n<title>{title}</title>\n<h1>{title}</h1>\n"
    );
    body.insert_str(0, &head);
    body + "</html>\n"
}

/// `remarks` is markup.
fn card(
    title: &str,
    (exam, scheme): (&Exam, &Scheme),
    mark: &Mark,
    remarks: &str,
    reader: Reader,
) -> String {
    let class = match mark.points {
        None => "missing",
        Some(points) if points == scheme.maximum || exam.is_project() => "whole",
        Some(_) => "part",
    };
    let score = out_of(mark.points, scheme.maximum);
    let mut card = format!("<article class={class}><h3><span>{score}</span>{}</h3>\n", safe(title));
    if reader == Reader::Teacher && mark.status != Status::Marked {
        card += &format!("<p><b>{}</b></p>\n", mark.status.word());
    }
    if !mark.comment().is_empty() {
        card += &format!("<p class=comment>{}</p>\n", safe(mark.comment()));
    }
    for (criterion, score) in scheme.scores(mark).filter(|(_, score)| score.is_some()) {
        card += &format!(
            "<p><b>{}</b> {}</p>\n",
            out_of(score, criterion.points),
            safe(criterion.title())
        );
    }
    card += remarks;
    if let Some(png) = &mark.screenshot {
        let png = BASE64_STANDARD.encode(png);
        card += &format!(
            "<p><img alt=\"{}\" src=\"data:image/png;base64,{png}\"></p>\n",
            safe(say::screenshot())
        );
    }
    if let Some(problem) =
        mark.reason.as_ref().filter(|problem| reader == Reader::Pupil || problem.place.is_some())
    {
        card +=
            &failure(if exam.is_project() { say::not_started() } else { say::not_run() }, problem);
    }
    for (test, result) in exam.test_names.iter().zip(&mark.results) {
        match result {
            Err(problem) => card += &failure(exam.phrases.title(test), problem),
            Ok(()) if reader == Reader::Pupil => {
                card += &format!("<p class=pass>✓ {}</p>\n", safe(exam.phrases.title(test)))
            }
            Ok(()) => {}
        }
    }
    card.extend(mark.cart.iter().map(|cart| code(cart, exam, reader)));
    card + "</article>\n"
}

/// What differs from the starter, and then each whole file.
fn code(cart: &CartFiles, exam: &Exam, reader: Reader) -> String {
    let changes = Changes::of(cart, &exam.starter).filter(|it| !it.files.is_empty());
    let open = |is_first: bool| if is_first && reader == Reader::Pupil { " open" } else { "" };
    let mut html = String::new();
    if let Some(Changes { starter, files }) = &changes {
        let line = |line: &Line| match line {
            Line::Same(number, text) => format!("{number:>4}   {}\n", safe(text)),
            Line::Added(number, text) => format!("<ins>{number:>4} + {}</ins>\n", safe(text)),
            Line::Removed(text) => format!("<del>     - {}</del>\n", safe(text)),
        };
        let title = safe(say::changes_from(starter));
        html += &format!("<details class=changes{}><summary>{title}</summary>\n", open(true));
        for file in files {
            let hunks: Vec<String> =
                file.hunks.iter().map(|it| it.iter().map(line).collect()).collect();
            html += &format!("<p>{}</p><pre>{}</pre>\n", safe(&file.name), hunks.join("   …\n"));
        }
        html += "</details>\n";
    }
    for file in changes::sources(cart) {
        let text = shorten(&file.text, MAX_SHOWN);
        let lines: String =
            text.lines().map(|line| format!("<span>{}</span>\n", safe(line))).collect();
        let (open, name) = (open(changes.is_none()), safe(&file.name));
        html += &format!(
            "<details class=code{open}><summary>{name}</summary><pre>{lines}</pre></details>\n"
        );
    }
    html
}

fn failure(title: impl Display, problem: &Problem) -> String {
    let (title, brief, whole) = (safe(title), safe(in_brief(problem)), safe(problem));
    format!(
        "<details><summary><b class=fail>{title}</b>: {brief}</summary><pre>{whole}</pre></details>\n"
    )
}

fn note(words: impl Display) -> String {
    let words = safe(words);
    if words.is_empty() { words } else { format!("<p class=note>{words}</p>\n") }
}

fn safe(words: impl Display) -> String {
    html_escape::encode_double_quoted_attribute(&words.to_string()).into_owned()
}
