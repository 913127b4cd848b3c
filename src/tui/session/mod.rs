//! The state that outlives a screen, and the side effects that screens ask for.

mod launch;
mod save_queue;
mod sound_failure;
mod tallies;
mod work;

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::{Date, DateTime, Time};

use super::config::Config;
use super::input::InputModes;
use super::sound::{Audio, Sound};
use super::style::{Colors, DisplayOptions, Glyphs};
use crate::highway::tour::Stage;
use crate::live::{Command, Plan};
use crate::messages::share::Symbols;
use crate::profile::records::{GameResult, Records, SeasonSlot};
use crate::profile::season_stakes::SeasonStakes;
use crate::setup::Seeds;
pub use launch::Launch;
pub use save_queue::{Job, SaveQueue, SaveResult};
use sound_failure::SoundFailure;
use tallies::Tallies;
pub use tallies::Tally;
pub use work::{Work, WorkResult};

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
    /// Starts work in the background.
    Start(Work),
    Link(LinkRequest),
    /// Rings the terminal's bell.
    Bell,
}

/// What a screen can ask of the link to a friend. The link answers with snapshots.
#[derive(Debug)]
pub enum LinkRequest {
    Open(Box<Plan>),
    Send(Command),
    Leave,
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
    pub tallies: Tallies,
    /// The stage that was last picked or driven.
    pub stage: Option<Arc<Stage>>,
    pub sound_failure: Option<SoundFailure>,
    /// Whether the focus has left the window, and the player has done nothing since.
    pub is_away: bool,
    pub launch: Launch,
    pub seeds: Seeds,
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
            tallies: Tallies::default(),
            stage: None,
            sound_failure: None,
            is_away: false,
            seeds: Seeds::new(launch.seed, launch.entropy),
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

    /// The symbols that a shared result may use.
    pub fn symbols(&self) -> Symbols {
        if self.display().glyphs == Glyphs::Unicode { Symbols::Emoji } else { Symbols::Ascii }
    }

    /// The latest season, which may be over. With `--seed`, the latest of the practice seasons.
    pub fn season(&self) -> Option<SeasonStakes> {
        SeasonStakes::open(SeasonSlot::of(self.seeds.is_fixed()), &self.records)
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

    pub fn record_all(&mut self, results: impl IntoIterator<Item = GameResult>) {
        for result in results {
            self.record(result);
        }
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

    pub fn ring_if_away(&mut self) {
        self.effects.extend(self.is_away.then_some(Effect::Bell));
    }

    pub fn start(&mut self, work: Work) {
        self.effects.push(Effect::Start(work));
    }
}
