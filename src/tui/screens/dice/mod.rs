//! The screen of every dice race: classic, cup and rally. This file says what each key does.

mod board;
mod choices;
mod die;
mod form;
mod log;
mod result;
mod review;
mod scene;
mod stakes;
mod tips;
mod view;

use crate::dice::{Contest, Outcome, Question};
use crate::setup::{DiceMode, DiceSetup, Players};
use crate::tui::screens::prelude::*;
use crate::tui::session::Effect;
use crate::tui::widgets::Scroll;
use crate::tui::widgets::end_menu::{self, EndMenu};
use crate::tui::widgets::pause::{Pause, PauseChoice};
use form::SetupForm;
use result::Next;
use review::Review;
use stakes::Stakes;

/// A key that comes sooner than this after a question was pressed without reading the question.
const SHIFT_GUARD: Duration = Duration::from_millis(300);

enum Phase {
    Setup(SetupForm),
    /// Holds the time for which the question has been showing.
    Asking(Duration),
    /// The rules have played an answer. Holds the race before it, and the age of the animation.
    Animating(Box<Contest>, Duration),
    Paused(Pause),
    Over(EndMenu<Next>),
    Reviewing(Review),
}

pub struct DiceScreen {
    setup: DiceSetup,
    seed: u64,
    contest: Contest,
    stakes: Stakes,
    phase: Phase,
    /// The answer that Enter gives.
    selected: u32,
    /// Whether the coach has been on at any time since the last answer.
    is_coached: bool,
    has_coach_warning: bool,
    /// A tip or a warning, until the next answer.
    message: Option<String>,
    log: Scroll,
}

impl DiceScreen {
    pub fn new(mut setup: DiceSetup, start: &RaceStart, session: &mut Session) -> Self {
        if setup.is_rally() && setup.players == Players::One {
            setup.rival.get_or_insert(session.records.rally.next_rival());
        }
        let (stakes, race) = Stakes::open(&setup, start, session);
        let mut screen = Self {
            contest: setup.contest(race.seed).after(&race.moves.to_vec()),
            seed: race.seed,
            stakes,
            phase: Phase::Setup(SetupForm::default()),
            selected: 1,
            is_coached: setup.coach || race.coached,
            has_coach_warning: false,
            message: None,
            log: Scroll::END,
            setup,
        };
        if !matches!(start, RaceStart::Form) {
            screen.begin(session);
        }
        screen
    }

    fn begin(&mut self, session: &mut Session) {
        session.effects.extend(self.contest.solution().cloned().map(Effect::Solve));
        // A daily rally counts from its start. A saved race of the cup is over only if its file
        // was edited.
        if matches!(self.stakes, Stakes::Daily { .. }) || self.contest.question.is_none() {
            self.save(session);
        }
        self.ask(session);
    }

    /// Shows the next question, or the end.
    fn ask(&mut self, session: &mut Session) {
        let Some(question) = self.contest.question else {
            let has_winner = self.contest.outcome() == Some(Outcome::Win)
                || self.contest.outcome() == Some(Outcome::Loss)
                    && self.setup.players == Players::Two;
            session.play([if has_winner { Sound::Win } else { Sound::Loss }]);
            self.phase =
                Phase::Over(EndMenu::new(&self.buttons(), has_winner && session.config.animation));
            if self.shows_luck() && session.is_first_time("points") {
                self.message = Some("A point is 1% of the chance to win.".to_owned());
            }
            return;
        };
        if let Some((choice, roll)) = question.roll
            && self.contest.standing().positions[question.seat] + choice.spaces(roll)
                >= self.contest.track.length()
        {
            // The roll wins as it is, so there is nothing to ask.
            self.selected = roll;
            return self.answer(session);
        }
        // Enter alone spends no shift, and the second player does not see what the first one chose.
        if self.contest.is_rally() || self.setup.players == Players::Two {
            self.selected = question.options()[0];
        }
        self.message = tips::first_unseen(&self.contest, session).map(str::to_owned);
        self.phase = Phase::Asking(Duration::ZERO);
    }

