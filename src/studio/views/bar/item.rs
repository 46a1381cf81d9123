//! A button of a bar, and the ways that it can look.

use super::MARGIN;
use super::icons::{self, Icon};
use crate::messages::Text;
use crate::studio::model::Command;
use crate::studio::{theme, widgets};
use egui::{
    Color32, FontId, Galley, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};
use std::sync::Arc;

const AFTER_ICON: f32 = 5.0;
const CLEAR: Color32 = Color32::TRANSPARENT;

#[derive(Clone)]
pub struct Item {
    /// Its name for tests and screen readers, however little of that is shown.
    pub label: Text,
    pub tip: Text,
    pub command: Command,
    /// For one that shows a state.
    pub is_on: Option<bool>,
    look: Look,
    icon: Option<Icon>,
    /// What is shown in place of the label.
    words: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Like any button outside the bar.
    Plain,
    /// It has no ground until it is pointed at.
    Quiet,
    Name,
    Play,
    /// It is filled while there is something to save.
    Save,
    Mute,
    Tab,
}

impl Item {
    pub fn new(label: Text, tip: Text, command: impl Into<Command>) -> Self {
        let command = command.into();
        Self { label, tip, command, is_on: None, look: Look::Plain, icon: None, words: None }
    }

    pub(super) fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub(super) fn looking(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub(super) fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(super) fn showing(self, words: String) -> Self {
        Self { words: Some(words), ..self }
    }

    pub(super) fn without_words(self) -> Self {
        self.showing(String::new())
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Vec<Command>) -> Response {
        let (label, tip) = (self.label.clone(), self.tip.clone());
        let response = match (self.look, self.is_on) {
            (Look::Plain, Some(is_on)) => widgets::toggle(ui, is_on, label, tip),
            (Look::Plain, None) => widgets::button(ui, label, tip),
            _ => self.draw(ui, self.width(ui)),
        };
        if response.clicked() {
            commands.push(self.command.clone());
        }
        response
    }

    pub(super) fn width(&self, ui: &Ui) -> f32 {
        let (spacing, inside) = (ui.spacing(), self.inner_width(ui));
        let padding = if self.has_words() { spacing.button_padding.x } else { 6.0 };
        (inside + 2.0 * padding).max(spacing.interact_size.x)
    }

    /// A click on it sends nothing.
    pub(super) fn draw(&self, ui: &mut Ui, width: f32) -> Response {
        let size = vec2(width, ui.spacing().interact_size.y);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| match self.is_on {
            Some(is_on) => WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, &self.label),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.label),
        });
        let ink = self.paint_ground(ui, rect, response.hovered());
        let left = (rect.center().x - self.inner_width(ui) / 2.0).round();
        let mut words_left = left;
        if let Some(icon) = self.icon {
            icons::paint(ui, icon, pos2(left + icons::SIZE / 2.0, rect.center().y), ink);
            words_left += icons::SIZE + AFTER_ICON;
        }
        let words = self.galley(ui);
        ui.painter().galley(pos2(words_left, rect.center().y - words.size().y / 2.0), words, ink);
        widgets::focus_ring(ui, &response, rect);
        let is_cut_short = self.words.is_some();
        if !is_cut_short && self.tip == Text::default() {
            return response;
        }
        response.on_hover_ui(|ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            if is_cut_short {
                ui.label(theme::bold(&self.label));
            }
            if self.tip != Text::default() {
                ui.label(self.tip.clone());
            }
        })
    }

    /// Gives the ink that can be read on it.
    fn paint_ground(&self, ui: &Ui, mut rect: Rect, is_hovered: bool) -> Color32 {
        let colors = theme::colors(ui);
        let mut painter = ui.painter().clone();
        painter.set_clip_rect(ui.clip_rect().expand(MARGIN));
        let is_on = self.is_on == Some(true);
        let or_hover = |ground| if is_hovered { colors.hover } else { ground };
        let filled = |ground| (ground, if is_hovered { colors.text } else { CLEAR }, colors.well);
        let (ground, edge, ink) = match self.look {
            Look::Play => filled(colors.good),
            Look::Save if is_on => filled(colors.accent),
            Look::Save => (or_hover(CLEAR), colors.accent, colors.accent),
            Look::Mute if is_on => filled(colors.bad),
            Look::Tab if is_on => (colors.panel, colors.line, colors.accent),
            Look::Tab => (or_hover(colors.tab), colors.line, colors.text),
            Look::Plain => (or_hover(colors.button), colors.line, colors.text),
            Look::Name => (or_hover(CLEAR), CLEAR, colors.call),
            Look::Quiet if is_on => (or_hover(colors.selection), colors.text, colors.text),
            Look::Quiet | Look::Mute if is_hovered => (colors.hover, CLEAR, colors.text),
            Look::Quiet | Look::Mute => (CLEAR, CLEAR, colors.quiet),
        };
        if self.look == Look::Tab {
            // A tab stands on the bar's lower edge, and shares its sides with its neighbours.
            rect.max += vec2(ui.spacing().item_spacing.x + 1.0, MARGIN);
        }
        painter.rect(rect, 0, ground, (1.0, edge), StrokeKind::Inside);
        if self.look == Look::Tab && is_on {
            painter.rect_filled(rect.with_max_y(rect.top() + 3.0), 0, colors.accent);
            let opening = rect.with_min_y(rect.bottom() - 2.0).shrink2(vec2(1.0, 0.0));
            painter.rect_filled(opening, 0, colors.panel);
        }
        ink
    }

    fn has_words(&self) -> bool {
        self.words.as_ref().is_none_or(|words| !words.is_empty())
    }

    fn inner_width(&self, ui: &Ui) -> f32 {
        let words = self.galley(ui).size().x.ceil();
        match self.icon.filter(|_| self.look != Look::Plain) {
            Some(_) if self.has_words() => icons::SIZE + AFTER_ICON + words,
            Some(_) => icons::SIZE,
            None => words,
        }
    }

    fn galley(&self, ui: &Ui) -> Arc<Galley> {
        let font = match self.look {
            Look::Play | Look::Save => FontId::new(theme::BODY_SIZE, theme::bold_family()),
            _ => FontId::proportional(theme::BODY_SIZE),
        };
        let words = self.words.clone().unwrap_or_else(|| self.label.to_string());
        ui.painter().layout_no_wrap(words, font, Color32::PLACEHOLDER)
    }
}
