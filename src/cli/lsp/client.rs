//! What is sent to the editor. Any thread may send, and each message goes out whole.

use crate::messages::Problem;
use lsp_server::{ErrorCode, Message, Notification, ResponseError};
use std::io::{Write, stdout};

pub type Answer<T> = Result<T, ResponseError>;

/// An editor that has gone is noticed when its input ends.
pub fn send(message: impl Into<Message>) {
    message.into().write(&mut stdout().lock()).ok();
}

pub fn notify<N: lsp_types::notification::Notification>(params: N::Params) {
    send(Notification::new(N::METHOD.into(), params));
}

/// The reply to what is no message. Its id is null, which lsp-server cannot write.
pub fn send_parse_error() {
    let error = error(ErrorCode::ParseError, "that is no JSON-RPC message");
    let reply = serde_json::json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string();
    let mut out = stdout().lock();
    write!(out, "Content-Length: {}\r\n\r\n{reply}", reply.len()).and_then(|()| out.flush()).ok();
}

pub fn error(code: ErrorCode, message: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

/// Editors show this to the user, some on a single line.
pub fn refusal(problem: Problem) -> ResponseError {
    let place = problem.place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
    let hint = if problem.hint.is_empty() { String::new() } else { format!(" ({})", problem.hint) };
    error(ErrorCode::RequestFailed, format!("{place}{}{hint}", problem.message))
}
