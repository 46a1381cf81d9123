//! What a pupil has made their own in a lesson, apart from the lesson's work, and where it goes in
//! a later starter. The names here are those of the course's starters.

use super::statement::{Edits, Statement, statements};
use crate::script::tools::analysis::ItemKind;
use std::collections::BTreeSet;

const STOCK_NAME: &str = "\"MY GAME\"";
const STOCK_WELL: &str = "\"black\"";
const STOCK_BLOCK: &str = "\"red\"";
/// The starters' constants that are a matter of taste.
const TASTES: [&str; 4] = ["COLORS", "FALL_FRAMES", "ROW_POINTS", "MAX_NAME"];
/// Its x, y, width and height.
const WELL: [i64; 4] = [110, 20, 100, 200];

#[derive(Clone, Default)]
pub struct Customisation {
    /// Top-level functions, variables and statements that no starter has.
    extras: Vec<Statement>,
    tastes: Vec<Statement>,
    /// Lines that use the extras or a new key, each with the starter's function that it is in.
    hooks: Vec<(String, Statement)>,
    /// The pupil's forms of lines that the starter draws with, such as its background.
    restyled: Vec<Statement>,
    drawings: Vec<(Layer, Statement)>,
    block_color: Option<String>,
    has_the_stock_name: bool,
    /// Something of the pupil's has no place in the new starter.
    pub is_partial: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    UnderTheWell,
    OverTheWell,
    OverThePiece,
}

impl Customisation {
    /// `earlier` is the top level of every starter before `next`.
    pub fn find(main: &str, earlier: &[Statement], next: &[Statement]) -> Self {
        let (own, mut game) = (statements(main), Self::default());
        let is_stock = |it: &Statement| has(earlier, it) || has(next, it);
        for item in own.iter().filter(|item| !is_stock(item)) {
            match (named(earlier, &item.name), named(next, &item.name)) {
                (None, None) => game.extras.push(item.clone()),
                (_, Some(_)) if TASTES.contains(&&*item.name) => game.tastes.push(item.clone()),
                (None, Some(_)) => game.is_partial |= !["init", "update"].contains(&&*item.name),
                (Some(_), _) => game.is_partial |= TASTES.contains(&&*item.name),
            }
        }
        game.find_drawings(&own, earlier, next);
        game.find_hooks(&own, earlier, next);
        game.leave_unused_locals();
        let gone = earlier.iter().filter(|item| named(next, &item.name).is_none());
        game.leave_what_uses(gone.map(|item| item.name.clone()).collect());
        game
    }

    pub fn without_hooks(&self) -> Self {
        Self { hooks: Vec::new(), is_partial: true, ..self.clone() }
    }

    /// The name and the colours alone.
    pub fn plainest(&self) -> Self {
        let name = self.drawings.iter().find(|(_, line)| plain_text(line).is_some());
        Self {
            restyled: self.restyled.clone(),
            drawings: name.cloned().into_iter().collect(),
            has_the_stock_name: self.has_the_stock_name,
            is_partial: true,
            ..Self::default()
        }
    }

    fn find_drawings(&mut self, own: &[Statement], earlier: &[Statement], next: &[Statement]) {
        let stock: Vec<_> =
            earlier.iter().filter(|it| is_a_drawing(it)).flat_map(Statement::body).collect();
        let coming = drawing(next).map(Statement::body).unwrap_or_default();
        let lines = drawing(own).map(Statement::body).unwrap_or_default();
        let has_a_well = lines.iter().any(is_the_well);
        let mut layer = if has_a_well { Layer::UnderTheWell } else { Layer::OverTheWell };
        let is_first_lesson = ["piece_x", "falling"].iter().all(|it| named(own, it).is_none());
        self.has_the_stock_name = lines.iter().any(|it| it.uses(STOCK_NAME) && has(&stock, it));
        for line in lines {
            if is_the_well(&line) {
                layer = Layer::OverTheWell;
            }
            if is_first_lesson && is_a_first_block(&line) {
                continue;
            }
            if layer != Layer::OverThePiece && is_the_piece(&line) {
                layer = Layer::OverThePiece;
                self.block_color = line.words.iter().rfind(|word| word.starts_with('"')).cloned();
            } else if line.kind == ItemKind::Variable {
                self.drawings.extend((!has(&coming, &line)).then_some((layer, line)));
            } else if has(&stock, &line) || has(&coming, &line) {
                continue;
            } else if coming.iter().any(|theirs| plays_the_part_of(&line, theirs)) {
                self.restyled.push(line);
            } else {
                self.drawings.push((layer, line));
            }
        }
    }

