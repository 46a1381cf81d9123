//! Takes each request and notification to the part that deals with it.

use super::checker::Checker;
use super::client::{self, Answer, error, refusal};
use super::documents::{Documents, Snapshot};
use super::doubts::LEAVE_IT;
use super::help::Question;
use super::libraries::Copies;
use super::lines::Lines;
use super::outline::Outline;
use super::{edits, jumps};
use crate::messages::{Language, tooling as say};
use lsp_server::ErrorCode;
use lsp_types::notification::ShowMessage;
use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, CompletionList, CompletionParams,
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    DocumentFormattingParams, ExecuteCommandParams, MessageType, ReferenceParams, RenameParams,
    ShowMessageParams, TextDocumentPositionParams as Spot, TextDocumentSyncKind, Uri,
    WorkspaceEdit,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

pub struct Server {
    documents: Documents,
    checker: Checker,
    /// Of the cart that was last asked about.
    outline: Outline,
    copies: Copies,
    reads_markdown: bool,
}

/// The answer to `initialize`.
pub fn greeting() -> Value {
    json!({
        "serverInfo": { "name": "minobox", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            // With whole texts, a message that could not be read is made good by the next.
            "textDocumentSync": { "openClose": true, "change": TextDocumentSyncKind::FULL, "save": true },
            "completionProvider": { "triggerCharacters": [".", "\""] },
            "hoverProvider": true,
            "signatureHelpProvider": { "triggerCharacters": ["(", ","] },
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": { "prepareProvider": true },
            "documentFormattingProvider": true,
            "codeActionProvider": { "codeActionKinds": [CodeActionKind::QUICKFIX] },
            "executeCommandProvider": { "commands": [LEAVE_IT] },
        },
    })
}

impl Server {
    /// Only two things are read from the editor's greeting, so nothing else in it can be at fault.
    pub fn new(greeting: &Value) -> Self {
        let language = greeting["locale"].as_str().and_then(Language::find);
        language.filter(|_| !Language::was_asked_for()).into_iter().for_each(Language::choose);
        let formats = greeting["capabilities"]["textDocument"]["hover"]["contentFormat"].as_array();
        Self {
            documents: Documents::default(),
            checker: Checker::start(),
            outline: Outline::default(),
            copies: Copies::default(),
            reads_markdown: formats.is_some_and(|formats| formats.contains(&"markdown".into())),
        }
    }

    pub fn answer(&mut self, method: &str, params: Value) -> Answer<Value> {
        match method {
            "textDocument/completion" => with(params, |asked| Ok(self.completion(&asked))),
            "textDocument/hover" => with(params, |spot| Ok(self.ask(&spot, |it| it.hover()))),
            "textDocument/signatureHelp" => {
                with(params, |spot| Ok(self.ask(&spot, |it| it.signature())))
            }
            "textDocument/definition" => with(params, |spot| {
                let Some((cart, at)) = self.outlined(&spot) else { return Ok(None) };
                jumps::definition(&cart, &self.outline, at, &mut self.copies).map_err(refusal)
            }),
            "textDocument/references" => with(params, |asked: ReferenceParams| {
                let with_definition = asked.context.include_declaration;
                let found = self.outlined(&asked.text_document_position);
                Ok(found
                    .map(|(cart, at)| jumps::references(&cart, &self.outline, at, with_definition)))
            }),
            "textDocument/prepareRename" => with(params, |spot| {
                let name = self.find(&spot).map(|(cart, at)| edits::name_to_rename(&cart, at));
                name.transpose().map_err(refusal)
            }),
            "textDocument/rename" => with(params, |asked| self.rename(&asked)),
            "textDocument/formatting" => with(params, |asked: DocumentFormattingParams| {
                let edits = self.cart(&asked.text_document.uri).map(|cart| edits::tidying(&cart));
                edits.transpose().map_err(refusal)
            }),
            "textDocument/codeAction" => with(params, |asked| Ok(self.actions(&asked))),
            "workspace/executeCommand" => with(params, |asked| self.dismiss(&asked)),
            _ => Err(error(ErrorCode::MethodNotFound, format!("there is no method {method}"))),
        }
    }

