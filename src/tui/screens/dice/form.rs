//! The choice between a random die and a fixed one.

use crate::dice::Die;
use crate::setup::{DiceSetup, Players};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::TitleBackdrop;
use crate::tui::widgets::menu::Menu;

/// One more than the largest roll has, so that a number too large can be seen.
const MAX_DIGITS: usize = 5;

pub struct DieForm {
    players: Players,
    fixed: bool,
    typed: String,
    /// Why the last Enter was refused.
    refusal: Option<String>,
}

impl DieForm {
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

impl Screen for DieForm {
    fn act(&mut self, action: Action, _session: &mut Session) -> Option<Transition> {
        self.refusal = None;
        self.fixed &= action != Action::Click(0);
        match action {
            Action::Back => return Some(Transition::Pop),
            Action::Click(1) if !self.fixed => self.fixed = true,
            Action::Confirm | Action::Click(_) => match self.die() {
                Ok(die) => {
                    let setup =
                        DiceSetup { die: Some(die), players: self.players, ..DiceSetup::default() };
                    return Some(Transition::Replace(Route::Dice(setup)));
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
                self.typed.truncate(MAX_DIGITS);
            }
            Action::Erase => {
                self.typed.pop();
            }
            _ => {}
        }
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _session: &Session, ui: Ui) {
        let description = match &self.refusal {
            Some(reason) => reason,
            None if self.fixed => {
                "Every roll of both cars is the number that you type, from 1 to 1000."
            }
            None => "A fair die: each roll is from 1 to 6. Or type a number for a fixed one.",
        };
        frame.render_widget(&TitleBackdrop { title: "Choose the die", description, ui }, area);
        let list = TitleBackdrop::list_area(area);
        let [items, refusal] = middle(list, list.width, 4).layout(&Layout::vertical([3, 1]));
        let labels = ["Random die", &format!("Fixed die: {}_", self.typed)];
        frame.render_widget(&Menu::new(labels, self.fixed.into(), ui).gap(1), items);
        if self.refusal.is_some() {
            frame.render_widget("  Not a roll".fg(ui.theme.danger).bold(), refusal);
        }
    }

    fn status(&self) -> Status {
        let mut hints = vec![
            Hint::new(&[Action::Confirm], "start"),
            Hint::BACK,
            Hint::CHOOSE_ROW,
            Hint::new(&[Action::Digit(0), Action::Digit(9)], "type"),
        ];
        if self.fixed {
            hints.extend([Hint::new(LEFT_RIGHT, "change"), Hint::new(&[Action::Erase], "erase")]);
        }
        Status::new(hints)
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::dice(&DiceSetup { players: self.players, ..DiceSetup::default() }, keymap)
    }
}
