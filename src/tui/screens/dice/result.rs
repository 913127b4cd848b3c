//! How a race ended, and what may follow it.

use super::review::{self, Review};
use super::{DiceScreen, Phase, Stakes};
use crate::dice::{Outcome, Rival};
use crate::messages::{self, counted};
use crate::profile::records::Timing;
use crate::setup::{DiceMode, DiceSetup, Players};
use crate::tui::screens::prelude::*;
use crate::tui::screens::verdict::{streak_note, verdict};
use crate::tui::style::Glyphs;
use crate::tui::widgets::stars;

/// A turn that gives up more than this of the chance to win is a large mistake.
const LARGE_MISTAKE: f64 = 0.05;

/// The buttons at the end of a race.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Again,
    Rival(Rival),
    Review,
    Share,
    Leave,
}

impl DiceScreen {
    pub(super) fn buttons(&self) -> Vec<(Next, &'static str)> {
        let next_rival = self
            .setup
            .rival
            .and_then(Rival::next)
            .filter(|_| self.contest.outcome() == Some(Outcome::Win));
        let mut buttons = match (&self.stakes, &self.setup.mode, next_rival) {
            (Stakes::Practice(_), ..) => {
                return vec![(Next::Again, "Try again"), (Next::Leave, "Back")];
            }
            (Stakes::Cup(_, saved, _), ..) if saved.score().is_over() => {
                vec![(Next::Leave, "Go on"), (Next::Again, "Rematch")]
            }
            (Stakes::Cup(..), ..) => vec![(Next::Again, "Next race"), (Next::Leave, "Cup")],
            (_, DiceMode::Daily(_), _) => vec![(Next::Leave, "Back"), (Next::Again, "Practise")],
            (_, DiceMode::Rally(_), Some(rival)) => {
                vec![(Next::Rival(rival), "Next rival"), (Next::Leave, "Menu")]
            }
            _ => vec![(Next::Again, "Play again"), (Next::Leave, "Menu")],
        };
        buttons.extend(self.contest.has_advice().then_some((Next::Review, "Review")));
        buttons.extend(self.contest.is_rally().then_some((Next::Share, "Share")));
        buttons
    }

    pub(super) fn follow(&mut self, next: Next, session: &mut Session) -> Option<Transition> {
        match next {
            Next::Again => return self.again(),
            Next::Rival(rival) => {
                let setup = DiceSetup { rival: Some(rival), ..self.setup.clone() };
                return Some(Transition::Replace(Route::Dice(setup, RaceStart::Now)));
            }
            Next::Leave => {
                let has_won_cup = matches!(&self.stakes, Stakes::Cup(Rival::Champion, saved, _) if saved.score().is_won())
                    && !self.stakes.is_overtaken(&session.records);
                return Some(if has_won_cup {
                    Transition::Replace(Route::Podium)
                } else {
                    Transition::Pop
                });
            }
            Next::Review => {
                (self.phase, self.message) = (Phase::Reviewing(Review::new(&self.contest)), None);
            }
            Next::Share => {
                return Some(Transition::Push(Route::Share(self.shared_result(session))));
            }
        }
        None
    }

    /// The result for a friend. It gives away no roll and no move.
    fn shared_result(&self, session: &Session) -> String {
        let glyphs = session.display().glyphs;
        let title = match (&self.stakes, &self.setup.mode) {
            (Stakes::Daily { day, .. }, _) if !self.stakes.is_overtaken(&session.records) => {
                format!("racegame daily rally, {day}")
            }
            (_, DiceMode::Daily(day)) => format!("racegame rally, practice on the track of {day}"),
            _ => "racegame rally".to_owned(),
        };
        let outcome = if self.contest.outcome() == Some(Outcome::Win) { "Beat" } else { "Lost to" };
        let rival = self.setup.rival.map_or("Player 2", Rival::driver);
        let accuracy = self.contest.analysis.grade.accuracy().floor();
        let coach = if matches!(self.stakes, Stakes::Uncounted(super::stakes::COACHED))
            || self.setup.coach
        {
            ", with the coach"
        } else {
            ""
        };
        let [best, small, large] =
            if glyphs == Glyphs::Unicode { ['🟩', '🟨', '⬛'] } else { ['#', '+', '-'] };
        let decisions = review::decisions(&self.contest);
        let turns = decisions.chunk_by(|one, next| one.contest.round() == next.contest.round());
        let squares: String = turns
            .map(|turn| match turn.iter().map(|moment| moment.decision.error()).sum() {
                ..=0.0 => best,
                ..LARGE_MISTAKE => small,
                _ => large,
            })
            .collect();
        format!(
            "{title}\n{outcome} {rival} with {accuracy}% accuracy{coach}\n{squares}\n{}",
            self.setup.rally_command(self.seed)
        )
    }

