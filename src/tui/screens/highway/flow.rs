//! How a run begins and ends, and what may follow it.

use std::rc::Rc;
use std::time::Duration;

use super::phase::{Phase, RESUME_BEAT};
use super::run::Run;
use super::{HighwayScreen, ReplayScreen, first_camera, share};
use crate::highway::recording::Recording;
use crate::highway::{Event, GameOver, RunResult};
use crate::setup::HighwaySetup;
use crate::store::records::RunState;
use crate::tui::look::Camera;
use crate::tui::screen::Transition;
use crate::tui::session::Session;
use crate::tui::widgets::ending::{Ending, Next};

/// In ticks. Nothing moves in a stage's countdown, so its length changes no time.
const RESTART_COUNTDOWN: u32 = 45;

const CLASSIC: &[(Next, &str)] = &[
    (Next::Again, "Play again"),
    (Next::Menu, "Menu"),
    (Next::Watch, "Watch"),
    (Next::Share, "Share"),
];
const STAGE: &[(Next, &str)] = &[
    (Next::Onward, "Next stage"),
    (Next::Again, "Again"),
    (Next::Menu, "Back"),
    (Next::Watch, "Watch"),
    (Next::Share, "Share"),
];
const PRACTICE: &[(Next, &str)] = &[(Next::Again, "Try again"), (Next::Menu, "Replay")];

impl HighwayScreen {
    pub fn new(setup: HighwaySetup, session: &mut Session) -> Self {
        let seed = setup.seed().unwrap_or_else(|| session.next_seed());
        session.stage = setup.stage.or(session.stage);
        let mut run = Run::new(setup, seed);
        run.shows_ghost = session.config.ghost || run.setup.rival.is_some();
        run.meet_rivals(session);
        Self::of(first_camera(&run, session), run, Phase::Driving(Duration::ZERO))
    }

    /// A race against a recording's ghost.
    pub fn against(rival: Rc<Recording>, session: &mut Session) -> Self {
        let name = session.config.highway.name.clone();
        Self::new(HighwaySetup::against(rival, name, session.today), session)
    }

    /// Goes on from a moment of a replay.
    pub(super) fn practice(moment: Run, camera: Option<Camera>) -> Self {
        let mut run = moment.clone();
        run.is_practice = true;
        let screen = Self::of(camera, run, Phase::Resuming(3 * RESUME_BEAT));
        Self { practice_from: Some(Box::new(moment)), ..screen }
    }

    fn of(camera: Option<Camera>, run: Run, phase: Phase) -> Self {
        Self {
            run,
            phase,
            camera,
            practice_from: None,
            has_shared: false,
            steers_with_letters: false,
        }
    }

    pub(super) fn tick(&mut self, session: &mut Session) {
        if self.run.game.tick_number() < 0 {
            self.run.meet_rivals(session);
        }
        let score = self.run.game.score();
        let events = self.run.tick();
        let Some(reason) = self.run.game.game_over() else {
            let has_progressed = self.run.game.score() > score
                || events.iter().any(|event| matches!(event, Event::Checkpoint(_)));
            if has_progressed && !self.run.setup.autopilot {
                self.run.record(RunState::UnderWay, session);
            }
            return;
        };
        self.run.record(RunState::Ended, session);
        if reason == GameOver::Crashed && session.config.animation {
            self.phase = Phase::Crashing(Duration::ZERO);
        } else {
            self.end(session);
        }
    }

    pub(super) fn end(&mut self, session: &Session) {
        let Run { setup, game, .. } = &self.run;
        let buttons = match setup.stage {
            _ if self.run.is_practice => PRACTICE,
            Some(stage)
                if game.result() != RunResult::Unfinished
                    && stage.next().is_some()
                    && setup.rival.is_none() =>
            {
                STAGE
            }
            Some(_) => &STAGE[1..],
            None => CLASSIC,
        };
        // The autopilot's run is not the player's to boast of.
        let buttons = &buttons[..buttons.len() - usize::from(setup.autopilot)];
        let has_won =
            self.run.rival().is_some_and(|ghost| game.result().against(ghost.result).is_gt());
        let is_proud = has_won || self.run.rank(session) == Some(1);
        self.phase = Phase::Over(
            Ending::with_buttons(buttons)
                .ignoring_held_arrows()
                .celebrating(is_proud && session.config.animation),
        );
    }

    pub(super) fn follow(&mut self, next: Next, session: &mut Session) -> Option<Transition> {
        let Run { setup, game, recording, .. } = &self.run;
        match next {
            Next::Again => Some(self.again(session)),
            Next::Onward => {
                let next = HighwaySetup::tour(setup.settings.name.clone(), setup.stage?.next()?);
                Some(self.then(HighwaySetup { autopilot: setup.autopilot, ..next }, session))
            }
            Next::Watch => Some(Transition::visit(
                ReplayScreen::new(Rc::new(recording.clone()), session).seen_from(self.camera),
            )),
            Next::Share => {
                share::share(recording, game.result(), session);
                self.has_shared = true;
                None
            }
            Next::Menu | Next::Review => Some(Transition::Back),
        }
    }

    pub(super) fn again(&self, session: &mut Session) -> Transition {
        if let Some(moment) = &self.practice_from {
            return Transition::to(Self::practice(Run::clone(moment), self.camera));
        }
        let mut setup = self.run.setup.renewed(session.today);
        if setup.stage.is_some() {
            setup.settings.countdown = RESTART_COUNTDOWN;
        }
        self.then(setup, session)
    }

    fn then(&self, setup: HighwaySetup, session: &mut Session) -> Transition {
        Transition::to(Self { camera: self.camera, ..Self::new(setup, session) })
    }
}
