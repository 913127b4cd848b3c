//! The link to a friend, while there is one.

use std::sync::mpsc::{self, Receiver};

use crate::live::{Link, Snapshot};
use crate::tui::session::LinkRequest;

#[derive(Default)]
pub struct Network {
    /// Kept after the player has left, so that the exit can wait for the last message.
    link: Option<Link>,
    snapshots: Option<Receiver<Snapshot>>,
}

impl Network {
    /// `wake` is called whenever there is a snapshot.
    pub fn perform(&mut self, request: LinkRequest, wake: impl Fn() + Send + 'static) {
        match (request, &self.link) {
            (LinkRequest::Open(plan), _) => {
                let (sender, snapshots) = mpsc::channel();
                let failures = sender.clone();
                let report = move |snapshot| {
                    _ = sender.send(snapshot);
                    wake();
                };
                let link = Link::open(*plan, report);
                self.link =
                    link.map_err(|ending| drop(failures.send(Snapshot::ended(ending)))).ok();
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

    pub fn collect(&self) -> Vec<Snapshot> {
        self.snapshots.iter().flat_map(Receiver::try_iter).collect()
    }

    /// For an exit that the player did not ask for.
    pub fn interrupt(&self) {
        self.link.iter().for_each(Link::interrupt);
    }

    pub fn close(&self) {
        if let Some(link) = &self.link {
            link.leave();
            link.wait_until_closed();
        }
    }
}
