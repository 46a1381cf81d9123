//! Jobs and their news as JSON, since a Web Worker shares no memory with its page. Both ends are
//! one build, so this is no stored format.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser sends these"))]

use super::job::Task;
use super::{Job, News};
use crate::cart::{CartFiles, Role, Script};
use crate::console::Trace;
use crate::messages::{Caller, Fix, Place, Problem, Text, grading as say};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, from_value, json};

type Named = (String, String);
type SentPlace = (String, usize, usize, String, Option<usize>);
type SentFix = (String, usize, usize, String);
type SentProblem =
    (String, String, Option<SentPlace>, Vec<(String, SentPlace)>, bool, Option<SentFix>);

impl Job {
    pub fn to_json(&self) -> String {
        let coded = |(name, bytes)| (name, BASE64_STANDARD.encode(bytes));
        let files: Vec<(&String, String)> = self.files.files.iter().map(coded).collect();
        let task: [&str; 3] = match &self.task {
            Task::Tests => ["tests", "", ""],
            Task::Exam(tests) => ["exam", &tests.name, &tests.text],
            Task::Trace(test) => ["trace", test, ""],
            Task::Mistakes => ["mistakes", "", ""],
        };
        json!([self.files.name, self.files.lone, files, task]).to_string()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        let (name, lone, files, task): (String, Option<String>, Vec<Named>, [String; 3]) =
            serde_json::from_str(json).ok()?;
        let decoded = |(name, coded): Named| Some((name, BASE64_STANDARD.decode(coded).ok()?));
        let files = files.into_iter().map(decoded).collect::<Option<_>>()?;
        let files = CartFiles { name, files, lone };
        let [kind, name, text] = task;
        let task = match kind.as_str() {
            "tests" => Task::Tests,
            "exam" => Task::Exam(Script { name, text, role: Role::Tests }),
            "trace" => Task::Trace(name),
            "mistakes" => Task::Mistakes,
            _ => return None,
        };
        Some(Self { files, task })
    }
}

impl News {
    pub fn to_json(&self) -> String {
        let (kind, details) = match self {
            Self::Screenshot(png) => ("screenshot", json!(BASE64_STANDARD.encode(png))),
            Self::Names(names) => ("names", json!(names)),
            Self::Frames(frames) => ("frames", json!(frames)),
            Self::Result(Ok(())) => ("passed", Value::Null),
            Self::Result(Err(failure)) => ("failed", json!(send(failure))),
            Self::Traced(trace) => {
                ("traced", json!([trace.to_json(), trace.problem.as_ref().map(send)]))
            }
            Self::Mistakes(found) => ("mistakes", json!(Vec::from_iter(found.iter().map(send)))),
            Self::Refused(refusal) => ("refused", json!(send(refusal))),
            Self::Crashed => ("crashed", Value::Null),
            Self::Done => ("done", Value::Null),
        };
        json!([kind, details]).to_string()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        let (kind, details): (String, Value) = serde_json::from_str(json).ok()?;
        Some(match kind.as_str() {
            "screenshot" => Self::Screenshot(BASE64_STANDARD.decode(details.as_str()?).ok()?),
            "names" => Self::Names(from_value(details).ok()?),
            "frames" => Self::Frames(details.as_u64()?),
            "passed" => Self::Result(Ok(())),
            "failed" => Self::Result(Err(receive(from_value(details).ok()?))),
            "traced" => {
                let (steps, problem): (String, Option<SentProblem>) = from_value(details).ok()?;
                let mut trace = Trace::from_json(&steps)?;
                trace.problem = problem.map(receive);
                Self::Traced(trace.into())
            }
            "mistakes" => {
                let found: Vec<SentProblem> = from_value(details).ok()?;
                Self::Mistakes(found.into_iter().map(receive).collect())
            }
            "refused" => Self::Refused(receive(from_value(details).ok()?)),
            "crashed" => Self::Crashed,
            "done" => Self::Done,
            _ => return None,
        })
    }
}

/// Problems travel as words, in the worker's language.
fn send(problem: &Problem) -> SentProblem {
    let place = |at: Place| (at.file, at.line, at.column, at.quote, at.length);
    let call = |call: Caller| (call.function, place(call.place));
    let callers = problem.callers.iter().cloned().map(call).collect();
    let fix = problem.fix.clone().map(|fix| (fix.file, fix.bytes.start, fix.bytes.end, fix.text));
    let (message, hint) = (problem.message.to_string(), problem.hint.to_string());
    (message, hint, problem.place.clone().map(place), callers, problem.is_warning, fix)
}

fn receive((message, hint, at, callers, is_warning, fix): SentProblem) -> Problem {
    let place = |(file, line, column, quote, length): SentPlace| Place {
        file,
        line,
        column,
        quote,
        length,
    };
    let call = |(function, at)| Caller { function, place: place(at) };
    let mut problem = say::test_crashed().at(at.map(place));
    problem.message = Text::plain(message);
    problem.hint = Text::plain(hint);
    problem.callers = callers.into_iter().map(call).collect();
    problem.is_warning = is_warning;
    problem.fix = fix.map(|(file, start, end, text)| Fix { file, bytes: start..end, text });
    problem
}
