//! The thread that saves, so that file I/O never delays a frame.

use std::iter;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use crate::profile::StoreError;
use crate::profile::config::ConfigFile;
use crate::profile::records::{RunState, Store, Update};
use crate::profile::replays::{self, ReplayCode};
use crate::tui::config::{self, Change};
use crate::tui::session::{Job, SaveResult};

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
        let (jobs, inbox) = mpsc::channel::<Vec<Job>>();
        let (outbox, results) = mpsc::channel();
        let work = move || {
            let mut writer = Writer::new(Store::in_data_folder(), record);
            while let Ok(first) = inbox.recv() {
                let batches: Vec<_> = iter::once(first).chain(inbox.try_iter()).collect();
                let _ = outbox.send((batches.len(), writer.perform(batches.into_iter().flatten())));
                wake();
            }
        };
        (Self { jobs, results, unanswered: 0 }, work)
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    pub fn send(&mut self, jobs: Vec<Job>) {
        if self.jobs.send(jobs).is_ok() {
            self.unanswered += 1;
        }
    }

    /// The results that come by the deadline.
    pub fn collect(&mut self, deadline: Instant) -> Vec<SaveResult> {
        let mut results = Vec::new();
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
struct Writer {
    store: Store,
    record: Option<PathBuf>,
    /// The run that is still to go to the `record` file.
    unrecorded: Option<(ReplayCode, RunState)>,
    results: Vec<Update>,
    changes: Vec<Change>,
}

impl Writer {
    fn new(store: Store, record: Option<PathBuf>) -> Self {
        Self { store, record, unrecorded: None, results: Vec::new(), changes: Vec::new() }
    }

    fn perform(&mut self, jobs: impl Iterator<Item = Job>) -> SaveResult {
        let mut outcome = SaveResult::default();
        for job in jobs {
            match job {
                Job::Result(result) => {
                    if let Some((code, state)) = result.recording() {
                        self.unrecorded = Some((code.clone(), state));
                    }
                    self.results.push(result);
                }
                Job::Setting(change) => self.changes.push(change),
                Job::Reload => continue,
            }
            outcome.done += 1;
        }
        match self.store.update(&self.results) {
            Ok(records) => {
                outcome.records = Some(records);
                self.results.clear();
            }
            Err(error) => {
                let verb = if self.results.is_empty() { "read" } else { "save" };
                outcome.failures.push(format!("Could not {verb} the records: {error}"));
            }
        }
        outcome.news.extend(self.store.take_notices());
        outcome.failures.extend(self.store.recording_failure.as_ref().map(recording_failure));
        self.write_record_file(&mut outcome);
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

    fn write_record_file(&mut self, outcome: &mut SaveResult) {
        let Some((path, (code, state))) = self.record.as_ref().zip(self.unrecorded.take()) else {
            return;
        };
        match replays::record(path, &code, state == RunState::Ended) {
            Ok(()) => {}
            // A run that is under way may yet become the longer one.
            Err(StoreError::Longer(_)) if state == RunState::UnderWay => {}
            Err(error @ StoreError::Longer(_)) => outcome.news.push(recording_failure(&error)),
            Err(error) => {
                outcome.failures.push(recording_failure(&error));
                self.unrecorded = Some((code, state));
            }
        }
    }
}

fn recording_failure(error: &StoreError) -> String {
    format!("Could not save the recording: {error}")
}