    fn find_hooks(&mut self, own: &[Statement], earlier: &[Statement], next: &[Statement]) {
        let is_extra = |word: &str| named(&self.extras, word).is_some();
        let is_key = |call: &[String]| ["pressed", "held", "repeated"].contains(&&*call[0]);
        let is_new_key =
            |call: &[String]| is_key(call) && !next.iter().any(|item| item.uses(&call[2]));
        let drawn_by = drawing(own).map(|function| &function.name);
        for function in own.iter().filter(|it| !is_extra(&it.name) && Some(&it.name) != drawn_by) {
            let is_update = function.name.starts_with("update");
            let home = match &*function.name {
                "update" if named(own, "update_play").is_none() => named(next, "update_play"),
                _ => None,
            };
            let home = home.or(named(next, &function.name)).filter(|home| !home.uses("return"));
            let given = earlier.iter().filter(|it| it.name == function.name);
            let given: Vec<Statement> = given.flat_map(Statement::body).collect();
            for line in function.body().into_iter().filter(|line| !has(&given, line)) {
                let is_own = line.words.iter().any(|word| is_extra(word))
                    || line.words.windows(3).any(is_new_key);
                let stands_alone = is_extra(line.first_word()) || is_update && is_own;
                // The starter answers its own keys, and must not do so twice.
                let repeats_a_key = line.words.windows(3).any(|it| is_key(it) && !is_new_key(it));
                match home.filter(|_| stands_alone && !repeats_a_key) {
                    Some(home) => self.hooks.push((home.name.clone(), line)),
                    None => self.is_partial |= is_own,
                }
            }
        }
    }

    /// And then what uses that, and so on.
    fn leave_what_uses(&mut self, mut gone: BTreeSet<String>) {
        let is_stranded = |it: &Statement, gone: &BTreeSet<String>| {
            it.words.iter().any(|word| gone.contains(word))
        };
        let count = |game: &Self| game.extras.len() + game.hooks.len() + game.drawings.len();
        let before = count(self);
        while let Some(index) = self.extras.iter().position(|it| is_stranded(it, &gone)) {
            gone.insert(self.extras.remove(index).name);
        }
        self.hooks.retain(|(_, line)| !is_stranded(line, &gone));
        self.drawings.retain(|(_, line)| {
            let is_left = is_stranded(line, &gone);
            gone.extend(is_left.then(|| line.name.clone()));
            !is_left
        });
        self.is_partial |= count(self) < before;
    }

    /// Such as the `x` and `y` that the block was drawn with.
    fn leave_unused_locals(&mut self) {
        for index in (0..self.drawings.len()).rev() {
            let name = &self.drawings[index].1.name;
            let later = self.drawings[index + 1..].iter().map(|(_, line)| line);
            if !name.is_empty() && !later.chain(&self.restyled).any(|line| line.uses(name)) {
                self.drawings.remove(index);
            }
        }
    }

    /// `script` is a starter or a solution.
    pub fn put_into(&self, script: &str) -> String {
        let (items, mut edits) = (statements(script), Edits::default());
        for taste in &self.tastes {
            if let Some(stock) = named(&items, &taste.name) {
                edits.replace(stock.span.clone(), taste.code.clone());
            }
        }
        for (function, line) in &self.hooks {
            if let Some(end) = named(&items, function).map(|function| function.span.end - 1) {
                edits.replace(end..end, format!("    {}\n", line.commented));
            }
        }
        if let Some(function) = drawing(&items) {
            self.put_drawings(script, function, &mut edits);
        }
        let last_variable = items.iter().rfind(|item| item.kind != ItemKind::Function);
        for extra in &self.extras {
            match last_variable.filter(|_| extra.kind != ItemKind::Function) {
                Some(last) => {
                    edits.after_line(script, last.span.end, format!("\n{}", extra.commented));
                }
                None => edits.after_line(script, script.len(), format!("\n{}\n", extra.commented)),
            }
        }
        let script = edits.applied_to(script);
        self.name().map_or_else(|| script.clone(), |name| script.replace(STOCK_NAME, &name))
    }

