//! The choices before a race, while the cars wait on the grid.

use crate::dice::{Die, Rival};
use crate::setup::{DiceSetup, Players};
use crate::tui::widgets::form::{Field, Form};
use crate::tui::widgets::prelude::*;

/// One more than the largest roll has, so that a number too large can be seen.
const MAX_DIGITS: usize = 5;

#[derive(Default)]
pub struct SetupForm {
    /// A classic race has the die and then the players. A rally has only the opponent.
    row: usize,
    /// The number of a fixed die. With none, the die is random.
    typed: String,
    /// Why the last Enter was refused.
    pub refusal: Option<String>,
}

impl SetupForm {
    pub const HINTS: [Hint; 4] = [
        Hint::new(&[Action::Confirm], "start"),
        Hint::BACK,
        Hint::new(LEFT_RIGHT, "change"),
        Hint::CHOOSE_ROW,
    ];

    /// Edits the setup. Returns whether the race is to start.
    pub fn act(&mut self, action: Action, setup: &mut DiceSetup) -> bool {
        match action {
            Action::Up => self.row = 0,
            Action::Down => self.row = (!setup.is_rally()).into(),
            Action::Click(row) => self.row = row,
            Action::Left => self.change(-1, setup),
            Action::Right => self.change(1, setup),
            Action::Nudge(row, step) => {
                self.row = row;
                self.change(step, setup);
            }
            _ if setup.is_rally() => {}
            Action::Digit(digit @ 1..=2) if self.row == 1 => {
                self.change(isize::from(digit) - 1, setup);
            }
            Action::Digit(digit) if self.typed.len() < MAX_DIGITS => {
                self.row = 0;
                self.typed.push(char::from(b'0' + digit));
            }
            Action::Erase => _ = self.typed.pop(),
            _ => {}
        }
        let die = self.typed.parse().map_or(Ok(Die::RANDOM), Die::fixed);
        setup.die = die.ok();
        self.refusal = die.err().map(|reason| format!("That die cannot be used: {reason}."));
        action == Action::Confirm && die.is_ok()
    }

    fn change(&mut self, step: isize, setup: &mut DiceSetup) {
        if setup.is_rally() {
            // The second player comes after the last rival.
            let rivals = Rival::all();
            let index = setup.rival.map_or(rivals.len(), |rival| rival as usize);
            setup.rival = rivals.get(index.saturating_add_signed(step)).copied();
            setup.players = if setup.rival.is_some() { Players::One } else { Players::Two };
        } else if self.row == 1 {
            setup.players = if step > 0 { Players::Two } else { Players::One };
        } else {
            let roll = self
                .typed
                .parse()
                .unwrap_or(0_usize)
                .saturating_add_signed(step)
                .min(Die::MAX_FIXED as usize);
            self.typed = if roll == 0 { String::new() } else { roll.to_string() };
        }
    }

    pub fn draw(&self, setup: &DiceSetup, area: Rect, buffer: &mut Buffer, ui: Ui) {
        let die = if self.typed.is_empty() {
            "random".to_owned()
        } else {
            format!("always {}", self.typed)
        };
        let (fields, about) = if setup.is_rally() {
            let about = setup.rival.map_or("You take turns at one keyboard.".to_owned(), |rival| {
                format!("Rival {} of 5, on a new track.", rival as usize + 1)
            });
            (vec![Field::stepped("Opponent", setup.rival.map_or("Player 2", Rival::driver))], about)
        } else {
            let about =
                ["Type a number for a fixed die.", "Two players share the keyboard."][self.row];
            (
                vec![
                    Field::stepped("Die", die),
                    Field::stepped("Players", setup.players as usize + 1),
                ],
                about.to_owned(),
            )
        };
        let gap = u16::from(area.height >= 5);
        let rows = [Length(to_u16(fields.len())), Length(1), Length(gap), Length(1)];
        let [list, text, _, start] =
            middle(area, 32, to_u16(fields.len()) + 2 + gap).layout(&Layout::vertical(rows));
        Form { fields: &fields, selected: self.row, value_width: 12, gap: 0, ui }
            .render(middle(list, 29, list.height), buffer);
        Line::from(about.fg(ui.theme.muted)).centered().render(text, buffer);
        let prompt = format!("{} starts the race", ui.keymap.name(Action::Confirm));
        Line::from(prompt.fg(ui.theme.accent).bold()).centered().render(start, buffer);
        ui.clicks.add(start, Action::Confirm);
    }
}
