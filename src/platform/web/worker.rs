//! Runs a trial in a Web Worker, which has its own instance of this runtime.

use super::{GAUGES, host};
use crate::classroom::{News, Trial, Worker};
use crate::messages::Language;
use wasm_bindgen::prelude::*;

pub struct WebWorker {
    job: u32,
    done: bool,
}

impl WebWorker {
    pub fn start(trial: &Trial) -> Self {
        Self { job: host::start_trial(&trial.to_json(), Language::current().code()), done: false }
    }
}

impl Worker for WebWorker {
    fn news(&mut self) -> Vec<News> {
        let Some(told) = host::trial_news(self.job) else { return vec![News::Crashed] };
        let news: Vec<News> =
            told.iter().map(|json| News::from_json(json).unwrap_or(News::Crashed)).collect();
        self.done |= matches!(news.last(), Some(News::Done));
        news
    }
}

impl Drop for WebWorker {
    fn drop(&mut self) {
        host::stop_trial(self.job, self.done);
    }
}

/// The worker's side. To stop it, the page ends the whole worker.
#[wasm_bindgen]
pub fn run_trial(trial: &str, language: &str) {
    Language::find(language).unwrap_or(Language::ENGLISH).choose();
    Trial::from_json(trial).expect("this same runtime wrote it").run(GAUGES, |news| {
        host::tell(&news.to_json());
        true
    });
}
