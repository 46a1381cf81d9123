//! Completion, hover and signature help: the studio's entries in the protocol's terms.

use super::lines::Lines;
use crate::script::tools::analysis::{Analysis, Entry, EntryKind, Named};
use lsp_types::{
    CompletionItem, CompletionItemKind as Kind, CompletionList, Documentation, Hover,
    HoverContents, MarkupContent, MarkupKind, ParameterInformation, ParameterLabel, SignatureHelp,
    SignatureInformation,
};

/// A place in a file that help is asked for.
pub struct Question<'a> {
    pub analysis: Analysis<'a>,
    pub file: &'a str,
    pub lines: Lines,
    pub at: usize,
    pub reads_markdown: bool,
}

impl Question<'_> {
    /// `is_unasked` if typing a sign brought it up.
    pub fn completion(&self, is_unasked: bool) -> CompletionList {
        let mut found = self.analysis.completions(self.file, self.at);
        if is_unasked && self.lines.text[..self.at].ends_with("..") {
            found.entries.clear();
        }
        let typed = found.replace.start..self.at;
        let item = |(rank, entry): (usize, Entry)| CompletionItem {
            kind: Some(kind(entry.kind)),
            documentation: documentation(&entry),
            sort_text: Some(format!("{rank:04}")),
            text_edit: Some(self.lines.edit(&typed, &entry.name).into()),
            ..CompletionItem::new_simple(entry.name, entry.usage)
        };
        // The names and their order depend on what is typed, so the editor must ask again.
        let items = found.entries.into_iter().enumerate().map(item).collect();
        CompletionList { is_incomplete: true, items }
    }

    pub fn hover(&self) -> Option<Hover> {
        let Entry { usage, help, defined, .. } = self.analysis.describe(self.file, self.at)?;
        let mut help = help.to_string();
        if self.reads_markdown && defined.is_some() {
            // A cart's own comment must not become a link, or a picture that the editor fetches.
            help = help.replace('\\', r"\\").replace('[', r"\[").replace('<', r"\<");
        }
        let (kind, value) = match self.reads_markdown {
            true => (MarkupKind::Markdown, format!("```rhai\n{usage}\n```\n{help}")),
            false => (MarkupKind::PlainText, format!("{usage}\n{help}")),
        };
        let content = MarkupContent { kind, value: value.trim_end().into() };
        Some(Hover { contents: HoverContents::Markup(content), range: None })
    }

    pub fn signature(&self) -> Option<SignatureHelp> {
        let (entry, argument) = self.analysis.call_around(self.file, self.at)?;
        let (name, listed) = entry.usage.split_once('(').filter(|_| entry.is_call())?;
        let width = |text: &str| text.encode_utf16().count() as u32;
        let mut next = width(name) + 1;
        let parameter = |name: &str| {
            let label = ParameterLabel::LabelOffsets([next, next + width(name)]);
            next += width(name) + width(", ");
            ParameterInformation { label, documentation: None }
        };
        let names = listed.trim_end_matches(')').split_terminator(", ");
        let signature = SignatureInformation {
            parameters: Some(names.map(parameter).collect()),
            documentation: documentation(&entry),
            label: entry.usage,
            active_parameter: None,
        };
        Some(SignatureHelp {
            signatures: vec![signature],
            active_signature: Some(0),
            active_parameter: Some(argument as u32),
        })
    }
}

fn documentation(entry: &Entry) -> Option<Documentation> {
    Some(entry.help.to_string()).filter(|help| !help.is_empty()).map(Documentation::String)
}

fn kind(kind: EntryKind) -> Kind {
    match kind {
        EntryKind::Local | EntryKind::Variable => Kind::VARIABLE,
        EntryKind::Constant => Kind::CONSTANT,
        EntryKind::Function | EntryKind::ConsoleCall | EntryKind::BuiltIn => Kind::FUNCTION,
        EntryKind::Property => Kind::PROPERTY,
        EntryKind::Keyword => Kind::KEYWORD,
        EntryKind::Named(Named::Color) => Kind::COLOR,
        EntryKind::Named(_) => Kind::VALUE,
    }
}
