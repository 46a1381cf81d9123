//! The menu of what can be asked about a line: when it ran, and whether to pause there.

use crate::console::{Question, StatementRef};
use crate::messages::{Text, time as say};
use crate::studio::model::time::Command;
use crate::studio::views::Cx;
use egui::{Button, Ui};

/// Of a line with more statements than this, the rest are not offered.
const MOST_STATEMENTS: usize = 8;

/// `line` has its number in the editor, and that in the game's code if the game has it yet.
pub fn show(ui: &mut Ui, cx: &mut Cx, file: &str, line: Option<(usize, Option<usize>)>) {
    let version = cx.open.game.statements();
    let statement = |index| Some(StatementRef { version: version.clone(), index });
    let (number, running, main) = match line {
        Some((number, None)) => return questions(ui, cx, number, None),
        Some((number, Some(running))) => (number, running, version.main_on_line(file, running)),
        None => (0, 0, None),
    };
    let Some(main) = main else {
        ui.colored_label(cx.colors.quiet, say::no_code_here().to_string());
        return;
    };
    let all = version.on_line(file, running);
    if all.len() > 1 || version.all[main].line.line != running {
        ui.colored_label(cx.colors.quiet, say::about_statement(version.quote(main)).to_string());
    }
    questions(ui, cx, number, statement(main));
    for other in all.filter(|other| *other != main).take(MOST_STATEMENTS) {
        let label = say::about_statement(version.quote(other));
        ui.menu_button(label, |ui| questions(ui, cx, number, statement(other)));
    }
}

fn questions(ui: &mut Ui, cx: &mut Cx, number: usize, statement: Option<StatementRef>) {
    let (game, shown) = (&cx.open.game, number.to_string());
    let mut item = |label: Text, command: fn(StatementRef) -> Command| {
        let button = ui.add_enabled(statement.is_some(), Button::new(label));
        if button.on_disabled_hover_text(say::line_not_running()).clicked()
            && let Some(statement) = statement.clone()
        {
            cx.send(command(statement));
        }
    };
    item(say::last_run(&*shown), |it| Command::Ask(Question::LastRun(it)));
    item(say::next_run(&*shown), |it| Command::Ask(Question::NextRun(it)));
    // A check has ended, so there is nothing to pause.
    if game.shown_check().is_some() {
        return;
    }
    if statement.is_some() && game.playback.awaited() == statement.as_ref() {
        item(say::no_pause_there(&*shown), |_| Command::PauseAt(None));
    } else {
        item(say::pause_there(&*shown), |it| Command::PauseAt(Some(it)));
    }
}
