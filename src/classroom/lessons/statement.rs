//! A script as statements that can be compared, and moved into another script.

use crate::cart::{Role, Script};
use crate::script::tools::analysis::{ItemKind, Source, TokenKind, tokens};
use std::ops::Range;

#[derive(Clone)]
pub struct Statement {
    pub kind: ItemKind,
    /// What it declares. It may be empty.
    pub name: String,
    pub code: String,
    /// With the comments above it and beside it.
    pub commented: String,
    /// Its tokens, without comments. Two statements with the same words are the same.
    pub words: Vec<String>,
    /// Where `code` is in the script.
    pub span: Range<usize>,
}

/// Those at the top level.
pub fn statements(script: &str) -> Vec<Statement> {
    let source = Source::new(Script { name: String::new(), text: script.into(), role: Role::Main });
    let mut found = Vec::new();
    for item in &source.items {
        let code = &script[item.span.clone()];
        // The next lesson has steps of its own, which an old step's comment would be taken for.
        let is_own =
            !item.comment.is_empty() && !script[item.comment.clone()].lines().any(names_a_step);
        let start = if is_own { item.comment.start } else { item.span.start };
        let beside = script[item.span.end..].lines().next().unwrap_or("");
        let beside = if beside.trim_start().starts_with("//") { beside } else { "" };
        let words = tokens(code).into_iter().filter(|token| token.kind != TokenKind::Comment);
        let mut words: Vec<String> = words.map(|token| code[token.span].into()).collect();
        words.pop_if(|last| last == ";");
        // The last statement of a block needs no `;`, but it may not stay the last.
        let end = if code.ends_with([';', '}']) { "" } else { ";" };
        found.push(Statement {
            kind: item.kind,
            name: script[item.name.clone().unwrap_or_default()].into(),
            code: format!("{code}{end}"),
            commented: format!("{}{end}{beside}", &script[start..item.span.end]),
            words,
            span: item.span.clone(),
        });
    }
    found.retain(|statement| !statement.words.is_empty());
    found
}

/// Such as `// Step 6: ...`, in any language.
fn names_a_step(comment: &str) -> bool {
    let number = comment.split_whitespace().nth(2).and_then(|word| word.strip_suffix(':'));
    number.is_some_and(|number| number.parse::<u8>().is_ok())
}

impl Statement {
    pub fn first_word(&self) -> &str {
        &self.words[0]
    }

    pub fn uses(&self, name: &str) -> bool {
        self.words.iter().any(|word| word == name)
    }

    /// The statements of a function.
    pub fn body(&self) -> Vec<Self> {
        let open = self.code.find('{').filter(|_| self.kind == ItemKind::Function);
        let Some(start) = open.map(|open| open + 1) else { return Vec::new() };
        let inside = &self.code[start..];
        let mut body = statements(inside.strip_suffix('}').unwrap_or(inside));
        let offset = self.span.start + start;
        body.iter_mut().for_each(|it| it.span = it.span.start + offset..it.span.end + offset);
        body
    }

    /// Each argument, if this is a call of `function`.
    pub fn arguments_of(&self, function: &str) -> Option<Vec<String>> {
        let [name, _, inside @ .., _] = &self.words[..] else { return None };
        let (mut arguments, mut depth) = (vec![String::new()], 0);
        for word in inside {
            depth += i32::from(["(", "[", "{", "#{", "${"].contains(&word.as_str()));
            depth -= i32::from([")", "]", "}"].contains(&word.as_str()));
            match word.as_str() {
                "," if depth == 0 => arguments.push(String::new()),
                _ => arguments.last_mut()?.push_str(word),
            }
        }
        (name == function).then_some(arguments)
    }
}

/// Changes to a script, all by places in its first form.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, span: Range<usize>, text: String) {
        self.0.push((span, text));
    }

    /// Puts `text` at the end of the line that `at` is in.
    pub fn after_line(&mut self, script: &str, at: usize, text: String) {
        let end = script[at..].find('\n').map_or(script.len(), |length| at + length);
        self.replace(end..end, text);
    }

    pub fn applied_to(mut self, script: &str) -> String {
        self.0.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut edited, mut done) = (String::new(), 0);
        for (span, text) in self.0 {
            edited += &script[done..span.start.max(done)];
            edited += &text;
            done = done.max(span.end);
        }
        edited + &script[done..]
    }
}
