//! The time bar: pausing, stepping, rewinding and replaying the game.

use super::{Cx, debug};
use crate::console::Control;
use crate::messages::{Text, time as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::time::Command;
use crate::studio::widgets;
use egui::{Align, Label, Layout, RichText, Slider, Ui, vec2};

/// How often the bar is drawn again while the game plays.
const SECONDS_BETWEEN_LOOKS: f32 = 0.25;
const MOMENT_WIDTH: f32 = 104.0;

#[derive(Default)]
pub struct TimeBar {
    /// How often stepping had come to a line when the code was last shown at it.
    arrivals: u64,
}

impl TimeBar {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.show_controls(ui, cx);
        news(ui, cx);
    }

    pub fn show_controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let game = &cx.open.game;
        let playback = &game.playback;
        if playback.progress().is_some() {
            ui.ctx().request_repaint();
        } else if !playback.is_paused() && playback.session().problem().is_none() {
            ui.ctx().request_repaint_after_secs(SECONDS_BETWEEN_LOOKS);
        }
        if std::mem::replace(&mut self.arrivals, game.arrivals()) != game.arrivals() {
            debug::show_line(cx);
        }
        debug::read_keys(ui, cx);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 3.0);
            ui.spacing_mut().button_padding.x = 5.0;
            if !cx.open.has_few_controls() {
                bar(ui, cx);
            }
            ui.horizontal_wrapped(|ui| buttons(ui, cx));
        });
    }
}

fn bar(ui: &mut Ui, cx: &mut Cx) {
    let playback = &cx.open.game.playback;
    let timeline = playback.timeline();
    let moment = if timeline.now < timeline.last {
        say::seconds_ago(format!("{:.1}", (timeline.last - timeline.now) as f64 / 60.0))
    } else {
        // The number that `frame()` gave in the frame that is showing.
        say::frame_number(timeline.now.saturating_sub(1).to_string())
    };
    let color = if playback.is_paused() { cx.colors.accent } else { cx.colors.quiet };
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = (ui.available_width() - MOMENT_WIDTH).max(40.0);
        let mut frame = timeline.now;
        let slider = Slider::new(&mut frame, timeline.first..=timeline.last.max(1));
        let slider = ui.add(slider.show_value(false).smart_aim(false).trailing_fill(true));
        let slider = slider.accessible_name(say::time_bar().to_string());
        if slider.on_hover_text(say::time_bar_tip()).changed() && frame != timeline.now {
            cx.send(Command::Control(Control::Seek(frame)));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(moment.to_string()).small().color(color)).truncate());
        });
    });
}

fn buttons(ui: &mut Ui, cx: &mut Cx) {
    let playback = &cx.open.game.playback;
    let control = Command::Control;
    let (is_paused, is_slow) = (playback.is_paused(), playback.is_slow());
    let is_replaying = playback.is_replaying();
    let buttons = [
        (say::pause(), say::pause_tip(), Shortcut::Pause, is_paused, Command::TogglePause),
        (say::back(), say::back_tip(), Shortcut::Back, false, control(Control::Back)),
        (say::step(), say::step_tip(), Shortcut::Step, false, control(Control::Step)),
        (say::slow(), say::slow_tip(), Shortcut::Slow, is_slow, Command::ToggleSlow),
        (
            say::replay(),
            say::replay_tip(),
            Shortcut::Replay,
            is_replaying,
            control(Control::Replay),
        ),
    ];
    let has_all = !cx.open.has_few_controls();
    for (label, tip, shortcut, is_on, command) in buttons {
        let is_clicked = has_all && widgets::toggle(ui, is_on, label, shortcut.tip(tip)).clicked();
        if shortcut.is_pressed(ui) || is_clicked {
            cx.send(command);
        }
    }
    // Its keys are read with the game's, since they work on every screen.
    if widgets::button(ui, say::restart(), Shortcut::Restart.tip(say::restart_tip())).clicked() {
        cx.send(control(Control::Restart));
    }
    if has_all {
        debug::lines_button(ui, cx);
        debug::cost_meter(ui, cx);
    }
}

pub fn has_news(cx: &Cx) -> bool {
    let playback = &cx.open.game.playback;
    playback.progress().is_some()
        || playback.can_undo_take()
        || playback.can_restore_saves()
        || playback.awaited().is_some()
        || cx.open.game.remark().is_some()
}

/// What is under way, what can be taken back, and why a request led nowhere.
pub fn news(ui: &mut Ui, cx: &mut Cx) {
    let game = &cx.open.game;
    let playback = &game.playback;
    if let Some(share) = playback.progress()
        && widgets::progress(ui, share, say::playing_again())
    {
        cx.send(Command::Control(Control::Stop));
    }
    let mut offer = |label: Text, tip: Text, command: Command| {
        if widgets::button(ui, label, tip).clicked() {
            cx.send(command);
        }
    };
    if playback.can_undo_take() {
        offer(say::undo_take(), say::undo_take_tip(), Command::Control(Control::UndoTake));
    }
    if playback.can_restore_saves() {
        offer(
            say::restore_saves(),
            say::restore_saves_tip(),
            Command::Control(Control::RestoreSaves),
        );
    }
    if let Some(line) = playback.awaited().map(|statement| &statement.line) {
        let label = say::stop_waiting(line.file.as_str(), line.line.to_string());
        offer(label, say::stop_waiting_tip(), Command::PauseAt(None));
    }
    if let Some(remark) = game.remark() {
        ui.label(RichText::new(remark.to_string()).small().color(cx.colors.accent));
    }
}
