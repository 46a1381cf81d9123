//! The Pieces tab: a grid to draw on, the piece's turns and settings, and the lab's verdict.

use super::free_name;
use crate::blocks::{KickRule, PieceKind, Shape};
use crate::cart::Settings;
use crate::gfx::{BlockStyle, Color};
use crate::lab::Trial;
use crate::messages::old_studio as say;
use crate::old_studio::Context;
use crate::old_studio::ui::{BUTTON_HEIGHT, LINE, Rect, Ui, theme};
use crate::script::Gauges;
use crate::script::api::cell_color;
use serde_json::{Value, json};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

const SIDE: usize = 8;
const MOST_COPIES: usize = 100;
const LAB_TIME_A_FRAME: Duration = Duration::from_millis(7);

#[derive(Default)]
pub struct PiecesTab {
    chosen: usize,
    grid: Grid,
    /// The piece that the grid was filled from. It keeps cells where they were clicked.
    shown: Option<Arc<PieceKind>>,
    /// How many pictures its `rotations` has, if it is written that way.
    pictures: Option<usize>,
    rotation: usize,
    /// Whether the drag that is going on adds cells or takes them away.
    painting: Option<bool>,
    trial: Option<(Vec<Arc<PieceKind>>, Trial)>,
    verdict: Option<Vec<String>>,
}

#[derive(Default)]
struct Grid([[bool; SIDE]; SIDE]);

impl PiecesTab {
    /// Lets the lab play for a part of a frame. True while there is something new to show.
    pub fn work(&mut self, gauges: Gauges) -> bool {
        let (Some((_, trial)), Some(piece), None) = (&mut self.trial, &self.shown, &self.verdict)
        else {
            return false;
        };
        let end = (gauges.clock)() + LAB_TIME_A_FRAME;
        while trial.advance() && (gauges.clock)() < end {}
        self.verdict = trial.sentences(&piece.name);
        true
    }

    pub fn draw(&mut self, cx: &mut Context, mut area: Rect, settings: &Rc<Settings>) {
        let names: Vec<&str> = settings.pieces.iter().map(|kind| &*kind.name).collect();
        let mut row = area.cut_top(BUTTON_HEIGHT);
        if cx.ui.button_on_right(&mut row, &say::NEW) {
            let letter =
                ('A'..='Z').map(String::from).find(|letter| !names.contains(&letter.as_str()));
            cx.ui.ask(say::NAME_THE_PIECE, letter.unwrap_or_else(|| free_name("P", &names)));
        }
        if let Some(name) = cx.ui.answer(say::NAME_THE_PIECE) {
            return self.add(cx, &name, json!({"shape": ["X"]}), &names);
        }
        cx.ui.chooser(row, &names, &mut self.chosen);
        area.cut_top(4);
        let Some(kind) = settings.pieces.iter().nth(self.chosen) else {
            return cx.ui.paragraph(&mut area, say::NO_PIECES, theme::QUIET);
        };
        self.show(cx, kind, settings);
        let color = cell_color(&kind.name, settings, &settings.pieces);
        let size = (area.w / 20).min(area.h / 20).clamp(12, 28);
        let mut row = area.cut_top(SIDE as i64 * size);
        self.draw_grid(cx, row.cut_left(row.h), kind, color);
        row.cut_left(4);
        self.draw_turns(cx.ui, row.cut_left(row.h), kind, color);
        row.cut_left(4);
        self.draw_buttons(cx, row, kind, &names);
        area.cut_top(4);
        draw_settings(cx, &mut area, kind, settings);
        self.draw_verdict(cx.ui, area.inset(2));
    }

