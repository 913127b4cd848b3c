//! A dice race under way. This file says what each key does, and `race_view` draws the race.

use super::animation::Animation;
use super::choices::{self, Pick};
use super::ending::{self, Next};
use super::review::Review;
use super::{race_view, scene, share, tips};
use crate::dice::{Answer, Contest, Help, Move};
use crate::profile::stakes::Stakes;
use crate::setup::{DiceMode, DiceSetup, Players};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::Scroll;
use crate::tui::widgets::end_menu::{self, EndMenu};
use crate::tui::widgets::pause::{Pause, PauseChoice};

pub enum Phase {
    Asking,
    /// The coach says why its advice is best.
    Explaining,
    /// The rules have played an answer, and the screen is catching up.
    Animating(Animation),
    Paused(Pause),
    Over(EndMenu<Next>),
    Reviewing(Review),
}

pub struct RaceScreen {
    pub(super) race: Race,
    pub(super) phase: Phase,
    /// The answer that Enter gives.
    pub(super) selected: Answer,
    /// A tip or a warning, until the next answer.
    pub(super) message: Option<String>,
    pub(super) log: Scroll,
    has_coach_warning: bool,
}

impl RaceScreen {
    pub fn new(mut race: Race, session: &mut Session) -> Self {
        session.record_all(race.stakes.on_start(&race.contest, race.help));
        let mut screen = Self {
            race,
            phase: Phase::Asking,
            selected: Answer::Move(Move::Regular),
            message: None,
            log: Scroll::END,
            has_coach_warning: false,
        };
        screen.ask(session);
        screen
    }

    /// Shows the next question, or the end.
    fn ask(&mut self, session: &mut Session) {
        let Race { setup, contest, .. } = &self.race;
        if contest.game.outcome().is_some() {
            self.phase = Phase::Over(ending::begin(&self.race, session));
            return;
        }
        if let Some(answer) = contest.game.winning_roll() {
            self.selected = answer;
            return self.answer(session);
        }
        // Enter alone spends no shift, and the second player does not see what the first one chose.
        if setup.is_rally() || setup.players == Players::Two {
            self.selected = contest.game.answers()[0];
        }
        self.message = tips::first_unseen(&contest.game, session);
        self.phase = Phase::Asking;
    }

    fn choose(&mut self, action: Action, session: &mut Session) {
        match choices::pick(action, &self.race.contest.game, self.selected) {
            Some(Pick::Select(answer)) => self.selected = answer,
            Some(Pick::Confirm(answer)) => {
                self.selected = answer;
                self.answer(session);
            }
            Some(Pick::WrongKey) => {
                self.message = Some(choices::how_to_shift(&session.config.keymap));
            }
            None => {}
        }
    }

    fn answer(&mut self, session: &mut Session) {
        let race = &mut self.race;
        let before = race.contest.clone();
        race.contest.answer(self.selected, race.help);
        race.help = if race.setup.coach { Help::Coach } else { Help::None };
        // Saved now, and not after the animation, so that quitting cannot dodge a loss.
        session.record_all(race.stakes.on_answer(
            &race.setup,
            &race.contest,
            race.help,
            session.today,
        ));
        ending::add_to_tally(race, session);
        self.message = None;
        self.log = Scroll::END;
        self.animate(before, session);
    }

    fn animate(&mut self, before: Contest, session: &mut Session) {
        let game = &self.race.contest.game;
        session.play(scene::first_sounds(&before.game, game, session.config.animation));
        if session.config.animation && game.events().len() > before.game.events().len() {
            self.phase = Phase::Animating(Animation::new(before));
        } else {
            self.ask(session);
        }
    }

    fn advance(&mut self, elapsed: Duration, session: &mut Session) {
        let game = &self.race.contest.game;
        match &mut self.phase {
            Phase::Animating(animation) if animation.ends_within(elapsed, game) => {
                self.ask(session);
            }
            Phase::Animating(animation) => animation.advance(elapsed, game, session),
            Phase::Over(menu) => menu.advance(elapsed),
            _ => {}
        }
    }

