//! The link to a friend, while there is one.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::live::{Link, Snapshot};
use crate::profile::records::Update;
use crate::tui::event::Event;
use crate::tui::session::LinkRequest;

pub struct Network {
    /// Kept after the player has left, so that the exit can wait for the last message.
    link: Option<Link>,
    snapshots: Option<Receiver<Snapshot>>,
    /// Every link sends its results here, even one that the player has left.
    result_sender: Sender<Update>,
    results: Receiver<Update>,
}

impl Network {
    pub fn new() -> Self {
        let (result_sender, results) = mpsc::channel();
        Self { link: None, snapshots: None, result_sender, results }
    }

    /// `wake` is called whenever there is something to collect.
    pub fn perform(&mut self, request: LinkRequest, wake: impl Fn() + Send + Sync + 'static) {
        match (request, &self.link) {
            (LinkRequest::Open(plan), _) => {
                let (sender, snapshots) = mpsc::channel();
                let wake = Arc::new(wake);
                let report = forward(sender.clone(), wake.clone());
                let link = Link::open(*plan, report, forward(self.result_sender.clone(), wake));
                self.link = link.map_err(|ending| drop(sender.send(Snapshot::ended(ending)))).ok();
                self.snapshots = Some(snapshots);
            }
            (LinkRequest::Send(command), Some(link)) => link.send(command),
            (LinkRequest::Leave, Some(link)) => {
                link.leave();
                self.snapshots = None;
            }
            (LinkRequest::Send(_) | LinkRequest::Leave, None) => {}
        }
    }

    /// A result comes before the snapshot that shows it.
    pub fn collect(&self) -> Vec<Event> {
        let snapshots: Vec<_> = self.snapshots.iter().flat_map(Receiver::try_iter).collect();
        let results = self.results.try_iter().map(|update| Event::LiveResult(update.into()));
        results.chain(snapshots.into_iter().map(|snapshot| Event::Link(snapshot.into()))).collect()
    }

    /// For an exit that the player did not ask for.
    pub fn interrupt(&self) {
        self.link.iter().for_each(Link::interrupt);
    }

    pub fn wait_until_closed(&self) {
        self.link.iter().for_each(Link::wait_until_closed);
    }
}

fn forward<T>(sender: Sender<T>, wake: Arc<impl Fn()>) -> impl Fn(T) {
    move |value| {
        _ = sender.send(value);
        wake();
    }
}
