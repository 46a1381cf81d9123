//! The editor's side of the protocol.

use crate::support::{Background, Folder};
use lsp_server::{Message, Notification, Request, ResponseError};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

pub struct Editor<'a> {
    folder: &'a Folder,
    server: Background,
    input: ChildStdin,
    output: Receiver<Value>,
    /// The text and version of each open file.
    open: HashMap<String, (String, i32)>,
    /// The last diagnostics of each address.
    published: HashMap<String, Value>,
    pub shown: Vec<String>,
}

impl<'a> Editor<'a> {
    pub fn start(folder: &'a Folder) -> Self {
        let mut editor = Self::spawn(&mut folder.command("lsp"), folder);
        let capabilities = json!({"textDocument": {"hover": {"contentFormat": ["markdown"]}}});
        editor.request("initialize", json!({"capabilities": capabilities})).unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn spawn(command: &mut Command, folder: &'a Folder) -> Self {
        command.env("TMPDIR", folder.path("")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let (input, out) = (server.stdin.take().unwrap(), server.stdout.take().unwrap());
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut out = BufReader::new(out);
            while read_strictly(&mut out).is_some_and(|message| sender.send(message).is_ok()) {}
        });
        let (open, published, shown) = Default::default();
        Self { folder, server: Background(server), input, output, open, published, shown }
    }

    /// Gives the exit status.
    pub fn quit(&mut self) -> Option<i32> {
        self.request("shutdown", Value::Null).unwrap();
        self.notify("exit", Value::Null);
        self.server.0.wait().unwrap().code()
    }

    pub fn uri(&self, file: &str) -> String {
        let path = self.folder.path(file).display().to_string();
        let encoded = utf8_percent_encode(&path, NON_ALPHANUMERIC).to_string();
        format!("file://{}", encoded.replace("%2F", "/").replace("%2E", "."))
    }

    pub fn text(&self, file: &str) -> String {
        let saved = || self.folder.read(file).trim_start_matches('\u{feff}').into();
        self.open.get(file).map_or_else(saved, |(text, _)| text.clone())
    }

    pub fn open(&mut self, file: &str) {
        self.set(file, &self.text(file));
    }

    /// Opens the file if it is not open. Nothing is saved.
    pub fn set(&mut self, file: &str, text: &str) {
        let version = self.open.get(file).map_or(1, |(_, version)| version + 1);
        self.open.insert(file.into(), (text.into(), version));
        let mut document = json!({"uri": self.uri(file), "version": version});
        if version == 1 {
            (document["languageId"], document["text"]) = ("rhai".into(), text.into());
            self.notify("textDocument/didOpen", json!({"textDocument": document}));
        } else {
            let change = json!({"textDocument": document, "contentChanges": [{"text": text}]});
            self.notify("textDocument/didChange", change);
        }
    }

    pub fn close(&mut self, file: &str) {
        self.open.remove(file);
        self.notify("textDocument/didClose", json!({"textDocument": {"uri": self.uri(file)}}));
    }

    /// The first place that reads like `around`, whose `|` is the cursor.
    pub fn spot(&self, file: &str, around: &str) -> Value {
        let text = self.text(file);
        let before =
            &text[..text.find(&around.replace('|', "")).unwrap() + around.find('|').unwrap()];
        let column = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({"line": before.matches('\n').count(), "character": column});
        json!({"textDocument": {"uri": self.uri(file)}, "position": position})
    }

    #[track_caller]
    pub fn ask(&mut self, what: &str, file: &str, around: &str) -> Value {
        self.request(&format!("textDocument/{what}"), self.spot(file, around)).unwrap()
    }

    pub fn actions(&mut self, file: &str, mark: &Value) -> Value {
        let (document, context) = (json!({"uri": self.uri(file)}), json!({"diagnostics": [mark]}));
        let asked = json!({"textDocument": document, "range": mark["range"], "context": context});
        self.request("textDocument/codeAction", asked).unwrap()
    }

    /// Makes a workspace edit, which must be for these files and no others.
    #[track_caller]
    pub fn apply(&mut self, edit: &Value, files: &[&str]) {
        assert_eq!(edit["changes"].as_object().unwrap().len(), files.len(), "{edit}");
        files.iter().for_each(|file| self.edit(file, &edit["changes"][self.uri(file)]));
    }

    pub fn edit(&mut self, file: &str, edits: &Value) {
        let mut units: Vec<u16> = self.text(file).encode_utf16().collect();
        for edit in edits.as_array().unwrap().iter().rev() {
            let [start, end] = ["start", "end"].map(|end| {
                let number = |key: &str| edit["range"][end][key].as_u64().unwrap() as usize;
                let lines = units.split_inclusive(|unit| *unit == 10).take(number("line"));
                lines.map(<[u16]>::len).sum::<usize>() + number("character")
            });
            units.splice(start..end, edit["newText"].as_str().unwrap().encode_utf16());
        }
        self.set(file, &String::from_utf16(&units).unwrap());
    }

    /// Waits until the file's latest text has one diagnostic for each of `words`, and gives them.
    #[track_caller]
    pub fn wait_for_marks(&mut self, file: &str, words: &[&str]) -> Vec<Value> {
        let (uri, version) = (self.uri(file), json!(self.open.get(file).map(|open| open.1)));
        self.wait_at(&uri, &version, words)
    }

    #[track_caller]
    pub fn wait_at(&mut self, uri: &str, version: &Value, words: &[&str]) -> Vec<Value> {
        loop {
            if let Some(last) = self.published.get(uri).filter(|last| last["version"] == *version) {
                let marks = last["diagnostics"].as_array().unwrap();
                let says = |(mark, word): (&Value, &&str)| {
                    mark["message"].as_str().unwrap().contains(word)
                };
                if marks.len() == words.len() && marks.iter().zip(words).all(says) {
                    return marks.clone();
                }
            }
            self.next();
        }
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(&mut self.input).unwrap();
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        Message::from(Request::new(1.into(), method.into(), params))
            .write(&mut self.input)
            .unwrap();
        serde_json::from_value::<lsp_server::Response>(self.reply()).unwrap().response_result
    }

    /// Gives the reply.
    pub fn send_bytes(&mut self, body: &[u8]) -> Value {
        write!(self.input, "Content-Length: {}\r\n\r\n", body.len()).unwrap();
        self.input.write_all(body).unwrap();
        self.reply()
    }

    fn reply(&mut self) -> Value {
        std::iter::repeat_with(|| self.next()).find(|message| message["method"].is_null()).unwrap()
    }

    /// The deadline only keeps a failure from hanging.
    #[track_caller]
    fn next(&mut self) -> Value {
        let Ok(message) = self.output.recv_timeout(Duration::from_secs(60)) else {
            panic!("nothing more came after {:#}", json!(self.published));
        };
        let params = &message["params"];
        if message["method"] == "textDocument/publishDiagnostics" {
            self.published.insert(params["uri"].as_str().unwrap().into(), params.clone());
        } else if message["method"] == "window/showMessage" {
            self.shown.push(params["message"].as_str().unwrap().into());
        }
        message
    }
}

/// Anything else on standard output, such as a script's `print`, fails the test.
fn read_strictly(out: &mut BufReader<impl Read>) -> Option<Value> {
    let header = out.lines().next()?.ok()?;
    let length: usize = header.strip_prefix("Content-Length: ").expect(&header).parse().unwrap();
    let mut body = vec![0; "\r\n".len() + length];
    out.read_exact(&mut body).ok()?;
    Some(serde_json::from_slice(&body).unwrap())
}