    /// Why this race has no coach, if it has none.
    fn coach_refusal(&self) -> Option<&'static str> {
        if self.race.setup.players == Players::Two && !self.race.setup.is_rally() {
            Some("The coach cannot advise two players in a classic race.")
        } else if matches!(self.race.stakes, Stakes::Daily(_)) {
            Some("The first attempt at a daily rally has no coach.")
        } else if matches!(self.race.stakes, Stakes::Challenge(_)) {
            Some("A friend's challenge has no coach.")
        } else {
            None
        }
    }

    /// What the player loses by asking the coach.
    fn coach_cost(&self) -> Option<&'static str> {
        match self.race.stakes {
            Stakes::Cup(_) => Some("Coached moves earn no accuracy, which costs stars."),
            Stakes::Season(ref season) if !season.now.coached => {
                Some("With the coach, this season will not count.")
            }
            Stakes::Rally(_) => Some("A coached rally does not count for the records."),
            _ => None,
        }
    }

    fn toggle_coach(&mut self, session: &mut Session) {
        self.phase = Phase::Asking;
        if let Some(refusal) = self.coach_refusal() {
            self.message = Some(refusal.to_owned());
        } else if let Some(cost) = self.coach_cost().filter(|_| !self.has_coach_warning) {
            let key = session.config.keymap.name(Action::Coach);
            self.message = Some(format!("{cost} Press {key} again for the coach."));
            self.has_coach_warning = true;
        } else {
            let race = &mut self.race;
            race.setup.coach = !race.setup.coach;
            race.help = Help::Coach;
            session.record_all(race.stakes.on_change(&race.contest, race.help));
            self.message = None;
        }
    }

    /// `None` in the middle of a race that is saved, which cannot be thrown away.
    fn again(&self) -> Option<Transition> {
        let Race { setup, seed, contest, stakes, .. } = &self.race;
        let start = match stakes {
            Stakes::Practice(answers) => RaceStart::Practice(*seed, answers.clone()),
            _ if stakes.is_saved() && contest.game.outcome().is_none() => return None,
            Stakes::Season(_) => return Some(Transition::Replace(Route::SeasonStep)),
            Stakes::Challenge(_) => RaceStart::Practice(*seed, Vec::new()),
            _ if matches!(setup.mode, DiceMode::Daily(_)) => RaceStart::Practice(*seed, Vec::new()),
            _ => RaceStart::Now,
        };
        let coach = setup.coach && !stakes.is_saved();
        Some(Transition::Replace(Route::Dice(DiceSetup { coach, ..setup.clone() }, start)))
    }

    fn follow(&mut self, next: Next, session: &mut Session) -> Option<Transition> {
        match next {
            Next::Again => self.again(),
            Next::Rival(rival) => {
                let setup = DiceSetup { rival: Some(rival), ..self.race.setup.clone() };
                Some(Transition::Replace(Route::Dice(setup, RaceStart::Now)))
            }
            Next::Leave if ending::has_won_cup(&self.race, &session.records) => {
                Some(Transition::Replace(Route::Podium))
            }
            Next::Leave if ending::has_ended_season(&self.race) => self.again(),
            Next::Leave => Some(Transition::Pop),
            Next::Season => Some(Transition::Replace(Route::Season(None))),
            Next::Mistakes => Some(Transition::Push(Route::Mistakes)),
            Next::Share => {
                Some(Transition::Push(Route::Share(share::message(&self.race, session))))
            }
            Next::Review => {
                self.phase = Phase::Reviewing(Review::new(&self.race.contest)?);
                None
            }
        }
    }

    fn pause(&mut self) {
        let is_saved = self.race.stakes.is_saved();
        self.phase = Phase::Paused(if is_saved { Pause::without_restart() } else { Pause::new() });
    }

    fn question_hints(&self) -> Vec<Hint> {
        let is_animating = matches!(self.phase, Phase::Animating(_));
        let mut hints = choices::hints(self.race.contest.game.question().filter(|_| !is_animating));
        if self.race.setup.coach {
            hints.push(Hint::new(&[Action::Review], "why"));
        }
        if self.coach_refusal().is_none() {
            hints.push(Hint::new(&[Action::Coach], "coach"));
        }
        hints.extend(self.race.setup.has_parts().then_some(help::PARTS));
        hints.push(Hint::new(&[Action::Pause], "pause"));
        hints.push(Hint::new(&[Action::Restart], "restart"));
        hints
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = match &self.phase {
            Phase::Reviewing(_) => return Review::HINTS.to_vec(),
            Phase::Paused(_) => Pause::HINTS.to_vec(),
            Phase::Over(menu) => [&end_menu::HINTS[..], &ending::hints(menu)].concat(),
            Phase::Asking | Phase::Explaining | Phase::Animating(_) => self.question_hints(),
        };
        if self.race.stakes.is_saved() {
            hints.retain(|hint| hint.actions != [Action::Restart]);
        }
        hints.push(Hint::new(PAGES, "log"));
        hints
    }
}

