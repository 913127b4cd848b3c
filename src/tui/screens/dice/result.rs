//! How the race ended.

use super::cup_race::CupRace;
use super::state::{DiceScreen, Next, Phase};
use crate::dice::Outcome;
use crate::messages;
use crate::setup::Players;
use crate::tui::screens::prelude::*;
use crate::tui::screens::verdict::verdict;
use crate::tui::widgets::end_menu::EndMenu;
use crate::tui::widgets::stars;

pub fn card<'a>(
    race: &DiceScreen,
    outcome: Outcome,
    ending: &EndMenu<Next>,
    session: &Session,
    ui: Ui<'a>,
) -> Card<'a> {
    let (players, theme, record) = (race.setup.players, ui.theme, &session.records.dice);
    let streak = format!("Streak {} · best {}", record.streak, record.best_streak).fg(theme.muted);
    let headline = messages::outcome(players, outcome).fg(banner(players, outcome, theme).1).bold();
    let mut lines = vec![headline.into(), Line::default(), tally(race, session, theme)];
    lines.push(match &race.cup {
        Some(CupRace { score, .. }) if score.is_over() => {
            let marks = format!(
                "{}  {}% accuracy",
                stars(score.stars()),
                score.grade.accuracy().unwrap_or(0)
            );
            verdict(None, marks.fg(theme.accent).bold(), session)
        }
        Some(_) => verdict(None, "First to two wins".fg(theme.muted), session),
        None => verdict(race.uncounted(session), streak, session),
    });
    if let Some(character) = race.character().filter(|_| outcome != Outcome::Tie) {
        let words =
            if outcome == Outcome::Win { &character.when_beaten } else { &character.when_ahead };
        lines.extend(wrap(&format!("\"{words}\""), 34, character.color));
    }
    lines.push(Line::default());
    Card { lines, buttons: ending.choices.buttons(ui) }
}

/// The score of a cup match, or else the results since launch.
pub fn tally(race: &DiceScreen, session: &Session, theme: &Theme) -> Line<'static> {
    if let Some((CupRace { score, .. }, character)) = race.cup.as_ref().zip(race.character()) {
        // The score holds a race's result before the player has seen it.
        let unseen = race.game.outcome().filter(|_| matches!(race.phase, Phase::Showing(_)));
        let [won, lost] = [(score.won, Outcome::Win), (score.lost, Outcome::Loss)]
            .map(|(count, outcome)| count - u8::from(unseen == Some(outcome)));
        let word = if score.is_over() && unseen.is_none() {
            ["Match lost", "Match won"][usize::from(score.is_won())]
        } else {
            "Match"
        };
        return format!("{word}: you {won}, {} {lost}", character.name).fg(theme.muted).into();
    }
    let [won, tied, lost] = session.tallies[race.setup.players as usize];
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
