//! `minobox lsp`: a language server. It answers from the studio's analysis, and changes no file of a cart.

mod checker;
mod client;
mod documents;
mod doubts;
mod edits;
mod findings;
mod help;
mod jumps;
mod libraries;
mod lines;
mod outline;
mod server;
#[cfg(test)]
mod tests;
mod uri;

use super::failure::Failure;
use super::terminal;
use crate::messages::tooling as say;
use client::{Answer, error};
use lsp_server::{ErrorCode, Message, Request, Response};
use serde_json::Value;
use server::Server;
use std::io::{ErrorKind, IsTerminal, stdin};
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(clap::Args)]
pub struct Options {
    /// Changes nothing. Some editors add it
    #[arg(long = "stdio")]
    _stdio: bool,
}

enum Stage {
    Waiting,
    Serving(Box<Server>),
    ShutDown,
}

/// lsp-server's own loop would end at the first message that it cannot read.
pub fn run() -> Result<(), Failure> {
    if stdin().is_terminal() {
        terminal::tell(&say::server_waits());
    }
    let mut stage = Stage::Waiting;
    loop {
        match Message::read(&mut stdin().lock()) {
            Ok(Some(Message::Request(Request { id, method, params }))) => {
                let answer =
                    catch_unwind(AssertUnwindSafe(|| stage.answer(&method, mended(params))));
                let failed = |_| Err(error(ErrorCode::InternalError, "that is a fault in Minobox"));
                client::send(Response { id, response_result: answer.unwrap_or_else(failed) });
            }
            Ok(Some(Message::Notification(note))) if note.method == "exit" => break,
            Ok(Some(Message::Notification(note))) => {
                if let Stage::Serving(server) = &mut stage {
                    server.note(&note.method, mended(note.params));
                }
            }
            Ok(Some(Message::Response(_))) => {}
            Err(fault) if fault.kind() == ErrorKind::InvalidData => client::send_parse_error(),
            Ok(None) | Err(_) => break,
        }
    }
    if matches!(stage, Stage::ShutDown) { Ok(()) } else { Err(Failure::Reported) }
}

impl Stage {
    fn answer(&mut self, method: &str, params: Value) -> Answer<Value> {
        match (&mut *self, method) {
            (Self::Waiting, "initialize") => {
                *self = Self::Serving(Server::new(&params).into());
                Ok(server::greeting())
            }
            (Self::Waiting, _) => {
                Err(error(ErrorCode::ServerNotInitialized, "initialize comes first"))
            }
            (Self::ShutDown, _) | (_, "initialize") => {
                Err(error(ErrorCode::InvalidRequest, format!("it is too late for {method}")))
            }
            (_, "shutdown") => {
                *self = Self::ShutDown;
                Ok(Value::Null)
            }
            (Self::Serving(server), _) => server.answer(method, params),
        }
    }
}

fn mended(mut params: Value) -> Value {
    if let Some(Value::String(address)) = params.pointer_mut("/textDocument/uri") {
        *address = uri::escaped(address);
    }
    params
}
