//! The thread that saves, so that file I/O never delays a frame.

use std::iter;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::{Job, SaveResult};
use crate::profile::config::ConfigFile;
use crate::profile::records::{GameResult, RunState, Store};
use crate::profile::replays;
use crate::tui::config::{self, Change};

pub struct Saver {
    jobs: Sender<Vec<Job>>,
    /// Each result comes with the number of batches of jobs that it answers.
    results: Receiver<(usize, SaveResult)>,
    /// The batches that have had no answer yet.
    unanswered: usize,
}

impl Saver {
    /// Also returns the work for the saver's thread. Each recording also goes to `record`, and
    /// `wake` is called when there is a result.
    pub fn new(record: Option<PathBuf>, wake: impl Fn() + Send) -> (Self, impl FnOnce() + Send) {
        let ((jobs, inbox), (outbox, results)) = (mpsc::channel::<Vec<Job>>(), mpsc::channel());
        let work = move || {
            let mut worker = Worker::new(Store::in_data_folder(), record);
            while let Ok(first) = inbox.recv() {
                let batches: Vec<_> = iter::once(first).chain(inbox.try_iter()).collect();
                let _ = outbox.send((batches.len(), worker.perform(batches.into_iter().flatten())));
                wake();
            }
        };
        (Self { jobs, results, unanswered: 0 }, work)
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    /// Hands over any jobs, and returns the results that come within the timeout.
    pub fn exchange(&mut self, jobs: Vec<Job>, timeout: Duration) -> Vec<SaveResult> {
        if !jobs.is_empty() && self.jobs.send(jobs).is_ok() {
            self.unanswered += 1;
        }
        let (deadline, mut results) = (Instant::now() + timeout, Vec::new());
        while self.is_busy()
            && let Ok((answered, result)) =
                self.results.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.unanswered -= answered;
            results.push(result);
        }
        results
    }
}

/// Keeps whatever could not be saved, to try it again.
struct Worker {
    store: Store,
    record: Option<PathBuf>,
    results: Vec<GameResult>,
    changes: Vec<Change>,
}

impl Worker {
    fn new(store: Store, record: Option<PathBuf>) -> Self {
        Self { store, record, results: Vec::new(), changes: Vec::new() }
    }

    fn perform(&mut self, jobs: impl Iterator<Item = Job>) -> SaveResult {
        let mut outcome = SaveResult::default();
        for job in jobs {
            match job {
                Job::Result(result) => {
                    outcome.news.extend(self.save_recording(&result));
                    self.results.push(result);
                }
                Job::Setting(change) => self.changes.push(change),
                Job::Reload => continue,
            }
            outcome.done += 1;
        }
        match self.store.update(&self.results) {
            Ok(records) => (outcome.records, self.results) = (Some(records), Vec::new()),
            Err(error) => {
                let verb = if self.results.is_empty() { "read" } else { "save" };
                outcome.failures.push(format!("Could not {verb} the records: {error}"));
            }
        }
        outcome.news.extend(self.store.take_notices());
        if !self.changes.is_empty() {
            match ConfigFile::find()
                .and_then(|file| file.update(|text| config::edit(text, &self.changes)))
            {
                Ok(()) => self.changes.clear(),
                Err(error) => {
                    outcome.failures.push(format!("Could not save the settings: {error}"));
                }
            }
        }
        outcome
    }

    /// Returns why the `--record` file was not written, if the player needs to know.
    fn save_recording(&self, result: &GameResult) -> Option<String> {
        let (code, state) = result.recording()?;
        let error = replays::record(self.record.as_ref()?, code, state == RunState::Ended).err()?;
        // A run that is under way may yet become the longer one.
        (state != RunState::UnderWay).then(|| format!("Could not save the recording: {error}"))
    }
}
