//! The verdict, in words and as JSON.

use super::Hooks;
use super::defects::{Defects, Position};
use super::effect::Effect;
use super::games::{Calls, GameLength};
use super::hook_runner::Failure;
use super::hooked::WORK_OF_A_PIECE;
use super::verdict::Verdict;
use crate::blocks::{PieceKind, Shape};
use crate::messages::{Text, lab as say, words};
use serde_json::{Value, json};
use std::sync::Arc;
use unicode_width::UnicodeWidthStr;

/// More would scroll the verdict's own pieces off any terminal.
const MOST_DRAWN: usize = 40;
/// Fewer pieces than this, with no loss, say nothing about a set.
const FEWEST_TO_JUDGE: f64 = 100.0;
/// Characters on each side of a chart's middle.
const BAR: usize = 8;

impl Verdict<'_> {
    pub fn to_text(&self) -> String {
        let (mut lines, count) = (Vec::new(), self.defects.len());
        for (kind, _) in self.pieces().skip(count.saturating_sub(MOST_DRAWN)) {
            lines.push(match kind.copies {
                1 => kind.name.to_string(),
                copies => say::piece_copies(&*kind.name, copies).to_string(),
            });
            let pictures = kind.shapes.each_ref().map(|shape| box_rows(shape, "[]", " ."));
            let side_by_side = |row: usize| {
                format!("  {}", pictures.each_ref().map(|rows| rows[row].as_str()).join("    "))
            };
            lines.extend((0..pictures[0].len()).map(side_by_side).chain([String::new()]));
        }
        if count > MOST_DRAWN {
            lines.push(format!("{}\n", say::more_pieces(MOST_DRAWN, count)));
        }
        if let Some(other_rules) = self.subject.other_rules() {
            lines.extend([other_rules.to_string(), say::judge_shapes_anyway().to_string()]);
            return lines.join("\n");
        }
        let (plan, board) = (self.plan, &self.plan.board);
        lines.extend([
            say::method(self.own.games, board.width(), board.height(), plan.most_pieces)
                .to_string(),
            format!("  {}", say::own_row(describe(&self.own))),
            format!("  {}\n", say::standard_row(describe(&self.standard))),
        ]);
        lines.extend(self.chart());
        lines.extend(self.sentences().iter().chain([&self.scope()]).map(Text::to_string));
        lines.join("\n")
    }

    /// A bar for each invented piece, with its hooks' counts under it.
    fn chart(&self) -> Vec<String> {
        let widest = self.effects.iter().map(|it| it.piece.width()).max().unwrap_or(0);
        let mut lines = Vec::new();
        for effect in &self.effects {
            let bar = (effect.bar().abs() * BAR as f64).round() as usize;
            let bar = if effect.is_clear { "#" } else { "-" }.repeat(bar);
            let (left, right) = if effect.bar() < 0.0 { (&*bar, "") } else { ("", &*bar) };
            let name = format!("{}{}", effect.piece, " ".repeat(widest - effect.piece.width()));
            lines.push(format!("  {name}  {left:>BAR$}|{right:<BAR$}  {}", self::effect(effect)));
            let own = self.calls.iter().filter(|it| it.piece == effect.piece);
            lines
                .extend(own.map(|it| format!("{}{}", " ".repeat(widest + 2 * BAR + 7), calls(it))));
        }
        if lines.is_empty() {
            return lines;
        }
        [vec![say::chart_heading().to_string()], lines, vec![String::new()]].concat()
    }

    pub fn to_json(&self) -> Value {
        let piece = |(kind, defects): (&Arc<PieceKind>, &Defects)| {
            let without = self.without.iter().find(|(name, _)| *name == kind.name);
            let calls = self.calls.iter().filter(|calls| calls.piece == kind.name);
            json!({
                "name": *kind.name,
                "copies": kind.copies,
                "rotations": kind.shapes.each_ref().map(|shape| box_rows(shape, "X", ".")),
                "can_spawn": !defects.cannot_spawn,
                "cannot_turn": defects.cannot_turn.iter().map(|position| position.names().0).collect::<Value>(),
                "climbs_walls": defects.climbs,
                "without_it": without.map(|(_, length)| length_json(length)),
                "invented": !kind.is_standard(),
                "hooks": calls.map(|it| (it.hook.key(), json!({ "called": it.called, "acted": it.acted }))).collect::<Value>(),
            })
        };
        let hurts_most = self.without.first().map(
            |(name, length)| json!({ "name": **name, "clearly": length.clearly_beats(&self.own) }),
        );
        let knows_the_rules = self.subject.other_rules().is_none();
        json!({
            "knows_the_rules": knows_the_rules,
            "width": self.plan.board.width(),
            "height": self.plan.board.height(),
            "most_pieces": self.plan.most_pieces,
            "seed": self.plan.seed,
            "cut_short": self.cut_short,
            "cart": knows_the_rules.then(|| length_json(&self.own)),
            "standard": knows_the_rules.then(|| length_json(&self.standard)),
            "hurts_most": hurts_most,
            "pieces": self.pieces().map(piece).collect::<Value>(),
            "hooks_run": knows_the_rules && self.subject.hooks == Hooks::Run,
            "failed_hooks": self.failures.iter().map(failure_json).collect::<Value>(),
            "verdict": self.sentences().iter().map(Text::to_string).collect::<Value>(),
            "scope": self.scope().to_string(),
        })
    }

    fn pieces(&self) -> impl Iterator<Item = (&Arc<PieceKind>, &Defects)> {
        self.subject.pieces.iter().zip(&self.defects)
    }

    fn scope(&self) -> Text {
        match self.subject.hooks {
            Hooks::Run => say::scope_with_hooks(),
            Hooks::NoneThere | Hooks::LeftOut => say::scope(),
            Hooks::CannotRun => say::scope_without_variables(),
        }
    }

    fn sentences(&self) -> Vec<Text> {
        if let Some(other_rules) = self.subject.other_rules() {
            return vec![other_rules];
        }
        let is_standard = self.subject.is_the_standard_seven();
        let mut sentences = match is_standard {
            true => vec![say::standard_seven(), say::only_kicks_differ()],
            false => vec![comparison(&self.own, &self.standard)],
        };
        sentences.extend(self.without.first().filter(|_| self.own.lost > 0 && !is_standard).map(
            |(name, length)| {
                if length.clearly_beats(&self.own) {
                    say::hurts_most(&**name, describe(length))
                } else {
                    say::none_stands_out(&**name)
                }
            },
        ));
        let found: Vec<Text> =
            self.pieces().flat_map(|(kind, found)| defects(kind, found)).collect();
        sentences.extend(if found.is_empty() { vec![say::no_quirks()] } else { found });
        for failed in &self.failures {
            sentences.push(failure(failed));
            let (place, message) = (failed.problem.place.as_ref(), failed.problem.message.clone());
            sentences.push(match place {
                Some(at) => {
                    Text::plain(format!("  {}:{}:{}: {message}", at.file, at.line, at.column))
                }
                None => Text::plain(format!("  {message}")),
            });
        }
        if self.own.out_of_work > 0 {
            sentences.push(say::stopped_for_work(self.own.out_of_work, WORK_OF_A_PIECE));
        }
        sentences.extend(self.cut_short.then(say::cut_short));
        let mut untried = self.subject.invented();
        untried.retain(|name| self.effects.iter().all(|effect| effect.piece != *name));
        sentences.extend((!untried.is_empty()).then(|| say::not_left_out(untried.join(", "))));
        sentences
    }
}

