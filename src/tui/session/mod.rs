//! The state that outlives a screen, and the side effects that screens ask for.

mod launch;
mod save_queue;
pub mod saver;
mod sound_failure;

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::{Date, DateTime, Time};

use super::config::Config;
use super::input::InputModes;
use super::sound::{Audio, Sound};
use super::style::{Colors, DisplayOptions, Glyphs};
use crate::dice::rally::Solution;
use crate::highway::tour::Stage;
use crate::profile::records::{GameResult, Records};
use crate::util::rng::Generator;
pub use launch::Launch;
pub use save_queue::{Job, SaveQueue, SaveResult};
use sound_failure::SoundFailure;

const FEW_COLORS: &str = "Pixel art is off, because this terminal claims to have only 16 colours. \
    Most have more. To turn it on, start the game with: TERM=xterm-256color racegame";

/// A side effect that the state machine asks the event loop to perform.
#[derive(Debug)]
pub enum Effect {
    Save(Job),
    /// Offers text to the clipboard.
    Copy(String),
    SetInputModes(InputModes),
    /// `None` turns the sound off.
    SetAudio(Option<Audio>),
    /// Does nothing while the sound is off.
    Play(Sound),
    /// Puts the next frame ahead of those that a slow terminal has yet to show.
    DropQueuedFrames,
    /// Works out a rally's odds in the background, so that no key waits for them.
    Solve(Arc<Solution>),
    /// Drives the rivals of a stage in the background.
    SimulateRivals(Arc<Stage>),
}

pub struct Session {
    pub config: Config,
    /// Includes the results that are not yet saved.
    pub records: Records,
    pub saves: SaveQueue,
    pub effects: Vec<Effect>,
    /// The date and the time in UTC.
    pub today: Date,
    pub time: Time,
    /// The wins, ties and losses of the dice races since launch, for one player and for two.
    pub tallies: [[u32; 3]; 2],
    /// The stage that was last picked or driven.
    pub stage: Option<Arc<Stage>>,
    pub sound_failure: Option<SoundFailure>,
    pub launch: Launch,
    seeds: Generator,
}

impl Session {
    pub fn new(launch: Launch, now: DateTime) -> Self {
        Self {
            config: launch.config.clone(),
            records: Records::default(),
            saves: SaveQueue::new(launch.notice.clone()),
            effects: Vec::new(),
            today: now.date(),
            time: now.time(),
            tallies: Default::default(),
            stage: None,
            sound_failure: None,
            seeds: Generator::new(launch.entropy),
            launch,
        }
    }

    pub fn display(&self) -> DisplayOptions {
        DisplayOptions {
            graphics: self.config.graphics,
            colors: self.launch.colors,
            glyphs: if self.config.ascii { Glyphs::Ascii } else { self.launch.glyphs },
            animated: self.config.animation,
        }
    }

    /// Changes the settings, and has the changes saved.
    pub fn configure(&mut self, change: impl FnOnce(&mut Config)) {
        let before = self.config.clone();
        change(&mut self.config);
        for change in self.config.changes_since(&before) {
            self.save(Job::Setting(change));
        }
    }

    /// Adds a result to the records, and has it saved.
    pub fn record(&mut self, result: GameResult) {
        self.records.add(&result);
        self.save(Job::Result(result));
    }

    fn save(&mut self, job: Job) {
        self.saves.pending += 1;
        self.effects.push(Effect::Save(job));
    }

    pub fn saved(&mut self, result: SaveResult) {
        let Some(records) = self.saves.settle(result) else {
            return;
        };
        self.records = records;
        let with_more = DisplayOptions { colors: Colors::Ansi256, ..self.display() };
        if self.launch.colors == Colors::Ansi16
            && with_more.is_rich()
            && self.is_first_time("colors")
        {
            self.saves.tell(FEW_COLORS.to_owned());
        }
    }

    /// Whether this tip has never been shown. Also marks the tip as shown.
    pub fn is_first_time(&mut self, tip: &'static str) -> bool {
        let is_new = !self.records.tips_shown.contains(tip);
        if is_new {
            self.record(GameResult::Tip(tip));
        }
        is_new
    }

    /// How long it is until the daily games change.
    pub fn until_midnight(&self) -> Duration {
        self.time.duration_until(Time::MAX).unsigned_abs() + Duration::from_nanos(1)
    }

    pub fn play(&mut self, sounds: impl IntoIterator<Item = Sound>) {
        self.effects.extend(sounds.into_iter().map(Effect::Play));
    }

    pub fn has_fixed_seed(&self) -> bool {
        self.launch.seed.is_some()
    }

    pub fn random_seed(&mut self) -> u64 {
        self.seeds.seed()
    }

    /// The seed from the command line, or else a new one each time.
    pub fn next_seed(&mut self) -> u64 {
        self.launch.seed.unwrap_or_else(|| self.random_seed())
    }
}
