//! How a race ends, and what may follow it.

use super::board::Banner;
use crate::dice::{Outcome, Rating, Seat};
use crate::profile::records::Records;
use crate::profile::stakes::Stakes;
use crate::rival::Rival;
use crate::setup::{DiceMode, Players};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::end_menu::EndMenu;

/// The buttons at the end of a race.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Again,
    Rival(Rival),
    Review,
    Share,
    Mistakes,
    Season,
    Leave,
}

/// Plays the sound of the result, and returns the buttons.
pub fn begin(race: &Race, session: &mut Session) -> EndMenu<Next> {
    let is_celebrating = cheer(race, session);
    EndMenu::new(&buttons(race, session), is_celebrating)
}

/// Plays the sound of the result, and returns whether there is confetti.
pub fn cheer(race: &Race, session: &mut Session) -> bool {
    let has_winner = match race.contest.game.outcome() {
        Some(Outcome::Win) => true,
        Some(Outcome::Loss) => race.setup.players == Players::Two,
        Some(Outcome::Tie) | None => false,
    };
    let sound = if is_flawless(race) {
        Sound::Medal
    } else if has_winner {
        Sound::Win
    } else {
        Sound::Loss
    };
    session.play([sound]);
    sound != Sound::Loss && session.config.animation
}

/// Whether the player drove a whole rally alone, and made no mistake.
fn is_flawless(Race { setup, contest, stakes, .. }: &Race) -> bool {
    let is_own_work = !contest.was_coached() && !matches!(stakes, Stakes::Practice(_));
    let rating = Rating::of(contest.analysis.errors[Seat::One]);
    setup.is_rally() && setup.players == Players::One && is_own_work && rating == Rating::Flawless
}

/// Whether this is a new player's first classic race, after which the season is the next step.
pub fn leads_to_season(race: &Race, records: &Records) -> bool {
    matches!(race.stakes, Stakes::Classic) && records.dice.races() == 1 && records.season.is_empty()
}

pub fn buttons(race: &Race, session: &Session) -> Vec<(Next, &'static str)> {
    let records = &session.records;
    let Race { setup, contest, stakes, .. } = race;
    let is_won = contest.game.outcome() == Some(Outcome::Win);
    let next_rival = setup.rival.and_then(Rival::next).filter(|_| is_won);
    let mut buttons = match (stakes, &setup.mode, next_rival) {
        (Stakes::Practice(_), ..) => {
            return vec![(Next::Again, "Try again"), (Next::Leave, "Back")];
        }
        (Stakes::Season(_), ..) if is_won || has_ended_season(race) => {
            return vec![(Next::Leave, "Go on"), (Next::Review, "Review")];
        }
        (Stakes::Season(_), ..) => {
            return vec![
                (Next::Again, "Race again"),
                (Next::Review, "Review"),
                (Next::Leave, "Back"),
            ];
        }
        (Stakes::Challenge(_), ..) => vec![(Next::Leave, "Go on")],
        (Stakes::Cup(cup), ..) if cup.score().is_over() => {
            vec![(Next::Leave, "Go on"), (Next::Again, "Rematch")]
        }
        (Stakes::Cup(_), ..) => vec![(Next::Again, "Next race"), (Next::Leave, "Cup")],
        (_, DiceMode::Daily(_), _) => vec![(Next::Leave, "Back"), (Next::Again, "Replay")],
        (_, DiceMode::Rally(_), Some(rival)) => {
            vec![(Next::Rival(rival), "Next rival"), (Next::Leave, "Menu")]
        }
        _ => vec![(Next::Again, "Play again"), (Next::Leave, "Menu")],
    };
    if leads_to_season(race, records) {
        buttons.insert(0, (Next::Season, "Season"));
    }
    buttons.push((Next::Review, "Review"));
    buttons.extend(setup.is_rally().then_some((Next::Share, "Share")));
    if setup.is_rally()
        && setup.rival.is_some()
        && !records.puzzles.mistakes_due(session.today).is_empty()
    {
        buttons.push((Next::Mistakes, "Practise"));
    }
    buttons
}

/// The button that a key picks, if any.
pub fn choose(menu: &mut EndMenu<Next>, action: Action) -> Option<Next> {
    match action {
        Action::Back => Some(Next::Leave),
        Action::Review if menu.choices.offers(Next::Review) => Some(Next::Review),
        Action::Share if menu.choices.offers(Next::Share) => Some(Next::Share),
        _ => menu.act(action),
    }
}

/// The keys that [`choose`] adds to those of the menu.
pub fn hints(menu: &EndMenu<Next>) -> Vec<Hint> {
    let share = menu.choices.offers(Next::Share).then_some(Hint::new(&[Action::Share], "share"));
    let review =
        menu.choices.offers(Next::Review).then_some(Hint::new(&[Action::Review], "review"));
    share.into_iter().chain(review).chain([Hint::BACK]).collect()
}

pub fn has_won_cup(race: &Race, records: &Records) -> bool {
    let Stakes::Cup(cup) = &race.stakes else {
        return false;
    };
    cup.rival == Rival::Champion && cup.score().is_won() && race.stakes.uncounted(records).is_none()
}

pub fn has_ended_season(race: &Race) -> bool {
    matches!(&race.stakes, Stakes::Season(stakes) if stakes.season().is_over())
}

/// Whether the race goes into a running score. A rally against a rival has a score in the records.
pub fn has_tally(Race { setup, stakes, .. }: &Race) -> bool {
    let is_solo_rally = setup.is_rally() && setup.players == Players::One;
    !is_solo_rally && !matches!(stakes, Stakes::Cup(_) | Stakes::Practice(_))
}

/// Does nothing until the race is over.
pub fn add_to_tally(race: &Race, session: &mut Session) {
    if let Some(outcome) = race.contest.game.outcome().filter(|_| has_tally(race)) {
        session.tallies.add(&race.setup, outcome);
    }
}

pub fn banner(race: &Race, outcome: Outcome, cheered_for: Duration, theme: &Theme) -> Banner {
    let (words, color) = match (race.setup.players, outcome) {
        (_, Outcome::Tie) => ("TIE", theme.text),
        (Players::One, Outcome::Win) if is_flawless(race) => ("FLAWLESS!", theme.accent),
        (Players::One | Players::Distant, Outcome::Win) => ("YOU WIN!", theme.accent),
        (Players::One | Players::Distant, Outcome::Loss) => ("YOU LOSE", theme.warning),
        (Players::Two, Outcome::Win) => ("P1 WINS!", theme.player),
        (Players::Two, Outcome::Loss) => ("P2 WINS!", theme.rival),
    };
    Banner { words, color, cheered_for }
}