    fn show(&mut self, cx: &mut Context, kind: &Arc<PieceKind>, settings: &Settings) {
        if self.trial.as_ref().is_none_or(|(tried, _)| !plays_alike(tried, settings)) {
            let tried = settings.pieces.iter().cloned().collect();
            (self.trial, self.verdict) = (Some((tried, Trial::new(settings.pieces.clone()))), None);
        }
        if self.shown.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, kind)) {
            return;
        }
        let same_piece =
            self.shown.replace(kind.clone()).is_some_and(|shown| shown.name == kind.name);
        let written = cx.setting(&["pieces", &kind.name, "rotations"]);
        self.pictures = written.map(|pictures| pictures.as_array().map_or(1, Vec::len));
        (self.rotation, self.verdict) =
            (self.pictures.filter(|_| same_piece).map_or(0, |_| self.rotation), None);
        if !same_piece
            || self.pictures.is_some()
            || self.grid.trimmed() != Some(kind.shapes[0].rows())
        {
            self.fill_grid(kind);
        }
    }

    fn fill_grid(&mut self, kind: &PieceKind) {
        let shape = &kind.shapes[self.rotation];
        self.grid = Grid::of(
            shape,
            if self.pictures.is_some() { 0 } else { (SIDE as i32 - shape.size) / 2 },
        );
    }

    fn draw_grid(&mut self, cx: &mut Context, area: Rect, kind: &PieceKind, color: Color) {
        // The pictures of `rotations` must stay in one box.
        let side = self.pictures.map_or(SIDE as i64, |_| kind.shapes[0].size.into());
        let size = area.w / SIDE as i64;
        let area = Rect { w: side * size, h: side * size, ..area };
        cx.ui.explain(area, say::GRID_TIP);
        cx.ui.note(say::GRID_TIP, area);
        for (x, y) in cx.ui.dragged_cells(area, size) {
            let cell = &mut self.grid.0[y][x];
            *cell = *self.painting.get_or_insert(!*cell);
        }
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            let square = area.cell((x, y), size);
            cx.ui.fill(
                square.inset(1),
                if cx.ui.hovers(square) { theme::HOVER } else { theme::WELL },
            );
            if self.grid.0[y as usize][x as usize] {
                BlockStyle::Shaded.draw(&mut cx.ui.canvas, square.x, square.y, size, color);
            }
        }
        if cx.ui.input.drag_is_over() && self.painting.take().is_some() {
            self.save_grid(cx, kind);
        }
    }

    fn save_grid(&mut self, cx: &mut Context, kind: &PieceKind) {
        let Some(rows) = self.grid.trimmed() else { return };
        let side = kind.shapes[0].size as usize;
        let (key, value) = match self.pictures {
            None => ("shape", json!(rows)),
            Some(count) => {
                let picture = |index: usize| match index == self.rotation % count {
                    true => self.grid.rows(side),
                    false => Grid::of(&kind.shapes[index], 0).rows(side),
                };
                ("rotations", (0..count).map(picture).collect())
            }
        };
        match cx.change(&[(&["pieces", &kind.name, key], Some(value))]) {
            true => cx.game.deal_next(&kind.name),
            false => self.fill_grid(kind),
        }
    }

    fn draw_turns(&mut self, ui: &mut Ui, area: Rect, kind: &PieceKind, color: Color) {
        ui.explain(area, say::TURNS_TIP);
        for (rotation, shape) in kind.shapes.iter().enumerate() {
            let frame = area.cell((rotation as i64 % 2, rotation as i64 / 2), area.w / 2).inset(1);
            ui.fill(frame, theme::WELL);
            ui.note(&format!("turn {rotation}"), frame);
            if self.pictures.is_some() && ui.clicked(frame) {
                self.rotation = rotation;
                self.fill_grid(kind);
            }
            if self.pictures.is_some() && rotation == self.rotation {
                ui.outline(frame, theme::ACCENT);
            }
            let size = (frame.w - 4) / i64::from(shape.size).max(5);
            let corner = frame.inset((frame.w - size * i64::from(shape.size)) / 2);
            for &(x, y) in &shape.cells {
                let square = corner.cell((x.into(), y.into()), size);
                BlockStyle::Shaded.draw(&mut ui.canvas, square.x, square.y, size, color);
            }
        }
    }

    fn draw_buttons(&mut self, cx: &mut Context, mut area: Rect, kind: &PieceKind, names: &[&str]) {
        let [deal, copy, delete] = [&say::DEAL, &say::COPY, &say::DELETE]
            .map(|action| cx.ui.button(&mut area.cut_top(BUTTON_HEIGHT), action));
        let path = ["pieces", &kind.name];
        if deal {
            cx.game.deal_next(&kind.name);
        } else if copy {
            let mut written =
                cx.setting(&path).filter(Value::is_object).unwrap_or_else(|| json!({}));
            if self.pictures.is_none() {
                written["shape"] =
                    written.get("shape").cloned().unwrap_or_else(|| json!(kind.shapes[0].rows()));
            }
            (written["color"], written["copies"]) = (json!(kind.color), json!(kind.copies));
            if !kind.data.is_empty() {
                written["data"] = kind.data.clone().into();
            }
            self.add(cx, &free_name(&kind.name, names), written, names);
        } else if delete {
            let without =
                cx.text_with(&[(&path, None)]).and_then(|text| super::read_settings(&text));
            if cx.setting(&path).is_some()
                && !without.is_ok_and(|settings| settings.pieces.get(&kind.name).is_some())
            {
                cx.change(&[(&path, None)]);
            } else if cx.change(&[(&["pieces", &kind.name, "copies"], Some(json!(0)))]) {
                cx.ui.tell(say::stays_out(&kind.name));
            }
        }
    }

    fn add(&mut self, cx: &mut Context, name: &str, written: Value, names: &[&str]) {
        if cx.add("pieces", name, written, names) {
            self.chosen = names.len();
        }
    }

    fn draw_verdict(&self, ui: &mut Ui, mut area: Rect) {
        ui.label(area.cut_top(LINE + 4), say::LAB_SAYS, theme::ACCENT);
        match &self.verdict {
            _ if self.grid.trimmed().is_none() => {
                ui.paragraph(&mut area, say::NEEDS_A_CELL, theme::BAD)
            }
            Some(sentences) => {
                sentences.iter().for_each(|sentence| ui.paragraph(&mut area, sentence, theme::TEXT))
            }
            None => ui.paragraph(&mut area, say::LAB_IS_PLAYING, theme::QUIET),
        }
    }
}

