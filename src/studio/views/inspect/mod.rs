//! The Inspect tab: the variables as a tree, with pictures of fields and pieces, and changes marked.

use super::Cx;
use crate::console::{Node, Question};
use crate::messages::time as say;
use crate::studio::model::time::Command;
use crate::studio::{theme, widgets};
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Button, FontSelection, Layout, Rect, RichText, ScrollArea, Sense, StrokeKind,
    TextStyle, Ui, Vec2, vec2,
};
use std::collections::{HashMap, HashSet};

const ROW_HEIGHT: f32 = 21.0;
const INDENT: f32 = 20.0;
const LARGEST_CELL: f32 = 14.0;
/// The most room that one picture takes.
const PICTURE: Vec2 = vec2(170.0, 300.0);
/// A picture with more cells than this is a field's, and stands beside the tree if there is room.
const MOST_CELLS_OF_A_PIECE: usize = 64;
const SECONDS_BETWEEN_LOOKS: f32 = 0.1;

type Path = Vec<String>;

#[derive(Default)]
pub struct InspectView {
    opened: HashSet<Path>,
    shows_constants: bool,
    frame: u64,
    /// What was drawn at `frame`, and at the frame that was seen before it.
    now: HashMap<Path, Node>,
    before: HashMap<Path, Node>,
    /// The parts of each value, to show while a search takes the game to and fro.
    parts: HashMap<Path, Vec<Node>>,
}

