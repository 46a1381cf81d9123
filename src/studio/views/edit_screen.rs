//! The editing screen: the lesson, the tab that is chosen, and the game with what lies under it.

use super::game::GameView;
use super::game_column::{SHORT, is_filled_by_game, show_game, show_log, show_under_tab};
use super::layout::{self, Dragged, GAP, Layout, Wishes};
use super::{Cx, bar, checks, code, editors, guest, inspect, lesson, time, versions};
use crate::cart::Role;
use crate::messages::{self, studio as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::{Command, Preferences, Tab};
use crate::studio::{theme, widgets};
use egui::{Rect, ScrollArea, Ui, vec2};

#[derive(Default)]
pub struct EditScreen {
    code: code::CodeView,
    editors: editors::Editors,
    inspect: inspect::InspectView,
    versions: versions::VersionsView,
    time: time::TimeBar,
    lesson: lesson::LessonView,
    below: Below,
    /// The widths during a drag, which are stored at its end.
    dragged: Option<Preferences>,
    /// The tab that was showing at a click in the game's column, and where that column was.
    held: Option<(Tab, Rect)>,
}

/// What shows under the game in a lesson.
#[derive(Clone, Copy, Default, PartialEq)]
enum Below {
    #[default]
    Lesson,
    Checks,
    Log,
}

impl EditScreen {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, game: &mut GameView) {
        let room = bar::above_editors(ui, cx).shrink(4.0);
        self.held.take_if(|(_, side)| has_left(ui, *side));
        let tab = self.held.map_or(cx.open.tab, |(tab, _)| tab);
        let wishes = Wishes {
            tab,
            preferences: self.dragged.as_ref().unwrap_or(&cx.model.preferences),
            has_lesson: cx.open.lesson.is_some(),
            is_wide: cx.open.is_wide,
            pixels_per_point: ui.pixels_per_point(),
        };
        let panes = Layout::new(room, &wishes);
        // Such a click may lead to another tab. The column then stays until the pointer leaves it.
        if ui.rect_contains_pointer(panes.side) && ui.input(|input| input.pointer.any_pressed()) {
            self.held = Some((tab, panes.side.expand(GAP)));
        }
        self.share_out_keys(ui, cx, panes.tab);
        if let Some(rect) = panes.lesson {
            layout::pane(ui, rect.shrink2(vec2(4.0, 0.0)), "lesson", |ui| self.lesson.show(ui, cx));
            let dragged = layout::splitter(ui, rect, "lesson's edge", say::lesson_width());
            self.resize(ui, cx, dragged, |it, x| it.lesson_width = x.map(|x| x - room.left()));
        }
        let is_filled = is_filled_by_game(ui, cx, panes.side);
        let tab = if is_filled { show_under_tab(ui, cx, panes.tab) } else { panes.tab };
        layout::pane(ui, tab, "tab", |ui| {
            show_banners(ui, cx);
            // Under a name of its own, so that a banner that comes or goes leaves the keyboard where it is.
            let (rest, name) = (ui.available_rect_before_wrap(), format!("{:?}", cx.open.tab));
            layout::pane(ui, rest, &name, |ui| self.show_tab(ui, cx));
        });
        if !cx.open.is_wide {
            let dragged = layout::splitter(ui, panes.tab, "game's edge", say::game_width());
            self.resize(ui, cx, dragged, |it, x| it.game_width = x.map(|x| room.right() - x - GAP));
        }
        layout::pane(ui, panes.side, "side", |ui| {
            let has_column = panes.lesson.is_some();
            if is_filled {
                show_game(ui, cx, game, panes.side);
                let scrolled = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
                scrolled.show(ui, |ui| self.time.show_controls(ui, cx));
            } else if panes.side.height() < SHORT {
                let scrolled = ScrollArea::vertical().auto_shrink(false);
                scrolled.show(ui, |ui| self.show_side(ui, cx, game, (panes.side, has_column)));
            } else {
                self.show_side(ui, cx, game, (panes.side, has_column));
            }
        });
    }

    /// In the Code tab, the keyboard is the code's unless the user has given it away.
    fn share_out_keys(&mut self, ui: &Ui, cx: &mut Cx, tab: Rect) {
        let is_covered = !ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        if is_covered || cx.model.dialog.is_some() || egui::Popup::is_any_open(ui.ctx()) {
            return;
        }
        if Shortcut::SwapKeys.is_pressed(ui) {
            let to_game = !super::game_has_keys(ui.ctx(), cx.model);
            ui.memory_mut(|memory| memory.stop_text_input());
            return cx.send(Command::KeysToGame(to_game));
        }
        if cx.open.tab != Tab::Code {
            return;
        }
        let has_focus = ui.memory(|memory| memory.focused().is_some());
        let is_pressed = ui.rect_contains_pointer(tab) && ui.input(|it| it.pointer.any_pressed());
        let is_finding = ui.input(|input| input.events.iter().any(|it| Shortcut::Find.is_in(it)));
        if cx.open.is_playing && (has_focus || is_pressed || is_finding) {
            cx.send(Command::KeysToGame(false));
        }
        if !has_focus && (!cx.open.is_playing || is_finding) {
            self.code.take_keyboard();
        }
    }

    fn resize(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        dragged: Option<Dragged>,
        set: impl Fn(&mut Preferences, Option<f32>),
    ) {
        let Some(dragged) = dragged else { return };
        let mut preferences = cx.model.preferences.clone();
        match dragged {
            Dragged::To(x) | Dragged::Settled(x) => set(&mut preferences, Some(x)),
            Dragged::Reset => set(&mut preferences, None),
        }
        if matches!(dragged, Dragged::To(_)) {
            self.dragged = Some(preferences);
            ui.ctx().request_repaint();
        } else {
            self.dragged = None;
            cx.send(Command::Prefer(preferences));
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, cx: &mut Cx) {
        match cx.open.tab {
            Tab::Code => self.code.show(ui, cx),
            Tab::Inspect => self.inspect.show(ui, cx),
            Tab::Checks => checks::show_all(ui, cx),
            Tab::Versions => self.versions.show(ui, cx),
            tab => match cx.project.settings() {
                Ok(settings) => self.editors.show(ui, cx, tab, &settings),
                Err(problem) => {
                    ui.heading(say::mend_settings_first());
                    if widgets::problem(ui, &problem) {
                        problem
                            .place
                            .iter()
                            .for_each(|place| cx.send(Command::GoTo(place.clone())));
                    }
                }
            },
        }
    }

    fn show_side(&mut self, ui: &mut Ui, cx: &mut Cx, game: &mut GameView, place: (Rect, bool)) {
        let (side, lesson_has_column) = place;
        show_game(ui, cx, game, side);
        // With room for only one of them, a lesson matters more than the time bar.
        let is_time_last = side.height() < SHORT && cx.open.lesson.is_some() && !lesson_has_column;
        if !is_time_last {
            self.time.show(ui, cx);
        }
        let log = cx.open.game.playback.log();
        let mut choices = Vec::new();
        if cx.open.lesson.is_some() {
            choices.extend((!lesson_has_column).then(|| (Below::Lesson, say::lesson())));
            choices.push((Below::Checks, checks::summary(&cx.open.checks)));
        }
        if choices.is_empty() || !log.is_empty() {
            choices.push((Below::Log, say::log()));
        }
        let is_offered = choices.iter().any(|(below, _)| *below == self.below);
        let mut below = if is_offered { self.below } else { choices[0].0 };
        if choices.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                for (choice, label) in &choices {
                    if widgets::toggle(ui, below == *choice, label.clone(), "".into()).clicked() {
                        (self.below, below) = (*choice, *choice);
                    }
                }
            });
        }
        let height =
            if side.height() < SHORT { side.height() - 40.0 } else { ui.available_height() };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height.max(0.0)));
        layout::pane(ui, rect, "below", |ui| match below {
            Below::Lesson => self.lesson.show(ui, cx),
            Below::Checks => checks::show_in_brief(ui, cx, choices.len() == 1),
            Below::Log => show_log(ui, cx, &log),
        });
        if is_time_last {
            self.time.show(ui, cx);
        }
    }
}