    fn put_drawings(&self, script: &str, function: &Statement, edits: &mut Edits) {
        let lines_of = |layer| -> String {
            let drawings = self.drawings.iter().filter(|(own, _)| *own == layer);
            drawings.map(|(_, line)| format!("\n    {}", line.commented)).collect()
        };
        for line in function.body() {
            let own = self.restyled.iter().find(|own| plays_the_part_of(own, &line));
            if let Some(own) = own {
                let code = match own.arguments_of("fill_rect").and_then(|mut it| it.pop()) {
                    Some(color) => line.code.replace(STOCK_WELL, &color),
                    None => own.code.clone(),
                };
                edits.replace(line.span.clone(), code);
            } else if line.uses(STOCK_NAME) && self.name().is_some() {
                let line_start = script[..line.span.start].trim_end().len();
                edits.replace(line_start..line.span.end, String::new());
            } else if let Some(color) = self.block_color.as_ref().filter(|_| is_the_piece(&line)) {
                edits.replace(line.span.clone(), line.code.replace(STOCK_BLOCK, color));
            }
            if line.first_word() == "clear_screen" {
                edits.after_line(script, line.span.end, lines_of(Layer::UnderTheWell));
            } else if is_the_well(&line) {
                edits.after_line(script, line.span.end, lines_of(Layer::OverTheWell));
            } else if is_the_piece(&line) {
                edits.after_line(script, line.span.end, lines_of(Layer::OverThePiece));
            }
        }
    }

    /// In its quotes: the first words that the pupil draws left of the well, or else anywhere.
    fn name(&self) -> Option<String> {
        let lines = self.drawings.iter().map(|(_, line)| line.clone());
        let lines = lines.chain(self.extras.iter().flat_map(Statement::body));
        let texts: Vec<_> = lines.filter_map(|line| plain_text(&line)).collect();
        let is_left = |arguments: &&Vec<String>| number(&arguments[1]).is_some_and(|x| x < WELL[0]);
        let name = texts.iter().find(is_left).or(texts.first());
        name.filter(|_| !self.has_the_stock_name).map(|arguments| arguments[0].clone())
    }
}

fn named<'a>(items: &'a [Statement], name: &str) -> Option<&'a Statement> {
    items.iter().find(|item| !name.is_empty() && item.name == name)
}

fn has(statements: &[Statement], wanted: &Statement) -> bool {
    statements.iter().any(|statement| statement.words == wanted.words)
}

fn is_a_drawing(item: &Statement) -> bool {
    ["draw", "draw_game"].contains(&&*item.name)
}

/// The function that draws the well and what is round it.
fn drawing(items: &[Statement]) -> Option<&Statement> {
    let with_states = named(items, "update_play").and(named(items, "draw_game"));
    with_states.or(named(items, "draw"))
}

/// The arguments of a `text` call that draws words in quotes, or a constant.
fn plain_text(line: &Statement) -> Option<Vec<String>> {
    let is_fixed = |words: &str| words.starts_with(|c: char| c == '"' || c.is_ascii_uppercase());
    line.arguments_of("text")
        .filter(|it| it.len() > 2 && is_fixed(&it[0]) && !it[0].contains("\"+"))
}

fn plays_the_part_of(own: &Statement, stock: &Statement) -> bool {
    match (own.arguments_of("text"), stock.arguments_of("text")) {
        (Some(own), Some(stock)) => own[0] == stock[0] && stock[0] != STOCK_NAME,
        _ if is_the_well(stock) => is_the_well(own),
        _ => own.first_word() == "clear_screen" && stock.first_word() == "clear_screen",
    }
}

fn is_the_well(line: &Statement) -> bool {
    box_of(line) == Some(WELL)
}

/// Lesson 1's red and yellow blocks, which are not part of the game.
fn is_a_first_block(line: &Statement) -> bool {
    let [left, top, width, height] = WELL;
    let is_inside = |[x, y, ..]: [i64; 4]| {
        (left..left + width).contains(&x) && (top..top + height).contains(&y)
    };
    box_of(line).is_some_and(is_inside) && (line.uses(STOCK_BLOCK) || line.uses("\"yellow\""))
}

fn is_the_piece(line: &Statement) -> bool {
    match line.first_word() {
        "draw_falling" | "draw_piece" => true,
        "draw_block" => line.uses("piece_x"),
        "fill_rect" => {
            let is_lesson_twos = box_of(line) == Some([150, 20, 10, 10]);
            line.uses("piece_x") || line.uses("CELL") && (is_lesson_twos || box_of(line).is_none())
        }
        _ => false,
    }
}

fn box_of(line: &Statement) -> Option<[i64; 4]> {
    let arguments = line.arguments_of("fill_rect")?;
    let numbers: Option<Vec<i64>> = arguments.iter().take(4).map(|sum| number(sum)).collect();
    numbers?.try_into().ok()
}

/// The value of a sum of numbers and of the starters' constants.
fn number(sum: &str) -> Option<i64> {
    let mut constants = rhai::Scope::new();
    let known = [("LEFT", WELL[0]), ("TOP", WELL[1]), ("WIDTH", 10), ("HEIGHT", 20), ("CELL", 10)];
    for (name, value) in known {
        constants.push_constant(name, value);
    }
    rhai::Engine::new_raw().eval_expression_with_scope(&mut constants, sum).ok()
}
