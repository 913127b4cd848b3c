//! A run as a driver or a viewer has seen it so far.

mod ghost;
mod lead;
mod slides;
mod targets;

use std::collections::VecDeque;

use crate::highway::recording::Recording;
use crate::highway::tour::{Boost, Slip};
use crate::highway::{Car, CarGame, Event, GameOver, Keys, Side, TICKS_PER_SECOND};
use crate::setup::{HighwaySetup, RunKind};
use crate::tui::sound::Sound;
pub use ghost::{Ghost, Owner};
pub use lead::CLEAR_LEAD;
use slides::LaneAnimation;
pub use targets::Targets;

/// The clock shows a warning with this many seconds left.
const LAST_SECONDS: f64 = 10.0;
/// How far the steady velocity may be from the real one.
const VELOCITY_SLACK: f64 = 4.0;
const MAX_LOG: usize = 8;
const REWARD_TICKS: u32 = 36;
/// A shorter gap between two spells of braking does not count as coasting.
const COAST_TICKS: usize = 10;

/// The tyres squeal anew this often, while the car slips.
const SQUEAL_TICKS: u32 = 12;

/// Something for the log.
#[derive(Debug, Clone)]
pub enum Note {
    Start,
    ShortOfTime,
    Boost,
    /// The player has passed the driver of this name.
    Passed(String),
    PassedBy(String),
    Event(Event),
}

#[derive(Debug, Clone)]
pub struct LogEntry {
    /// The ticks played when it happened.
    pub tick: u32,
    pub note: Note,
}

/// A near miss, or the boost from a corner, that is still being shown.
pub struct Reward {
    /// In ticks.
    pub age: u32,
    pub text: String,
}

/// How the player's car slips in a corner.
#[derive(Clone, Copy)]
pub struct Drift {
    pub outside: Side,
    /// From 0 to 1. At 1, the car slides a lane outward.
    pub slip: f64,
    pub is_growing: bool,
}

impl Drift {
    /// How far the car has turned sideways, from 0 to 1.
    pub fn angle(self) -> f64 {
        if self.is_growing { 0.4 + 0.6 * self.slip } else { 0.0 }
    }
}

/// The boost that so many slides earn.
pub fn boost_seconds(lanes: u32) -> f64 {
    f64::from(lanes * Boost::SLIDE) / f64::from(TICKS_PER_SECOND)
}

#[derive(Debug, Clone)]
pub struct Run {
    pub kind: RunKind,
    /// Whose run is being watched. `None` if the player drives.
    pub driver: Option<String>,
    pub game: CarGame,
    pub recording: Recording,
    /// The newest entry is last.
    pub log: VecDeque<LogEntry>,
    /// The cars of the player's crash, which the rules have taken off the road.
    pub wreckage: Vec<Car>,
    pub slides: LaneAnimation,
    /// The direction of the latest lane change: -1 for left, and 1 for right.
    pub swerve: f64,
    pub coins: u32,
    pub top_speed: f64,
    /// The player's velocity without its small ups and downs, which would shake the camera.
    pub steady_velocity: f64,
}

impl Run {
    pub fn new(setup: &HighwaySetup) -> Self {
        let game = setup.game();
        let mut run = Self {
            kind: setup.kind.clone(),
            driver: setup.is_autopilot().then(|| "Autopilot".to_owned()),
            recording: setup.recording(&game),
            steady_velocity: game.player().velocity(),
            game,
            log: [LogEntry { tick: 0, note: Note::Start }].into(),
            wreckage: Vec::new(),
            slides: LaneAnimation::default(),
            swerve: 1.0,
            coins: 0,
            top_speed: 0.0,
        };
        match &setup.kind {
            RunKind::Practice(recording, ticks) => {
                for &keys in &recording.keys()[..recording.settings.countdown as usize + ticks] {
                    run.tick(keys);
                }
            }
            RunKind::Solo | RunKind::Custom(_) | RunKind::Autopilot | RunKind::Challenge(_) => {}
        }
        run
    }

    pub fn is_autopilot(&self) -> bool {
        match self.kind {
            RunKind::Autopilot => true,
            RunKind::Solo | RunKind::Custom(_) | RunKind::Challenge(_) | RunKind::Practice(..) => {
                false
            }
        }
    }

    pub fn driver_name(&self) -> &str {
        self.driver.as_deref().unwrap_or("You")
    }

    pub fn is_short_of_time(&self) -> bool {
        self.game.time_left() <= LAST_SECONDS
    }

    /// Whether the player has braked, and has pressed no pedal since.
    pub fn is_coasting(&self) -> bool {
        if self.driver.is_some() || self.game.is_stalled() || self.is_boosting() {
            return false;
        }
        let mut latest_first = self.recording.keys().iter().rev().enumerate();
        latest_first
            .find(|(_, keys)| keys.contains(Keys::LEFT) || keys.contains(Keys::RIGHT))
            .is_some_and(|(age, keys)| keys.contains(Keys::LEFT) && age >= COAST_TICKS)
    }