    /// Whether the result is split into luck and skill.
    pub(super) fn shows_luck(&self) -> bool {
        self.setup.players == Players::One
            && self.contest.die.fixed_roll().is_none()
            && self.contest.outcome() != Some(Outcome::Tie)
    }

    /// Why the race ended as it did, and what it has changed.
    pub(super) fn summary(
        &self,
        outcome: Outcome,
        width: u16,
        session: &Session,
    ) -> Vec<Line<'static>> {
        let (theme, records, rival) =
            (session.config.theme.load(), &session.records, self.setup.rival.unwrap_or_default());
        let reason = match outcome {
            Outcome::Tie => "Both cars reached the line in the same round.".to_owned(),
            _ if self.shows_luck() => messages::luck_and_skill(self.contest.analysis, outcome),
            _ => {
                format!("The race took {}.", counted(self.contest.round(), "round", "s"))
            }
        };
        let [won, tied, lost] = session.tallies[self.setup.players as usize];
        let tally = match &self.stakes {
            Stakes::Practice(_) => None,
            Stakes::Cup(_, saved, _) => {
                let score = saved.score();
                let state = if score.is_won() {
                    "Match won"
                } else if score.is_over() {
                    "Match lost"
                } else {
                    "Match"
                };
                Some(format!("{state}: you {}, {} {}", score.won, rival.driver(), score.lost))
            }
            _ if self.contest.is_rally() => None,
            _ if self.setup.players == Players::Two => {
                Some(format!("P1 won {won} · tied {tied} · P2 won {lost}"))
            }
            _ => Some(format!("won {won} · tied {tied} · lost {lost}")),
        };
        let (uncounted, standing) = match &self.stakes {
            stakes if stakes.is_overtaken(records) => {
                (Some(super::stakes::OVERTAKEN), String::new())
            }
            Stakes::Uncounted(reason) => (Some(*reason), String::new()),
            Stakes::Practice(_) => (Some("practice"), String::new()),
            Stakes::Classic { .. } => (
                None,
                format!("Streak {} · best {}", records.dice.streak, records.dice.best_streak),
            ),
            Stakes::Cup(_, saved, _) if saved.score().is_over() => (
                None,
                format!(
                    "{}  {}% accuracy in the match",
                    stars(saved.score().stars()),
                    saved.score().grade.accuracy().floor()
                ),
            ),
            Stakes::Cup(..) => (None, "First to two wins".to_owned()),
            Stakes::Rally(_) => {
                let [won, lost] = records.rally.score(rival);
                (None, format!("Against {}: won {won} · lost {lost}", rival.driver()))
            }
            Stakes::Daily { day, .. }
                if records.rally.daily.get(day).is_some_and(|first| first.on_time) =>
            {
                (None, streak_note(Timing::OnItsDay, session))
            }
            Stakes::Daily { .. } => (None, streak_note(Timing::Late, session)),
        };
        let mut lines = wrap(&reason, width, theme.text);
        lines.extend(tally.map(|tally| tally.fg(theme.muted).into()));
        lines.push(verdict(uncounted, standing.fg(theme.accent), session));
        lines
    }
}

/// The outcome in a few large letters.
pub fn banner(players: Players, outcome: Outcome, theme: &Theme) -> (&'static str, Rgb) {
    match (players, outcome) {
        (_, Outcome::Tie) => ("TIE", theme.text),
        (Players::One, Outcome::Win) => ("YOU WIN!", theme.accent),
        (Players::One, Outcome::Loss) => ("YOU LOSE", theme.warning),
        (Players::Two, Outcome::Win) => ("P1 WINS!", theme.player),
        (Players::Two, Outcome::Loss) => ("P2 WINS!", theme.rival),
    }
}
