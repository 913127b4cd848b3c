//! Which runs count for the records, and where a run stands in them.

use jiff::civil::Date;

use super::records::{Entry, GameResult, Records, StageRecord, TableId, Unknown};
use super::replays::ReplayId;
use crate::highway::{CarGame, Road, RunResult};
use crate::setup::{HighwaySetup, RunKind};
use crate::util::num::floor;

/// One run's standing in the records.
#[derive(Debug, Default)]
pub struct Ranking {
    /// Why the run does not count.
    pub uncounted: Option<&'static str>,
    /// The best result that the run competes with, from before it started.
    earlier_best: Option<RunResult>,
    /// The run as it went into a table.
    entry: Option<Entry>,
}

impl Ranking {
    pub fn new(setup: &HighwaySetup, has_fixed_seed: bool, today: Date) -> Self {
        let uncounted = match (&setup.kind, &setup.road) {
            (RunKind::Practice(..), _) => Some("practice"),
            (RunKind::Autopilot, _) => Some("autopilot"),
            (RunKind::Challenge(_), Road::Classic { .. }) => Some("a known road"),
            (_, Road::Classic { .. }) if has_fixed_seed => Some("--seed"),
            (RunKind::Custom(option), _) => Some(*option),
            (_, Road::Stage(stage)) if stage.is_generated() => match stage.day() {
                Some(day) => (day != today).then_some("another day's stage"),
                None => Some("a random stage"),
            },
            _ => None,
        };
        Self { uncounted, ..Self::default() }
    }

    /// Remembers the best result so far. Call this before the run starts.
    pub fn find_best(&mut self, game: &CarGame, records: &Records) {
        self.earlier_best = match &game.road {
            Road::Stage(stage) => records.stage(stage).map(|best| RunResult::Time(best.time)),
            _ => competitors(game, records).next().map(|best| RunResult::Points(best.score)),
        };
    }

    /// The result to beat, if the run counts.
    pub fn best(&self) -> Option<RunResult> {
        self.earlier_best.filter(|_| self.uncounted.is_none())
    }

    /// What the run adds to the records as it now stands, if anything.
    pub fn result(
        &mut self,
        game: &CarGame,
        replay: ReplayId,
        records: &Records,
        today: Date,
    ) -> Option<GameResult> {
        if self.uncounted.is_some() {
            return None;
        }
        if let Road::Stage(stage) = &game.road {
            return Some(GameResult::Stage(stage.id, StageRecord::of(game, today, replay)?));
        }
        let entry = Entry {
            name: game.settings().name.clone(),
            score: Some(game.score()).filter(|&score| score > 0)?,
            distance: floor(game.player().distance()).unsigned_abs().into(),
            // A daily run belongs to the day of its road, even after midnight.
            date: if let Road::Daily(day) = game.road { day } else { today },
            seed: game.road.seed(),
            replay: Some(replay),
            unknown: Unknown::new(),
        };
        // Two runs on the daily road can be identical, and then the second is not a new entry.
        let is_new = self.entry.as_ref() == Some(&entry)
            || competitors(game, records).all(|other| *other != entry);
        self.entry = is_new.then(|| entry.clone());
        Some(GameResult::Run(table(game), entry))
    }

    /// The place that the run took in its table, from 1. A stage's table has one place.
    pub fn rank(&self, game: &CarGame, records: &Records) -> Option<usize> {
        if let result @ RunResult::Time(_) = game.result() {
            let is_best = self.earlier_best.is_none_or(|best| result.against(best).is_gt());
            return (is_best && self.uncounted.is_none()).then_some(1);
        }
        Some(1 + competitors(game, records).position(|other| Some(other) == self.entry.as_ref())?)
    }
}

/// The recording of the best run on a stage or a daily road.
pub fn best_replay<'a>(game: &'a CarGame, records: &'a Records) -> Option<&'a ReplayId> {
    match &game.road {
        Road::Classic { .. } => None,
        Road::Daily(_) => competitors(game, records).next()?.replay.as_ref(),
        Road::Stage(stage) => records.stage(stage)?.replay.as_ref(),
    }
}

fn table(game: &CarGame) -> TableId {
    if let Road::Daily(_) = game.road { TableId::Daily } else { TableId::of(game.settings()) }
}

/// The runs that a run on the classic road competes with, best first.
fn competitors<'a>(game: &'a CarGame, records: &'a Records) -> impl Iterator<Item = &'a Entry> {
    let is_same_day = |entry: &&Entry| !matches!(game.road, Road::Daily(day) if day != entry.date);
    records.entries(&table(game)).iter().filter(is_same_day)
}
