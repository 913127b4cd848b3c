//! A classic race or a rally as its players meet it: a question, an answer, and what came of it.
//!
//! An answer is a number, as at the prompts: 1 or 2 for a move, or the face to play. So a race is
//! its setup, its seed and its answers, and that is all that saving or reviewing one takes.

use std::sync::Arc;

use super::event::with_jump;
use super::rally::{self, Rally};
use super::solver::{Advice, Odds};
use super::{
    Analysis, Die, Event, Move, Opponent, Outcome, RaceGame, Rival, Standing, Step, Track,
};

/// What a driver has to decide.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    pub seat: usize,
    /// The move and its roll, if the question is which face to play. Otherwise it is which move.
    pub roll: Option<(Move, u32)>,
}

impl Question {
    pub const FIRST: Self = Self { seat: 0, roll: None };

    /// The answers that are allowed, with the one that spends nothing first.
    pub fn options(self) -> Vec<u32> {
        match self.roll {
            None => vec![1, 2],
            Some((_, roll)) => [roll, roll - 1, roll + 1]
                .into_iter()
                .filter(|face| (1..=6).contains(face))
                .collect(),
        }
    }
}

#[derive(Debug, Clone)]
enum Rules {
    Classic {
        game: RaceGame,
        /// There is none with two players.
        computer: Option<Arc<(Opponent, Odds)>>,
    },
    Rally(Rally),
}

#[derive(Debug, Clone)]
pub struct Contest {
    pub track: Track,
    pub die: Die,
    pub start: Standing,
    pub events: Vec<Event>,
    /// `None` once the race is over.
    pub question: Option<Question>,
    /// Those of the people, and not of the computer.
    pub answers: Vec<u32>,
    pub analysis: Analysis,
    standing: Standing,
    rules: Rules,
    /// The rules as they were before the first roll.
    first_rules: Rules,
}

impl Contest {
    /// With no rival, a second person drives car 2.
    pub fn classic(track: Track, die: Die, rival: Option<Rival>, seed: u64) -> Self {
        let computer = rival.map(|rival| {
            let opponent = Opponent::new(rival, &track);
            let odds = Odds::solve(&track, die, &opponent);
            Arc::new((opponent, odds))
        });
        let game = RaceGame::on(track.clone(), die, seed);
        Self::new(track, die, Standing::default(), Rules::Classic { game, computer })
    }

    pub fn rally(solution: Arc<rally::Solution>, rival: Option<Rival>, seed: u64) -> Self {
        Self::new(
            solution.track.clone(),
            Die::RANDOM,
            rally::START,
            Rules::Rally(Rally::new(solution, rival, seed)),
        )
    }

    fn new(track: Track, die: Die, start: Standing, rules: Rules) -> Self {
        let question = Some(Question::FIRST);
        let (events, answers, analysis) = Default::default();
        Self {
            track,
            die,
            start,
            events,
            question,
            answers,
            analysis,
            standing: start,
            first_rules: rules.clone(),
            rules,
        }
    }

    pub fn is_rally(&self) -> bool {
        self.solution().is_some()
    }

    pub fn solution(&self) -> Option<&Arc<rally::Solution>> {
        if let Rules::Rally(rally) = &self.rules { Some(&rally.solution) } else { None }
    }

    /// Whether the coach knows this race. It does not know how a person drives a classic one.
    pub fn has_advice(&self) -> bool {
        !matches!(self.rules, Rules::Classic { computer: None, .. })
    }

    /// The number of the round that is being played, or of the last one.
    pub fn round(&self) -> usize {
        let rolls = self
            .events
            .iter()
            .filter(|event| matches!(event, Event { seat: 0, step: Step::Roll { .. } }));
        let is_new = self.question.is_some_and(|question| {
            question.roll.is_none() && (question.seat == 0 || !self.is_rally())
        });
        rolls.count() + usize::from(is_new)
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.track.outcome(self.standing.positions)
    }

    /// The chances of each answer, for the driver who is asked.
    pub fn advice(&self) -> Option<Advice> {
        let question = self.question?;
        match &self.rules {
            Rules::Classic { computer, .. } => {
                Some(computer.as_ref()?.1.advice(self.standing.positions))
            }
            Rules::Rally(rally) => Some(rally.solution.advice(self.standing, question)),
        }
    }

    /// Car 1's chance to win, with best play.
    pub fn chance(&self) -> f64 {
        match self.advice().zip(self.question) {
            Some((advice, Question { seat: 0, .. })) => advice.win(),
            Some((advice, _)) => 1.0 - advice.win(),
            None => (self.outcome() == Some(Outcome::Win)).into(),
        }
    }

