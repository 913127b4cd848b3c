//! How a run begins and ends, and what may follow it.

use std::rc::Rc;
use std::time::Duration;

use super::{DriveScreen, Phase, RESUME_BEAT, lost_time};
use crate::highway::autopilot::Autopilot;
use crate::highway::controls::Controls;
use crate::highway::{Event, GameOver, Road, RunResult};
use crate::profile::ranking::Ranking;
use crate::profile::records::{DriveUpdate, FriendUpdate, RunState, Update};
use crate::profile::replays::{ReplayCode, ReplayId};
use crate::setup::HighwaySetup;
use crate::tui::route::Route;
use crate::tui::screen::Transition;
use crate::tui::screens::highway::run::{Run, Targets};
use crate::tui::screens::highway::{first_camera, request_rivals, share};
use crate::tui::session::Session;
use crate::tui::style::Camera;
use crate::tui::widgets::end_menu::EndMenu;

/// In ticks. Nothing moves in a stage's countdown, so its length does not affect the result.
const RESTART_COUNTDOWN: u32 = 45;

/// The buttons at the end of a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Stage,
    Again,
    Leave,
    Watch,
    Share,
}

impl DriveScreen {
    pub fn new(setup: HighwaySetup, camera: Option<Camera>, session: &mut Session) -> Self {
        if let Some(stage) = setup.road.stage() {
            session.recent.stage = Some(stage.clone());
        }
        request_rivals(&setup.road, session);
        let mut screen = Self {
            run: Run::new(&setup),
            controls: Controls::default(),
            autopilot: setup.is_autopilot().then(Autopilot::new),
            targets: Targets::new(&setup, session.config.ghost),
            ranking: Ranking::new(&setup, &session.seeds, session.today),
            phase: if setup.is_practice() {
                Phase::Resuming(3 * RESUME_BEAT)
            } else {
                Phase::Driving(Duration::ZERO)
            },
            camera: first_camera(camera, &setup.road, session),
            steers_with_letters: false,
            has_stepped: false,
            awaits_rivals: false,
            pauses: 0,
            lost_time: None,
            setup,
        };
        screen.find_best(session);
        if let Some(result) = screen.ranking.start() {
            session.record(result);
        }
        screen
    }

    fn find_best(&mut self, session: &Session) {
        self.ranking.find_best(&self.run.game, &session.records);
        self.targets.best = self.ranking.best();
    }

    pub(super) fn tick(&mut self, session: &mut Session) {
        // The rivals start with the player, and their times decide the medal at the finish.
        self.awaits_rivals =
            self.run.game.tick_number() >= 0 && !self.setup.road.are_rivals_ready();
        if self.awaits_rivals {
            return;
        }
        // Just after the launch, the records arrive during the countdown.
        if self.run.game.tick_number() <= 0 {
            self.find_best(session);
        }
        if self.run.game.tick_number() == 0 && !self.setup.is_practice() {
            self.targets.load(&self.setup, &self.run.game, &session.records);
        }
        let keys = match &mut self.autopilot {
            Some(autopilot) => autopilot.keys(&self.run.game),
            None => self.controls.next_tick(&self.run.game),
        };
        let has_progressed = self.run.tick(keys).iter().any(|event| match event {
            Event::CoinTaken(coin) => coin.score_bonus() > 0,
            event => matches!(event, Event::Checkpoint(_)),
        });
        self.targets.follow(&mut self.run);
        session.play(self.run.sounds());
        if let Some(reason) = self.run.game.game_over() {
            self.record(RunState::Ended, session);
            if reason == GameOver::Crashed && session.config.animation {
                self.phase = Phase::Crashing(Duration::ZERO);
            } else {
                self.end(session);
            }
        } else if has_progressed && self.autopilot.is_none() {
            // Windows gives a program no time to save when its window is closed.
            self.record(RunState::UnderWay, session);
        }
    }