    /// One that cannot be read is dropped, since it has no answer to say so in.
    pub fn note(&mut self, method: &str, params: Value) -> Option<()> {
        match method {
            "textDocument/didOpen" => {
                let file = from_value::<DidOpenTextDocumentParams>(params).ok()?.text_document;
                self.documents.set(file.uri.as_str(), file.version, &file.text);
            }
            "textDocument/didChange" => self.change(from_value(params).ok()?)?,
            "textDocument/didClose" => {
                let file = from_value::<DidCloseTextDocumentParams>(params).ok()?.text_document;
                self.documents.close(file.uri.as_str());
            }
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {}
            _ => return None,
        }
        self.checker.look_at(&self.documents);
        Some(())
    }

    fn change(&mut self, changes: DidChangeTextDocumentParams) -> Option<()> {
        let uri = changes.text_document.uri.as_str();
        let mut text = self.documents.text(uri)?.to_owned();
        for change in changes.content_changes {
            text = match change.range {
                Some(range) => Lines::new(text.as_bytes(), true).changed(range, &change.text),
                None => change.text,
            };
        }
        self.documents.set(uri, changes.text_document.version, &text);
        Some(())
    }

    fn cart(&self, uri: &Uri) -> Option<Snapshot> {
        self.documents.cart_of(uri.as_str())
    }

    /// The cart, and the byte of its file.
    fn find(&self, spot: &Spot) -> Option<(Snapshot, usize)> {
        let cart = self.cart(&spot.text_document.uri)?;
        let at = cart.lines(&cart.file).offset(spot.position);
        Some((cart, at))
    }

    /// Like `find`, and brings the outline up to date.
    fn outlined(&mut self, spot: &Spot) -> Option<(Snapshot, usize)> {
        self.find(spot).inspect(|(cart, _)| self.outline.update(cart))
    }

    fn ask<T>(&mut self, spot: &Spot, answer: impl FnOnce(&Question) -> Option<T>) -> Option<T> {
        let (cart, at) = self.outlined(spot)?;
        let (analysis, file) = (self.outline.analysis(), &cart.file);
        let (lines, reads_markdown) = (cart.lines(file), self.reads_markdown);
        answer(&Question { analysis, file, lines, at, reads_markdown })
    }

    fn completion(&mut self, asked: &CompletionParams) -> Option<CompletionList> {
        let is_unasked = asked.context.as_ref().is_some_and(|it| it.trigger_character.is_some());
        self.ask(&asked.text_document_position, |question| Some(question.completion(is_unasked)))
    }

    fn actions(&self, asked: &CodeActionParams) -> Option<Vec<CodeAction>> {
        let has_fixes = |kind: &CodeActionKind| ["", "quickfix"].contains(&kind.as_str());
        let is_wanted = asked.context.only.as_ref().is_none_or(|only| only.iter().any(has_fixes));
        let cart = self.cart(&asked.text_document.uri).filter(|_| is_wanted)?;
        Some(self.checker.findings().actions(&cart, asked.range))
    }

    /// Gives the edits that are certain. The other places are named in a message, and marked.
    fn rename(&self, asked: &RenameParams) -> Answer<Option<WorkspaceEdit>> {
        let Some((cart, at)) = self.find(&asked.text_document_position) else { return Ok(None) };
        let (old, renaming) = edits::renaming(&cart, at, &asked.new_name).map_err(refusal)?;
        let mut findings = self.checker.findings();
        let doubts = findings.doubts.entry(cart.home.clone()).or_default();
        doubts.add(&cart, &renaming, &old, &asked.new_name);
        self.checker.look_at(&self.documents);
        if !renaming.doubts.is_empty() {
            let places =
                renaming.doubts.iter().map(|it| format!("{}:{}", it.place.file, it.place.line));
            let message = say::rename_doubts(old, Vec::from_iter(places).join(", ")).to_string();
            client::notify::<ShowMessage>(ShowMessageParams { typ: MessageType::WARNING, message });
        }
        Ok(Some(edits::in_workspace(&cart, &renaming.edits)))
    }

    fn dismiss(&self, asked: &ExecuteCommandParams) -> Answer<()> {
        let number = asked.arguments.first().and_then(Value::as_u64);
        let number = number.filter(|_| asked.command == LEAVE_IT);
        let number = number.ok_or_else(|| error(ErrorCode::InvalidParams, "no such command"))?;
        self.checker.findings().doubts.values_mut().for_each(|it| it.dismiss(number as usize));
        self.checker.look_at(&self.documents);
        Ok(())
    }
}

fn with<P: DeserializeOwned, R: Serialize>(
    params: Value,
    answer: impl FnOnce(P) -> Answer<R>,
) -> Answer<Value> {
    let params = from_value(params).map_err(|why| error(ErrorCode::InvalidParams, why))?;
    answer(params).map(|result| json!(result))
}
