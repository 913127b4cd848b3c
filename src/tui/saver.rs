//! The thread that does the ledger's jobs, so that no file can hold up a frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::config;
use super::ledger::{Job, Ledger, Receipt};
use crate::store::config::ConfigFile;
use crate::store::records::{GameResult, RunState, Store};
use crate::store::replays;

/// A job mostly takes less. So a result is mostly on disk before it is on the screen.
const BRIEF_WAIT: Duration = Duration::from_millis(20);
const WAIT_ON_EXIT: Duration = Duration::from_secs(1);

pub struct Saver {
    jobs: Sender<Job>,
    receipts: Receiver<Receipt>,
}

impl Saver {
    /// Each recording also goes to `record`. `wake` is called after each job.
    pub fn start(record: Option<PathBuf>, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let ((jobs, inbox), (outbox, receipts)) = (mpsc::channel(), mpsc::channel());
        thread::Builder::new().spawn(move || {
            let mut store = Store::in_data_folder();
            for job in inbox {
                let _ = outbox.send(perform(job, &mut store, record.as_deref()));
                wake();
            }
        })?;
        Ok(Self { jobs, receipts })
    }

    /// Hands over any new jobs, and takes in what has come of earlier ones.
    pub fn sync(&self, ledger: &mut Ledger, may_wait: bool) {
        self.work_for(
            ledger,
            if may_wait && !ledger.is_busy() { BRIEF_WAIT } else { Duration::ZERO },
        );
    }

    /// Gives whatever is not yet saved a last try.
    pub fn finish(&self, ledger: &mut Ledger) {
        ledger.retry();
        self.work_for(ledger, WAIT_ON_EXIT);
        ledger.give_up();
    }

    fn work_for(&self, ledger: &mut Ledger, patience: Duration) {
        let deadline = Instant::now() + patience;
        loop {
            if let Some(job) = ledger.next_job() {
                let _ = self.jobs.send(job);
            }
            if !ledger.is_busy() {
                return;
            }
            match self.receipts.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(receipt) => ledger.settle(receipt),
                Err(_) => return,
            }
        }
    }
}

fn perform(job: Job, store: &mut Store, record: Option<&Path>) -> Receipt {
    match job {
        Job::Records(results) => {
            let mut failure = None;
            for (word, state) in results.iter().filter_map(GameResult::recording) {
                let saved =
                    record.map(|path| replays::record(path, word, state == RunState::Ended));
                // A run that is under way may yet become the longer one.
                failure = saved.and_then(Result::err).filter(|_| state != RunState::UnderWay);
            }
            let (records, mut news) = (store.update(&results), store.take_notices());
            news.extend(failure.map(|error| format!("Could not save the recording: {error}")));
            Receipt::Records(records, news)
        }
        Job::Settings(changes) => Receipt::Settings(
            ConfigFile::find().and_then(|file| file.update(|text| config::edit(text, &changes))),
        ),
    }
}