    pub(super) fn record(&mut self, state: RunState, session: &mut Session) {
        // A practice run starts from part of another run, which may be another person's.
        if self.setup.is_practice() {
            return;
        }
        let code = ReplayCode::from(self.run.recording.to_code());
        let result = self.ranking.result(
            &self.run.game,
            ReplayId::of(&code),
            &session.records,
            session.today,
        );
        for result in [Update::Drive(DriveUpdate::Recording(code, state))].into_iter().chain(result)
        {
            session.record(result);
        }
        let has_friends =
            !session.records.friends_on(&self.setup.road, &self.setup.settings).is_empty();
        if state == RunState::Ended && has_friends {
            self.keep_for_friends(session);
        }
    }

    /// A friend's result is compared with this one, even on a road that has no records.
    fn keep_for_friends(&self, session: &mut Session) {
        if self.autopilot.is_none() && !self.has_stepped {
            let road = self.setup.road.command(&self.setup.settings);
            session.record(Update::Friend(FriendUpdate::OwnDrive(road, self.run.game.result())));
        }
    }

    /// The buttons of the end card, in order.
    fn buttons(&self) -> Vec<(Next, &'static str)> {
        if self.setup.is_practice() {
            return vec![(Next::Again, "Try again"), (Next::Leave, "Replay")];
        }
        let mut buttons = match self.setup.road {
            Road::Stage(_) => vec![(Next::Again, "Again"), (Next::Leave, "Back")],
            Road::Classic { .. } | Road::Daily(_) => {
                vec![(Next::Again, "Play again"), (Next::Leave, "Menu")]
            }
        };
        if self.next_stage(0).is_some() {
            buttons.insert(0, (Next::Stage, "Next stage"));
        }
        buttons.push((Next::Watch, "Watch"));
        if !self.setup.is_autopilot() {
            buttons.push((Next::Share, "Share"));
        }
        buttons
    }

    /// In a challenge, only a win is celebrated. A record is celebrated, unless it came last.
    fn is_celebrated(&self, session: &Session) -> bool {
        let game = &self.run.game;
        if let Some(ghost) = self.targets.challenger() {
            return game.result().against(ghost.result).is_gt();
        }
        let is_last = game.tour().is_some() && self.targets.place() == self.targets.field();
        !is_last && self.ranking.rank(game, &session.records) == Some(1)
    }

    pub(super) fn end(&mut self, session: &Session) {
        self.lost_time = lost_time::sentence(&self.run, &self.targets);
        let is_celebrated = self.is_celebrated(session);
        self.phase = Phase::Over(
            EndMenu::new(&self.buttons(), is_celebrated && session.config.animation)
                .ignoring_held_arrows(),
        );
    }

    /// A random stage is followed by the stage of `seed`.
    fn next_stage(&self, seed: u64) -> Option<HighwaySetup> {
        let has_finished = self.run.game.result() != RunResult::Unfinished;
        let stage =
            &self.run.game.tour().filter(|_| has_finished && self.setup.rival().is_none())?.stage;
        let next = if stage.is_random() { stage.another(seed) } else { stage.next()?.clone() };
        let setup = HighwaySetup::named(&self.setup.settings.name, Road::Stage(next));
        Some(HighwaySetup { kind: self.setup.kind.clone(), ..setup })
    }

    pub(super) fn follow(&mut self, next: Next, session: &mut Session) -> Option<Transition> {
        Some(match next {
            Next::Stage => Transition::Replace(Route::Drive(
                self.next_stage(session.seeds.draw_random())?,
                self.camera,
            )),
            Next::Again => self.again(session),
            Next::Leave => Transition::Pop,
            Next::Watch => {
                Transition::Push(Route::Replay(Rc::new(self.run.recording.clone()), self.camera))
            }
            Next::Share => {
                self.keep_for_friends(session);
                let Run { recording, game, .. } = &self.run;
                let challenger = self.targets.challenger();
                let draft =
                    share::of_own_run(recording, game.result(), challenger, &session.config);
                Transition::Push(Route::Share(draft))
            }
        })
    }

    pub(super) fn again(&self, session: &mut Session) -> Transition {
        let mut setup = self.setup.renewed(session.seeds.draw());
        if setup.road.stage().is_some() && !setup.is_practice() {
            setup.settings.countdown = RESTART_COUNTDOWN;
        }
        Transition::Replace(Route::Drive(setup, self.camera))
    }
}
