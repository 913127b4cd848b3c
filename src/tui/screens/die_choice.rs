//! The choice between a random die and a fixed one.

use ratatui::style::Stylize;

use super::rules;
use crate::dice::Die;
use crate::num::unsigned;
use crate::setup::{DiceSetup, Players};
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::Surface;
use crate::tui::paint::palette::{GOLD, RED};
use crate::tui::scene::{Goto, Scene};
use crate::tui::session::Session;
use crate::tui::widgets::choices::item;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::poster;

/// One more than the largest roll has, so that a number too large can be seen.
const MOST_DIGITS: usize = 5;

#[derive(Clone)]
pub struct DieChoice {
    players: Players,
    fixed: bool,
    typed: String,
    /// Why the last Enter was refused.
    refusal: Option<String>,
}

impl DieChoice {
    pub fn new(players: Players) -> Self {
        Self { players, fixed: false, typed: String::new(), refusal: None }
    }

    fn die(&self) -> Result<Die, String> {
        if !self.fixed {
            return Ok(Die::RANDOM);
        }
        let allowed = format!("Type a number from 1 to {}", Die::MAX_FIXED);
        let roll = self.typed.parse().map_err(|_| format!("{allowed}."))?;
        Die::fixed(roll).map_err(|error| format!("{allowed}: {error}."))
    }

    /// Lets the arrows alone set a number.
    fn nudge(&mut self, step: i64) {
        let roll = self.typed.parse().unwrap_or(0) + step;
        self.typed = roll.clamp(1, Die::MAX_FIXED.into()).to_string();
    }
}

impl Scene for DieChoice {
    fn act(&mut self, action: Action, _session: &mut Session) -> Option<Goto> {
        self.refusal = None;
        match action {
            Action::Back => return Some(Goto::Title),
            Action::Confirm => match self.die() {
                Ok(die) => {
                    return Some(Goto::Race(DiceSetup {
                        die: Some(die),
                        players: self.players,
                        coach: false,
                    }));
                }
                Err(reason) => self.refusal = Some(reason),
            },
            Action::Up => self.fixed = false,
            Action::Down => self.fixed = true,
            Action::Left if self.fixed => self.nudge(-1),
            Action::Right if self.fixed => self.nudge(1),
            Action::Digit(digit) => {
                self.fixed = true;
                self.typed.push(char::from(b'0' + digit));
                self.typed.truncate(MOST_DIGITS);
            }
            Action::Erase => {
                self.typed.pop();
            }
            _ => {}
        }
        None
    }

    fn draw(&self, surface: &mut Surface, _session: &Session) {
        let blurb = match &self.refusal {
            Some(reason) => reason,
            None if self.fixed => {
                "Every roll of both cars is the number that you type, from 1 to 1000."
            }
            None => "A fair die: each roll is from 1 to 6. Or type a number for a fixed one.",
        };
        poster::draw(surface, "Choose the die", blurb, |list, spacing| {
            let (width, top) = (unsigned(list.width), list.height / 2 - 1);
            list.text(0, top, item("Random die", !self.fixed, width, GOLD));
            list.text(
                0,
                top + 2,
                item(&format!("Fixed die: {}_", self.typed), self.fixed, width, GOLD),
            );
            if self.refusal.is_some() {
                list.text(2, top + 2 + spacing, "Not a roll".fg(RED).bold());
            }
        });
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![
            (keys::CONFIRM, "start"),
            (keys::BACK, "back"),
            (keys::UP_DOWN, "choose"),
            (keys::DIGITS, "type"),
        ];
        if self.fixed {
            hints.extend([(keys::LEFT_RIGHT, "change"), (keys::ERASE, "erase")]);
        }
        hints
    }

    fn rules(&self) -> Vec<Entry> {
        rules::dice(self.players)
    }
}
