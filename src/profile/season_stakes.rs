//! A saved season, as one window plays it.

use super::counting::Uncounted;
use super::records::{
    Answers, CostliestMistake, CountedRally, GameResult, Records, SavedPosition, SavedRace,
    SavedSeason, SeasonSlot,
};
use crate::dice::rally::Part;
use crate::dice::season::Season;
use crate::dice::{Contest, Help};
use crate::util::num::round;

#[derive(Debug, Clone)]
pub struct SeasonStakes {
    pub slot: SeasonSlot,
    pub now: SavedSeason,
    /// The season as this window last knew the records to have it.
    stored: SavedSeason,
}

impl SeasonStakes {
    /// `None` if no season has been started in this slot.
    pub fn open(slot: SeasonSlot, records: &Records) -> Option<Self> {
        let stored = records.season.saved(slot)?.clone();
        Some(Self { slot, now: stored.clone(), stored })
    }

    pub fn season(&self) -> Season {
        self.now.season()
    }

    /// The race that is due, with any answers that it has had.
    pub fn race(&self) -> SavedRace {
        SavedRace { moves: self.now.answers.clone(), ..SavedRace::new(self.season().race_seed()) }
    }

    pub fn uncounted(&self, records: &Records) -> Option<Uncounted> {
        if records.season.saved(self.slot) == Some(&self.stored) {
            Uncounted::of_season(self.slot, &self.now)
        } else {
            Some(Uncounted::OtherWindow)
        }
    }

    pub fn pick(&mut self, part: Part) -> GameResult {
        let mut season = self.season();
        season.pick(part);
        self.now.set_season(&season);
        self.save(None)
    }

    /// Keeps the latest decision if it is the costliest so far.
    pub(super) fn note_decision(&mut self, contest: &Contest) {
        let Some(decision) =
            contest.decisions.last().filter(|decision| decision.chances.is_mistake())
        else {
            return;
        };
        let cost = round(1e6 * decision.chances.error()).unsigned_abs();
        if self.now.costliest.as_ref().is_none_or(|costliest| cost > costliest.cost)
            && let Some(position) =
                SavedPosition::of(&contest.before(decision), self.season().rival())
        {
            let answer = decision.answer.number();
            self.now.costliest =
                Some(CostliestMistake { position, answer, cost, ..CostliestMistake::default() });
        }
    }

    pub(super) fn step(&mut self, contest: &Contest, help: Help) -> GameResult {
        self.now.coached |= help == Help::Coach;
        self.now.answers = Answers::new(&contest.answer_numbers());
        let mut season = self.season();
        let finished = CountedRally::of(contest, season.rival());
        if let Some(outcome) = contest.game.outcome() {
            season.add_result(outcome);
            self.now.set_season(&season);
            self.now.given_away.push(contest.points_given_away());
        }
        self.save(finished.filter(|_| Uncounted::of_season(self.slot, &self.now).is_none()))
    }

    fn save(&mut self, counted: Option<CountedRally>) -> GameResult {
        let before = std::mem::replace(&mut self.stored, self.now.clone());
        GameResult::Season {
            slot: self.slot,
            before: before.into(),
            now: self.now.clone().into(),
            counted,
        }
    }
}
