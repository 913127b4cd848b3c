//! The start line, where the cars wait while the player fills in the form and the race is solved.

use super::form::{SetupForm, Submitted};
use super::layout::{Areas, MainPanel};
use super::scene::Scene;
use super::view::View;
use crate::dice::Game;
use crate::dice::rally::TooSlow;
use crate::races::RacePlan;
use crate::setup::{DiceSetup, Players};
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Keyboard, Screen, Status, Transition};
use crate::tui::session::{Session, Work, WorkResult};
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Panel, Scroll};

enum Phase {
    Form(SetupForm),
    Solving,
    Refused(TooSlow),
}

pub struct StartScreen {
    plan: RacePlan,
    game: Game,
    phase: Phase,
}

/// A rally with no rival is against the weakest who has not been beaten.
pub fn single_race(mut setup: DiceSetup, session: &mut Session) -> RacePlan {
    if setup.is_rally() && setup.players == Players::One {
        setup.rival.get_or_insert(session.records.rally.next_rival());
    }
    RacePlan::single(setup, session.seeds.draw(), &session.seeds)
}

impl StartScreen {
    pub fn new(plan: RacePlan, session: &mut Session) -> Self {
        let mut screen = Self::with_form(plan);
        screen.solve(session);
        screen
    }

    /// The plan must be that of a single race.
    pub fn with_form(plan: RacePlan) -> Self {
        Self {
            game: plan.setup.game(plan.seed),
            phase: Phase::Form(SetupForm::new(&plan.setup)),
            plan,
        }
    }

    fn solve(&mut self, session: &mut Session) {
        self.phase = Phase::Solving;
        session.start(Work::Solve(self.plan.setup.clone().into(), self.plan.seed));
    }
}

impl Screen for StartScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let form = match &mut self.phase {
            Phase::Form(form) if action != Action::Back => form,
            _ => return Some(Transition::Pop),
        };
        let mut setup = self.plan.setup.clone();
        let submitted = form.act(action, &mut setup);
        // The seed stays, since the player has seen its track.
        self.game = setup.game(self.plan.seed);
        self.plan = RacePlan::single(setup, self.plan.seed, &session.seeds);
        match submitted? {
            Submitted::Cup => return Some(Transition::Replace(Route::Cup)),
            Submitted::Mistakes => return Some(Transition::Replace(Route::Mistakes)),
            Submitted::Race => self.solve(session),
        }
        None
    }

    fn receive(&mut self, result: WorkResult, _session: &mut Session) -> Option<Transition> {
        match result {
            WorkResult::Solved(Ok(contest)) => {
                let race = self.plan.clone().start(*contest);
                return Some(Transition::Replace(Route::Race(race.into())));
            }
            WorkResult::Solved(Err(reason)) => self.phase = Phase::Refused(reason),
            _ => {}
        }
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let RacePlan { kind, setup, seed, .. } = &self.plan;
        let scene = &Scene::still(setup, &self.game, ui.theme);
        let areas = Areas::new(area, setup.game, MainPanel::Card);
        let view = View { setup, seed: *seed, scene, areas, ui };
        view.render_terms(frame, &kind.terms(setup));
        let panel = Panel::colored("New race", ui.theme.player, ui.theme);
        let inside = areas.open(frame, &panel, areas.main);
        let refusal = match &self.phase {
            Phase::Form(form) => {
                form.draw(setup, inside, frame.buffer_mut(), session, ui);
                form.refusal.clone()
            }
            Phase::Solving => None,
            Phase::Refused(reason) => Some(format!("Sorry: {reason}.")),
        };
        view.render_log(frame, &mut Scroll::default());
        view.render_board(frame, Vec::new(), refusal.as_deref());
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Form(_) => Status::new(SetupForm::HINTS),
            Phase::Solving => {
                Status { keyboard: Keyboard::Postponed, ..Status::new(SetupForm::HINTS) }
            }
            Phase::Refused(_) => Status::new([Hint::BACK]),
        }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        super::race_help(&self.plan.setup, self.game.rules(), keymap)
    }
}