    fn choose(&mut self, action: Action, question: Question, session: &mut Session) -> Option<()> {
        let options = choices::in_order(question);
        let index = options.iter().position(|&option| option == self.selected)?;
        self.selected = match action {
            Action::Up | Action::Left => options[index.saturating_sub(1)],
            Action::Down | Action::Right => *options.get(index + 1)?,
            Action::Digit(digit) => {
                options.iter().copied().find(|&option| option == u32::from(digit))?
            }
            Action::Click(index) => *options.get(index)?,
            Action::Confirm => self.selected,
            _ => return None,
        };
        if let (Phase::Asking(age), Some((_, roll))) = (&mut self.phase, question.roll)
            && *age < SHIFT_GUARD
            && self.selected != roll
        {
            (*age, self.selected) = (Duration::ZERO, roll);
        } else if matches!(action, Action::Digit(_) | Action::Click(_) | Action::Confirm) {
            self.answer(session);
        }
        Some(())
    }

    fn answer(&mut self, session: &mut Session) {
        let before = Box::new(self.contest.clone());
        self.grade(self.selected);
        self.contest.answer(self.selected);
        (self.is_coached, self.message, self.log) = (self.setup.coach, None, Scroll::END);
        // Now, and not after the animation, so that quitting cannot dodge a loss.
        self.save(session);
        if session.config.animation && self.contest.events.len() > before.events.len() {
            let sounds = scene::sounds(&before, &self.contest);
            session.play(sounds.filter_map(|(time, sound)| time.is_zero().then_some(sound)));
            self.phase = Phase::Animating(before, Duration::ZERO);
        } else {
            // Everything happens at once, so only the first event besides a roll is heard.
            let sounds = scene::sounds(&before, &self.contest).map(|(_, sound)| sound);
            session.play(sounds.min_by_key(|&sound| sound == Sound::Die));
            self.ask(session);
        }
    }

    fn toggle_coach(&mut self, session: &mut Session) {
        let key = session.config.keymap.name(Action::Coach);
        self.message = match self.stakes.coach_cost() {
            _ if !self.contest.has_advice() => {
                Some("The coach cannot advise two players in a classic race.".to_owned())
            }
            _ if matches!(self.stakes, Stakes::Daily { .. }) => {
                Some("The first attempt at a daily rally has no coach.".to_owned())
            }
            Some(cost) if !std::mem::replace(&mut self.has_coach_warning, true) => {
                Some(format!("{cost} Press {key} again for the coach."))
            }
            _ => None,
        };
        if self.message.is_none() {
            (self.setup.coach, self.is_coached) = (!self.setup.coach, true);
            self.save(session);
        }
    }

    /// `None` in the middle of a race that is saved, which cannot be thrown away.
    fn again(&self) -> Option<Transition> {
        let start = match &self.stakes {
            Stakes::Practice(answers) => RaceStart::Practice(self.seed, answers.clone()),
            stakes if stakes.is_saved() && self.contest.question.is_some() => return None,
            _ if matches!(self.setup.mode, DiceMode::Daily(_)) => {
                RaceStart::Practice(self.seed, Vec::new())
            }
            _ => RaceStart::Now,
        };
        let coach = self.setup.coach && !self.stakes.is_saved();
        Some(Transition::Replace(Route::Dice(DiceSetup { coach, ..self.setup.clone() }, start)))
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = match &self.phase {
            Phase::Setup(_) => return SetupForm::HINTS.to_vec(),
            Phase::Reviewing(_) => return Review::HINTS.to_vec(),
            Phase::Paused(_) => Pause::HINTS.to_vec(),
            Phase::Over(ending) => {
                let extras = [
                    (Next::Share, Hint::new(&[Action::Share], "share")),
                    (Next::Review, Hint::new(&[Action::Review], "review")),
                ];
                let offered = extras
                    .into_iter()
                    .filter(|&(next, _)| ending.choices.offers(next))
                    .map(|(_, hint)| hint);
                end_menu::HINTS.into_iter().chain(offered).chain([Hint::BACK]).collect()
            }
            Phase::Asking(_) | Phase::Animating(..) => {
                let mut hints = match (&self.phase, self.contest.question) {
                    (Phase::Asking(_), Some(Question { roll: Some(_), .. })) => vec![
                        Hint::new(&[Action::Confirm], "go"),
                        Hint::CHOOSE_COLUMN,
                        Hint::new(&[Action::Digit(1), Action::Digit(6)], "pick a number"),
                    ],
                    _ => vec![
                        Hint::new(&[Action::Digit(1), Action::Digit(2)], "play"),
                        Hint::CHOOSE_ROW,
                        Hint::new(&[Action::Confirm], "roll"),
                    ],
                };
                let has_coach =
                    self.contest.has_advice() && !matches!(self.stakes, Stakes::Daily { .. });
                hints.extend(has_coach.then_some(Hint::new(&[Action::Coach], "coach")));
                hints.extend([
                    Hint::new(&[Action::Pause], "pause"),
                    Hint::new(&[Action::Restart], "restart"),
                ]);
                hints
            }
        };
        hints.retain(|hint| !self.stakes.is_saved() || hint.actions != [Action::Restart]);
        hints.push(Hint::new(PAGES, "log"));
        hints
    }
}