impl Screen for RaceScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if let Phase::Animating(_) = self.phase {
            self.ask(session);
            let is_over = self.race.contest.game.question().is_none();
            if is_over {
                // The key was meant for the race, and must not press a button of its ending.
                return None;
            }
        }
        match (&mut self.phase, action) {
            (_, Action::Inspect) => return help::show_parts(&self.race.setup),
            (Phase::Reviewing(_), Action::Back | Action::Review) => {
                self.phase =
                    Phase::Over(EndMenu::new(&ending::buttons(&self.race, session), false));
            }
            (Phase::Reviewing(review), _) => {
                let start = RaceStart::Practice(self.race.seed, review.act(action)?);
                return Some(Transition::Push(Route::Dice(self.race.setup.clone(), start)));
            }
            _ if Scroll::is_paging(action) => self.log.act(action),
            (_, Action::Restart) => return self.again(),
            (Phase::Over(menu), _) => {
                let next = ending::choose(menu, action)?;
                return self.follow(next, session);
            }
            (Phase::Paused(pause), _) => match pause.act(action)? {
                PauseChoice::Resume => self.phase = Phase::Asking,
                PauseChoice::Restart => return self.again(),
                PauseChoice::Menu => return Some(Transition::Pop),
                PauseChoice::Quit => return Some(Transition::Quit),
            },
            (Phase::Explaining, Action::Back | Action::Review) => self.phase = Phase::Asking,
            (_, Action::Review) if self.race.setup.coach => self.phase = Phase::Explaining,
            (_, Action::Back | Action::Pause) => self.pause(),
            (_, Action::Coach) => self.toggle_coach(session),
            _ => self.choose(action, session),
        }
        None
    }

    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        match (&self.phase, event) {
            (_, ScreenEvent::Elapsed(elapsed)) => self.advance(elapsed, session),
            (Phase::Animating(_), ScreenEvent::Hidden) => self.ask(session),
            (_, ScreenEvent::Closing) => {
                session.record_all(self.race.stakes.on_leave(&self.race.contest));
            }
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        self.log = race_view::draw(self, frame, area, session, ui);
    }

    fn status(&self) -> Status {
        let menu = Status::new(self.hints());
        match &self.phase {
            Phase::Over(ending) => Status { next_wake: ending.next_wake(), ..menu },
            Phase::Reviewing(_) => menu,
            Phase::Animating(_) => {
                Status { activity: Activity::Turns, next_wake: Some(FRAME), ..menu }
            }
            Phase::Asking | Phase::Explaining | Phase::Paused(_) => {
                Status { activity: Activity::Turns, ..menu }
            }
        }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        super::race_help(&self.race.setup, self.race.contest.game.rules(), keymap)
    }
}