/// Whether the pointer has gone elsewhere, or the keyboard is asking for a tab.
fn has_left(ui: &Ui, side: Rect) -> bool {
    ui.input(|it| {
        it.modifiers.command || it.pointer.latest_pos().is_some_and(|at| !side.contains(at))
    })
}

/// What needs the user's attention for as long as it is true.
fn show_banners(ui: &mut Ui, cx: &mut Cx) {
    if let Some(guest) = cx.open.guest() {
        widgets::well(ui).fill(cx.colors.bar).show(ui, |ui| {
            ui.take_available_width();
            ui.horizontal_wrapped(|ui| {
                ui.label(theme::bold(guest::label(guest)).color(cx.colors.accent));
                bar::group(ui, &guest::items(cx.model, guest), cx.commands);
            });
        });
    }
    let banner = widgets::well(ui).fill(cx.colors.bad_ground);
    if let Some(problem) = cx.project.trouble() {
        banner.show(ui, |ui| {
            ui.take_available_width();
            ui.label(theme::bold(say::not_saved()));
            widgets::problem(ui, problem);
        });
    }
    let is_main = |name: &&String| Role::of(name) == Some(Role::Main);
    if let Some(main) = cx.project.deleted().iter().find(is_main)
        && cx.project.saved().names(Role::Main).next().is_none()
    {
        banner.show(ui, |ui| {
            ui.take_available_width();
            ui.label(say::main_is_deleted(main));
            if ui.button(messages::code::restore_file(main)).clicked() {
                cx.send(Command::RestoreFile(main.clone()));
            }
        });
    }
    let Some((original, copy)) = cx.project.conflict() else { return };
    banner.show(ui, |ui| {
        ui.take_available_width();
        ui.label(say::looks_like_a_copy(copy, original));
        ui.horizontal_wrapped(|ui| {
            for (name, use_copy) in [(original, false), (copy, true)] {
                if ui.button(say::use_this_one(name)).clicked() {
                    let (original, copy) = (original.clone(), copy.clone());
                    cx.send(Command::ChooseCopy { original, copy, use_copy });
                }
            }
        });
    });
}
