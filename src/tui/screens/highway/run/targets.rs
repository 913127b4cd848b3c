//! What a driver is measured against: the rivals, friends and the player's own best run.

use super::ghost::{Ghost, Owner};
use super::lead::Leader;
use super::{Note, Run};
use crate::highway::tour::{Stage, Time};
use crate::highway::{CarGame, RunResult};
use crate::profile::ranking;
use crate::profile::records::Records;
use crate::setup::HighwaySetup;

/// Only the best friends' runs drive along, since each has to be played through first.
const MAX_FRIENDS: usize = 3;

#[derive(Debug, Clone, Default)]
pub struct Targets {
    /// The one to beat is first: a challenger, or else the player's best run.
    pub ghosts: Vec<Ghost>,
    pub hides_ghosts: bool,
    /// The checkpoint times to beat: the first ghost's, or else those of the player's best run.
    pub splits: Vec<Time>,
    pub best: Option<RunResult>,
    /// Tips are shown until the player has finished the stage once.
    pub shows_tips: bool,
}

impl Targets {
    pub fn new(setup: &HighwaySetup, shows_ghosts: bool) -> Self {
        let challenger = setup.rival().map(|run| Ghost::recorded(run, Owner::Challenger));
        Self {
            hides_ghosts: !shows_ghosts && challenger.is_none(),
            ghosts: challenger.into_iter().collect(),
            ..Self::default()
        }
    }

    /// Adds the other ghosts. Call this at the end of the countdown, once the rivals are ready.
    pub fn load(&mut self, setup: &HighwaySetup, game: &CarGame, records: &Records) {
        if !setup.is_autopilot() {
            self.load_recorded(setup, game, records);
        }
        let Some(tour) = game.tour() else { return };
        let best = records.stage(&tour.stage);
        let splits =
            self.ghosts.first().map(|ghost| &ghost.splits).or(best.map(|best| &best.splits));
        self.splits = splits.filter(|_| !setup.is_autopilot()).cloned().unwrap_or_default();
        self.shows_tips = best.is_none() && !setup.is_autopilot();
        self.add_rivals(&tour.stage);
    }

    /// Call this only once the stage's rivals are ready.
    pub fn add_rivals(&mut self, stage: &Stage) {
        let rivals = stage.rival_drivers().into_iter().zip(stage.rivals());
        self.ghosts.extend(rivals.map(|(rival, run)| Ghost::of_rival(rival, run)));
    }

    /// Adds the player's best run, and then the best runs of friends.
    fn load_recorded(&mut self, setup: &HighwaySetup, game: &CarGame, records: &Records) {
        let ghost = |id, owner| Some(Ghost::recorded(&records.recording(id)?, owner));
        let own_best = ranking::best_replay(game, records);
        self.ghosts.extend(own_best.and_then(|id| ghost(id, Owner::Player)));

        let challenger = setup.rival().map(|run| &run.settings.name);
        let friends = records.friends_on(&setup.road, &setup.settings).into_iter();
        let friends = friends.filter(|run| Some(&run.name) != challenger).take(MAX_FRIENDS);
        self.ghosts.extend(friends.filter_map(|run| ghost(&run.replay, Owner::Friend)));
    }

    /// Updates who is ahead after a tick, and notes each pass in the run's log.
    pub fn follow(&mut self, run: &mut Run) {
        if run.game.tour().is_none() {
            return;
        }
        for ghost in &mut self.ghosts {
            if run.game.is_game_over() {
                let has_won = ghost.result.against(run.game.result()).is_gt();
                ghost.lead.leader = if has_won { Leader::Ghost } else { Leader::Player };
                continue;
            }
            let seconds = ghost.seconds_ahead(&run.game).unwrap_or(f64::NEG_INFINITY);
            match ghost.lead.follow(seconds).filter(|_| ghost.owner != Owner::Player) {
                Some(Leader::Player) => run.note(Note::Passed(ghost.short_name())),
                Some(Leader::Ghost) => run.note(Note::PassedBy(ghost.short_name())),
                None => {}
            }
        }
    }

    /// Everyone in the race but the player.
    pub fn opponents(&self) -> impl Iterator<Item = &Ghost> {
        self.ghosts.iter().filter(|ghost| ghost.owner != Owner::Player)
    }

    /// The player's place on a stage, from 1.
    pub fn place(&self) -> usize {
        1 + self.opponents().filter(|ghost| ghost.is_ahead()).count()
    }

    /// The number of cars in the race, with the player's.
    pub fn field(&self) -> usize {
        1 + self.opponents().count()
    }

    /// The ghosts whose gaps are shown. Hiding the cars hides only the player's own gap.
    pub fn timed(&self) -> impl Iterator<Item = &Ghost> {
        self.ghosts.iter().filter(|ghost| !self.hides_ghosts || ghost.owner != Owner::Player)
    }

    pub fn challenger(&self) -> Option<&Ghost> {
        self.ghosts.first().filter(|ghost| ghost.owner == Owner::Challenger)
    }
}
