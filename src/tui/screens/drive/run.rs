//! A run in progress: the game, who drives it, and what has happened so far.

use std::collections::VecDeque;

use jiff::civil::Date;
use ratatui::style::Color;

use super::controls::Controls;
use crate::highway::autopilot::Autopilot;
use crate::highway::{Car, CarGame, Coin, Event, TICKS_PER_SECOND};
use crate::num::floor;
use crate::records::{Board, Entry, GameResult, Unknown};
use crate::setup::HighwaySetup;
use crate::tui::paint::palette::{GOLD, MUTED, RED};
use crate::tui::session::Session;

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
    entry: Option<Entry>,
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

    /// Why the run does not count for the records.
    pub fn uncounted(&self, session: &Session) -> Option<&'static str> {
        let HighwaySetup { autopilot, daily, custom_option, .. } = self.setup;
        let chosen = session.chosen_chance().filter(|_| daily.is_none());
        autopilot
            .then_some("autopilot")
            .or(chosen)
            .or(custom_option)
            .or(self.stepped.then_some("stepped"))
    }

    pub fn score_to_beat(&self, session: &Session) -> Option<u64> {
        let best = session.ledger.records.rivals(&self.board(), self.date(session)).next()?.score;
        self.uncounted(session).is_none().then_some(best)
    }

    pub fn record(&mut self, session: &mut Session) {
        if self.uncounted(session).is_none() {
            let entry = Entry {
                name: self.setup.settings.name.clone(),
                score: self.game.score(),
                distance: floor(self.game.player().distance()).unsigned_abs().into(),
                date: self.date(session),
                seed: self.seed,
                unknown: Unknown::new(),
            };
            session.ledger.add(GameResult::Run(self.board(), entry.clone()));
            self.entry = Some(entry);
        }
    }

    /// The place that the run took in its table, from 1.
    pub fn rank(&self, session: &Session) -> Option<usize> {
        let entry = self.entry.as_ref()?;
        Some(
            1 + session
                .ledger
                .records
                .rivals(&self.board(), entry.date)
                .position(|rival| rival == entry)?,
        )
    }

    fn board(&self) -> Board {
        if self.setup.daily.is_some() { Board::Daily } else { Board::of(&self.setup.settings) }
    }

    /// A daily run belongs to the day of its road, even after midnight.
    fn date(&self, session: &Session) -> Date {
        self.setup.daily.unwrap_or(session.today)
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
                    &format!("Coin: +{} points, +{:.1} s", coin.score_bonus(), coin.time_bonus()),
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
