//! Holds each of the debugger's questions to a plain trace of every frame, in generated games that
//! are edited as they play. No two leaves of a game say the same, so their words tell them apart.

use super::asking::variable;
use crate::blocks::Random;
use crate::console::{Answer, Control, Question, SessionPlayback, StatementRef};
use crate::script::trace::TraceOptions;

const FRAMES: u64 = 36;

enum Piece {
    Leaf(String),
    /// The words before each of its blocks, and those after the last.
    Nest(Vec<(String, Vec<Piece>)>, &'static str),
}

struct Author {
    random: Random,
    last_tag: i64,
}

/// A step's words, and the names of what it changed.
type Step = (String, Vec<String>);

impl Author {
    fn below(&mut self, count: usize) -> usize {
        self.random.range(0, count as i64 - 1) as usize
    }

    fn block(&mut self, depth: usize) -> Vec<Piece> {
        (0..=self.below(3)).map(|_| self.piece(depth)).collect()
    }

    fn piece(&mut self, depth: usize) -> Piece {
        self.last_tag += 1;
        let (tag, period) = (self.last_tag, 2 + self.below(25));
        let rarely = format!("(frame() + {tag}) % {period}");
        let (heads, end) = match self.below(if depth == 0 { 6 } else { 14 }) {
            0 => return Piece::Leaf(format!("a += {tag};")),
            1 => return Piece::Leaf(format!("all[{}] = {tag};", tag % 2)),
            2 => return Piece::Leaf(format!("pixel({tag} % 2, 0, \"red\");")),
            3 => {
                return Piece::Leaf(format!("f.set({tag} % 1, 0, \"{}\");", ["T", ""][period % 2]));
            }
            4 => return Piece::Leaf(format!("print({tag});")),
            5 => return Piece::Leaf(format!("[[{tag}]][0][i % 1];")),
            6..=8 => (vec![format!("if {rarely} == 0 {{")], "}"),
            9 => (vec![format!("if {rarely} == 0 {{"), "} else {".into()], "}"),
            10 => (vec![format!("for i in {rarely}..2 {{")], "}"),
            11 => (vec!["do {".into()], "} until true;"),
            12 => (vec![format!("switch {rarely} {{ 0 | 1 => {{"), "}, _ => {".into()], "} }"),
            _ => (vec![format!("{{ let n = {tag}; [1].for_each(|| {{ n;")], "}); }"),
        };
        Piece::Nest(heads.into_iter().map(|head| (head, self.block(depth - 1))).collect(), end)
    }

    fn edit(&mut self, block: &mut Vec<Piece>) {
        let (one, other) = (self.below(block.len()), self.below(block.len()));
        match (self.below(5), &mut block[one]) {
            (0 | 1, Piece::Nest(blocks, _)) => self.edit(&mut blocks[0].1),
            (2, _) => block.swap(one, other),
            (3, _) => block[one] = self.piece(1),
            _ => block.insert(one, self.piece(1)),
        }
    }

    /// With the line breaks in other places each time.
    fn write(&mut self, block: &[Piece]) -> String {
        let mut text = String::new();
        for piece in block {
            text += [" ", "\n", "\n// Note.\n"][self.below(3)];
            match piece {
                Piece::Leaf(words) => text += words,
                Piece::Nest(blocks, end) => {
                    for (head, block) in blocks {
                        text += &format!("{head}{}\n", self.write(block));
                    }
                    text += end;
                }
            }
        }
        text
    }

    fn script(&mut self, [update, helper]: &[Vec<Piece>; 2]) -> String {
        let (update, helper) = (self.write(update), self.write(helper));
        format!(
            "let a = 0; let i = 0; let all = [0, 0]; let f = new_field(2, 2);
             fn update() {{ {update}\n if frame() % 7 == 0 {{ helper(); }} }}
             fn helper() {{ {helper} }}"
        )
    }
}

impl SessionPlayback {
    /// Plays a frame, and gives its plain trace, which must have what is then printed and counted.
    fn step_and_trace(&mut self) -> Vec<Step> {
        let all = TraceOptions { keep: 0..usize::MAX, ..TraceOptions::default() };
        let run = self.session.console_mut().unwrap().run_next(&[], all).unwrap();
        let step = |step: crate::console::Step| {
            (run.statements.quote(step.statement), step.wrote.into_iter().map(|it| it.0).collect())
        };
        let steps: Vec<Step> = run.steps.into_iter().map(step).collect();
        let leaves = self.leaves();
        let counts = |playback: &Self| {
            let program = playback.session.stage.console().unwrap().program();
            Vec::from_iter(leaves.iter().map(|(it, _)| program.runs_of(it.index, &it.version)))
        };
        let before = counts(self);
        self.settle(Control::Step);
        for (((_, words), before), after) in leaves.iter().zip(before).zip(counts(self)) {
            let traced = steps.iter().filter(|step| step.0 == *words).count();
            assert_eq!(traced as u64, after - before, "{words}");
        }
        let printed = |(words, _): &Step| Some(words.strip_prefix("print(")?.replace(");", ""));
        let prints: Vec<_> = steps.iter().filter_map(printed).collect();
        assert!(self.log().ends_with(&prints[prints.len().saturating_sub(200)..]), "{prints:?}");
        steps
    }

