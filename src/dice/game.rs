//! A dice game of either kind, from one question to the next. It knows no odds and no computer.

use std::sync::Arc;

use super::{
    Answer, Move, Outcome, Position, Question, RaceEvent, Roll, Rolls, Rules, Seat, Standing, Track,
};

/// A game is its rules, its start, its rolls and its answers.
#[derive(Debug, Clone)]
pub struct Game {
    rules: Arc<Rules>,
    start: Position,
    /// The rolls as they were before the first throw.
    first_rolls: Rolls,
    progress: Progress,
    question: Question,
    round: usize,
}

/// What a turn changes.
#[derive(Debug, Clone)]
pub(super) struct Progress {
    pub standing: Standing,
    /// In a classic round, car 1's choice while car 2 has yet to choose.
    pub hidden_choice: Option<Move>,
    events: Vec<RaceEvent>,
    rolls: Rolls,
}

impl Progress {
    /// The side of the die that comes up for a car, from 0 to 5.
    pub fn throw(&mut self, seat: Seat) -> usize {
        self.rolls.throw(seat)
    }

    pub fn add(&mut self, events: Vec<RaceEvent>) {
        self.standing = self.standing.after(&events);
        self.events.extend(events);
    }
}

impl Game {
    pub fn new(rules: impl Into<Arc<Rules>>, start: Position, rolls: Rolls) -> Self {
        let progress = Progress {
            standing: start.standing,
            hidden_choice: None,
            events: Vec::new(),
            rolls: rolls.clone(),
        };
        let question = start.question;
        Self { rules: rules.into(), start, first_rolls: rolls, progress, question, round: 1 }
    }

    /// The same game before its first answer.
    pub fn restarted(&self) -> Self {
        Self::new(self.rules.clone(), self.start, self.first_rolls.clone())
    }

    /// Decides a car's next throw. The restarted game gets it too, so every earlier throw of that
    /// car must have been given.
    pub fn give(&mut self, seat: Seat, side: u8) {
        self.progress.rolls.give(seat, side);
        self.first_rolls.give(seat, side);
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn track(&self) -> &Track {
        self.rules.track()
    }

    pub fn standing(&self) -> Standing {
        self.progress.standing
    }

    pub fn events(&self) -> &[RaceEvent] {
        &self.progress.events
    }

    /// The number of the round that is being played, or of the last one.
    pub fn round(&self) -> usize {
        self.round
    }

    /// How the game ended for seat one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.track().outcome(self.standing().positions)
    }

    /// `None` once the game is over.
    pub fn question(&self) -> Option<Question> {
        self.outcome().is_none().then_some(self.question)
    }

    pub fn position(&self) -> Option<Position> {
        Some(Position { standing: self.standing(), question: self.question()? })
    }

    /// The answers that are allowed. The first is the usual one, which spends nothing.
    pub fn answers(&self) -> Vec<Answer> {
        self.position().map(|position| self.rules.answers(position)).unwrap_or_default()
    }

    pub fn answer_numbered(&self, number: u32) -> Option<Answer> {
        self.answers().into_iter().find(|answer| answer.number() == number)
    }

    /// Keeping the roll, if that wins the game. Such a question is not worth asking.
    pub fn winning_roll(&self) -> Option<Answer> {
        let kept = Answer::Face(self.question()?.roll()?.face);
        self.wins(kept).then_some(kept)
    }

    /// The answer to suggest: a face that wins at once, or else the usual answer, which spends nothing.
    pub fn obvious_answer(&self) -> Option<Answer> {
        let answers = self.answers();
        answers.iter().find(|&&answer| self.wins(answer)).or(answers.first()).copied()
    }

    fn wins(&self, answer: Answer) -> bool {
        let Question { seat, .. } = self.question;
        let end =
            |roll: Roll| self.rules.end(self.standing(), seat, roll.played_as(answer.number()));
        self.question.roll().map(end) == Some(self.track().length())
    }

    /// An answer that is not allowed changes nothing.
    pub fn play(&mut self, answer: Answer) {
        if !self.answers().contains(&answer) {
            return;
        }
        let progress = &mut self.progress;
        let seat = self.question.seat;
        self.question = match (&*self.rules, answer, self.question.roll()) {
            (Rules::Classic(rules), Answer::Move(choice), _) => rules.choose(progress, choice),
            (Rules::Rally(rules), Answer::Move(choice), _) => rules.roll(progress, seat, choice),
            (Rules::Rally(rules), Answer::Face(face), Some(roll)) => {
                rules.finish_turn(progress, seat, roll.played_as(face))
            }
            (_, Answer::Face(_), _) => return,
        };
        if self.question() == Some(Question::of_move(self.start.question.seat)) {
            self.round += 1;
        }
    }
}
