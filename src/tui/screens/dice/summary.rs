//! The lines at the end of a race: how well it was driven, and what it has changed.

use super::ending::{has_tally, leads_to_season};
use crate::dice::{Match, Outcome, Rating, Seat};
use crate::messages::{self, counted};
use crate::profile::stakes::Stakes;
use crate::rival::Rival;
use crate::setup::Players;
use crate::tui::screens::prelude::*;
use crate::tui::screens::verdict::{streak_note, verdict};
use crate::tui::session::Tally;
use crate::tui::widgets::form_chart::rating_color;
use crate::tui::widgets::stars;

pub fn lines(race: &Race, outcome: Outcome, width: u16, session: &Session) -> Vec<Line<'static>> {
    let theme = session.config.theme.load();
    let mut lines = driving(race, outcome, width, theme);
    lines.extend(score(race, session).map(|score| score.fg(theme.muted).into()));
    let uncounted = race.stakes.uncounted(&session.records);
    lines.push(verdict(uncounted, record_note(race, session).fg(theme.accent), session));
    lines
}

/// How the race went, and how well each person drove.
pub fn driving(race: &Race, outcome: Outcome, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let ratings = ratings(race, width, theme);
    let mut lines = Vec::new();
    if ratings.len() < 2 {
        lines.extend(wrap(&story(race, outcome), width, theme.text));
    }
    lines.extend(ratings);
    lines
}

fn story(race: &Race, outcome: Outcome) -> String {
    let rounds = counted(race.contest.game.round(), "round", "s");
    let rival = race.setup.rival.map_or("the computer", Rival::driver);
    let outwitted = match race.contest.decisions.iter().filter(|one| one.is_outwitting).count() {
        0 => String::new(),
        1 => format!(" You outwitted {rival} once."),
        2 => format!(" You outwitted {rival} twice."),
        count => format!(" You outwitted {rival} {count} times."),
    };
    match (outcome, race.setup.players) {
        (Outcome::Tie, _) => "Both cars reached the line in the same round.".to_owned(),
        (Outcome::Win, Players::One) if !outwitted.is_empty() => {
            format!("You won in {rounds}!{outwitted}")
        }
        (Outcome::Win, Players::One) => format!("You beat {rival} in {rounds}!"),
        _ => rematch_remark(race).unwrap_or(format!("The race took {rounds}.{outwitted}")),
    }
}

/// What the rival says after taking a life, if the season goes on.
fn rematch_remark(race: &Race) -> Option<String> {
    let Stakes::Season(stakes) = &race.stakes else {
        return None;
    };
    let season = stakes.season();
    let rival = Character::of(season.rival());
    (!season.is_over()).then(|| format!("{}: \"{}\"", rival.name(), rival.rematch))
}

/// A line for each person whose decisions were graded.
fn ratings(Race { setup, contest, .. }: &Race, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let line = |seat: Seat| {
        let error = contest.analysis.errors[seat];
        let rating = Rating::of(error);
        let color = rating_color(rating, theme);
        let is_roomy = width >= 48 && setup.players == Players::One && rating != Rating::Flawless;
        let unit = if is_roomy { " of win chance" } else { "" };
        let sentence = format!("{} {}{unit}: ", setup.name(seat), messages::gave_away(error));
        Line::from_iter([sentence.into(), messages::rating(rating).fg(color).bold()])
    };
    Seat::BOTH
        .into_iter()
        .filter(|&seat| !contest.decisions_of(seat).is_empty())
        .map(line)
        .collect()
}

/// The score of the match, or of all such races since launch.
fn score(race: &Race, session: &Session) -> Option<String> {
    if let Stakes::Cup(cup) = &race.stakes {
        return Some(match_score(cup.score(), cup.rival));
    }
    let Tally { won, tied, lost } = session.tallies.of(&race.setup);
    has_tally(race).then(|| match race.setup.players {
        Players::One | Players::Distant => format!("won {won} · tied {tied} · lost {lost}"),
        Players::Two if race.setup.is_rally() => format!("Score: Player 1 {won}, Player 2 {lost}"),
        Players::Two => format!("P1 won {won} · tied {tied} · P2 won {lost}"),
    })
}

fn match_score(score: Match, rival: Rival) -> String {
    let state = if score.is_won() {
        "Match won"
    } else if score.is_over() {
        "Match lost"
    } else {
        "Match"
    };
    format!("{state}: you {}, {} {}", score.won, rival.driver(), score.lost)
}

/// What the records now say, if the race counted.
fn record_note(race: &Race, session: &Session) -> String {
    let records = &session.records;
    match &race.stakes {
        Stakes::Uncounted(_) | Stakes::Practice(_) => String::new(),
        Stakes::Season(season) => format!("Lives left: {}", season.season().lives()),
        Stakes::Challenge(_) => "Kept under Friends".to_owned(),
        _ if leads_to_season(race, records) => "Next, build a car in the season".to_owned(),
        Stakes::Classic => {
            format!("Streak {} · best {}", records.dice.streak, records.dice.best_streak)
        }
        Stakes::Cup(cup) if cup.score().is_over() => {
            let accuracy = cup.score().grade.accuracy().floor();
            format!("{}  {accuracy}% accuracy in the match", stars(cup.score().stars()))
        }
        Stakes::Cup(_) => "First to two wins".to_owned(),
        Stakes::Rally(rival) => {
            let [won, lost] = records.rally.score(*rival);
            format!("Against {}: won {won} · lost {lost}", rival.driver())
        }
        Stakes::Daily(daily) => streak_note(daily.timing, session),
    }
}
