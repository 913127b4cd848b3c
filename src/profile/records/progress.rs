//! A game that is saved at every step, and that two windows may have open at once.
//!
//! A step is saved only if the records still have the game as this window last knew it. So the first
//! window to save an answer counts, and the other can neither undo it nor count a second result.

use std::fmt::Debug;
use std::sync::Arc;

use super::{CountedRally, Records, Update};
use crate::profile::counting::Uncounted;

/// The place of one such game in the records.
pub trait Slot: Debug + Clone + Send + Sync + 'static {
    type Saved: Debug + Clone + PartialEq + Send + Sync;

    /// A game that has not begun has its default value.
    fn read(&self, records: &Records) -> Self::Saved;

    fn write(&self, saved: &Self::Saved, records: &mut Records);

    fn holds(&self, saved: &Self::Saved, records: &Records) -> bool {
        self.read(records) == *saved
    }
}

/// A saved game as one window has played it.
#[derive(Debug, Clone)]
pub struct Progress<S: Slot> {
    pub slot: S,
    saved: S::Saved,
}

impl<S: Slot> Progress<S> {
    pub fn open(slot: S, records: &Records) -> Self {
        Self { saved: slot.read(records), slot }
    }

    pub fn saved(&self) -> &S::Saved {
        &self.saved
    }

    /// `Some` once another window has played the game differently, and has saved first.
    pub fn uncounted(&self, records: &Records) -> Option<Uncounted> {
        (!self.slot.holds(&self.saved, records)).then_some(Uncounted::OtherWindow)
    }

    /// `counted` is the rally that this step finishes, if that adds to the player's score and form.
    pub fn save(&mut self, now: S::Saved, counted: Option<CountedRally>) -> Update {
        let before = std::mem::replace(&mut self.saved, now.clone());
        Update::Step(Arc::new(SlotStep { slot: self.slot.clone(), before, now, counted }))
    }
}

/// Lets an [`Update`] hold a step of any kind of slot.
pub trait Step: Debug + Send + Sync {
    fn apply(&self, records: &mut Records);
}

#[derive(Debug)]
struct SlotStep<S: Slot> {
    slot: S,
    before: S::Saved,
    now: S::Saved,
    counted: Option<CountedRally>,
}

impl<S: Slot> Step for SlotStep<S> {
    fn apply(&self, records: &mut Records) {
        if self.slot.read(records) != self.before {
            return;
        }
        self.slot.write(&self.now, records);
        if let Some(counted) = self.counted {
            records.rally.add(counted);
        }
    }
}