/// For the studio, which has little room and no flags.
pub fn in_brief(own: &GameLength, standard: &GameLength, height: i32) -> Vec<Text> {
    if is_too_short(own) {
        return vec![say::too_much_work()];
    }
    let differs = own.clearly_beats(standard) || standard.clearly_beats(own);
    let against = rounded(standard.rank());
    vec![
        if differs { comparison(own, standard) } else { say::alike_in_brief() },
        match own.mean {
            Some(mean) => say::lives_in_brief(height, rounded(mean), against),
            None => say::never_lost_in_brief(height, rounded(own.low), against),
        },
        say::points_in_brief(rounded(own.points_a_piece), rounded(standard.points_a_piece)),
    ]
}

pub fn effect(effect: &Effect) -> Text {
    let length = match effect.times_as_long.filter(|_| effect.is_clear) {
        Some(times) if times < 1.0 => say::effect_shorter(rounded(1.0 / times)),
        Some(times) => say::effect_longer(rounded(times)),
        None => say::effect_unclear(),
    };
    say::effect(length, rounded(effect.points_with), rounded(effect.points_without))
}

pub fn calls(calls: &Calls) -> Text {
    say::hook_acted(calls.hook.key(), calls.acted, calls.called)
}

pub fn defects(kind: &PieceKind, defects: &Defects) -> Vec<Text> {
    let (name, shape) = (&*kind.name, &kind.shapes[0]);
    let positions: Vec<Text> =
        defects.cannot_turn.iter().map(|position| position.names().1).collect();
    let found = [
        defects.cannot_spawn.then(|| say::cannot_spawn(name, shape.width(), shape.height())),
        (!positions.is_empty()).then(|| say::cannot_turn(name, words::joined(&positions))),
        defects.climbs.then(|| say::climbs(name)),
    ];
    found.into_iter().flatten().collect()
}

