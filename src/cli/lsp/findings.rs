//! What is marked in the editor: the mistakes of each cart, and the places that a rename has left.

use super::documents::{Home, Snapshot};
use super::doubts::{Doubts, LEAVE_IT};
use super::edits::in_workspace;
use crate::cart::CartFiles;
use crate::messages::{Fix, Problem, tooling as say};
use crate::script::tools::rename::Edit;
use lsp_types::{CodeAction, CodeActionKind, Command, Diagnostic, DiagnosticSeverity, Range};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Findings {
    /// Each with the files that they were found in.
    pub mistakes: BTreeMap<Home, (CartFiles, Vec<Problem>)>,
    pub doubts: BTreeMap<Home, Doubts>,
}

pub struct Mark {
    pub file: String,
    pub diagnostic: Diagnostic,
    /// With its title.
    fix: Option<(String, Fix)>,
    /// The number of a rename's doubt.
    doubt: Option<usize>,
}

impl Findings {
    /// `None` until the cart has been checked as it stands now.
    pub fn mistakes_of<'a>(&'a self, cart: &'a Snapshot) -> Option<&'a [Problem]> {
        let checked = self.mistakes.get(&cart.home).filter(|(files, _)| *files == cart.files);
        (cart.unreadable.as_ref().map(std::slice::from_ref))
            .or(checked.map(|(_, problems)| problems.as_slice()))
    }

    pub fn marks(&mut self, cart: &Snapshot) -> Vec<Mark> {
        let mistakes = self.mistakes_of(cart).unwrap_or_default();
        let mut marks: Vec<Mark> = mistakes.iter().map(|problem| mistake(cart, problem)).collect();
        let doubts = self.doubts.get_mut(&cart.home).map(|doubts| doubts.follow(cart));
        marks.extend(doubts.into_iter().flatten().map(|doubt| {
            let range = cart.lines(&doubt.file).range(&doubt.span);
            let (file, bytes) = (doubt.file.clone(), doubt.span.clone());
            let fix = doubt.renamed.clone().map(|text| Fix { file, bytes, text });
            Mark {
                file: doubt.file.clone(),
                diagnostic: diagnostic(range, DiagnosticSeverity::WARNING, doubt.message.clone()),
                fix: fix.map(|fix| (say::rename_here_too().to_string(), fix)),
                doubt: Some(doubt.number),
            }
        }));
        marks
    }

    /// For the marks on these lines of the file that `cart` was asked for by.
    pub fn actions(&mut self, cart: &Snapshot, range: Range) -> Vec<CodeAction> {
        let is_there = |mark: &Mark| {
            let Range { start, end } = mark.diagnostic.range;
            mark.file == cart.file && start.line <= range.end.line && range.start.line <= end.line
        };
        let mut actions = Vec::new();
        for mark in self.marks(cart).into_iter().filter(is_there) {
            let action = |title| CodeAction {
                title,
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![mark.diagnostic.clone()]),
                ..CodeAction::default()
            };
            if let Some((title, fix)) = mark.fix.filter(|it| cart.uri_of(&it.1.file).is_some()) {
                let edit = Edit { file: fix.file, span: fix.bytes, text: fix.text };
                let edit = Some(in_workspace(cart, &[edit]));
                let is_preferred = Some(mark.doubt.is_none());
                actions.push(CodeAction { edit, is_preferred, ..action(title) });
            }
            if let Some(number) = mark.doubt {
                let title = say::leave_it().to_string();
                let command =
                    Command::new(title.clone(), LEAVE_IT.into(), Some(vec![number.into()]));
                actions.push(CodeAction { command: Some(command), ..action(title) });
            }
        }
        actions
    }
}

/// One that is in none of the user's files is marked at the top of one that is open.
fn mistake(cart: &Snapshot, problem: &Problem) -> Mark {
    let mut said = vec![problem.message.to_string(), problem.hint.to_string()];
    let title = said.iter().rfind(|words| !words.is_empty()).cloned().unwrap_or_default();
    let (file, range) = match &problem.place {
        Some(place) if cart.uri_of(&place.file).is_some() => {
            let lines = cart.lines(&place.file);
            (place.file.clone(), lines.range(&lines.span_of(place)))
        }
        elsewhere => {
            said.extend(elsewhere.iter().map(ToString::to_string));
            (cart.file.clone(), Range::default())
        }
    };
    said.extend(problem.call_chain().iter().map(ToString::to_string));
    said.retain(|words| !words.is_empty());
    let severity =
        if problem.is_warning { DiagnosticSeverity::WARNING } else { DiagnosticSeverity::ERROR };
    let fix = problem.fix.clone().map(|fix| (title, fix));
    Mark { file, diagnostic: diagnostic(range, severity, said.join("\n")), fix, doubt: None }
}

fn diagnostic(range: Range, severity: DiagnosticSeverity, message: String) -> Diagnostic {
    Diagnostic::new(range, Some(severity), None, Some("minobox".into()), message, None, None)
}
