//! A run in progress: the game, who drives it, and what has happened so far.

use std::collections::VecDeque;
use std::rc::Rc;

use super::controls::Controls;
use super::ghost::Ghost;
use super::slides::Slides;
use crate::highway::autopilot::Autopilot;
use crate::highway::recording::Recording;
use crate::highway::tour::Time;
use crate::highway::{Car, CarGame, Event, Keys, RunResult};
use crate::setup::HighwaySetup;
use crate::store::records::Entry;

/// The clock warns from here on.
const LAST_SECONDS: f64 = 10.0;
const LONGEST_LOG: usize = 8;

/// Something for the log.
#[derive(Debug, Clone)]
pub enum Note {
    Start,
    ShortOfTime,
    Event(Event),
}

#[derive(Debug, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "none depends on another")]
pub struct Run {
    pub setup: HighwaySetup,
    pub game: CarGame,
    pub recording: Recording,
    pub ghost: Option<Rc<Ghost>>,
    pub shows_ghost: bool,
    /// Whether the stage still has something to teach this player.
    pub shows_tips: bool,
    /// The times at a stage's checkpoints of the rival, or else of the player's best.
    pub best_splits: Vec<Time>,
    pub controls: Controls,
    pilot: Option<Autopilot>,
    /// What happened in which tick, with the newest last.
    pub log: VecDeque<(u32, Note)>,
    /// The cars of the player's crash, which the rules have taken off the road.
    pub wreckage: Vec<Car>,
    pub slides: Slides,
    pub coins: u32,
    pub top_speed: f64,
    /// The best result of its table before it went into the records.
    pub earlier_best: Option<RunResult>,
    /// Whether it was taken over from a replay.
    pub is_practice: bool,
    /// Whether any tick was run by hand.
    pub stepped: bool,
    /// The run as it went into the records.
    pub entry: Option<Entry>,
}

impl Run {
    pub fn new(setup: HighwaySetup, seed: u64) -> Self {
        let game = setup.game(seed);
        Self {
            recording: Recording::of(&game),
            game,
            ghost: None,
            shows_ghost: true,
            shows_tips: false,
            best_splits: Vec::new(),
            is_practice: false,
            controls: Controls::default(),
            pilot: setup.autopilot.then(Autopilot::new),
            log: [(0, Note::Start)].into(),
            wreckage: Vec::new(),
            slides: Slides::default(),
            coins: 0,
            top_speed: 0.0,
            earlier_best: None,
            stepped: false,
            entry: None,
            setup,
        }
    }

    pub fn is_short_of_time(&self) -> bool {
        self.game.time_left() <= LAST_SECONDS
    }

    /// The ghost, unless it is switched off.
    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_deref().filter(|_| self.shows_ghost)
    }

    /// The ghost of a challenge, whether it is shown or not.
    pub fn rival(&self) -> Option<&Ghost> {
        self.ghost.as_deref().filter(|_| self.setup.rival.is_some())
    }

    /// The events of the last so many ticks, newest first.
    pub fn recent(&self, ticks: u32) -> impl Iterator<Item = &Event> {
        let notes =
            self.log.iter().rev().take_while(move |(at, _)| self.game.ticks_played() - at < ticks);
        notes.filter_map(|(_, note)| if let Note::Event(event) = note { Some(event) } else { None })
    }

    /// Runs a tick with the keys of whoever drives.
    pub fn tick(&mut self) -> Vec<Event> {
        let keys = match &mut self.pilot {
            Some(pilot) => pilot.keys(&self.game),
            None => self.controls.next_tick(&self.game),
        };
        self.play(keys)
    }

    /// Returns what happened.
    pub fn play(&mut self, keys: Keys) -> Vec<Event> {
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
        if self.log.len() == LONGEST_LOG {
            self.log.pop_front();
        }
        self.log.push_back((self.game.ticks_played(), note));
    }
}
