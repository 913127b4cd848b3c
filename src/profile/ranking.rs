//! Where a drive stands in the records.

use jiff::civil::Date;

use super::counting::Uncounted;
use super::records::{Entry, Records, StageRecord, TableId, Timing, Unknown, Update};
use super::replays::ReplayId;
use crate::highway::tour::StageId;
use crate::highway::{CarGame, Road, RunResult, Settings};
use crate::profile::records::DriveUpdate;
use crate::setup::{HighwaySetup, Seeds};
use crate::util::num::floor;

/// One run's standing in the records.
#[derive(Debug, Default)]
pub struct Ranking {
    /// Why the run does not count.
    pub uncounted: Option<Uncounted>,
    /// The day of a daily road or stage, and when the run was started.
    pub daily: Option<(Date, Timing)>,
    /// The best result that the run competes with, from before it started.
    earlier_best: Option<RunResult>,
    /// The run as it went into a table.
    entry: Option<Entry>,
}

impl Ranking {
    pub fn new(setup: &HighwaySetup, seeds: &Seeds, today: Date) -> Self {
        let daily = setup.road.day().and_then(|day| Some((day, Timing::of(day, today)?)));
        let uncounted = Uncounted::of_drive(setup, seeds, daily.is_some());
        Self { uncounted, daily, ..Self::default() }
    }

    /// What merely starting the run adds to the records.
    pub fn start(&self) -> Option<Update> {
        match self.daily {
            Some((day, Timing::OnItsDay)) if self.uncounted.is_none() => {
                Some(Update::DayStarted(day))
            }
            _ => None,
        }
    }

    /// Remembers the best result so far. Call this before the run starts.
    pub fn find_best(&mut self, game: &CarGame, records: &Records) {
        self.earlier_best = match &game.road {
            Road::Stage(stage) => records.stage(stage).map(|best| RunResult::Time(best.time)),
            Road::Classic { .. } | Road::Daily(_) => {
                competitors(game, records).first().map(|best| RunResult::Points(best.score))
            }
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
    ) -> Option<Update> {
        if self.uncounted.is_some() {
            return None;
        }
        if let Some(stage) = game.road.stage() {
            let run = StageRecord::of(game, today, replay)?;
            return match stage.id {
                StageId::Tour(id) => Some(Update::Drive(DriveUpdate::Stage(id, run))),
                StageId::Generated(_) | StageId::GeneratedWithCorners(_) => self
                    .daily
                    .map(|(day, timing)| Update::Drive(DriveUpdate::DailyStage(day, timing, run))),
            };
        }
        let entry = Entry {
            name: game.settings().name.clone(),
            score: Some(game.score()).filter(|&score| score > 0)?,
            distance: floor(game.player().distance()).unsigned_abs().into(),
            // A daily run belongs to the day of its road, even after midnight.
            date: game.road.day().unwrap_or(today),
            seed: game.road.seed(),
            replay: Some(replay),
            unknown: Unknown::new(),
        };
        // Two runs on the daily road can be identical, and then the second is not a new entry.
        let is_new = self.entry.as_ref() == Some(&entry)
            || competitors(game, records).iter().all(|other| *other != entry);
        self.entry = is_new.then(|| entry.clone());
        let Settings { lanes, difficulty, .. } = *game.settings();
        Some(match self.daily {
            Some((_, timing)) => Update::Drive(DriveUpdate::DailyRoad(timing, entry)),
            None => Update::Drive(DriveUpdate::Run { lanes, difficulty, entry }),
        })
    }

    /// The place that the run took in its table, from 1. A stage's table has one place.
    pub fn rank(&self, game: &CarGame, records: &Records) -> Option<usize> {
        if let result @ RunResult::Time(_) = game.result() {
            let is_best = self.earlier_best.is_none_or(|best| result.against(best).is_gt());
            return (is_best && self.uncounted.is_none()).then_some(1);
        }
        Some(
            1 + competitors(game, records)
                .iter()
                .position(|other| Some(other) == self.entry.as_ref())?,
        )
    }
}

/// The recording of the best run on a stage or a daily road.
pub fn best_replay<'a>(game: &'a CarGame, records: &'a Records) -> Option<&'a ReplayId> {
    match &game.road {
        Road::Classic { .. } => None,
        Road::Daily(_) => competitors(game, records).first()?.replay.as_ref(),
        Road::Stage(stage) => records.stage(stage)?.replay.as_ref(),
    }
}

/// The runs that a run on the classic road competes with, best first.
fn competitors<'a>(game: &CarGame, records: &'a Records) -> &'a [Entry] {
    match game.road.day() {
        Some(day) => records.daily_road(day).map_or(&[], std::slice::from_ref),
        None => records.entries(&TableId::of(game.settings())),
    }
}
