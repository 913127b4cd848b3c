//! The cup: its five rivals, and the ways to race each.

mod podium;
mod profile;

use ratatui::widgets::Wrap;

use crate::messages::stars;
use crate::profile::records::{Records, SavedMatch};
use crate::races::CupRace;
use crate::setup::{DiceSetup, Players};
use crate::tui::input::{Keymap, UP_DOWN};
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::style::Character;
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::menu::{Choices, Menu, is_move, moved};
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Panel, middle};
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
    /// The index of the selected rival. `None` stands for the next rival to beat.
    selected: Option<usize>,
    modes: Choices<Mode>,
}

struct Areas {
    top: Rect,
    home: Rect,
    /// Holds the list, the habit and the buttons.
    panel: Rect,
    list: Rect,
    /// The habit is shown only if there is no room for the profile.
    habit: Rect,
    buttons: Rect,
    profile: Option<Rect>,
    /// The empty rows between two rivals in the list.
    gap: u16,
}

impl Areas {
    fn new(area: Rect) -> Self {
        let is_wide = area.width >= 76 && area.height >= 19;
        let gap = u16::from(area.height >= 44);
        let panel_height = if is_wide { 10 + 8 * gap } else { area.height.min(17) - 1 };
        let panel_width = if is_wide { 36 + 14 * gap } else { area.width };
        let [top, home, bottom] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(panel_height)]));
        let [panel, profile] = bottom.layout(&Layout::horizontal([Length(panel_width), Fill(1)]));
        let rows = Layout::vertical([Length(5 + 4 * gap), Fill(1), Length(1)]).spacing(gap);
        let [list, habit, buttons] = Panel::inner(panel).layout(&rows);
        Self {
            top,
            home,
            panel,
            list,
            habit: middle(habit, habit.width, 2),
            buttons: Rect { x: panel.x + 1, width: panel.width - 2, ..buttons },
            profile: is_wide.then_some(profile),
            gap,
        }
    }
}

/// The index of the first rival who is not beaten, or else of the last.
fn first_unbeaten(records: &Records) -> usize {
    let characters = Character::all();
    characters
        .iter()
        .position(|character| !records.cup(character.rival()).beaten)
        .unwrap_or(characters.len() - 1)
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

    fn route(character: &Character, mode: Mode, session: &mut Session) -> Route {
        let setup = DiceSetup { track: Some(character.home().clone()), ..DiceSetup::default() };
        let rival = Some(character.rival());
        match mode {
            Mode::Match => CupRace::plan(DiceSetup { rival, ..setup }, session.context()).into(),
            Mode::Single => Route::SingleRace(DiceSetup { rival, ..setup }),
            Mode::TwoPlayers => Route::SingleRace(DiceSetup { players: Players::Two, ..setup }),
        }
    }

    fn rivals<'a>(records: &Records, selected: usize, ui: Ui<'a>) -> Menu<'a> {
        let characters = Character::all().iter().enumerate();
        let labels = characters.map(|(index, character)| Self::label(index, character, records));
        Menu::new(labels, selected, ui).on_click(Action::Select)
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
        let first_unbeaten = first_unbeaten(&session.records);
        let last = Character::all().len() - 1;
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
                return Some(Transition::Push(Self::route(
                    &Character::all()[selected],
                    mode,
                    session,
                )));
            }
        };
        self.selected = Some(index.min(last));
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let records = &session.records;
        let selected = self.selected.unwrap_or(first_unbeaten(records));
        let character = &Character::all()[selected];
        let areas = Areas::new(area);

        let stars = total_stars(records).fg(ui.theme.muted);
        let bar = TopBar { right: stars.into(), ..TopBar::new("The cup", ui.theme) };
        frame.render_widget(&bar, areas.top);
        frame.render_widget(&HomeView { character, ui }, areas.home);
        frame.render_widget(&Panel::new("First to two wins", ui.theme), areas.panel);
        frame.render_widget(&Self::rivals(records, selected, ui).gap(areas.gap), areas.list);
        if let Some(profile) = areas.profile {
            frame.render_widget(&Profile { character, ui }, profile);
        } else {
            let habit = Paragraph::new(character.habit()).wrap(Wrap { trim: true });
            frame.render_widget(habit.style(ui.theme.muted), areas.habit);
        }
        if selected <= first_unbeaten(records) {
            frame.render_widget(&self.modes.buttons(ui), areas.buttons);
        } else {
            let advice = format!("Beat {} first", Character::all()[selected - 1].name());
            frame.render_widget(advice.fg(ui.theme.warning).into_centered_line(), areas.buttons);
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
