//! The verdict, in words and as JSON.

use super::Verdict;
use super::games::Life;
use super::quirks::{Quirks, Spot};
use crate::blocks::{PieceKind, Shape};
use crate::messages::{Text, lab as say, words};
use serde_json::{Value, json};

/// More would scroll the verdict's own pieces off any terminal.
const MOST_DRAWN: usize = 40;

impl Verdict<'_> {
    pub fn to_text(&self) -> String {
        let mut lines = Vec::new();
        for (kind, _) in self.pieces.iter().rev().take(MOST_DRAWN).rev() {
            lines.push(if kind.copies == 1 {
                Text::plain(&*kind.name)
            } else {
                say::piece_copies(&kind.name, kind.copies)
            });
            let pictures = kind.shapes.each_ref().map(|shape| box_rows(shape, "[]", " ."));
            let side_by_side = |row: usize| {
                format!("  {}", pictures.each_ref().map(|rows| rows[row].as_str()).join("    "))
            };
            lines.extend(
                (0..pictures[0].len()).map(side_by_side).map(Text::plain).chain([Text::default()]),
            );
        }
        if self.pieces.len() > MOST_DRAWN {
            lines.push(say::more_pieces(MOST_DRAWN, self.pieces.len()));
        }
        let (plan, board) = (self.plan, &self.plan.board);
        lines.push(say::method(plan.games, board.width(), board.height(), plan.most_pieces));
        lines.extend([
            say::own_row(describe(&self.own)),
            say::standard_row(describe(&self.standard)),
            Text::default(),
        ]);
        lines.extend(self.sentences());
        lines.push(say::scope());
        lines.iter().map(Text::to_string).collect::<Vec<_>>().join("\n")
    }

    pub fn to_json(&self) -> Value {
        let piece = |(kind, quirks): &(&PieceKind, Quirks)| {
            json!({
                "name": *kind.name,
                "copies": kind.copies,
                "rotations": kind.shapes.each_ref().map(|shape| box_rows(shape, "X", ".")),
                "can_spawn": !quirks.cannot_spawn,
                "cannot_turn": quirks.cannot_turn.iter().map(|spot| spot.names().0).collect::<Value>(),
                "climbs_walls": quirks.climbs,
                "without_it": self.without.iter().find(|(name, _)| *name == kind.name).map(|(_, life)| life_json(life)),
            })
        };
        json!({
            "width": self.plan.board.width(),
            "height": self.plan.board.height(),
            "most_pieces": self.plan.most_pieces,
            "seed": self.plan.seed,
            "cut_short": self.cut_short,
            "cart": life_json(&self.own),
            "standard": life_json(&self.standard),
            "hurts_most": self.without.first().map(|(name, life)| json!({ "name": **name, "clearly": life.clearly_beats(&self.own) })),
            "pieces": self.pieces.iter().map(piece).collect::<Value>(),
            "verdict": self.sentences().iter().map(Text::to_string).collect::<Value>(),
            "scope": say::scope().to_string(),
        })
    }

    /// For the studio, which has little room and no flags.
    pub(super) fn in_brief(&self) -> Vec<String> {
        let (own, standard) = (&self.own, &self.standard);
        let differs = own.clearly_beats(standard) || standard.clearly_beats(own);
        let comparison = if differs { self.comparison() } else { say::alike_in_brief() };
        let lives = say::lives_in_brief(rounded(own.rank()), rounded(standard.rank()));
        [comparison, lives].into_iter().chain(self.quirks()).map(|text| text.to_string()).collect()
    }

    fn sentences(&self) -> Vec<Text> {
        let mut sentences = vec![self.comparison()];
        sentences.extend(self.without.first().filter(|_| self.own.lost > 0).map(|(name, life)| {
            if life.clearly_beats(&self.own) {
                say::hurts_most(name, describe(life))
            } else {
                say::none_stands_out(name)
            }
        }));
        let quirks = self.quirks();
        sentences.extend(if quirks.is_empty() { vec![say::no_quirks()] } else { quirks });
        sentences.extend(self.cut_short.then(say::cut_short));
        sentences
    }

    fn quirks(&self) -> Vec<Text> {
        let mut sentences = Vec::new();
        for (kind, quirks) in &self.pieces {
            let spots: Vec<Text> = quirks.cannot_turn.iter().map(|spot| spot.names().1).collect();
            sentences.extend(quirks.cannot_spawn.then(|| {
                say::cannot_spawn(&kind.name, kind.shapes[0].width(), kind.shapes[0].height())
            }));
            sentences.extend(
                (!spots.is_empty()).then(|| say::cannot_turn(&kind.name, words::joined(&spots))),
            );
            sentences.extend(quirks.climbs.then(|| say::climbs(&kind.name)));
        }

        sentences
    }

    fn comparison(&self) -> Text {
        let (own, standard) = (&self.own, &self.standard);
        let times = |long: &Life, short: &Life| match long.mean {
            Some(mean) => say::about(rounded(mean / short.rank().max(1.0))),
            None => say::at_least(rounded(long.low / short.high.max(1.0))),
        };
        match (own.mean, standard.mean) {
            (None, None) => say::never_lost(),
            (Some(0.0), _) => say::unplayable(),
            _ if standard.clearly_beats(own) => say::harder(times(standard, own)),
            _ if own.clearly_beats(standard) => say::easier(times(own, standard)),
            _ => say::alike(),
        }
    }
}

impl Spot {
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

fn describe(life: &Life) -> Text {
    match life.mean {
        Some(mean) => {
            say::life(rounded(mean), rounded(life.low), rounded(life.high), life.lost, life.games)
        }
        None => say::life_unknown(rounded(life.low), life.games),
    }
}

fn life_json(life: &Life) -> Value {
    json!({ "games": life.games, "lost": life.lost, "mean_pieces": life.mean, "low": life.low, "high": life.high })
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