impl Screen for DiceScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        if let Phase::Animating(..) = self.phase {
            self.ask(session);
            // The key was meant for a race that turns out to be over.
            self.contest.question?;
        }
        match (&mut self.phase, action) {
            (Phase::Setup(_), Action::Back) => return Some(Transition::Pop),
            (Phase::Setup(form), _) => {
                let is_ready = form.act(action, &mut self.setup);
                (self.message, self.contest) =
                    (form.refusal.clone(), self.setup.contest(self.seed));
                if is_ready {
                    self.stakes = Stakes::open(&self.setup, &RaceStart::Now, session).0;
                    self.begin(session);
                }
            }
            (Phase::Reviewing(_), Action::Back | Action::Review) => {
                self.phase = Phase::Over(EndMenu::new(&self.buttons(), false));
            }
            (Phase::Reviewing(review), _) => {
                let start = RaceStart::Practice(self.seed, review.act(action)?);
                return Some(Transition::Push(Route::Dice(self.setup.clone(), start)));
            }
            (
                _,
                Action::PageUp
                | Action::PageDown
                | Action::First
                | Action::Last
                | Action::Scroll(_),
            ) => self.log.act(action),
            (_, Action::Restart) => return self.again(),
            (Phase::Over(ending), _) => {
                let next = match action {
                    Action::Back => Next::Leave,
                    Action::Review if ending.choices.offers(Next::Review) => Next::Review,
                    Action::Share if ending.choices.offers(Next::Share) => Next::Share,
                    _ => ending.act(action)?,
                };
                return self.follow(next, session);
            }
            (Phase::Paused(pause), _) => match pause.act(action)? {
                PauseChoice::Resume => self.phase = Phase::Asking(Duration::ZERO),
                PauseChoice::Restart => return self.again(),
                PauseChoice::Menu => return Some(Transition::Pop),
                PauseChoice::Quit => return Some(Transition::Quit),
            },
            (_, Action::Back | Action::Pause) => {
                self.phase = Phase::Paused(if self.stakes.is_saved() {
                    Pause::without_restart()
                } else {
                    Pause::new()
                });
            }
            (_, Action::Coach) => self.toggle_coach(session),
            _ => self.choose(action, self.contest.question?, session)?,
        }
        None
    }

    fn handle(&mut self, event: Event, session: &mut Session) {
        match (&mut self.phase, event) {
            (Phase::Asking(age), Event::Elapsed(elapsed)) => *age += elapsed,
            (Phase::Animating(before, age), Event::Elapsed(elapsed))
                if *age + elapsed < scene::length(before, &self.contest) =>
            {
                let is_due = |time| *age < time && time <= *age + elapsed;
                let sounds = scene::sounds(before, &self.contest);
                session.play(sounds.filter_map(|(time, sound)| is_due(time).then_some(sound)));
                *age += elapsed;
            }
            (Phase::Animating(..), Event::Elapsed(_) | Event::Hidden) => self.ask(session),
            (Phase::Over(ending), Event::Elapsed(elapsed)) => ending.advance(elapsed),
            (_, Event::Closing) => self.abandon(session),
            _ => {}
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        view::draw(self, frame, area, session, ui);
    }

    fn status(&self) -> Status {
        let (activity, next_wake) = match &self.phase {
            Phase::Over(ending) => (Activity::Menu, ending.next_wake()),
            Phase::Setup(_) | Phase::Reviewing(_) => (Activity::Menu, None),
            Phase::Animating(..) => (Activity::Turns, Some(FRAME)),
            Phase::Asking(_) | Phase::Paused(_) => (Activity::Turns, None),
        };
        Status { activity, next_wake, ..Status::new(self.hints()) }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        let mut entries = if self.contest.is_rally() {
            help::rally(keymap)
        } else {
            help::topic("Dice race", keymap)
        };
        entries.extend(self.setup.rival.map(|rival| Entry::Point(Character::of(rival).habit())));
        [entries, help::topic("The board", keymap)].concat()
    }
}
