//! Help: the strip under the text, and the tip under the pointer.

use super::grid::{Grid, coloured};
use super::keys::Keys;
use super::problems::{ProblemSpan, alarm};
use super::tuning::{NumberDrag, Picker};
use crate::messages::{Place, Problem, Text, code as say, people};
use crate::script::tools::analysis::{Entry, Location, Number};
use crate::studio::keymap::Shortcut;
use crate::studio::model::code::{self, line_of};
use crate::studio::model::{Command, Document};
use crate::studio::text::Language;
use crate::studio::views::Cx;
use crate::studio::{theme, widgets};
use egui::text::LayoutJob;
use egui::{
    Align, Button, Color32, CursorIcon, FontSelection, Layout, Response, RichText, ScrollArea,
    Sense, TextStyle, Ui,
};
use std::ops::Range;

#[derive(Default)]
pub struct Strip {
    /// The project's and the buffer's revision, and the cursor, that `help` is for.
    helped: (u64, u64, usize),
    /// With the argument that the cursor is in.
    help: Option<(Entry, Option<usize>)>,
    drag: Option<NumberDrag>,
}

impl Strip {
    /// Help for what is being typed, or else the nearest mistake.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        document: &Document,
        keys: &Keys,
        picker: &mut Option<Picker>,
    ) {
        ui.style_mut().override_text_style = Some(TextStyle::Small);
        ui.spacing_mut().item_spacing.y = 1.0;
        let buffer = &document.buffer;
        let problems = cx.open.code.mistakes.current(cx.project);
        let line = buffer.line_number(buffer.cursor());
        let here = problems.iter().position(|problem| {
            let place = problem.place.as_ref().filter(|place| place.file == document.name);
            place.and_then(|place| line_of(place, buffer.text())).is_some_and(|(at, _)| at == line)
        });
        let has_stopped =
            cx.open.game.playback.session().problem().is_some() && !document.is_edited();
        let offers = cx.open.code.offers(buffer);
        let offered = offers.and_then(|offers| offers.entries.get(offers.picked.unwrap_or(0)));
        self.refresh(cx, document);
        let is_in_a_call = self.help.as_ref().is_some_and(|(entry, _)| entry.is_call());
        let has_error = problems.first().is_some_and(|problem| !problem.is_warning);
        let comes_first = has_stopped || has_error && !is_in_a_call || self.help.is_none();
        // A call that is half typed is a mistake, but its help is what is wanted.
        let is_half_typed = matches!(self.help, Some((_, Some(_))))
            && buffer.cursor() == buffer.line_at(buffer.cursor()).end
            && document.is_edited();
        let shown = here.or(comes_first.then_some(0)).filter(|_| !is_half_typed);
        let shown = shown.filter(|index| *index < problems.len() && offered.is_none());
        if shown.is_some_and(|index| !problems[index].is_warning) {
            ui.painter().rect_filled(ui.max_rect().expand(4.0), 0, cx.colors.bad_ground);
        }
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            problem_buttons(ui, cx, &problems, shown, here);
            if shown.is_none() {
                self.value_buttons(ui, cx, document, picker);
            }
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                ui.vertical(|ui| match (offered, shown, &self.help) {
                    (_, Some(index), _) if keys.tab_leaves => {
                        describe(ui, cx, problems[index]);
                        ui.colored_label(cx.colors.quiet, say::tab_leaves());
                    }
                    _ if keys.tab_leaves => _ = ui.label(say::tab_leaves()),
                    (Some(entry), ..) => explain(ui, entry, None),
                    (None, Some(index), _) => describe(ui, cx, problems[index]),
                    (None, None, Some((entry, argument))) => explain(ui, entry, *argument),
                    (None, None, None) => {
                        let is_guest = cx.open.guest().is_some();
                        let hint = if is_guest { people::guest() } else { say::hint() };
                        ui.colored_label(cx.colors.quiet, hint.to_string());
                    }
                });
            });
        });
    }

    fn refresh(&mut self, cx: &Cx, document: &Document) {
        let at = document.buffer.cursor();
        let wanted = (cx.project.revision(), document.buffer.revision(), at);
        if std::mem::replace(&mut self.helped, wanted) == wanted {
            return;
        }
        let known = cx.open.code.names.of(cx.project);
        let analysis = known.analysis();
        let named = analysis.describe(&document.name, at);
        let around = || analysis.call_around(&document.name, at);
        self.help = match named {
            Some(entry) if entry.is_call() || !entry.help.is_empty() => Some((entry, None)),
            named => {
                around().map(|(call, index)| (call, Some(index))).or(named.map(|it| (it, None)))
            }
        };
    }

    /// For the number or the colour at the cursor.
    fn value_buttons(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        document: &Document,
        picker: &mut Option<Picker>,
    ) {
        let known = cx.open.code.names.of(cx.project);
        let at = document.buffer.cursor();
        if let Some(number) = known.number_at(document, at) {
            self.number_handle(ui, cx, document, number);
        } else if let Some((bytes, color)) = known.color_at(document, at) {
            let button = widgets::button(ui, say::pick_colour(), say::pick_colour_tip());
            if button.clicked() {
                *picker = Some(Picker::open(cx, bytes, color, button.rect));
            }
        }
    }

    fn number_handle(&mut self, ui: &mut Ui, cx: &mut Cx, document: &Document, number: Number) {
        let label = RichText::new(format!("◀ {} ▶", say::drag())).color(cx.colors.number);
        let handle = ui.add(Button::new(label).sense(Sense::DRAG));
        let handle = handle.accessible_name(say::drag_number().to_string());
        let handle = handle.on_hover_cursor(CursorIcon::ResizeHorizontal).on_hover_text(drag_tip());
        if handle.drag_started() {
            self.drag = Some(NumberDrag::begin(cx, number, &document.buffer));
        }
        if let Some(drag) = &self.drag {
            drag.follow(cx, &handle);
        }
        if self.drag.take_if(|_| !handle.dragged()).is_some() {
            cx.send(code::Command::EndTuning);
        }
    }
}

