//! Runs a job on a thread of its own.

use super::GAUGES;
use crate::classroom::{Job, News, Worker};
use crate::script::STACK_BYTES;
use std::sync::mpsc::{self, Receiver};

/// Once the worker is dropped, the thread finds nobody listening, and ends.
pub fn start(job: Job) -> Box<dyn Worker> {
    let (sender, receiver) = mpsc::channel();
    let work = move || job.run(GAUGES, move |news| sender.send(news).is_ok());
    match std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work) {
        Ok(_) => Box::new(receiver),
        Err(_) => Box::new(vec![News::Crashed]),
    }
}

impl Worker for Receiver<News> {
    fn news(&mut self) -> Vec<News> {
        self.try_iter().collect()
    }
}
