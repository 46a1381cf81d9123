//! The problems of one file, at their places in the text as it stands.

use crate::messages::Problem;
use crate::studio::model::Document;
use crate::studio::model::code::line_of;
use crate::studio::views::Cx;
use egui::Color32;
use std::ops::Range;

pub struct ProblemSpan<'a> {
    pub problem: &'a Problem,
    pub line: usize,
    pub bytes: Range<usize>,
}

pub fn problems_in<'a>(cx: &Cx<'a>, document: &Document) -> Vec<ProblemSpan<'a>> {
    let mark = |problem: &'a Problem| {
        let place = problem.place.as_ref().filter(|place| place.file == document.name)?;
        let (line, bytes) = line_of(place, document.buffer.text())?;
        Some(ProblemSpan { problem, line, bytes })
    };
    cx.open.code.mistakes.current(cx.project).into_iter().filter_map(mark).collect()
}

pub fn alarm(cx: &Cx, problem: &Problem) -> Color32 {
    if problem.is_warning { cx.colors.accent } else { cx.colors.bad }
}
