//! The lines at the end of a race: how well it was driven, and what it has changed.

use crate::dice::{Analysis, Outcome, Rating, Seat};
use crate::messages::{self, counted};
use crate::races::{Ending, Race, Story};
use crate::rival::Rival;
use crate::setup::Players;
use crate::tui::prelude::*;
use crate::tui::screens::verdict::verdict;
use crate::tui::session::{Session, Tally};
use crate::tui::style::Character;
use crate::tui::widgets::form_chart::rating_color;
use crate::tui::widgets::wrap;

pub fn lines(race: &Race, ending: Ending, width: u16, session: &Session) -> Vec<Line<'static>> {
    let theme = session.config.theme.load();
    let ratings = ratings(race, width, theme);
    let mut lines = Vec::new();
    if ratings.len() < 2 {
        lines.extend(wrap(&story(race, ending.story), width, theme.text));
    }
    lines.extend(ratings);
    let score = ending.score.or_else(|| tally(race, session));
    lines.extend(score.map(|score| score.fg(theme.muted).into()));
    let uncounted = race.kind.uncounted(&session.records);
    let last_line = verdict(uncounted, ending.note.fg(theme.accent), session);
    lines.extend((last_line.width() > 0).then_some(last_line));
    lines
}

fn story(race: &Race, story: Story) -> String {
    if let Story::Taunt(rival) = story {
        return format!("{}: \"{}\"", rival.driver(), Character::of(rival).rematch);
    }
    let rounds = counted(race.contest.game.round(), "round", "s");
    let rival = race.setup.rival.map_or("the computer", Rival::driver);
    let outwitted = match race.contest.decisions.iter().filter(|one| one.is_outwitting).count() {
        0 => String::new(),
        1 => format!(" You outwitted {rival} once."),
        2 => format!(" You outwitted {rival} twice."),
        count => format!(" You outwitted {rival} {count} times."),
    };
    let Analysis { luck, errors, .. } = race.contest.analysis;
    match (race.contest.game.outcome().unwrap_or(Outcome::Tie), race.setup.players) {
        (Outcome::Tie, _) => "Both cars reached the line in the same round.".to_owned(),
        (Outcome::Win, Players::One) if !outwitted.is_empty() => {
            format!("You won in {rounds}!{outwitted}")
        }
        (Outcome::Win, Players::One) => format!("You beat {rival} in {rounds}!"),
        (Outcome::Loss, Players::One) if -luck > errors[Seat::One] => {
            format!("The dice cost you {}.{outwitted}", messages::points(luck))
        }
        _ => format!("The race took {rounds}.{outwitted}"),
    }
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

/// The score of all such races since the launch.
fn tally(race: &Race, session: &Session) -> Option<String> {
    let Tally { won, tied, lost } = session.recent.tallies.of(&race.setup);
    race.terms().has_tally.then(|| match race.setup.players {
        Players::One | Players::Distant => format!("won {won} · tied {tied} · lost {lost}"),
        Players::Two if race.setup.is_rally() => format!("Score: Player 1 {won}, Player 2 {lost}"),
        Players::Two => format!("P1 won {won} · tied {tied} · P2 won {lost}"),
    })
}
