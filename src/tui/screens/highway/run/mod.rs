//! A run as a driver or a viewer has seen it so far.

mod ghost;
mod slides;

use std::collections::VecDeque;

use crate::highway::recording::Recording;
use crate::highway::{Car, CarGame, Event, Keys};
use crate::setup::{HighwaySetup, RunKind};
pub use ghost::{Gap, Targets};
use slides::LaneAnimation;

/// The clock shows a warning with this many seconds left.
const LAST_SECONDS: f64 = 10.0;
const MAX_LOG: usize = 8;

/// Something for the log.
#[derive(Debug, Clone)]
pub enum Note {
    Start,
    ShortOfTime,
    Event(Event),
}

#[derive(Debug, Clone)]
pub struct Run {
    pub kind: RunKind,
    pub game: CarGame,
    pub recording: Recording,
    /// What happened in which tick, with the newest last.
    pub log: VecDeque<(u32, Note)>,
    /// The cars of the player's crash, which the rules have taken off the road.
    pub wreckage: Vec<Car>,
    pub slides: LaneAnimation,
    pub coins: u32,
    pub top_speed: f64,
}

impl Run {
    pub fn new(setup: &HighwaySetup) -> Self {
        let game = setup.game();
        let mut run = Self {
            kind: setup.kind.clone(),
            recording: Recording::of(&game),
            game,
            log: [(0, Note::Start)].into(),
            wreckage: Vec::new(),
            slides: LaneAnimation::default(),
            coins: 0,
            top_speed: 0.0,
        };
        if let RunKind::Practice(recording, ticks) = &setup.kind {
            for &keys in &recording.keys()[..recording.settings.countdown as usize + ticks] {
                run.tick(keys);
            }
        }
        run
    }

    pub fn is_short_of_time(&self) -> bool {
        self.game.time_left() <= LAST_SECONDS
    }

    /// The events of the last `ticks` ticks, newest first.
    pub fn recent(&self, ticks: u32) -> impl Iterator<Item = &Event> {
        let notes =
            self.log.iter().rev().take_while(move |(at, _)| self.game.ticks_played() - at < ticks);
        notes.filter_map(|(_, note)| if let Note::Event(event) = note { Some(event) } else { None })
    }

    /// Returns what happened.
    pub fn tick(&mut self, keys: Keys) -> Vec<Event> {
        let was_short = self.is_short_of_time();
        if self.game.ticks_played() == 0 {
            // So that a turn in the very first tick has a lane to slide from.
            self.slides.follow(&self.game, &[]);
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
            self.note(Note::Event(event.clone()));
        }
        self.slides.follow(&self.game, &self.wreckage);
        self.top_speed = self.top_speed.max(self.game.player().velocity());
        if self.is_short_of_time() && !was_short {
            self.note(Note::ShortOfTime);
        }
        events
    }

    fn note(&mut self, note: Note) {
        if self.log.len() == MAX_LOG {
            self.log.pop_front();
        }
        self.log.push_back((self.game.ticks_played(), note));
    }
}