    /// What would happen if a car played this move and this face.
    pub fn preview(&self, seat: usize, choice: Move, face: u32) -> Vec<Event> {
        let from = self.standing.positions[seat];
        let mut events = with_jump(
            &self.track,
            seat,
            Step::Drive { choice, from, to: from + choice.spaces(face) },
        );
        if self.is_rally() && choice.spaces(face) > 0 {
            let spends = self
                .question
                .and_then(|question| question.roll)
                .is_some_and(|(_, roll)| roll != face);
            let mut standing = self.standing.after(&events);
            standing.shifts[seat] -= usize::from(spends);
            events.extend(rally::meeting(&self.track, standing, seat));
        }
        events
    }

    /// Whether a car that reaches the finish now is sure to win. In a classic round both cars move.
    pub fn is_finish_a_win(&self, seat: usize) -> bool {
        let other = self.standing.positions[1 - seat];
        let could_finish = |&choice: &Move| {
            self.track.ends(other, choice, self.die).any(|end| end == self.track.length())
        };
        match &self.rules {
            Rules::Classic { computer: Some(computer), .. } => {
                !could_finish(&computer.0.choose(self.standing.positions))
            }
            Rules::Classic { .. } => !Move::ALL.iter().any(could_finish),
            Rules::Rally(_) => true,
        }
    }

    /// Plays an answer, and then the computer's turn. An answer that is not allowed changes nothing.
    pub fn answer(&mut self, answer: u32) {
        if self.question.is_none_or(|question| !question.options().contains(&answer)) {
            return;
        }
        if self.answers.is_empty() {
            self.analysis.start = self.chance();
        }
        self.play(answer);
        self.answers.push(answer);
        while let (Rules::Rally(rally), Some(question)) = (&self.rules, self.question)
            && let Some(answer) = rally.computers_answer(self.standing, question)
        {
            self.play(answer);
        }
    }

    /// The same race before its first answer.
    pub fn restarted(&self) -> Self {
        Self::new(self.track.clone(), self.die, self.start, self.first_rules.clone())
    }

    /// The race after all these answers.
    pub fn after(mut self, answers: &[u32]) -> Self {
        for &answer in answers {
            self.answer(answer);
        }
        self
    }

    fn play(&mut self, answer: u32) {
        let Some(question @ Question { seat, .. }) = self.question else {
            return;
        };
        let decision = self.advice().map(|advice| advice.decision(answer));
        let next = match question.roll {
            Some((choice, roll)) => self.drive(seat, choice, roll, answer),
            None => self.roll(seat, Move::numbered(answer)),
        };
        self.question = self.outcome().is_none().then_some(next);
        if let Some(decision) = decision {
            self.analysis.errors[seat] += decision.error();
            if seat == 0 {
                self.analysis.grade.add(decision, false);
            }
            // Only a roll is luck. A face that was chosen leads just where it was known to.
            if question.roll.is_none() {
                let expected = if seat == 0 { decision.chosen } else { 1.0 - decision.chosen };
                self.analysis.luck += self.chance() - expected;
            }
        }
    }

    /// Returns the next question.
    fn roll(&mut self, seat: usize, choice: Move) -> Question {
        match &mut self.rules {
            Rules::Rally(rally) => {
                let roll = rally.roll(seat);
                self.events.push(Event { seat, step: Step::Roll { choice, roll } });
                if self.standing.shifts[seat] > 0 {
                    return Question { seat, roll: Some((choice, roll)) };
                }
                self.drive(seat, choice, roll, roll)
            }
            // Both players choose before either die is rolled.
            Rules::Classic { computer: None, .. } if seat == 0 => Question { seat: 1, roll: None },
            Rules::Classic { game, computer } => {
                let choices = match computer {
                    Some(computer) => [choice, computer.0.choose(game.positions())],
                    None => [Move::numbered(self.answers[self.answers.len() - 1]), choice],
                };
                for (seat, turn) in game
                    .play_both(choices)
                    .into_iter()
                    .flat_map(super::round::Round::turns)
                    .enumerate()
                {
                    let (choice, roll) = (turn.choice(), turn.roll());
                    self.events.push(Event { seat, step: Step::Roll { choice, roll } });
                    self.drive(seat, choice, roll, roll);
                }
                Question::FIRST
            }
        }
    }

    /// Returns the question for the other car.
    fn drive(&mut self, seat: usize, choice: Move, roll: u32, face: u32) -> Question {
        let shift = (face != roll).then_some(Event { seat, step: Step::Shift { roll, face } });
        let events: Vec<_> = shift.into_iter().chain(self.preview(seat, choice, face)).collect();
        self.standing = self.standing.after(&events);
        self.events.extend(events);
        Question { seat: 1 - seat, roll: None }
    }
}