    /// The entries of the last `ticks` ticks, newest first.
    pub fn recent(&self, ticks: u32) -> impl Iterator<Item = &LogEntry> {
        self.log.iter().rev().take_while(move |entry| self.age(entry) < ticks)
    }

    fn age(&self, entry: &LogEntry) -> u32 {
        self.game.ticks_played() - entry.tick
    }

    pub fn reward(&self) -> Option<Reward> {
        if self.game.is_stalled() || self.game.is_game_over() {
            return None;
        }
        self.recent(REWARD_TICKS).find_map(|entry| {
            let text = match entry.note {
                Note::Event(Event::NearMiss(1)) => "NEAR MISS".to_owned(),
                Note::Event(Event::NearMiss(chain)) => format!("CHAIN x{chain}"),
                Note::Event(Event::CornerExit(lanes @ 1..)) => {
                    format!("BOOST +{} s", boost_seconds(lanes))
                }
                _ => return None,
            };
            Some(Reward { age: self.age(entry), text })
        })
    }

    /// `None` outside a corner.
    pub fn drift(&self) -> Option<Drift> {
        let corner = self.game.corner()?;
        let slip = self.game.tour()?.slip.amount / Slip::SLIDE;
        Some(Drift { outside: corner.outside(), slip, is_growing: self.game.slipping().is_some() })
    }

    fn is_boosting(&self) -> bool {
        self.game.tour().is_some_and(|tour| tour.boost.is_burning)
    }

    /// The sounds of the latest tick.
    pub fn sounds(&self) -> impl Iterator<Item = Sound> {
        let tick = self.game.tick_number();
        // One count as each second of the countdown begins.
        let count =
            (tick < 0 && (tick - 1) % i64::from(TICKS_PER_SECOND) == 0).then_some(Sound::Count);
        let notes = self.recent(1).filter_map(|entry| self.sound_of(&entry.note));
        let has_finished = self.game.game_over() == Some(GameOver::Finished);
        let finish = (has_finished && self.game.road.are_rivals_ready())
            .then(|| self.game.medal().map_or(Sound::Go, |_| Sound::Medal));
        let squeals =
            self.game.slipping().is_some() && self.game.ticks_played().is_multiple_of(SQUEAL_TICKS);
        count.into_iter().chain(notes).chain(finish).chain(squeals.then_some(Sound::Squeal))
    }

    fn sound_of(&self, note: &Note) -> Option<Sound> {
        match note {
            Note::Start if self.game.tick_number() == 0 => Some(Sound::Go),
            Note::ShortOfTime => Some(Sound::Count),
            Note::Boost => Some(Sound::Boost),
            Note::Passed(_) => Some(Sound::Pass),
            Note::Event(Event::CoinTaken(_)) => Some(Sound::Coin),
            Note::Event(Event::CornerExit(1..)) => Some(Sound::PartShift),
            Note::Event(Event::NearMiss(chain)) => Some(Sound::NearMiss(*chain)),
            Note::Event(Event::Crash(cars)) if cars.iter().any(Car::is_player) => {
                Some(Sound::Crash)
            }
            Note::Event(Event::TimeUp) => Some(Sound::Loss),
            _ => None,
        }
    }

    /// Returns what happened.
    pub fn tick(&mut self, keys: Keys) -> Vec<Event> {
        let was_short = self.is_short_of_time();
        let was_boosting = self.is_boosting();
        if self.game.ticks_played() == 0 {
            // So that a turn in the very first tick has a lane to slide from.
            self.slides.follow(&self.game, &[]);
        }
        if keys.contains(Keys::UP) != keys.contains(Keys::DOWN) {
            self.swerve = if keys.contains(Keys::UP) { -1.0 } else { 1.0 };
        }
        let events = self.recording.tick(&mut self.game, keys);
        for event in &events {
            match event {
                Event::CoinTaken(_) => self.coins += 1,
                Event::Crash(cars)
                    if self.game.is_game_over() && cars.iter().any(Car::is_player) =>
                {
                    self.wreckage.clone_from(cars);
                }
                _ => {}
            }
            if *event != Event::CornerExit(0) {
                self.note(Note::Event(event.clone()));
            }
        }
        self.slides.follow(&self.game, &self.wreckage);
        let velocity = self.game.player().velocity();
        self.top_speed = self.top_speed.max(velocity);
        self.steady_velocity =
            self.steady_velocity.clamp(velocity - VELOCITY_SLACK, velocity + VELOCITY_SLACK);
        if self.is_short_of_time() && !was_short {
            self.note(Note::ShortOfTime);
        }
        if self.is_boosting() && !was_boosting {
            self.note(Note::Boost);
        }
        events
    }

    pub fn note(&mut self, note: Note) {
        if self.log.len() == MAX_LOG {
            self.log.pop_front();
        }
        self.log.push_back(LogEntry { tick: self.game.ticks_played(), note });
    }
}