    /// With their words.
    fn leaves(&self) -> Vec<(StatementRef, String)> {
        let version = self.session.stage.console().unwrap().statements();
        let is_leaf = |words: &str| {
            ["a +=", "all[", "pixel(", "f.set(", "print(", "[["]
                .iter()
                .any(|it| words.starts_with(it))
        };
        let all = (0..version.all.len()).map(|index| (index, version.quote(index)));
        let leaves = all.filter(|(_, words)| is_leaf(words));
        leaves
            .map(|(index, words)| (StatementRef { version: version.clone(), index }, words))
            .collect()
    }

    /// The frame and the step, unless that is in the boot.
    fn answer_from(&mut self, frame: u64, question: Question) -> Option<(u64, usize)> {
        self.settle(Control::Seek(frame));
        match self.answer(question) {
            Answer::Found { frame: frame @ 1.., step } => Some((frame, step)),
            _ => None,
        }
    }
}

/// Each frame and step that passes the test.
fn matches(frames: &[Vec<Step>], test: impl Fn(&Step) -> bool) -> Vec<(u64, usize)> {
    let steps = frames.iter().zip(1..).flat_map(|(steps, frame)| {
        steps.iter().enumerate().map(move |(index, step)| (step, (frame, index)))
    });
    steps.filter(|(step, _)| test(step)).map(|(_, place)| place).collect()
}

/// Played for `FRAMES`, with two edits on the way.
fn played(seed: u64) -> (Author, [Vec<Piece>; 2], SessionPlayback, Vec<Vec<Step>>) {
    let mut author = Author { random: Random::new(seed), last_tag: 0 };
    let mut code = [(); 2].map(|()| (0..3).flat_map(|_| author.block(2)).collect::<Vec<_>>());
    let mut playback = SessionPlayback::of(&author.script(&code));
    playback.watch_lines(true);
    let mut frames = Vec::new();
    for frame in 0..FRAMES {
        if frame % 13 == 12 {
            code.iter_mut().for_each(|block| author.edit(block));
            playback.edit(&author.script(&code));
        }
        assert_eq!(playback.session.problem(), None, "seed {seed}");
        frames.push(playback.step_and_trace());
    }
    (author, code, playback, frames)
}

#[test]
fn every_question_about_the_past_has_the_answer_of_a_plain_trace_across_edits() {
    let mut found = 0;
    for seed in 0..12 {
        let (mut author, _, mut playback, frames) = played(seed);
        let leaves = playback.leaves();
        for (statement, words) in &leaves {
            let has_run = !matches(&frames, |step| step.0 == *words).is_empty();
            assert_eq!(playback.activity().has_run(statement.index), has_run, "{seed}: {words}");
        }
        for turn in 0..16 {
            let now = author.below(FRAMES as usize + 1) as u64;
            let (statement, words) = leaves[author.below(leaves.len())].clone();
            let wrote = |name: &'static str| {
                matches(&frames, |step| step.1.iter().any(|it| it.starts_with(name)))
            };
            let drew = |step: &Step| {
                let tag = step.0.strip_prefix("pixel(").and_then(|it| it.split(' ').next());
                tag.is_some_and(|tag| tag.parse::<i64>().unwrap() % 2 == 1)
            };
            let runs = matches(&frames, |step| step.0 == words);
            let (question, all) = match turn % 8 {
                0 => (variable(&["a"]), matches(&frames, |step| step.0.starts_with("a +="))),
                1 => (variable(&["all", "[1]"]), wrote("all[1]")),
                2 => (Question::Cell(vec!["f".into()], 0, 0), wrote("f.get(0, 0)")),
                3 => (Question::Pixel(1, 0), matches(&frames, drew)),
                4 | 5 => (Question::LastRun(statement), runs),
                _ => (Question::NextRun(statement), runs),
            };
            let wanted = match question {
                Question::NextRun(_) => all.into_iter().find(|(frame, _)| *frame > now),
                _ => all.into_iter().rfind(|(frame, _)| *frame <= now),
            };
            found += usize::from(wanted.is_some());
            let answer = playback.answer_from(now, question.clone());
            assert_eq!(answer, wanted, "seed {seed}, from {now}: {question:?}, {words}");
        }
    }
    assert!(found > 100, "{found}");
}

#[test]
fn the_next_run_and_a_pause_after_an_edit_in_the_past_are_those_of_a_plain_trace() {
    for seed in 100..112 {
        let (mut author, mut code, mut playback, _) = played(seed);
        let now = author.below(20) as u64;
        let leaves = playback.leaves();
        let (statement, words) = leaves[author.below(leaves.len())].clone();
        playback.pause_at(Some(statement));
        playback.settle(Control::Seek(now));
        code[0].insert(0, author.piece(2));
        playback.edit(&author.script(&code));
        let awaited = playback.awaited().unwrap().clone();
        assert_eq!(awaited.version.quote(awaited.index), words, "seed {seed}");
        playback.pause_at(None);

        let answer = playback.answer_from(now, Question::NextRun(awaited.clone()));
        playback.settle(Control::Seek(now));
        playback.pause_at(Some(awaited));
        playback.control(Control::Resume);
        while playback.timeline().now < FRAMES && !playback.is_paused() {
            playback.tick(false);
        }
        playback.finish_work();
        let pause = playback.take_answer();
        playback.pause_at(None);

        playback.settle(Control::Seek(now));
        playback.session.forget_after(now);
        let mut frames = vec![Vec::new(); now as usize];
        frames.extend((now..FRAMES).map(|_| playback.step_and_trace()));
        let wanted = matches(&frames, |step| step.0 == words).first().copied();
        assert_eq!(answer, wanted, "seed {seed}: {words}");
        assert_eq!(pause, wanted.map(|(frame, step)| Answer::Found { frame, step }), "seed {seed}");
    }
}
