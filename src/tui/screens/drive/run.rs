//! A run in progress: the game, who drives it, and what has happened so far.

use std::collections::VecDeque;

use ratatui::style::Color;

use super::controls::Controls;
use crate::highway::autopilot::Autopilot;
use crate::highway::{Car, CarGame, Coin, Event, TICKS_PER_SECOND};
use crate::records::Entry;
use crate::setup::HighwaySetup;
use crate::tui::paint::palette::{GOLD, MUTED, RED};

/// The clock warns from here on.
const LAST_SECONDS: f64 = 10.0;
const LONGEST_LOG: usize = 8;

#[derive(Debug, Clone)]
pub struct Run {
    pub setup: HighwaySetup,
    pub seed: u64,
    pub game: CarGame,
    pub controls: Controls,
    pilot: Option<Autopilot>,
    /// The newest line is last.
    pub log: VecDeque<(String, Color)>,
    /// The last coin taken, and the tick in which it was.
    pub pickup: Option<(Coin, u32)>,
    /// The cars of the player's crash, which the rules have taken off the road.
    pub wreckage: Vec<Car>,
    /// Whether any tick was run by hand.
    pub stepped: bool,
    /// The run as it went into the records.
    pub entry: Option<Entry>,
}

impl Run {
    pub fn new(setup: HighwaySetup, seed: u64) -> Self {
        let driver = if setup.autopilot { "The autopilot" } else { &setup.settings.name };
        let greeting = match setup.daily {
            Some(day) => format!("{driver} takes the wheel on the daily road of {day}."),
            None => format!("{driver} takes the wheel. Coins give points and time."),
        };
        Self {
            game: CarGame::new(setup.settings.clone(), seed),
            controls: Controls::default(),
            pilot: setup.autopilot.then(Autopilot::new),
            log: [(greeting, MUTED)].into(),
            pickup: None,
            wreckage: Vec::new(),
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
            None => self.controls.next_tick(),
        };
        let was_short = self.is_short_of_time();
        self.game.update_keystrokes(keys);
        for event in self.game.tick() {
            self.note(event);
        }
        if self.is_short_of_time() && !was_short {
            self.write("Ten seconds left. Find a coin!", RED);
        }
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::CoinTaken(coin) => {
                self.write(
                    &format!("Coin: +{} points, +{:.1}s", coin.score_bonus(), coin.time_bonus()),
                    GOLD,
                );
                self.pickup = Some((coin, self.game.ticks_played()));
            }
            Event::Crash(cars) => {
                let names: Vec<_> = cars.iter().map(|car| car.driver().name()).collect();
                self.write(&format!("{} crashed.", names.join(" and ")), RED);
                if cars.iter().any(Car::is_player) {
                    self.wreckage = cars;
                }
            }
            Event::TimeUp => self.write("The clock ran out.", RED),
        }
    }

    fn write(&mut self, line: &str, color: Color) {
        let seconds = self.game.ticks_played() / TICKS_PER_SECOND;
        if self.log.len() == LONGEST_LOG {
            self.log.pop_front();
        }
        self.log.push_back((format!("{}:{:02}  {line}", seconds / 60, seconds % 60), color));
    }
}
