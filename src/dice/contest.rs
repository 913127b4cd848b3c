//! A game as its players meet it: the computer answers for itself, and every decision is graded.

use super::solver::{Advice, Solver};
use super::{
    Analysis, Answer, Decision, DecisionChances, Game, Help, MISTAKE, Move, Outcome, Position,
    Question, Rules, Seat, TurnGrade,
};
use crate::util::num::round;

#[derive(Debug, Clone)]
pub struct Contest {
    pub game: Game,
    pub solver: Solver,
    /// The answers that people gave. The computer's answers follow from them.
    pub answers: Vec<Answer>,
    /// The grades of those answers.
    pub decisions: Vec<Decision>,
    pub analysis: Analysis,
    /// Seat one's chance to win after the latest answer, and before any roll that it led to.
    expected: f64,
}

impl Contest {
    /// `solver` must be that of the game's rules.
    pub fn new(game: Game, solver: Solver) -> Self {
        let mut contest = Self {
            game,
            solver,
            answers: Vec::new(),
            decisions: Vec::new(),
            analysis: Analysis::default(),
            expected: 0.0,
        };
        contest.analysis.start = contest.chance();
        contest.expected = contest.analysis.start;
        contest.play_computer();
        contest
    }

    /// The chances of each answer, for the driver who is asked.
    pub fn advice(&self) -> Option<Advice> {
        self.solver.advice(self.game.position()?)
    }

    /// Seat one's chance to win, with best play.
    pub fn chance(&self) -> f64 {
        match self.game.position() {
            Some(position) => self.solver.first_cars_chance(position),
            None => (self.game.outcome() == Some(Outcome::Win)).into(),
        }
    }

    /// Whether a car that reaches the finish now is sure to win. In a classic round both cars move.
    pub fn is_finish_a_win(&self, seat: Seat) -> bool {
        let rules @ Rules::Classic(_) = self.game.rules() else {
            return true;
        };
        let other = seat.other();
        let standing = self.game.standing();
        let known =
            self.solver.computers_answer(Position { standing, question: Question::of_move(other) });
        let is_possible = |&choice: &Move| known.is_none_or(|known| known == Answer::Move(choice));
        let moves = Move::ALL.into_iter().filter(is_possible);
        let mut rolls = moves.flat_map(|choice| rules.rolls(other, choice));
        rolls.all(|roll| rules.end(standing, other, roll.kept()) < rules.track().length())
    }

    /// Plays a person's answer, and then the computer's turn. An answer that is not allowed
    /// changes nothing.
    pub fn answer(&mut self, answer: Answer, help: Help) {
        let Some(Question { seat, .. }) = self.game.question() else {
            return;
        };
        if !self.game.answers().contains(&answer) {
            return;
        }
        let round = self.game.round();
        let index = self.answers.len();
        let first_cars_chance = self.chance();
        let is_outwitting = self.is_outwitting(answer);
        if let Some(chances) = self.play(seat, answer) {
            self.decisions.push(Decision {
                seat,
                round,
                index,
                answer,
                help,
                chances,
                first_cars_chance,
                is_outwitting,
            });
        }
        self.answers.push(answer);
        self.play_computer();
    }

    /// The race after the answers that have these numbers. Those that are not allowed are skipped.
    pub fn after(mut self, numbers: &[u32]) -> Self {
        for &number in numbers {
            if let Some(answer) = self.game.answer_numbered(number) {
                self.answer(answer, Help::None);
            }
        }
        self
    }

    pub fn answer_numbers(&self) -> Vec<u32> {
        self.answers.iter().map(|answer| answer.number()).collect()
    }

    /// The same race before its first answer.
    pub fn restarted(&self) -> Self {
        Self::new(self.game.restarted(), self.solver.clone())
    }

    /// The race as it stood when a decision was made.
    pub fn before(&self, decision: &Decision) -> Self {
        self.restarted().after(&self.answer_numbers()[..decision.index])
    }

    pub fn decisions_of(&self, seat: Seat) -> Vec<Decision> {
        self.decisions.iter().copied().filter(|decision| decision.seat == seat).collect()
    }

    /// A grade for each of a person's turns.
    pub fn turn_grades(&self, seat: Seat) -> Vec<TurnGrade> {
        let decisions = self.decisions_of(seat);
        let turns = decisions.chunk_by(|one, next| one.round == next.round);
        let error = |turn: &[Decision]| turn.iter().map(|decision| decision.chances.error()).sum();
        turns.map(error).map(TurnGrade::of).collect()
    }

    /// The sum of seat one's errors, in whole points.
    pub fn points_given_away(&self) -> u32 {
        round(100.0 * self.analysis.errors[Seat::One]).unsigned_abs()
    }

    pub fn was_coached(&self) -> bool {
        self.decisions.iter().any(|decision| decision.help == Help::Coach)
    }

    /// The best answer against Regina, if the rival's habit makes that a mistake here.
    pub fn answer_spoiled_by_habit(&self) -> Option<Answer> {
        let usual = self.solver.against_regina()?.advice(self.game.position()?)?.best();
        (self.advice()?.error(usual) >= MISTAKE).then_some(usual)
    }

    /// Whether the answer is right because of the rival's habit, and a mistake against Regina.
    pub fn is_outwitting(&self, answer: Answer) -> bool {
        let is_mistake_for = |solver: &Solver| {
            let advice = self.game.position().and_then(|position| solver.advice(position));
            advice.is_some_and(|advice| advice.error(answer) >= MISTAKE)
        };
        self.answer_spoiled_by_habit().is_some()
            && !is_mistake_for(&self.solver)
            && self.solver.against_regina().is_some_and(|regina| is_mistake_for(&regina))
    }

    fn play_computer(&mut self) {
        while let Some(position) = self.game.position()
            && let Some(answer) = self.solver.computers_answer(position)
        {
            self.play(Seat::Two, answer);
        }
    }

    /// Plays anyone's answer, and adds its error and its luck to the analysis. The computer makes
    /// no errors, since its habit is already in the odds.
    fn play(&mut self, seat: Seat, answer: Answer) -> Option<DecisionChances> {
        let chances = self.advice().map(|advice| DecisionChances::of(answer, &advice));
        if let Some(chances) = chances {
            self.analysis.errors[seat] += chances.error();
            self.expected = match (self.game.rules(), seat) {
                // Seat one has chosen too, and nobody has rolled since.
                (Rules::Classic(_), Seat::Two) => self.expected + chances.error(),
                _ => for_seat_one(seat, chances.chosen),
            };
            if seat == Seat::One {
                self.analysis.grade.add(chances, Help::None);
            }
        }
        let earlier_events = self.game.events().len();
        self.game.play(answer);
        // Only a roll is luck. A face that was chosen leads just where it was known to.
        let has_rolled =
            matches!(answer, Answer::Move(_)) && self.game.events().len() > earlier_events;
        if has_rolled {
            let chance = self.chance();
            self.analysis.luck += chance - self.expected;
            self.expected = chance;
        }
        chances
    }
}

/// Turns a seat's own chance to win into that of seat one.
fn for_seat_one(seat: Seat, chance: f64) -> f64 {
    match seat {
        Seat::One => chance,
        Seat::Two => 1.0 - chance,
    }
}
