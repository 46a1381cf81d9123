//! The Sprites tab: a small painter.

use super::free_name;
use crate::cart::Settings;
use crate::gfx::{Color, SCREEN_HEIGHT, SCREEN_WIDTH, Sprite};
use crate::messages::old_studio as say;
use crate::old_studio::Context;
use crate::old_studio::ui::{BUTTON_HEIGHT, LINE, Rect, theme};
use serde_json::{Value, json};

const CLEAR: char = '.';
const NEW_SIDE: usize = 8;

#[derive(Default)]
pub struct SpritesTab {
    chosen: usize,
    /// `None` until one is picked, and white until then.
    ink: Option<Color>,
    erasing: bool,
    /// The pixels of the drag that is going on.
    stroke: Vec<(usize, usize)>,
}

impl SpritesTab {
    pub fn draw(&mut self, cx: &mut Context, mut area: Rect, settings: &Settings) {
        let names: Vec<&str> = settings.sprites.keys().map(String::as_str).collect();
        let mut row = area.cut_top(BUTTON_HEIGHT);
        if cx.ui.button_on_right(&mut row, &say::NEW) {
            cx.ui.ask(say::NAME_THE_SPRITE, free_name("hero", &names));
        }
        if let Some(name) = cx.ui.answer(say::NAME_THE_SPRITE) {
            let rows = vec![CLEAR.to_string().repeat(NEW_SIDE); NEW_SIDE];
            return self.add(cx, &name, json!({"colors": {"w": "white"}, "rows": rows}), &names);
        }
        cx.ui.chooser(row, &names, &mut self.chosen);
        area.cut_top(4);
        let Some((name, sprite)) = settings.sprites.get_index(self.chosen) else {
            return cx.ui.paragraph(&mut area, say::NO_SPRITES, theme::QUIET);
        };
        let (width, height) = size_of(sprite);
        let mut row = area.cut_bottom(LINE + 2);
        cx.ui.caption(&mut row, &say::sprite_usage(name));
        let mut row = area.cut_bottom(BUTTON_HEIGHT);
        let wide = cx.ui.stepper(&mut row, say::WIDTH, width, 1..=SCREEN_WIDTH);
        let high = cx.ui.stepper(&mut row, say::HEIGHT, height, 1..=SCREEN_HEIGHT);
        if wide.or(high).is_some() {
            let mut rows = letters(cx, name);
            let painted = |rows: &[Vec<char>]| {
                rows.iter().flatten().filter(|letter| ![CLEAR, ' '].contains(letter)).count()
            };
            let before = painted(&rows);
            rows.resize(high.unwrap_or(height), Vec::new());
            rows.iter_mut().for_each(|row| row.resize(wide.unwrap_or(width), CLEAR));
            if painted(&rows) < before {
                cx.ui.tell(say::PIXELS_CUT);
            }
            save(cx, name, &rows, None);
        }
        if cx.ui.button_on_right(&mut row, &say::DELETE) {
            cx.change(&[(&["sprites", name], None)]);
        }
        if cx.ui.button_on_right(&mut row, &say::COPY)
            && let Some(written) = cx.setting(&["sprites", name])
        {
            self.add(cx, &free_name(name, &names), written, &names);
        }
        self.draw_inks(cx, &mut area, sprite, settings);
        self.draw_pixels(cx, area.inset(2), sprite);
        if cx.ui.input.drag_is_over() && !self.stroke.is_empty() {
            self.save_stroke(cx, name, settings);
        }
    }

    fn add(&mut self, cx: &mut Context, name: &str, written: Value, names: &[&str]) {
        if cx.add("sprites", name, written, names) {
            self.chosen = names.len();
        }
    }

    fn paint(&self) -> Option<Color> {
        (!self.erasing).then_some(self.ink.unwrap_or(Color::WHITE))
    }

    /// The palette, and the sprite's own colours.
    fn draw_inks(
        &mut self,
        cx: &mut Context,
        area: &mut Rect,
        sprite: &Sprite,
        settings: &Settings,
    ) {
        let mut colors: Vec<_> = settings.palette.iter().collect();
        for color in
            (0..sprite.area()).filter_map(|n| sprite.get(n % sprite.width(), n / sprite.width()))
        {
            if colors.iter().all(|(_, known)| *known != color) {
                colors.push(("", color));
            }
        }
        let mut beside = *area;
        let mut eraser = beside.cut_right(46).cut_top(BUTTON_HEIGHT);
        self.erasing ^= cx.ui.toggle(&mut eraser, &say::ERASER, self.erasing);
        let chosen = colors.iter().position(|(_, color)| Some(*color) == self.paint());
        if let Some(index) = cx.ui.swatches(&mut beside, &colors, chosen) {
            (self.ink, self.erasing) = (Some(colors[index].1), false);
        }
        area.cut_top(area.h - beside.h);
    }

