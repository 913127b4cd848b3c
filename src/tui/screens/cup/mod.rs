//! The cup: its five rivals, and the ways to race each.

mod podium;
mod profile;

use ratatui::widgets::Wrap;

use crate::profile::records::{Records, SavedMatch};
use crate::setup::{DiceMode, DiceSetup, Players};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::menu::{Choices, Menu, is_move, moved};
use crate::tui::widgets::stars;
pub use podium::PodiumScreen;
use profile::{HomeView, Profile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mode {
    Match,
    Single,
    TwoPlayers,
}

const MODES: &[(Mode, &str)] =
    &[(Mode::Match, "Match"), (Mode::Single, "One race"), (Mode::TwoPlayers, "Two players")];

pub struct CupScreen {
    /// Until the player moves it, it is on the next rival to beat.
    selected: Option<usize>,
    modes: Choices<Mode>,
}

/// The index of the first rival who is not beaten, or else of the last.
fn first_unbeaten(records: &Records) -> usize {
    let cast = Character::all();
    cast.iter()
        .position(|character| !records.cup(character.rival()).beaten)
        .unwrap_or(cast.len() - 1)
}

fn total_stars(records: &Records) -> String {
    let won: usize = Character::all()
        .iter()
        .map(|character| usize::from(records.cup(character.rival()).stars.min(3)))
        .sum();
    format!("{won} of {} stars", 3 * Character::all().len())
}

impl CupScreen {
    pub fn new() -> Self {
        Self { selected: None, modes: Choices::new(MODES) }
    }

    fn route(character: &Character, mode: Mode) -> Route {
        let setup = DiceSetup { track: Some(character.home().clone()), ..DiceSetup::default() };
        let rival = Some(character.rival());
        let setup = match mode {
            Mode::Match => DiceSetup { mode: DiceMode::Cup, rival, ..setup },
            Mode::Single => DiceSetup { rival, ..setup },
            Mode::TwoPlayers => DiceSetup { players: Players::Two, ..setup },
        };
        Route::Dice(setup, RaceStart::Now)
    }

    fn label(index: usize, character: &Character, records: &Records) -> String {
        let record = records.cup(character.rival());
        let state = match record.current.as_ref().map(SavedMatch::score) {
            _ if index > first_unbeaten(records) => "locked".to_owned(),
            Some(score) => {
                format!("{} {}-{}", stars(record.stars), score.won, score.lost)
            }
            None => stars(record.stars),
        };
        format!("{} {:7}{:9}{state}", index + 1, character.name(), character.home().name)
    }
}

impl Screen for CupScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let (first_unbeaten, last) = (first_unbeaten(&session.records), Character::all().len() - 1);
        let selected = self.selected.unwrap_or(first_unbeaten);
        let index = match action {
            Action::Back => return Some(Transition::Pop),
            _ if is_move(action) => moved(selected, last + 1, action),
            Action::Digit(digit) => {
                usize::from(digit).checked_sub(1).filter(|&index| index <= last)?
            }
            Action::Select(index) => index,
            _ => {
                let mode = self.modes.act(action).filter(|_| selected <= first_unbeaten)?;
                // After a win, the selection then moves on to the next rival.
                self.selected.take_if(|_| selected == first_unbeaten);
                return Some(Transition::Push(Self::route(&Character::all()[selected], mode)));
            }
        };
        self.selected = Some(index.min(last));
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let (records, cast, theme) = (&session.records, Character::all(), ui.theme);
        let selected = self.selected.unwrap_or(first_unbeaten(records));
        let (character, is_wide, gap) =
            (&cast[selected], area.width >= 76 && area.height >= 19, u16::from(area.height >= 44));
        let panel_rows = if is_wide { 10 + 8 * gap } else { area.height.min(17) - 1 };
        let [top, view, panels] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(panel_rows)]));
        let bar = TopBar {
            right: total_stars(records).fg(theme.muted).into(),
            ..TopBar::new("The cup", theme)
        };
        frame.render_widget(&bar, top);
        frame.render_widget(&HomeView { character, ui }, view);

        let [ladder, profile] = panels.layout(&Layout::horizontal([
            Length(if is_wide { 36 + 14 * gap } else { area.width }),
            Fill(1),
        ]));
        frame.render_widget(&Panel::new("First to two wins", theme), ladder);
        let rows = [Length(5 + 4 * gap), Fill(1), Length(1)];
        let [list, text, buttons] =
            Panel::inner(ladder).layout(&Layout::vertical(rows).spacing(gap));
        let labels = cast
            .iter()
            .enumerate()
            .map(|(index, character)| Self::label(index, character, records));
        frame.render_widget(
            &Menu::new(labels, selected, ui).gap(gap).on_click(Action::Select),
            list,
        );
        if is_wide {
            frame.render_widget(&Profile { character, ui }, profile);
        } else {
            let habit = Paragraph::new(character.habit()).wrap(Wrap { trim: true });
            frame.render_widget(habit.style(theme.muted), middle(text, text.width, 2));
        }
        let buttons = Rect { x: ladder.x + 1, width: ladder.width - 2, ..buttons };
        if selected <= first_unbeaten(records) {
            frame.render_widget(&self.modes.buttons(ui), buttons);
        } else {
            let advice = format!("Beat {} first", cast[selected - 1].name()).fg(theme.warning);
            frame.render_widget(advice.into_centered_line(), buttons);
        }
    }

    fn status(&self) -> Status {
        Status::new([
            Hint::new(&[Action::Confirm], "race"),
            Hint::BACK,
            Hint::new(UP_DOWN, "rival"),
            Hint::CHOOSE_COLUMN,
        ])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("The cup", keymap)
    }
}
