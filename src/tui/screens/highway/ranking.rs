//! Where a run stands in the records.

use jiff::civil::Date;

use super::run::Run;
use crate::setup::HighwaySetup;
use crate::store::records::{Board, Entry, GameResult, Unknown};
use crate::tui::session::Session;
use crate::util::num::floor;

impl Run {
    /// Why the run does not count for the records.
    pub fn uncounted(&self, session: &Session) -> Option<&'static str> {
        let HighwaySetup { autopilot, daily, custom_option, .. } = self.setup;
        let chosen = session.chosen_chance().filter(|_| daily.is_none());
        autopilot
            .then_some("autopilot")
            .or(chosen)
            .or(custom_option)
            .or(self.stepped.then_some("stepped"))
    }

    pub fn score_to_beat(&self, session: &Session) -> Option<u64> {
        let best = session.ledger.records.rivals(&self.board(), self.date(session)).next()?.score;
        self.uncounted(session).is_none().then_some(best)
    }

    pub fn record(&mut self, session: &mut Session) {
        self.earlier_best = self.score_to_beat(session);
        if self.uncounted(session).is_none() && self.game.score() > 0 {
            let entry = Entry {
                name: self.setup.settings.name.clone(),
                score: self.game.score(),
                distance: floor(self.game.player().distance()).unsigned_abs().into(),
                date: self.date(session),
                seed: self.seed,
                unknown: Unknown::new(),
            };
            // The daily road can be driven twice alike, and the second run is no new entry.
            let is_new = session
                .ledger
                .records
                .rivals(&self.board(), entry.date)
                .all(|rival| *rival != entry);
            session.ledger.add(GameResult::Run(self.board(), entry.clone()));
            self.entry = is_new.then_some(entry);
        }
    }

    /// The place that the run took in its table, from 1.
    pub fn rank(&self, session: &Session) -> Option<usize> {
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
