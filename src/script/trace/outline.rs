//! Shares a file's tokens out among its statements. Rhai's tree says only roughly where they are.

use super::drafts::{Draft, Kind, drafts};
use super::statement::{Line, Statement, Traits};
use crate::messages::shorten;
use crate::script::link::{Parsed, nesting_of};
use rhai::{Position, Token};
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::ops::Range;

type Tokens = [(Token, Position)];

#[derive(Default)]
pub(super) struct Outline {
    /// The line and the column of each token, with the innermost statement that it is part of.
    pub owners: Vec<((usize, usize), Option<usize>)>,
    /// For each line that has code but begins no statement, the statement that it stands for.
    pub stand_ins: HashMap<usize, usize>,
}

/// Adds the file's statements to `all`, in the order that they are written.
pub(super) fn outline(file: &Parsed, all: &mut Vec<Statement>) -> Outline {
    let (tokens, base) = (&file.tokens.0[..], all.len());
    let extent = |(number, draft): (usize, Draft)| (extent_of(&draft, file), number, draft);
    let mut found: Vec<_> = drafts(&file.parts).into_iter().enumerate().map(extent).collect();
    found.retain(|(extent, ..)| !extent.is_empty());
    found.sort_by_key(|(extent, number, _)| (extent.start, *number));
    let lines: Vec<&str> = file.script.text.lines().collect();
    let (mut owners, mut index_of) = (vec![None::<usize>; tokens.len()], HashMap::new());
    let (mut starts, mut holders) = (Vec::new(), Vec::new());
    for (extent, number, draft) in found {
        let parent = draft.parent.and_then(|parent| index_of.get(&parent).copied());
        let holder = owners[extent.start];
        let (line, column) = place(tokens[extent.start].1);
        index_of.insert(number, all.len());
        owners[extent.clone()].fill(Some(all.len()));
        starts.push(extent.start);
        holders.push(holder);
        all.push(Statement {
            line: Line { file: file.script.name.clone(), line },
            column,
            last_line: place(tokens[extent.end - 1].1).0,
            text: shorten(lines.get(line - 1).map_or("", |text| text.trim()), 200),
            parent,
            maker: parent.map_or(holder, |parent: usize| all[parent].maker),
            is_control_flow: matches!(draft.kind, Kind::Braced | Kind::Do),
            reads: draft.reads,
            targets: draft.targets,
            declares: draft.declares,
            traits: Traits { file: hash(&file.script.name), ..Traits::default() },
        });
    }
    let layout = Layout { tokens, owners: &owners, starts: &starts, holders: &holders, base };
    layout.note_traits(&mut all[base..]);
    let stand_ins = layout.stand_ins(&all[base..]);
    Outline { owners: tokens.iter().map(|(_, at)| place(*at)).zip(owners).collect(), stand_ins }
}

struct Layout<'a> {
    tokens: &'a Tokens,
    owners: &'a [Option<usize>],
    /// For each statement, its first token and the statement in whose text it stands.
    starts: &'a [usize],
    holders: &'a [Option<usize>],
    /// The index of the file's first statement.
    base: usize,
}

