//! The start line, where the cars wait while the player fills in the form and the race is solved.

use super::form::{SetupForm, Submitted};
use super::layout::{Areas, MainPanel};
use super::scene::Scene;
use super::view::View;
use crate::dice::{Game, Help};
use crate::profile::records::{Answers, SavedRace};
use crate::profile::stakes::Stakes;
use crate::setup::{DiceSetup, Players};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::Scroll;

pub struct StartScreen {
    setup: DiceSetup,
    stakes: Stakes,
    saved: SavedRace,
    game: Game,
    /// `None` while the race is being solved.
    form: Option<SetupForm>,
}

impl StartScreen {
    pub fn new(mut setup: DiceSetup, start: &RaceStart, session: &mut Session) -> Self {
        if setup.is_rally() && setup.players == Players::One {
            setup.rival.get_or_insert(session.records.rally.next_rival());
        }
        let (stakes, saved) = match start {
            RaceStart::Now | RaceStart::Form => open_stakes(&setup, session),
            RaceStart::Challenge(game, seed) => {
                Stakes::of_challenge(game.clone(), *seed, &session.records)
            }
            RaceStart::Practice(seed, answers) => {
                let saved = SavedRace { moves: Answers::new(answers), ..SavedRace::new(*seed) };
                (Stakes::Practice(answers.clone()), saved)
            }
        };
        let game = setup.game(saved.seed);
        let form = Some(SetupForm::new(&setup));
        let mut screen = Self { setup, stakes, saved, game, form };
        if !matches!(start, RaceStart::Form) {
            screen.solve(session);
        }
        screen
    }

    fn solve(&mut self, session: &mut Session) {
        self.form = None;
        session.start(Work::Solve(self.setup.clone().into(), self.saved.seed));
    }
}

fn open_stakes(setup: &DiceSetup, session: &mut Session) -> (Stakes, SavedRace) {
    Stakes::open(setup, &session.records, session.today, &mut session.seeds)
}

impl Screen for StartScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if action == Action::Back {
            return Some(Transition::Pop);
        }
        let submitted = self.form.as_mut()?.act(action, &mut self.setup);
        self.game = self.setup.game(self.saved.seed);
        match submitted? {
            Submitted::Cup => return Some(Transition::Replace(Route::Cup)),
            Submitted::Mistakes => return Some(Transition::Replace(Route::Mistakes)),
            Submitted::Race => {}
        }
        // The seed stays, since the player has seen its track.
        (self.stakes, _) = open_stakes(&self.setup, session);
        self.solve(session);
        None
    }

    fn receive(&mut self, result: WorkResult, _session: &mut Session) -> Option<Transition> {
        let WorkResult::Solved(contest) = result else {
            return None;
        };
        let race = Race {
            setup: self.setup.clone(),
            seed: self.saved.seed,
            contest: contest.after(&self.saved.moves.to_vec()),
            stakes: self.stakes.clone(),
            help: if self.setup.coach || self.saved.coached { Help::Coach } else { Help::None },
        };
        Some(Transition::Replace(Route::Race(race.into())))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let scene = &Scene::still(&self.setup, &self.game, ui.theme);
        let areas = Areas::new(area, MainPanel::Card);
        let view = View { setup: &self.setup, seed: self.saved.seed, scene, areas, ui };
        view.render_top_bar(frame, view.title(), view.details());
        let panel = Panel::colored("New race", ui.theme.player, ui.theme);
        let inside = areas.open(frame, &panel, areas.main);
        if let Some(form) = &self.form {
            form.draw(&self.setup, inside, frame.buffer_mut(), session, ui);
        }
        view.render_log(frame, &mut Scroll::default());
        let refusal = self.form.as_ref().and_then(|form| form.refusal.as_deref());
        view.render_board(frame, Vec::new(), refusal);
    }

    fn status(&self) -> Status {
        let keyboard = if self.form.is_some() { Keyboard::Actions } else { Keyboard::Postponed };
        Status { keyboard, ..Status::new(SetupForm::HINTS) }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        super::race_help(&self.setup, self.game.rules(), keymap)
    }
}
