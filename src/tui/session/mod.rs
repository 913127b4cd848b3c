//! The state that outlives a screen, and the side effects that screens ask for.

mod launch;
mod notices;
mod saving;
mod tallies;
mod work;

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::{Date, DateTime, Time};

use super::config::Config;
use super::input::InputModes;
use super::sound::{Audio, Sound};
use super::style::{Colors, DisplayOptions, Glyphs};
use super::terminal::TerminalEvent;
use crate::highway::tour::Stage;
use crate::live::{Command, Plan};
use crate::messages::share::Symbols;
use crate::profile::records::{MenuUpdate, Records, Update};
use crate::profile::scoreboard::Scoreboard;
use crate::profile::season::SeasonRequest;
use crate::races::Context;
use crate::setup::Seeds;
pub use launch::Launch;
use notices::Notices;
use saving::SaveQueue;
pub use saving::{Job, SaveResult, SaveState};
use tallies::Tallies;
pub use tallies::Tally;
pub use work::{ScreenId, Work, WorkResult};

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
    /// Starts work in the background, for this screen.
    Start(ScreenId, Work),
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
    pub launch: Launch,
    pub config: Config,
    /// Includes the updates that are not yet saved. A screen changes them only with [`Session::record`].
    pub records: Arc<Records>,
    /// In UTC.
    pub today: Date,
    pub seeds: Seeds,
    pub notices: Notices,
    pub recent: Recent,
    /// The screen in front, which owns any work that starts now.
    pub(super) front: ScreenId,
    newest: ScreenId,
    time: Time,
    saves: SaveQueue,
    effects: Vec<Effect>,
    /// Worked out when it is first needed after a change to the records.
    scoreboard: OnceCell<Rc<Scoreboard>>,
    /// Whether the focus has left the window, and the player has done nothing since.
    is_away: bool,
}

/// What has been played since the launch, and is not saved.
#[derive(Default)]
pub struct Recent {
    pub tallies: Tallies,
    /// The stage that was last picked or driven.
    pub stage: Option<Arc<Stage>>,
}

impl Session {
    pub fn new(launch: Launch, now: DateTime) -> Self {
        Self {
            config: launch.config.clone(),
            records: Arc::default(),
            today: now.date(),
            seeds: Seeds::new(launch.seed, launch.entropy),
            notices: Notices::new(launch.notice.clone()),
            recent: Recent::default(),
            front: ScreenId::default(),
            newest: ScreenId::default(),
            time: now.time(),
            saves: SaveQueue::default(),
            effects: Vec::new(),
            scoreboard: OnceCell::new(),
            is_away: false,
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

    /// What the menu asks for: with `--seed` that season, and else the one that counts.
    pub fn season_request(&self) -> SeasonRequest {
        SeasonRequest { seed: self.seeds.fixed(), ..SeasonRequest::default() }
    }

    pub fn context(&mut self) -> Context<'_> {
        Context { records: &self.records, seeds: &mut self.seeds }
    }

    pub fn scoreboard(&self) -> Rc<Scoreboard> {
        self.scoreboard.get_or_init(|| Scoreboard::of(&self.records).into()).clone()
    }

    /// Changes the settings, and has the changes saved.
    pub fn configure(&mut self, change: impl FnOnce(&mut Config)) {
        let before = self.config.clone();
        change(&mut self.config);
        for change in self.config.changes_since(&before) {
            self.save(Job::Setting(change));
        }
    }

    /// Applies an update to the records, and has it saved.
    pub fn record(&mut self, result: Update) {
        Arc::make_mut(&mut self.records).add(&result);
        self.scoreboard.take();
        self.save(Job::Result(result));
    }

    pub fn record_all(&mut self, results: impl IntoIterator<Item = Update>) {
        for result in results {
            self.record(result);
        }
    }

    fn save(&mut self, job: Job) {
        self.saves.pending += 1;
        self.effects.push(Effect::Save(job));
    }

    pub fn saved(&mut self, result: SaveResult) {
        let Some(records) = self.settle(result) else {
            return;
        };
        if !Arc::ptr_eq(&self.records, &records) {
            self.records = records;
            self.scoreboard.take();
        }
        let with_more = DisplayOptions { colors: Colors::Ansi256, ..self.display() };
        if self.launch.colors == Colors::Ansi16
            && with_more.is_rich()
            && self.is_first_time("colors")
        {
            self.notices.tell(FEW_COLORS.to_owned());
        }
    }

    /// Whether this tip has never been shown. Also marks the tip as shown.
    pub fn is_first_time(&mut self, tip: &'static str) -> bool {
        let is_new = !self.records.tips_shown.contains(tip);
        if is_new {
            self.record(Update::Menu(MenuUpdate::TipShown(tip)));
        }
        is_new
    }

    pub fn set_clock(&mut self, now: DateTime) {
        self.today = now.date();
        self.time = now.time();
    }

    pub fn note_presence(&mut self, event: &TerminalEvent) {
        self.is_away = *event == TerminalEvent::Away || self.is_away && !event.is_from_player();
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
        self.effects.push(Effect::Start(self.front, work));
    }

    /// Call it before a screen opens. The work that starts next is that screen's.
    pub fn new_screen(&mut self) {
        self.newest = self.newest.next();
        self.front = self.newest;
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