/// A new colour needs no new verdict.
fn plays_alike(tried: &[Arc<PieceKind>], settings: &Settings) -> bool {
    let alike = |(a, b): (&Arc<PieceKind>, &Arc<PieceKind>)| {
        Arc::ptr_eq(a, b)
            || (&a.name, &a.shapes, &a.kicks, a.copies) == (&b.name, &b.shapes, &b.kicks, b.copies)
    };
    tried.len() == settings.pieces.iter().len()
        && tried.iter().zip(settings.pieces.iter()).all(alike)
}

fn draw_settings(cx: &mut Context, area: &mut Rect, kind: &PieceKind, settings: &Settings) {
    let colors: Vec<_> = settings.palette.iter().collect();
    let current =
        colors.iter().position(|(_, color)| Some(*color) == settings.palette.get(&kind.color));
    let color =
        cx.ui.swatches(area, &colors, current).map(|index| ("color", json!(colors[index].0)));

    let mut row = area.cut_top(BUTTON_HEIGHT);
    cx.ui.explain(row, say::KICKS_TIP);
    cx.ui.caption(&mut row, say::KICKS);
    let built_in = KickRule::BUILT_IN;
    let own = settings.kicks.iter().map(|(name, rule)| (name.as_str(), rule));
    let (mut names, rules): (Vec<_>, Vec<_>) =
        built_in.iter().map(|(name, rule)| (*name, rule)).chain(own).unzip();
    let mut chosen = rules.iter().position(|rule| **rule == kind.kick_rule).unwrap_or(rules.len());
    // A table that is written in the piece has no name.
    names.extend((chosen == rules.len()).then_some("..."));
    let kicks = (cx.ui.chooser(row, &names, &mut chosen) && chosen < rules.len())
        .then(|| ("kicks", json!(names[chosen])));

    let copies =
        cx.ui.stepper(&mut area.cut_top(BUTTON_HEIGHT), say::COPIES, kind.copies, 0..=MOST_COPIES);
    if let Some((key, value)) = color.or(kicks).or(copies.map(|copies| ("copies", json!(copies)))) {
        cx.change(&[(&["pieces", &kind.name, key], Some(value))]);
    }
}

impl Grid {
    fn of(shape: &Shape, margin: i32) -> Self {
        let mut grid = Self::default();
        for (x, y) in &shape.cells {
            grid.0[(y + margin) as usize][(x + margin) as usize] = true;
        }
        grid
    }

    fn rows(&self, side: usize) -> Vec<String> {
        let row = |cells: &[bool; SIDE]| {
            cells[..side].iter().map(|filled| if *filled { 'X' } else { '.' }).collect()
        };
        self.0[..side].iter().map(row).collect()
    }

    /// The filled part. `None` if there is none.
    fn trimmed(&self) -> Option<Vec<String>> {
        Shape::from_rows(&self.rows(SIDE)).ok().map(|shape| shape.rows())
    }
}
