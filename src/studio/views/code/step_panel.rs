//! Under the code while stepping: the buttons, the chain of calls and the variables.

use super::grid::coloured;
use super::strip::describe;
use crate::messages::{Text, time as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::time::{Command, Stepping, Stride};
use crate::studio::text::Language;
use crate::studio::views::Cx;
use crate::studio::views::debug::line_in_editor;
use crate::studio::widgets;
use egui::{Button, Color32, Label, RichText, ScrollArea, Slider, TextStyle, Ui, vec2};

/// A recursion's chain is cut off here.
const MOST_CALLS: usize = 50;

pub fn show(ui: &mut Ui, cx: &mut Cx, stepping: &Stepping) {
    let area = ScrollArea::vertical().id_salt("step").auto_shrink(false).min_scrolled_height(0.0);
    area.show(ui, |ui| contents(ui, cx, stepping));
}

fn contents(ui: &mut Ui, cx: &mut Cx, stepping: &Stepping) {
    ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
    ui.horizontal_wrapped(|ui| buttons(ui, cx));
    ui.style_mut().override_text_style = Some(TextStyle::Small);
    ui.horizontal(|ui| place_in_frame(ui, cx, stepping));
    remarks(ui, cx, stepping);
    ui.columns_const(|[calls, variables]| {
        show_calls(calls, cx, stepping);
        show_variables(variables, cx, stepping);
    });
}

fn buttons(ui: &mut Ui, cx: &mut Cx) {
    let buttons = [
        (
            say::back_into(),
            Shortcut::BackIntoCall.tip(say::back_into_tip()),
            Command::Stride(Stride::BackInto),
        ),
        (
            say::previous_line(),
            Shortcut::PreviousLine.tip(say::previous_line_tip()),
            Command::Stride(Stride::BackOver),
        ),
        (
            say::next_line(),
            Shortcut::NextLine.tip(say::next_line_tip()),
            Command::Stride(Stride::Over),
        ),
        (say::into(), Shortcut::IntoCall.tip(say::into_tip()), Command::Stride(Stride::Into)),
        (say::out(), say::out_tip(), Command::Stride(Stride::Out)),
        (say::stop_stepping(), say::stop_stepping_tip(), Command::StopStepping),
    ];
    for (label, tip, command) in buttons {
        if widgets::button(ui, label, tip).clicked() {
            cx.send(command);
        }
    }
}

fn place_in_frame(ui: &mut Ui, cx: &mut Cx, stepping: &Stepping) {
    let Stepping { trace, index, .. } = stepping;
    ui.spacing_mut().slider_width = ui.available_width() * 0.4;
    let mut wanted = *index;
    let slider = Slider::new(&mut wanted, 0..=trace.steps.len() - 1);
    let slider = ui.add(slider.show_value(false).smart_aim(false).trailing_fill(true));
    if slider.accessible_name(say::steps_bar().to_string()).changed() {
        cx.send(Command::GoToStep(wanted));
    }
    ui.add_space(8.0);
    let (step, steps) = (index + 1, trace.steps.len());
    let text = match trace.frame {
        _ if stepping.check.is_some() => say::step_of_check(step, steps),
        _ if trace.is_redraw => say::step_of_redraw(step, steps),
        0 => say::step_of_start(step, steps),
        played => say::step_of_frame(step, steps, (played - 1).to_string()),
    };
    ui.add(Label::new(text).truncate());
}

fn remarks(ui: &mut Ui, cx: &Cx, stepping: &Stepping) {
    let Stepping { trace, index, .. } = stepping;
    if let Some(check) = &stepping.check {
        ui.colored_label(cx.colors.bad, say::in_failed_check(check).to_string());
    }
    if trace.is_outdated {
        ui.colored_label(cx.colors.accent, say::outdated_trace().to_string());
    }
    if trace.is_partial {
        let why =
            if stepping.check.is_some() { say::partial_check() } else { say::partial_trace() };
        ui.colored_label(cx.colors.accent, why.to_string());
    }
    let is_at_the_end = [stepping.end(), trace.steps.len() - 1].contains(index);
    if let Some(problem) = trace.problem.as_ref().filter(|_| is_at_the_end) {
        describe(ui, cx, problem);
    }
    let line = &stepping.step().line;
    if line_in_editor(cx, stepping.step()).is_none() {
        let is_edited = cx.project.document(&line.file).is_some();
        ui.label(if is_edited { say::line_was() } else { say::in_library(line.file.as_str()) });
        ui.label(coloured(ui, Language::Rhai, stepping.step().text.trim()));
    }
}

fn show_calls(ui: &mut Ui, cx: &mut Cx, stepping: &Stepping) {
    heading(ui, cx, say::calls());
    ui.spacing_mut().button_padding.y = 0.0;
    ui.spacing_mut().interact_size.y = 0.0;
    for (index, step) in stepping.calls().take(MOST_CALLS) {
        let line = stepping.line_now(step).unwrap_or(&step.line);
        let (file, line) = (line.file.as_str(), line.line.to_string());
        let label = match step.function.as_str() {
            "" => say::call_at_top_level(file, line),
            function => say::call(function, file, line),
        };
        let call = ui
            .horizontal(|ui| ui.add(Button::selectable(index == stepping.index, label).truncate()));
        if call.inner.on_hover_text(say::call_tip()).clicked() {
            cx.send(Command::GoToStep(index));
        }
    }
}

fn show_variables(ui: &mut Ui, cx: &Cx, stepping: &Stepping) {
    let step = stepping.step();
    let mut list = |title: Text, values: &[(String, String)], sign: &str, color: Color32| {
        if !values.is_empty() {
            heading(ui, cx, title);
        }
        for (name, value) in values {
            let text = RichText::new(format!("{name} {sign} {value}")).monospace().color(color);
            ui.add(Label::new(text).truncate());
        }
    };
    list(say::wrote(), &step.wrote, "←", cx.colors.accent);
    list(say::locals(), &step.locals, "=", cx.colors.text);
    list(say::read(), &step.read, "=", cx.colors.call);
}

fn heading(ui: &mut Ui, cx: &Cx, text: Text) {
    ui.colored_label(cx.colors.quiet, text.to_string());
}
