//! What the player is told while the sound is on but cannot be played.

use std::time::Duration;

use super::Session;

/// Long enough for a player who is watching the road.
const WARNING_TIME: Duration = Duration::from_secs(5);

pub struct SoundFailure {
    notice: String,
    pub age: Duration,
}

impl SoundFailure {
    pub fn is_recent(&self) -> bool {
        self.age < WARNING_TIME
    }
}

impl Session {
    /// Tells the player when a failure begins, and takes the notice back when the failure ends.
    pub fn set_sound_failure(&mut self, reason: Option<String>) {
        match (reason, &self.sound_failure) {
            (Some(reason), None) => {
                let notice = format!("The game plays on without sound: {reason}.");
                self.saves.tell(notice.clone());
                self.sound_failure = Some(SoundFailure { notice, age: Duration::ZERO });
            }
            (None, Some(failure)) => {
                self.saves.retract(&failure.notice);
                self.sound_failure = None;
            }
            _ => {}
        }
    }
}
