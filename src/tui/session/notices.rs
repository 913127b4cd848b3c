//! What the player must be told, outside any game.

use std::time::Duration;

/// Long enough for a player who is watching the road.
const SOUND_WARNING_TIME: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Notices {
    news: Vec<String>,
    /// The failures of the latest attempt to save. A later attempt may clear them.
    save_failures: Vec<String>,
    /// The player is shown each notice once.
    dismissed: Vec<String>,
    sound_failure: Option<SoundFailure>,
}

struct SoundFailure {
    notice: String,
    age: Duration,
}

impl Notices {
    pub fn new(first: Option<String>) -> Self {
        Self { news: first.into_iter().collect(), ..Self::default() }
    }

    pub fn tell(&mut self, news: String) {
        if !self.news.contains(&news) {
            self.news.push(news);
        }
    }

    pub(super) fn set_save_failures(&mut self, failures: Vec<String>) {
        self.save_failures = failures;
    }

    pub(super) fn has_save_failed(&self) -> bool {
        !self.save_failures.is_empty()
    }

    /// Tells the player when a failure begins, and takes the notice back when the failure ends.
    pub fn set_sound_failure(&mut self, reason: Option<String>) {
        match (reason, &self.sound_failure) {
            (Some(reason), None) => {
                let notice = format!("The game plays on without sound: {reason}.");
                self.tell(notice.clone());
                self.sound_failure = Some(SoundFailure { notice, age: Duration::ZERO });
            }
            (None, Some(SoundFailure { notice, .. })) => {
                self.news.retain(|old| old != notice);
                self.dismissed.retain(|old| old != notice);
                self.sound_failure = None;
            }
            _ => {}
        }
    }

    pub fn has_sound_failed(&self) -> bool {
        self.sound_failure.is_some()
    }

    pub fn has_sound_just_failed(&self) -> bool {
        self.sound_failure.as_ref().is_some_and(|failure| failure.age < SOUND_WARNING_TIME)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let Some(failure) = &mut self.sound_failure {
            failure.age += elapsed;
        }
    }

    /// Oldest first.
    pub(super) fn all(&self) -> impl Iterator<Item = &String> {
        self.news.iter().chain(&self.save_failures)
    }

    pub fn latest(&self) -> Option<&str> {
        self.all().filter(|notice| !self.dismissed.contains(notice)).last().map(String::as_str)
    }

    pub fn dismiss(&mut self) {
        self.dismissed = self.all().cloned().collect();
    }
}
