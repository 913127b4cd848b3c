//! The choices before a race, while the cars wait on the grid.

use crate::dice::Die;
use crate::messages;
use crate::rival::Rival;
use crate::setup::{DiceSetup, Players};
use crate::tui::input::LEFT_RIGHT;
use crate::tui::prelude::*;
use crate::tui::session::Session;
use crate::tui::widgets::form::{Field, Form};
use crate::tui::widgets::menu::moved;
use crate::tui::widgets::middle;
use crate::util::named::Named;

/// One more than the largest roll has, so that a number too large can be seen.
const MAX_DIGITS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Die,
    Players,
    Opponent,
    /// One race, or the other thing that the form leads to: the cup, or the player's mistakes.
    Play,
}

/// Where Enter leads.
pub enum Submitted {
    Race,
    Cup,
    Mistakes,
}

pub struct SetupForm {
    rows: &'static [Row],
    selected: usize,
    /// The number of a fixed die. With none, the die is random.
    typed: String,
    is_one_race: bool,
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

    pub fn new(setup: &DiceSetup) -> Self {
        let rows: &[Row] = if setup.is_rally() {
            &[Row::Opponent, Row::Play]
        } else {
            &[Row::Die, Row::Players, Row::Play]
        };
        Self { rows, selected: 0, typed: String::new(), is_one_race: true, refusal: None }
    }

    /// Edits the setup.
    pub fn act(&mut self, action: Action, setup: &mut DiceSetup) -> Option<Submitted> {
        self.selected = moved(self.selected, self.rows.len(), action);
        match action {
            Action::Click(row) => self.selected = row,
            Action::Left => self.change(-1, setup),
            Action::Right => self.change(1, setup),
            Action::ClickArrow { row, step } => {
                self.selected = row;
                self.change(step, setup);
            }
            Action::Digit(digit @ 1..=2) if self.row() == Row::Players => {
                self.change(isize::from(digit) - 1, setup);
            }
            Action::Digit(digit) if self.rows[0] == Row::Die && self.typed.len() < MAX_DIGITS => {
                self.selected = 0;
                self.typed.push(char::from(b'0' + digit));
            }
            Action::Erase => _ = self.typed.pop(),
            _ => {}
        }
        let die = self.typed.parse().map_or(Ok(Die::RANDOM), Die::fixed);
        setup.die = die.ok();
        self.refusal = die.err().map(|reason| format!("That die cannot be used: {reason}."));
        match action {
            Action::Confirm if self.is_one_race => die.is_ok().then_some(Submitted::Race),
            Action::Confirm if setup.is_rally() => Some(Submitted::Mistakes),
            Action::Confirm => Some(Submitted::Cup),
            _ => None,
        }
    }

    fn row(&self) -> Row {
        self.rows[self.selected]
    }

    fn change(&mut self, step: isize, setup: &mut DiceSetup) {
        match self.row() {
            Row::Die => {
                let roll = self.typed.parse().unwrap_or(0_usize).saturating_add_signed(step);
                let roll = roll.min(Die::MAX_FIXED as usize);
                self.typed = if roll == 0 { String::new() } else { roll.to_string() };
            }
            Row::Players => setup.players = if step > 0 { Players::Two } else { Players::One },
            Row::Opponent => {
                // The second player comes after the last rival.
                let rivals = Rival::all();
                let index = setup.rival.map_or(rivals.len(), |rival| rival as usize);
                setup.rival = rivals.get(index.saturating_add_signed(step)).copied();
                setup.players = if setup.rival.is_some() { Players::One } else { Players::Two };
            }
            Row::Play => self.is_one_race = step < 0,
        }
    }

    fn field(&self, row: Row, setup: &DiceSetup) -> Field {
        match row {
            Row::Die if self.typed.is_empty() => Field::stepped("Die", "random"),
            Row::Die => Field::stepped("Die", format!("always {}", self.typed)),
            Row::Players => {
                Field::stepped("Players", if setup.players == Players::Two { 2 } else { 1 })
            }
            Row::Opponent => {
                Field::stepped("Opponent", setup.rival.map_or("Player 2", Rival::driver))
            }
            Row::Play if self.is_one_race => Field::stepped("Play", "one race"),
            Row::Play => {
                Field::stepped("Play", if setup.is_rally() { "my mistakes" } else { "the cup" })
            }
        }
    }

    fn about(&self, setup: &DiceSetup, session: &Session) -> String {
        match (self.row(), setup.rival) {
            (Row::Die, _) => "Type a number for a fixed die.".to_owned(),
            (Row::Players, _) => "Two players share the keyboard.".to_owned(),
            (Row::Opponent, Some(rival)) => {
                format!("Rival {} of 5, on a new track.", rival as usize + 1)
            }
            (Row::Opponent, None) => "You take turns at one keyboard.".to_owned(),
            (Row::Play, _) if setup.is_rally() => {
                messages::mistakes_left(&session.records, session.today)
            }
            (Row::Play, _) => "The cup is matches against 5 rivals.".to_owned(),
        }
    }

    pub fn draw(
        &self,
        setup: &DiceSetup,
        area: Rect,
        buffer: &mut Buffer,
        session: &Session,
        ui: Ui,
    ) {
        let fields: Vec<_> = self.rows.iter().map(|&row| self.field(row, setup)).collect();
        let count = to_u16(fields.len());
        let gap = u16::from(area.height >= count + 3);
        let rows = [Length(count), Length(1), Length(gap), Length(1)];
        let [list, text, _, start] =
            middle(area, 38, count + 2 + gap).layout(&Layout::vertical(rows));
        Form { fields: &fields, selected: self.selected, value_width: 12, gap: 0, ui }
            .render(middle(list, 29, list.height), buffer);
        Line::from(self.about(setup, session).fg(ui.theme.muted)).centered().render(text, buffer);
        let prompt = format!("{} starts", ui.keymap.name(Action::Confirm));
        Line::from(prompt.fg(ui.theme.accent).bold()).centered().render(start, buffer);
        ui.clicks.add(start, Action::Confirm);
    }
}