/// What is wrong with the text under the pointer, or else what it names.
pub fn explain_under_pointer(
    cx: &Cx,
    document: &Document,
    grid: &Grid,
    editor: &Response,
    problems: &[ProblemSpan],
) {
    let is_resting =
        editor.ctx.input(|input| input.pointer.is_still() && !input.pointer.any_down());
    let Some(at) = editor.hover_pos().and_then(|point| grid.letter_at(point)) else { return };
    if !is_resting {
        return;
    }
    let known = cx.open.code.names.of(cx.project);
    if let Some(ProblemSpan { problem, .. }) = problems.iter().find(|mark| mark.bytes.contains(&at))
    {
        editor.clone().on_hover_ui_at_pointer(|ui| describe(ui, cx, problem));
    } else if known.number_at(document, at).is_some() {
        editor.clone().on_hover_text_at_pointer(drag_tip());
    } else if let Some(entry) = known.analysis().describe(&document.name, at) {
        editor.clone().on_hover_ui_at_pointer(|ui| explain(ui, &entry, None));
    }
}

/// `shown` is the problem that the strip describes, and `here` the one on the cursor's line.
fn problem_buttons(
    ui: &mut Ui,
    cx: &mut Cx,
    problems: &[&Problem],
    shown: Option<usize>,
    here: Option<usize>,
) {
    let on_this_line =
        |problem: &Problem| here.and_then(|here| line(problems[here])) == line(problem);
    let after = problems.iter().cycle().skip(here.map_or(0, |here| here + 1)).take(problems.len());
    let elsewhere = after.filter(|problem| !on_this_line(problem));
    let next = elsewhere.filter_map(|problem| place_now(cx, problem)).next();
    let fix = shown.and_then(|index| cx.open.code.mistakes.fix(problems[index], cx.project));
    if let Some(place) = next {
        let label = match (shown, here) {
            (Some(_), None) => say::go_there(),
            (Some(_), Some(_)) => say::next_problem(),
            (None, _) => say::problems(problems.len()),
        };
        if widgets::button(ui, label, say::go_to_problem()).clicked() {
            cx.send(Command::GoTo(place));
        }
    }
    if let Some(fix) = fix
        && widgets::button(ui, say::mend(), say::mend_tip()).clicked()
    {
        cx.send(code::Command::Mend(fix.clone()));
    }
}

fn line(problem: &Problem) -> Option<(&str, usize)> {
    problem.place.as_ref().map(|place| (place.file.as_str(), place.line))
}

/// Lines may have been added above it since it was found.
fn place_now(cx: &Cx, problem: &Problem) -> Option<Place> {
    let place = problem.place.as_ref()?;
    let (line, _) = line_of(place, cx.project.document(&place.file)?.buffer.text())?;
    Some(Place { line, ..place.clone() })
}

pub fn describe(ui: &mut Ui, cx: &Cx, problem: &Problem) {
    let message = problem.message.clone();
    let message = match place_now(cx, problem).or_else(|| problem.place.clone()) {
        Some(place) => say::problem_at(place.file, place.line.to_string(), message),
        None => message,
    };
    let color = if problem.is_warning { alarm(cx, problem) } else { cx.colors.text };
    ui.colored_label(color, message.to_string());
    if !problem.hint.is_empty() {
        let color = if problem.is_warning { cx.colors.text } else { cx.colors.accent };
        ui.colored_label(color, problem.hint.to_string());
    }
}

fn explain(ui: &mut Ui, entry: &Entry, argument: Option<usize>) {
    let colors = theme::colors(ui);
    match argument.and_then(|index| parameter(&entry.usage, index)) {
        Some(bytes) => {
            let mut job = LayoutJob::default();
            let mut add = |text: &str, color: Color32| {
                let text = RichText::new(text).monospace().color(color);
                text.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
            };
            add(&entry.usage[..bytes.start], colors.call);
            add(&entry.usage[bytes.clone()], colors.accent);
            add(&entry.usage[bytes.end..], colors.call);
            ui.label(job)
        }
        None => ui.label(coloured(ui, Language::Rhai, &entry.usage)),
    };
    if !entry.help.is_empty() {
        ui.label(entry.help.clone());
    } else if let Some(Location { place, .. }) = &entry.defined {
        ui.colored_label(colors.quiet, say::made_at(&place.file, place.line.to_string()));
    }
}

/// Where the parameter of that index stands in a call's usage.
fn parameter(usage: &str, index: usize) -> Option<Range<usize>> {
    let open = usage.find('(')? + 1;
    let mut parameters = usage.get(open..usage.rfind(')')?)?.split_inclusive(',');
    let start = open + parameters.by_ref().take(index).map(str::len).sum::<usize>();
    Some(start..start + parameters.next()?.trim_end_matches(',').len())
}

fn drag_tip() -> Text {
    say::drag_tip(Shortcut::NumberUp.label(), Shortcut::NumberDown.label())
}
