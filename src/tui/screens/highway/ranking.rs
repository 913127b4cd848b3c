//! Where a run stands in the records.

use std::cmp::Ordering;

use jiff::civil::Date;

use super::run::Run;
use crate::highway::RunResult;
use crate::setup::HighwaySetup;
use crate::store::records::{Board, Entry, GameResult, RunState, StageRecord, Unknown};
use crate::store::replays::{ReplayId, Word};
use crate::tui::session::Session;
use crate::util::num::floor;

impl Run {
    /// Why the run does not count for the records.
    pub fn uncounted(&self, session: &Session) -> Option<&'static str> {
        let HighwaySetup { autopilot, custom_option, .. } = self.setup;
        let chosen = session.chosen_chance().filter(|_| self.setup.seed().is_none());
        let reasons = [
            self.is_practice.then_some("practice"),
            autopilot.then_some("autopilot"),
            chosen,
            custom_option,
            self.stepped.then_some("stepped"),
        ];
        reasons.into_iter().flatten().next()
    }

    /// The best of the runs that this one competes with, if it counts.
    pub fn best(&self, session: &Session) -> Option<RunResult> {
        let records = &session.ledger.records;
        let best = match self.setup.stage {
            Some(stage) => RunResult::Time(records.stage(stage)?.time),
            None => {
                RunResult::Points(records.rivals(&self.board(), self.date(session)).next()?.score)
            }
        };
        self.uncounted(session).is_none().then_some(best)
    }

    /// Also called while the run is under way, since Windows gives a program no time to save
    /// when its window is closed.
    pub fn record(&mut self, state: RunState, session: &mut Session) {
        // Practice is partly another run, and perhaps another person's.
        if self.is_practice {
            return;
        }
        let word = Word::from(self.recording.to_word());
        let (replay, date) = (ReplayId::of(&word), self.date(session));

        session.ledger.add(GameResult::Recording(word, state));
        if self.uncounted(session).is_some() {
            return;
        }
        if let Some((stage, record)) =
            self.setup.stage.zip(StageRecord::of(&self.game, date, replay.clone()))
        {
            session.ledger.add(GameResult::Stage(stage, record));
        } else if self.game.score() > 0 {
            let entry = Entry {
                name: self.setup.settings.name.clone(),
                score: self.game.score(),
                distance: floor(self.game.player().distance()).unsigned_abs().into(),
                date,
                seed: self.recording.seed,
                replay: Some(replay),
                unknown: Unknown::new(),
            };
            // The daily road can be driven twice alike, and the second run is no new entry.
            let is_new = self.entry.as_ref() == Some(&entry)
                || session.ledger.records.rivals(&self.board(), date).all(|rival| *rival != entry);
            session.ledger.add(GameResult::Run(self.board(), entry.clone()));
            self.entry = is_new.then_some(entry);
        }
    }

    /// The place that the run took in its table, from 1. A stage's table has one place.
    pub fn rank(&self, session: &Session) -> Option<usize> {
        if let result @ RunResult::Time(_) = self.game.result() {
            let is_best =
                self.earlier_best.is_none_or(|best| result.against(best) == Ordering::Greater);
            return (is_best && self.uncounted(session).is_none()).then_some(1);
        }
        let entry = self.entry.as_ref()?;
        Some(
            1 + session
                .ledger
                .records
                .rivals(&self.board(), entry.date)
                .position(|rival| rival == entry)?,
        )
    }

    fn board(&self) -> Board {
        if self.setup.daily.is_some() { Board::Daily } else { Board::of(&self.setup.settings) }
    }

    /// A daily run belongs to the day of its road, even after midnight.
    fn date(&self, session: &Session) -> Date {
        self.setup.daily.unwrap_or(session.today)
    }
}
