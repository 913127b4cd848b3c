//! All that sets one kind of race apart from the others.

use std::fmt::Debug;

use jiff::civil::Date;

use super::{Race, RacePlan};
use crate::challenge::SharedGame;
use crate::dice::{Contest, Help, Outcome};
use crate::profile::counting::Uncounted;
use crate::profile::records::{Records, SeasonSlot, Update};
use crate::rival::Rival;
use crate::setup::{DiceSetup, Seeds};

/// A kind must also derive `Clone`.
pub trait RaceKind: Debug + BoxedClone {
    fn terms(&self, setup: &DiceSetup) -> Terms;

    /// Why the race does not count for the records, if it does not.
    fn uncounted(&self, records: &Records) -> Option<Uncounted>;

    /// Takes in a moment of the race, and returns what that adds to the records. A kind that keeps a
    /// score of its own adds to it here, at the answer that gives the game an outcome.
    fn on(&mut self, _moment: Moment, _contest: &Contest, _help: Help) -> Option<Update> {
        None
    }

    /// What the card says and offers, once the race is over.
    fn ending(&self, race: &Race, records: &Records, today: Date) -> Ending;

    /// The race that [`Next::Again`] and the key to restart lead to, if any. The key works in the
    /// middle of a race too, unless the terms save every answer.
    fn again(&self, _race: &Race, _context: Context) -> Option<RacePlan> {
        None
    }

    /// The game that a friend gets, if the player shares this rally.
    fn shared_game(&self, race: &Race) -> SharedGame {
        SharedGame::rally(&race.setup, race.seed)
    }
}

/// What a new race is planned from.
pub struct Context<'a> {
    pub records: &'a Records,
    pub seeds: &'a mut Seeds,
}

/// How a race is shown and played.
#[derive(Debug, Clone)]
pub struct Terms {
    pub title: String,
    /// A few signs after the title. A narrow screen shows them in its place.
    pub badge: Option<String>,
    /// A few words after the round, where there is room.
    pub detail: Option<String>,
    pub coach: Coach,
    pub saving: SavePoint,
    /// Whether the result goes into the running score since the launch.
    pub has_tally: bool,
}

impl Terms {
    /// With a free coach, a restart, and no running score.
    pub fn new(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            badge: None,
            detail: None,
            coach: Coach::Free,
            saving: SavePoint::AtTheEnd,
            has_tally: false,
        }
    }
}

/// Each text is a sentence for the player who asks for the coach.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Coach {
    Free,
    Costs(&'static str),
    Refused(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SavePoint {
    /// The race can be restarted, and leaving throws it away.
    AtTheEnd,
    /// The race cannot be restarted, and goes on where it was left.
    EveryAnswer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// A saved race may start with its answers so far, or even be over.
    Start,
    /// A person has answered, and the computer has had its turn.
    Answer,
    CoachAsked,
    /// The screen closes, perhaps in the middle of the race.
    Leave,
}

/// The card at the end of a race.
#[derive(Debug, Clone)]
pub struct Ending {
    pub buttons: Vec<(Next, &'static str)>,
    /// Where Esc leads.
    pub back: Next,
    /// Who has won, if that is not decided by the race itself.
    pub verdict: Option<Verdict>,
    pub story: Story,
    /// A line with the score over several races.
    pub score: Option<String>,
    /// What the records now say. If the race did not count, the card gives the reason instead.
    pub note: String,
}

impl Ending {
    pub fn new(buttons: &[(Next, &'static str)], note: String) -> Self {
        let buttons = buttons.to_vec();
        Self { buttons, back: Next::Leave, verdict: None, story: Story::Usual, score: None, note }
    }

    pub fn with_review(mut self) -> Self {
        self.buttons.push((Next::Review, "Review"));
        self
    }

    /// Adds the buttons that follow a rally outside a season.
    pub fn with_rally_buttons(self, race: &Race, records: &Records, today: Date) -> Self {
        let mut ending = self.with_review();
        ending.buttons.push((Next::Share, "Share"));
        if race.setup.rival.is_some() && !records.puzzles.mistakes_due(today).is_empty() {
            ending.buttons.push((Next::Mistakes, "Practise"));
        }
        ending
    }
}

#[derive(Debug, Clone)]
pub struct Verdict {
    pub outcome: Outcome,
    pub headline: String,
}

/// The card's first line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Story {
    Usual,
    /// The rival has won, and invites the player to try again.
    Taunt(Rival),
}

/// Where a button at the end of a race leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// To the race that [`RaceKind::again`] gives.
    Again,
    /// To a quick rally against this rival.
    Rival(Rival),
    Review,
    Share,
    Mistakes,
    /// To the season's first screen.
    Leagues,
    /// To what this season needs next.
    Season(SeasonSlot),
    Podium,
    /// Back to the screen that the race was opened from.
    Leave,
}

/// Lets a `Box<dyn RaceKind>` be cloned.
pub trait BoxedClone {
    fn boxed_clone(&self) -> Box<dyn RaceKind>;
}

impl<T: RaceKind + Clone + 'static> BoxedClone for T {
    fn boxed_clone(&self) -> Box<dyn RaceKind> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn RaceKind> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
