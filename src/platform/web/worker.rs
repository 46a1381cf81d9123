//! Runs a job in a Web Worker, which has its own instance of this runtime.

use super::gauges::GAUGES;
use super::host;
use crate::classroom::{Job, News, Worker};
use crate::messages::Language;
use wasm_bindgen::prelude::*;

pub struct WebWorker {
    id: u32,
    done: bool,
}

impl WebWorker {
    pub fn start(job: &Job) -> Self {
        Self { id: host::start_job(&job.to_json(), Language::current().code()), done: false }
    }
}

impl Worker for WebWorker {
    fn news(&mut self) -> Vec<News> {
        let Some(told) = host::job_news(self.id) else { return vec![News::Crashed] };
        let news: Vec<News> =
            told.iter().map(|json| News::from_json(json).unwrap_or(News::Crashed)).collect();
        self.done |= matches!(news.last(), Some(News::Done));
        news
    }
}

impl Drop for WebWorker {
    fn drop(&mut self) {
        host::stop_job(self.id, self.done);
    }
}

/// The worker's side. To stop it, the page ends the whole worker.
#[wasm_bindgen]
pub fn run_job(job: &str, language: &str) {
    Language::find(language).unwrap_or(Language::ENGLISH).choose();
    Job::from_json(job).expect("this same runtime wrote it").run(GAUGES, |news| {
        host::tell(&news.to_json());
        true
    });
}
