//! How the race ended.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::state::DiceScreen;
use crate::dice::Outcome;
use crate::plain::phrases;
use crate::setup::Players;
use crate::tui::screens::verdict::verdict;
use crate::tui::session::{Session, Tally};
use crate::tui::theme::{Rgb, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::Card;
use crate::tui::widgets::ending::Ending;

pub fn card<'a>(
    race: &DiceScreen,
    outcome: Outcome,
    ending: &Ending,
    session: &Session,
    ui: Ui<'a>,
) -> Card<'a> {
    let (players, theme, record) = (race.setup.players, ui.theme, &session.ledger.records.dice);
    let streak = format!("Streak {} · best {}", record.streak, record.best_streak).fg(theme.muted);
    let lines = vec![
        phrases::outcome(players, outcome).fg(banner(players, outcome, theme).1).bold().into(),
        Line::default(),
        tally(race, session, theme),
        verdict(race.uncounted(session), &session.ledger, streak, theme),
        Line::default(),
    ];
    Card { lines, buttons: ending.buttons(ui) }
}

/// The results since launch.
pub fn tally(race: &DiceScreen, session: &Session, theme: &Theme) -> Line<'static> {
    let Tally { won, tied, lost } = session.tallies[race.setup.players as usize];
    let text = match race.setup.players {
        Players::One => format!("won {won} · tied {tied} · lost {lost}"),
        Players::Two => format!("P1 won {won} · tied {tied} · P2 won {lost}"),
    };
    text.fg(theme.muted).into()
}

/// The outcome in a few large letters.
pub fn banner(players: Players, outcome: Outcome, theme: &Theme) -> (&'static str, Rgb) {
    match (players, outcome) {
        (_, Outcome::Tie) => ("TIE", theme.text),
        (Players::One, Outcome::Win) => ("YOU WIN!", theme.accent),
        (Players::One, Outcome::Loss) => ("YOU LOSE", theme.warning),
        (Players::Two, Outcome::Win) => ("PLAYER 1 WINS!", theme.player),
        (Players::Two, Outcome::Loss) => ("PLAYER 2 WINS!", theme.rival),
    }
}