    fn draw_pixels(&mut self, cx: &mut Context, area: Rect, sprite: &Sprite) {
        let (width, height) = size_of(sprite);
        let size = (area.w / width as i64).min(area.h / height as i64).clamp(1, 32);
        let (across, down) = ((width as i64).min(area.w), (height as i64).min(area.h));
        let grid =
            Rect::new(area.x + (area.w - across * size) / 2, area.y, across * size, down * size);
        cx.ui.explain(grid, say::PAINT_TIP);
        cx.ui.note(say::PAINT_TIP, grid);
        self.stroke.extend(cx.ui.dragged_cells(grid, size));
        self.stroke.dedup();
        let saved = (0..down as usize)
            .flat_map(|y| (0..across as usize).map(move |x| ((x, y), sprite.get(x, y))));
        for ((x, y), color) in saved.chain(self.stroke.iter().map(|at| (*at, self.paint()))) {
            let ground = if (x + y) % 2 == 0 { theme::WELL } else { theme::BAR };
            cx.ui.fill(grid.cell((x as i64, y as i64), size), color.unwrap_or(ground));
        }
        cx.ui.outline(grid.inset(-1), theme::FAINT);
    }

    fn save_stroke(&mut self, cx: &mut Context, name: &str, settings: &Settings) {
        let stroke = std::mem::take(&mut self.stroke);
        let written = cx.setting(&["sprites", name, "colors"]).unwrap_or_default();
        let chosen =
            self.paint().map_or(Some((CLEAR, None)), |color| letter_for(color, &written, settings));
        let Some((letter, added)) = cx.ui.report(chosen.ok_or_else(say::too_many_inks)) else {
            return;
        };
        let mut rows = letters(cx, name);
        for (x, y) in stroke {
            rows.resize(rows.len().max(y + 1), Vec::new());
            let width = rows[y].len().max(x + 1);
            rows[y].resize(width, CLEAR);
            rows[y][x] = letter;
        }
        save(cx, name, &rows, added.map(|color| (letter, color)));
    }
}

fn size_of(sprite: &Sprite) -> (usize, usize) {
    (sprite.width().max(1), sprite.height().max(1))
}

/// The sprite's letter for a colour. A new letter comes with the colour's name.
fn letter_for(
    color: Color,
    written: &Value,
    settings: &Settings,
) -> Option<(char, Option<String>)> {
    let is_it =
        |name: &Value| name.as_str().and_then(|name| settings.palette.get(name)) == Some(color);
    if let Some((letter, _)) =
        written.as_object().into_iter().flatten().find(|(_, name)| is_it(name))
    {
        return Some((letter.chars().next()?, None));
    }
    let named = settings.palette.iter().find(|(_, known)| *known == color);
    let name = named.map_or_else(|| color.to_string(), |(name, _)| name.into());
    let mut choices =
        name.chars().filter(char::is_ascii_alphabetic).chain('a'..='z').chain('A'..='Z');
    Some((choices.find(|letter| written.get(letter.to_string()).is_none())?, Some(name.clone())))
}

fn letters(cx: &mut Context, name: &str) -> Vec<Vec<char>> {
    let row = |text: &str| text.chars().collect();
    match cx.setting(&["sprites", name, "rows"]) {
        Some(Value::Array(rows)) => rows.iter().filter_map(Value::as_str).map(row).collect(),
        Some(Value::String(block)) if block.contains('\n') => {
            block.trim_end_matches('\n').lines().map(row).collect()
        }
        Some(Value::String(line)) => line.split('/').map(row).collect(),
        _ => Vec::new(),
    }
}

fn save(cx: &mut Context, name: &str, rows: &[Vec<char>], new_ink: Option<(char, String)>) {
    let path = ["sprites", name, "rows"];
    let rows: Vec<String> =
        rows.iter().map(|row| String::from_iter(row).replace(' ', ".")).collect();
    let was_block =
        cx.setting(&path).is_some_and(|old| old.as_str().is_some_and(|text| text.contains('\n')));
    let picture = Some(if was_block { json!(rows.join("\n") + "\n") } else { json!(rows) });
    match new_ink {
        Some((letter, color)) => cx.change(&[
            (&["sprites", name, "colors", &letter.to_string()], Some(json!(color))),
            (&path, picture),
        ]),
        None => cx.change(&[(&path, picture)]),
    };
}