pub fn failure(failure: &Failure) -> Text {
    let Some(((piece, hook), function)) = failure.hook.as_ref().zip(failure.function()) else {
        return say::cart_failed();
    };
    match failure.given_up_after {
        None => say::hook_failed(hook.key(), &*piece.name, function),
        Some(steps) => say::hook_never_ends(steps / 1_000_000, hook.key(), &*piece.name, function),
    }
}

fn comparison(own: &GameLength, standard: &GameLength) -> Text {
    let about = |long: f64, short: &GameLength| rounded(long / short.rank().max(1.0));
    let at_least = |long: &GameLength, short: &GameLength| rounded(long.low / short.high.max(1.0));
    match (own.mean, standard.mean) {
        _ if is_too_short(own) => say::too_much_work(),
        (None, None) => say::never_lost(),
        (Some(0.0), _) => say::unplayable(),
        (_, Some(mean)) if standard.clearly_beats(own) => say::harder(about(mean, own)),
        (_, None) if standard.clearly_beats(own) => say::much_harder(at_least(standard, own)),
        (Some(mean), _) if own.clearly_beats(standard) => say::easier(about(mean, standard)),
        (None, _) if own.clearly_beats(standard) => say::much_easier(at_least(own, standard)),
        _ => say::alike(),
    }
}

fn is_too_short(length: &GameLength) -> bool {
    length.out_of_work > 0 && length.lost == 0 && length.low < FEWEST_TO_JUDGE
}

impl Position {
    /// For JSON, and for people.
    fn names(self) -> (&'static str, Text) {
        match self {
            Self::Start => ("start", say::at_start()),
            Self::LeftWall => ("left_wall", say::at_left_wall()),
            Self::RightWall => ("right_wall", say::at_right_wall()),
            Self::Floor => ("floor", say::on_floor()),
        }
    }
}

fn describe(length: &GameLength) -> Text {
    say::life_and_points(life(length), rounded(length.points_a_piece))
}

fn life(length: &GameLength) -> Text {
    match length.mean {
        Some(mean) => say::life(
            rounded(mean),
            rounded(length.low),
            rounded(length.high),
            length.lost,
            length.games,
        ),
        None => say::life_unknown(rounded(length.low), length.games),
    }
}

fn length_json(length: &GameLength) -> Value {
    json!({ "games": length.games, "lost": length.lost, "mean_pieces": length.mean, "low": length.low, "high": length.high, "points_a_piece": length.points_a_piece })
}

fn failure_json(failure: &Failure) -> Value {
    let (hook, place) = (failure.hook.as_ref(), failure.problem.place.as_ref());
    json!({
        "piece": hook.map(|(piece, _)| &*piece.name),
        "hook": hook.map(|(_, hook)| hook.key()),
        "function": failure.function(),
        "never_ends": failure.given_up_after.is_some(),
        "message": failure.problem.message.to_string(),
        "file": place.map(|place| &place.file),
        "line": place.map(|place| place.line),
    })
}

/// To three figures, or one decimal place below 10: more would only look exact.
fn rounded(number: f64) -> String {
    if number < 9.95 {
        return format!("{number:.1}");
    }
    let unit = 10_u64.pow((number.round() as u64).ilog10().saturating_sub(2));
    ((number / unit as f64).round() as u64 * unit).to_string()
}

fn box_rows(shape: &Shape, filled: &str, empty: &str) -> Vec<String> {
    let mark = |x, y| if shape.cells.contains(&(x, y)) { filled } else { empty };
    (0..shape.size).map(|y| (0..shape.size).map(|x| mark(x, y)).collect()).collect()
}