impl InspectView {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let playback = &cx.open.game.playback;
        if !playback.is_paused() {
            ui.ctx().request_repaint_after_secs(SECONDS_BETWEEN_LOOKS);
        }
        let last_seen = std::mem::take(&mut self.now);
        let frame =
            if playback.progress().is_some() { self.frame } else { playback.timeline().now };
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.before = last_seen;
        }
        let mut nodes = self.parts_of(cx, &Path::new());
        ui.horizontal_wrapped(|ui| {
            if nodes.iter().any(|node| node.is_constant) {
                ui.checkbox(&mut self.shows_constants, say::constants());
                ui.add_space(INDENT);
            }
            ui.label(RichText::new(say::inspect_hint().to_string()).small().color(cx.colors.quiet));
        });
        if let Some(stepping) = cx.open.game.stepping() {
            let note = if stepping.check.is_some() {
                say::own_variables()
            } else if stepping.trace.is_redraw {
                say::variables_at_end()
            } else if stepping.trace.problem.is_some() && stepping.trace.frame > 0 {
                say::variables_before_failure()
            } else {
                say::variables_at_end()
            };
            ui.label(RichText::from(note).small().color(cx.colors.accent));
        }
        nodes.retain(|node| self.shows_constants || !node.is_constant);
        if nodes.is_empty() {
            ui.label(say::no_variables());
        }
        // Otherwise in the script's order. A picture's height changes, and would push the rest about.
        nodes.sort_by_key(|node| (node.is_constant, node.picture.is_some()));
        let has_room = ui.available_width() > 2.5 * PICTURE.x;
        let stands_aside = |node: &Node| {
            let cells = node.picture.iter().flatten().map(Vec::len).sum::<usize>();
            has_room && cells > MOST_CELLS_OF_A_PIECE
        };
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if nodes.iter().any(stands_aside) {
                let size = vec2(PICTURE.x + INDENT, ui.available_height());
                ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                    ScrollArea::vertical().id_salt("fields").auto_shrink(false).show(ui, |ui| {
                        for node in nodes.iter().filter(|node| stands_aside(node)) {
                            ui.monospace(&node.name);
                            self.picture(ui, cx, &vec![node.name.clone()], node);
                        }
                    });
                });
            }
            ui.vertical(|ui| {
                ScrollArea::vertical().id_salt("variables").auto_shrink(false).show(ui, |ui| {
                    ui.spacing_mut().item_spacing = vec2(0.0, 1.0);
                    ui.spacing_mut().button_padding.y = 0.0;
                    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
                    for node in nodes {
                        let has_picture = !stands_aside(&node);
                        self.branch(ui, cx, vec![node.name.clone()], node, has_picture);
                    }
                });
            });
        });
    }

    fn parts_of(&mut self, cx: &Cx, path: &Path) -> Vec<Node> {
        let (playback, parts) =
            (&cx.open.game.playback, self.parts.entry(path.clone()).or_default());
        if playback.progress().is_none() {
            *parts = playback.inspect(path);
        }
        parts.clone()
    }

    fn branch(&mut self, ui: &mut Ui, cx: &mut Cx, path: Path, node: Node, has_picture: bool) {
        let depth = path.len() as f32;
        ui.horizontal(|ui| {
            ui.add_space((depth - 1.0) * INDENT);
            self.opener(ui, cx, &path, &node);
            self.label(ui, cx, &path, &node);
        });
        if has_picture && node.picture.is_some() {
            ui.horizontal(|ui| {
                ui.add_space(depth * INDENT + ui.spacing().button_padding.x);
                self.picture(ui, cx, &path, &node);
            });
        }
        if node.children > 0 && self.opened.contains(&path) {
            let children = self.parts_of(cx, &path);
            let left_out = node.children.saturating_sub(children.len());
            for child in children {
                let path = path.iter().chain([&child.name]).cloned().collect();
                self.branch(ui, cx, path, child, true);
            }
            if left_out > 0 {
                ui.horizontal(|ui| {
                    ui.add_space((depth + 1.0) * INDENT);
                    ui.colored_label(cx.colors.quiet, say::left_out(left_out).to_string());
                });
            }
        }
        self.now.insert(path, node);
    }

    fn opener(&mut self, ui: &mut Ui, cx: &Cx, path: &Path, node: &Node) {
        if node.children == 0 {
            return ui.add_space(INDENT);
        }
        let is_open = self.opened.contains(path);
        let name = if is_open { say::fold(spelled(path)) } else { say::unfold(spelled(path)) };
        let size = vec2(INDENT, ui.spacing().interact_size.y);
        let opener = widgets::area(ui, size, Sense::click(), name);
        let color = if opener.hovered() { cx.colors.text } else { cx.colors.quiet };
        let (sign, font) =
            (if is_open { "▼" } else { "▶" }, TextStyle::Monospace.resolve(ui.style()));
        ui.painter().text(opener.rect.center(), Align2::CENTER_CENTER, sign, font, color);
        if opener.clicked() && !self.opened.remove(path) {
            self.opened.insert(path.clone());
        }
    }

    fn label(&self, ui: &mut Ui, cx: &mut Cx, path: &Path, node: &Node) {
        let differs = |old: &Node| (&old.text, &old.picture) != (&node.text, &node.picture);
        let has_changed = self.before.get(path).is_some_and(differs);
        let mut job = LayoutJob::default();
        for (text, color) in
            [(&*node.name, cx.colors.call), (" = ", cx.colors.quiet), (&node.text, cx.colors.text)]
        {
            let color = if has_changed { cx.colors.accent } else { color };
            let text = RichText::new(text).monospace().color(color);
            text.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
        }
        let label = ui.add(Button::new(job).frame_when_inactive(false).truncate());
        if label.on_hover_text(say::variable_tip(spelled(path))).clicked() {
            cx.send(Command::Ask(Question::Variable(path.clone())));
        }
    }

    fn picture(&self, ui: &mut Ui, cx: &mut Cx, path: &Path, node: &Node) {
        let Some(rows) = &node.picture else { return };
        let cells = vec2(rows.iter().map(Vec::len).max().unwrap_or(0) as f32, rows.len() as f32);
        let size = (PICTURE / cells).min_elem().floor().clamp(1.0, LARGEST_CELL);
        let picture = widgets::area(ui, cells * size, Sense::CLICK, say::picture_of(spelled(path)));
        if !ui.is_rect_visible(picture.rect) {
            return;
        }
        let square = |x: usize, y: usize| {
            Rect::from_min_size(
                picture.rect.min + vec2(x as f32, y as f32) * size,
                Vec2::splat(size),
            )
        };
        let gap = Vec2::splat(if size > 3.0 { 1.0 } else { 0.0 });
        let old = self.before.get(path).and_then(|old| old.picture.as_ref());
        let painter = ui.painter();
        painter.rect_filled(picture.rect, 0, cx.colors.well);
        for (y, row) in rows.iter().enumerate() {
            for (x, cell) in row.iter().enumerate() {
                let area = square(x, y);
                let color = cell.map_or(cx.colors.bar, theme::color);
                painter.rect_filled(
                    area.with_max_x(area.max.x - gap.x).with_max_y(area.max.y - gap.y),
                    0,
                    color,
                );
                if old.and_then(|old| old.get(y)?.get(x)).is_some_and(|old| old != cell) {
                    painter.rect_stroke(area, 0, (2.0, cx.colors.accent), StrokeKind::Inside);
                }
            }
        }
        let Some(point) = picture.hover_pos().or(picture.interact_pointer_pos()) else { return };
        let cell = ((point - picture.rect.min) / size).min(cells - Vec2::splat(1.0));
        let (x, y) = (cell.x as usize, cell.y as usize);
        painter.rect_stroke(square(x, y), 0, (1.0, cx.colors.text), StrokeKind::Inside);
        if picture.on_hover_text_at_pointer(say::cell_tip(x, y)).clicked() {
            cx.send(Command::Ask(Question::Cell(path.clone(), x as i64, y as i64)));
        }
    }
}

/// As a script would write it: `players[0].field`.
fn spelled(path: &[String]) -> String {
    path.join(".").replace(".[", "[")
}
