//! The daily puzzles, and the player's own mistakes. Each is answered once, and then explained.

mod view;

use super::answers::{self, Pick};
use super::lesson::Lesson;
use crate::dice::Answer;
use crate::dice::rally::CarRules;
use crate::messages::share::{self, Draft};
use crate::profile::puzzle_set::{PuzzleSet, PuzzleSource};
use crate::setup::DiceSetup;
use crate::tui::input::{Keymap, LEFT_RIGHT, UP_DOWN};
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Keyboard, Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::{Session, Work, WorkResult};
use crate::tui::sound::Sound;
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::page::Entry;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Next {
    Leave,
    More,
    Review,
    Share,
}

enum Phase {
    Loading,
    /// Holds the answer that Enter gives.
    Asking(Answer),
    /// Holds the index of the puzzle.
    Explaining(usize, Box<Lesson>),
    Done(Choices<Next>),
}

pub struct PuzzleScreen {
    set: PuzzleSet,
    phase: Phase,
    /// A word on a key that did nothing.
    message: Option<String>,
}

impl PuzzleScreen {
    pub fn new(source: PuzzleSource, session: &mut Session) -> Self {
        session.start(Work::LoadPuzzles(source.clone()));
        let set = PuzzleSet { source, puzzles: Vec::new(), answers: Vec::new() };
        Self { set, phase: Phase::Loading, message: None }
    }

    /// Shows the next puzzle, or the score.
    fn ask(&mut self, session: &Session) {
        self.set.catch_up(&session.records);
        self.phase = match self.set.next() {
            Some(puzzle) => Phase::Asking(puzzle.contest.game.answers()[0]),
            None => Phase::Done(Choices::new(&self.buttons(session))),
        };
    }

    /// That of the puzzle on the board, if any.
    fn setup(&self) -> Option<DiceSetup> {
        let puzzle = match self.phase {
            Phase::Asking(_) => self.set.next(),
            Phase::Explaining(index, _) => self.set.puzzles.get(index),
            Phase::Loading | Phase::Done(_) => None,
        };
        puzzle.map(DiceSetup::puzzle)
    }

    fn buttons(&self, session: &Session) -> Vec<(Next, &'static str)> {
        let has_mistakes = !session.records.puzzles.mistakes_due(session.today).is_empty();
        let mut buttons = match self.set.source {
            PuzzleSource::Daily(_) => vec![(Next::Share, "Share")],
            PuzzleSource::Mistakes(_) if has_mistakes => vec![(Next::More, "Practise more")],
            PuzzleSource::Mistakes(_) => Vec::new(),
        };
        buttons.push((Next::Leave, "Back"));
        buttons.extend((!self.set.puzzles.is_empty()).then_some((Next::Review, "Review")));
        buttons
    }

    fn choose(&mut self, action: Action, selected: Answer, session: &mut Session) -> Option<()> {
        match answers::pick(action, &self.set.next()?.contest.game, selected)? {
            Pick::Select(answer) => self.phase = Phase::Asking(answer),
            Pick::WrongKey => self.message = Some(answers::how_to_shift(&session.config.keymap)),
            Pick::Confirm(answer) => {
                let index = self.set.answers.len();
                session.record(self.set.answer(answer, session.today)?);
                session.play([if self.set.results()[index] { Sound::Coin } else { Sound::Dud }]);
                self.explain(index);
            }
        }
        Some(())
    }

    /// Returns whether that puzzle has been answered.
    fn explain(&mut self, index: usize) -> bool {
        let answered = self.set.puzzles.get(index).zip(self.set.answers.get(index));
        let lesson =
            answered.and_then(|(puzzle, &answer)| Lesson::new(puzzle.contest.clone(), answer));
        lesson.map(|lesson| self.phase = Phase::Explaining(index, lesson.into())).is_some()
    }

    fn follow(&mut self, next: Next) -> Option<Transition> {
        match (next, &self.set.source) {
            (Next::Leave, _) => Some(Transition::Pop),
            (Next::More, _) => Some(Transition::Replace(Route::Mistakes)),
            (Next::Share, &PuzzleSource::Daily(daily)) => {
                let set = self.set.clone();
                Some(Transition::Push(Route::Share(Draft::new(move |sender| {
                    share::puzzles(daily, &set, sender)
                }))))
            }
            (Next::Share, PuzzleSource::Mistakes(_)) => None,
            (Next::Review, _) => {
                self.explain(0);
                None
            }
        }
    }
}

impl Screen for PuzzleScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        self.message = None;
        match (&mut self.phase, action) {
            (Phase::Explaining(..), Action::Back) if self.set.next().is_none() => self.ask(session),
            (_, Action::Back) => return Some(Transition::Pop),
            (_, Action::Inspect) => return help::show_parts(&self.setup()?),
            (&mut Phase::Asking(selected), _) => self.choose(action, selected, session)?,
            (&mut Phase::Explaining(index, _), Action::Left) => {
                _ = self.explain(index.checked_sub(1)?);
            }
            (&mut Phase::Explaining(index, _), Action::Confirm | Action::Right) => {
                if !self.explain(index + 1) {
                    self.ask(session);
                }
            }
            (Phase::Done(_), Action::Share) => return self.follow(Next::Share),
            (Phase::Done(_), Action::Review) => return self.follow(Next::Review),
            (Phase::Done(buttons), _) => {
                let next = buttons.act(action)?;
                return self.follow(next);
            }
            (Phase::Loading | Phase::Explaining(..), _) => {}
        }
        None
    }

    fn receive(&mut self, result: WorkResult, session: &mut Session) -> Option<Transition> {
        if let WorkResult::PuzzlesLoaded(set) = result {
            session.record_all(set.on_start(session.today));
            self.set = set;
            self.ask(session);
        }
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        view::draw(self, frame, area, session, ui);
    }

    fn status(&self) -> Status {
        let mut status = match &self.phase {
            Phase::Loading => Status { keyboard: Keyboard::Postponed, ..Status::new([]) },
            Phase::Asking(_) => {
                let question = self.set.next().and_then(|puzzle| puzzle.contest.game.question());
                let arrows = if question.is_some_and(|question| question.roll().is_some()) {
                    LEFT_RIGHT
                } else {
                    UP_DOWN
                };
                Status::new([
                    Hint::new(arrows, "choose"),
                    Hint::new(&[Action::Confirm], "answer"),
                    Hint::BACK,
                ])
            }
            Phase::Explaining(..) => Status::new([
                Hint::new(&[Action::Confirm], "next"),
                Hint::new(&[Action::Left], "previous"),
                Hint::BACK,
            ]),
            Phase::Done(buttons) => {
                let share =
                    buttons.offers(Next::Share).then_some(Hint::new(&[Action::Share], "share"));
                let review =
                    buttons.offers(Next::Review).then_some(Hint::new(&[Action::Review], "review"));
                let hints =
                    [Hint::SELECT, Hint::CHOOSE_COLUMN].into_iter().chain(share).chain(review);
                Status::new(hints.chain([Hint::BACK]).collect::<Vec<_>>())
            }
        };
        status.hints.extend(self.setup().filter(DiceSetup::has_special_rules).map(|_| help::PARTS));
        status
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        let rules = self.set.next().and_then(|puzzle| puzzle.contest.game.rules().rally());
        let cars = rules.map_or([CarRules::PLAIN; 2], |rules| rules.cars.clone());
        [
            help::topic("Puzzles", keymap),
            help::rally(&cars, keymap),
            help::topic("The board", keymap),
        ]
        .concat()
    }
}
