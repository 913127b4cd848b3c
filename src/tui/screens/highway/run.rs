//! A run in progress: the game, who drives it, and what has happened so far.

use std::collections::VecDeque;

use super::controls::Controls;
use super::slides::Slides;
use crate::highway::autopilot::Autopilot;
use crate::highway::{Car, CarGame, Coin, Event};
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
pub struct Run {
    pub setup: HighwaySetup,
    pub seed: u64,
    pub game: CarGame,
    pub controls: Controls,
    pilot: Option<Autopilot>,
    /// What happened in which tick, with the newest last.
    pub log: VecDeque<(u32, Note)>,
    /// The last coin taken, and the tick in which it was.
    pub pickup: Option<(Coin, u32)>,
    /// The cars of the player's crash, which the rules have taken off the road.
    pub wreckage: Vec<Car>,
    pub slides: Slides,
    pub coins: u32,
    pub top_speed: f64,
    /// The best score of its table before it went into the records.
    pub earlier_best: Option<u64>,
    /// Whether any tick was run by hand.
    pub stepped: bool,
    /// The run as it went into the records.
    pub entry: Option<Entry>,
}

impl Run {
    pub fn new(setup: HighwaySetup, seed: u64) -> Self {
        Self {
            game: CarGame::new(setup.settings.clone(), seed),
            controls: Controls::default(),
            pilot: setup.autopilot.then(Autopilot::new),
            log: [(0, Note::Start)].into(),
            pickup: None,
            wreckage: Vec::new(),
            slides: Slides::default(),
            coins: 0,
            top_speed: 0.0,
            earlier_best: None,
            stepped: false,
            entry: None,
            setup,
            seed,
        }
    }

    pub fn is_short_of_time(&self) -> bool {
        self.game.time_left() <= LAST_SECONDS
    }

    pub fn tick(&mut self) {
        let keys = match &mut self.pilot {
            Some(pilot) => pilot.keys(&self.game),
            None => self.controls.next_tick(&self.game),
        };
        let was_short = self.is_short_of_time();
        if self.game.ticks_played() == 0 {
            // So that a turn in the very first tick has a lane to slide from.
            self.slides.follow(&self.game, &[]);
        }
        self.game.update_keystrokes(keys);
        for event in self.game.tick() {
            match &event {
                Event::CoinTaken(coin) => {
                    self.coins += 1;
                    self.pickup = Some((coin.clone(), self.game.ticks_played()));
                }
                Event::Crash(cars) if cars.iter().any(Car::is_player) => {
                    self.wreckage.clone_from(cars);
                }
                _ => {}
            }
            self.note(Note::Event(event));
        }
        self.slides.follow(&self.game, &self.wreckage);
        self.top_speed = self.top_speed.max(self.game.player().velocity());
        if self.is_short_of_time() && !was_short {
            self.note(Note::ShortOfTime);
        }
    }

    fn note(&mut self, note: Note) {
        if self.log.len() == LONGEST_LOG {
            self.log.pop_front();
        }
        self.log.push_back((self.game.ticks_played(), note));
    }
}
