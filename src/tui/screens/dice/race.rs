//! A dice race at this keyboard. The display shows it, and this screen plays and saves each answer.

use super::display::{RaceDisplay, Request};
use crate::dice::Answer;
use crate::messages;
use crate::profile::counting::Uncounted;
use crate::races::{Coach, Moment, Next, Practice, Race, SavePoint};
use crate::setup::DiceSetup;
use crate::tui::input::{Keymap, PAGES};
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Activity, Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::widgets::Scroll;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::pause::{Pause, PauseChoice};

pub struct RaceScreen {
    display: RaceDisplay,
    pause: Option<Pause>,
    has_coach_warning: bool,
}

impl RaceScreen {
    pub fn new(mut race: Race, session: &mut Session) -> Self {
        session.record_all(race.on(Moment::Start));
        let winning_roll = race.contest.game.winning_roll();
        let mut screen =
            Self { display: RaceDisplay::new(race), pause: None, has_coach_warning: false };
        match winning_roll {
            Some(answer) => screen.answer(answer, session),
            None => screen.display.catch_up(session),
        }
        screen
    }

    fn answer(&mut self, answer: Answer, session: &mut Session) {
        let race = &mut self.display.race;
        let before = race.contest.clone();
        let mut next = Some(answer);
        // Saved now, and not after the animation, so that quitting cannot dodge a loss.
        while let Some(answer) = next {
            session.record_all(race.answer(answer, &session.records, session.today));
            next = race.contest.game.winning_roll();
        }
        if let Some(outcome) = race.contest.game.outcome().filter(|_| race.terms().has_tally) {
            session.recent.tallies.add(&race.setup, outcome);
        }
        self.display.show_change(before, session);
    }

    fn toggle_coach(&mut self, session: &mut Session) {
        self.display.message = match self.display.race.terms().coach {
            Coach::Refused(refusal) => Some(refusal.to_owned()),
            Coach::Costs(cost) if !self.has_coach_warning => {
                self.has_coach_warning = true;
                let key = session.config.keymap.name(Action::Coach);
                Some(format!("{cost} Press {key} again for the coach."))
            }
            Coach::Costs(_) | Coach::Free => {
                session.record_all(self.display.race.toggle_coach());
                None
            }
        };
    }

    fn can_restart(&self) -> bool {
        self.display.race.terms().saving == SavePoint::AtTheEnd
    }

    fn follow(&self, next: Next, session: &mut Session) -> Option<Transition> {
        let race = &self.display.race;
        Some(match next {
            Next::Again => Transition::Replace(race.again(session.context())?.into()),
            Next::Rival(rival) => Transition::Replace(Route::SingleRace(DiceSetup {
                rival: Some(rival),
                ..race.setup.clone()
            })),
            Next::Leagues => Transition::Replace(Route::Season(session.season_request())),
            Next::Season(slot) => Transition::Replace(Route::SeasonStep(slot)),
            Next::Podium => Transition::Replace(Route::Podium),
            Next::Mistakes => Transition::Push(Route::Mistakes),
            Next::Share => {
                let (draft, updates) = race.share(&session.records);
                session.record_all(updates);
                Transition::Push(Route::Share(draft))
            }
            Next::Leave => Transition::Pop,
            // The display opens the review itself.
            Next::Review => return None,
        })
    }

    fn hints(&self) -> Vec<Hint> {
        let race = &self.display.race;
        let mut hints = self.display.hints();
        if self.display.is_reviewing() {
            return hints;
        }
        if self.pause.is_some() {
            hints = Pause::HINTS.to_vec();
        } else if self.display.is_racing() {
            let has_coach = !matches!(race.terms().coach, Coach::Refused(_));
            hints.extend(race.setup.coach.then_some(Hint::new(&[Action::Review], "why")));
            hints.extend(has_coach.then_some(Hint::new(&[Action::Coach], "coach")));
            hints.extend(race.setup.has_special_rules().then_some(help::PARTS));
            hints.push(Hint::new(&[Action::Pause], "pause"));
            hints.push(Hint::new(&[Action::Restart], "restart"));
        }
        if !self.can_restart() {
            hints.retain(|hint| hint.actions != [Action::Restart]);
        }
        hints.push(Hint::new(PAGES, "log"));
        hints
    }
}

impl Screen for RaceScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if action == Action::Inspect {
            self.display.skip_animation(session);
            return help::show_parts(&self.display.race.setup);
        }
        let is_for_display = action == Action::Restart || Scroll::is_paging(action);
        if let Some(pause) = self.pause.as_mut().filter(|_| !is_for_display) {
            match pause.act(action)? {
                PauseChoice::Resume => self.pause = None,
                PauseChoice::Restart => return self.follow(Next::Again, session),
                PauseChoice::Menu => return Some(Transition::Pop),
                PauseChoice::Quit => return Some(Transition::Quit),
            }
            return None;
        }
        match self.display.act(action, session)? {
            Request::Answer(answer) => self.answer(answer, session),
            Request::Coach => self.toggle_coach(session),
            Request::Pause if self.can_restart() => self.pause = Some(Pause::new()),
            Request::Pause => self.pause = Some(Pause::without_restart()),
            Request::Follow(next) => return self.follow(next, session),
            Request::Practise(answers) => {
                return Some(Transition::Push(Practice::plan(&self.display.race, answers).into()));
            }
        }
        None
    }

    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        match event {
            ScreenEvent::Elapsed(elapsed) => self.display.advance(elapsed, session),
            ScreenEvent::Hidden => _ = self.display.skip_animation(session),
            ScreenEvent::Closing => session.record_all(self.display.race.on(Moment::Leave)),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let uncounted = self.display.race.kind.uncounted(&session.records);
        let is_overtaken = uncounted == Some(Uncounted::OtherWindow);
        let warning = is_overtaken.then(|| messages::OTHER_WINDOW.to_owned());
        self.display.draw(warning, frame, area, session, ui);
        if let Some(pause) = &self.pause {
            frame.render_widget(&pause.dialog(ui), area);
        }
    }

    fn status(&self) -> Status {
        let activity = if self.display.is_racing() { Activity::Turns } else { Activity::Menu };
        Status { activity, next_wake: self.display.next_wake(), ..Status::new(self.hints()) }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        let Race { setup, contest, .. } = &self.display.race;
        super::race_help(setup, contest.game.rules(), keymap)
    }
}
