//! Jobs and their news as JSON, since a Web Worker shares no memory with its page. Both ends are
//! one build, so this is no stored format.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser sends these"))]

use super::job::{Job, News, Task};
use crate::cart::CartFiles;
use crate::console::Trace;
use crate::messages::{Caller, Fix, Place, Problem, Text, grading as say};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserializer, Serializer, de::Error};
use serde_derive::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
struct SentJob {
    name: String,
    lone: Option<String>,
    /// In base64.
    files: BTreeMap<String, String>,
    task: Task,
}

/// Problems travel as words, in the worker's language.
#[derive(Serialize, Deserialize)]
struct SentProblem {
    message: String,
    hint: String,
    place: Option<Place>,
    callers: Vec<Caller>,
    is_warning: bool,
    fix: Option<Fix>,
}

#[derive(Serialize, Deserialize)]
struct SentTrace {
    steps: String,
    problem: Option<Problem>,
}

impl Job {
    pub fn to_json(&self) -> String {
        let Self { files: CartFiles { name, files, lone }, task } = self.clone();
        let files = files.into_iter().map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes)));
        let sent = SentJob { name, lone, files: files.collect(), task };
        serde_json::to_string(&sent).unwrap_or_default()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        let SentJob { name, lone, files, task } = serde_json::from_str(json).ok()?;
        let decoded = |(name, coded)| Some((name, BASE64_STANDARD.decode(coded).ok()?));
        let files = files.into_iter().map(decoded).collect::<Option<_>>()?;
        Some(Self { files: CartFiles { name, files, lone }, task })
    }
}

impl News {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

impl serde::Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sent = SentProblem {
            message: self.message.to_string(),
            hint: self.hint.to_string(),
            place: self.place.clone(),
            callers: self.callers.clone(),
            is_warning: self.is_warning,
            fix: self.fix.clone(),
        };
        sent.serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Problem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let sent = SentProblem::deserialize(deserializer)?;
        let mut problem = say::test_crashed().at(sent.place);
        problem.message = Text::plain(sent.message);
        problem.hint = Text::plain(sent.hint);
        problem.callers = sent.callers;
        problem.is_warning = sent.is_warning;
        problem.fix = sent.fix;
        Ok(problem)
    }
}

impl serde::Serialize for Trace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SentTrace { steps: self.to_json(), problem: self.problem.clone() }.serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Trace {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SentTrace { steps, problem } = SentTrace::deserialize(deserializer)?;
        let mut trace = Self::from_json(&steps).ok_or_else(|| D::Error::custom("not a trace"))?;
        trace.problem = problem;
        Ok(trace)
    }
}