impl Layout<'_> {
    fn note_traits(&self, statements: &mut [Statement]) {
        let (mut function, mut depth, mut ordinal, mut next) = (0, 0, 0, 0);
        // For each statement, how much of its holder's text comes before it, which tells the branch.
        let mut branches = vec![0; statements.len()];
        for (index, (token, _)) in self.tokens.iter().enumerate() {
            while self.starts.get(next) == Some(&index) {
                let so_far = |holder: usize| statements[holder - self.base].traits.text;
                branches[next] = self.holders[next].map_or(0, so_far);
                let traits = &mut statements[next].traits;
                (traits.function, traits.ordinal) = (function, ordinal);
                (ordinal, next) = (ordinal + 1, next + 1);
            }
            match (self.owners[index], token) {
                (_, Token::SemiColon | Token::Comma) => {}
                (Some(owner), _) => {
                    let text = &mut statements[owner - self.base].traits.text;
                    // Rhai reads `()` as one token, and `( )` as two.
                    let pair = [Token::LeftParen, Token::RightParen];
                    let tokens =
                        if *token == Token::Unit { &pair[..] } else { std::slice::from_ref(token) };
                    *text = tokens.iter().fold(*text, |text, token| hash((text, token)));
                }
                (None, Token::Fn) => {
                    (function, ordinal) = (hash(self.tokens.get(index + 1).map(|it| &it.0)), 0);
                }
                (None, _) => {
                    depth += nesting_of(token);
                    if depth == 0 && *token == Token::RightBrace {
                        (function, ordinal) = (0, 0);
                    }
                }
            }
        }
        let mut last_in_block = HashMap::new();
        for (index, (holder, branch)) in self.holders.iter().zip(branches).enumerate() {
            let Traits { text, function, .. } = statements[index].traits;
            if let Some(holder) = holder {
                let outer = statements[holder - self.base].traits;
                statements[index].traits.nesting = hash((outer.nesting, branch));
            }
            if let Some(previous) = last_in_block.insert((function, holder, branch), index) {
                statements[index].traits.previous = statements[previous].traits.text;
                statements[previous].traits.next = text;
            }
        }
    }

    /// A line such as `} else {` stands for its branch, and any other for the statement it goes on.
    fn stand_ins(&self, statements: &[Statement]) -> HashMap<usize, usize> {
        let (mut stand_ins, mut first) = (HashMap::new(), 0);
        for line in self.tokens.chunk_by(|a, b| a.1.line() == b.1.line()) {
            let (indexes, number) = (first..first + line.len(), place(line[0].1).0);
            first = indexes.end;
            let is_branch = |index: &usize| {
                matches!(self.tokens[*index].0, Token::Else | Token::Catch | Token::DoubleArrow)
            };
            let owner = |index: usize| {
                let owner = self.owners[index]?;
                let is_an_end = matches!(self.tokens[index].0, Token::RightBrace | Token::Comma);
                (!is_an_end || !statements[owner - self.base].is_control_flow).then_some(owner)
            };
            let stand_in = match indexes.clone().rfind(is_branch) {
                Some(word) => self.first_of_branch(word),
                None => indexes.into_iter().find_map(owner),
            };
            stand_ins.extend(stand_in.map(|statement| (number, statement)));
        }
        stand_ins
    }

    /// `None` if the branch after that token is empty.
    fn first_of_branch(&self, word: usize) -> Option<usize> {
        let next = self.starts.partition_point(|start| *start <= word);
        let between = &self.tokens[word..*self.starts.get(next)?];
        between.iter().all(|(token, _)| *token != Token::RightBrace).then_some(self.base + next)
    }
}

/// Which tokens are the statement's, with those of the statements inside it.
fn extent_of(draft: &Draft, file: &Parsed) -> Range<usize> {
    let tokens = &file.tokens.0;
    let (mut start, last) = (file.tokens.index(draft.first), file.tokens.index(draft.last));
    let before = |start: usize| start.checked_sub(1).map(|index| &tokens[index].0);
    // These leave no node of their own.
    while matches!(
        before(start),
        Some(Token::LeftParen | Token::UnaryPlus | Token::UnaryMinus | Token::Bang)
    ) {
        start -= 1;
    }
    // An arm of a `switch`, or a closure's body.
    let ends_at_comma = matches!(before(start), Some(Token::DoubleArrow | Token::Pipe | Token::Or));
    if draft.kind == Kind::Test && matches!(before(start), Some(Token::While | Token::Until)) {
        start -= 1;
    }
    let mut depth = 0;
    for (index, (token, _)) in tokens.iter().enumerate().skip(start) {
        depth += nesting_of(token);
        let goes_on = || matches!(tokens.get(index + 1), Some((Token::Else | Token::Catch, _)));
        match token {
            _ if depth < 0 || *token == Token::EOF => return start..index,
            _ if depth > 0 || index < last => {}
            Token::Comma if ends_at_comma => return start..index,
            Token::SemiColon => return start..index + 1,
            Token::RightBrace if draft.kind == Kind::Braced && !goes_on() => {
                return start..index + 1;
            }
            _ => {}
        }
    }
    start..tokens.len()
}

fn place(at: Position) -> (usize, usize) {
    (at.line().unwrap_or(1), at.position().unwrap_or(1))
}

fn hash(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}
