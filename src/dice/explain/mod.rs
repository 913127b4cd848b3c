//! Why one answer is better than another. Every figure is exact, and comes from the solver.
//! `messages::reasons` puts the result into words.

mod insight;
mod turn;

use super::solver::Advice;
use super::{Answer, Contest, MISTAKE, Move, Play, Position, RaceEvent, Step};
pub use insight::{HabitCause, Insight, NextRound, Threat};
use turn::Turn;

/// A play, and what it leads to.
#[derive(Debug, Clone)]
pub struct Prospect {
    pub play: Play,
    pub events: Vec<RaceEvent>,
    /// The spot that the car ends on.
    pub end: u32,
    /// The car's chance to win afterwards.
    pub chance: f64,
}

impl Prospect {
    pub fn shunts(&self) -> bool {
        self.events.iter().any(|event| event.step.is_shunt())
    }

    /// Whether such a step happens to the car that makes the play.
    pub fn has(&self, is_kind: impl Fn(Step) -> bool) -> bool {
        let seat = self.events[0].seat;
        self.events.iter().any(|event| event.seat == seat && is_kind(event.step))
    }
}

#[derive(Debug, Clone)]
pub struct Explanation {
    pub position: Position,
    pub advice: Advice,
    pub better: Answer,
    pub worse: Answer,
    pub reason: Reason,
    pub insight: Option<Insight>,
}

#[derive(Debug, Clone)]
pub enum Reason {
    /// One answer keeps the roll, and the other shifts it.
    Shift {
        kept: Prospect,
        shifted: Prospect,
        /// What the shifted face would gain over the kept one, if the shift were free.
        gain: f64,
        /// What the shift would still be worth after that face.
        cost: f64,
    },
    /// Both answers spend a shift, or the shift has no worth to weigh.
    Faces { better: Prospect, worse: Prospect },
    /// The rolls that make the most difference between two moves, each played in the best way.
    Rolls { better: Vec<Prospect>, worse: Vec<Prospect> },
}

impl Explanation {
    /// Compares `other` with the best answer. If `other` is the best, it is compared with the next
    /// best, or with the answer that would be right against Regina.
    pub fn new(contest: &Contest, other: Answer) -> Option<Self> {
        let advice = contest.advice()?;
        let compared = match contest.answer_spoiled_by_habit() {
            Some(usual) if contest.is_outwitting(other) => usual,
            _ if other == advice.best() => advice.runner_up(),
            _ => advice.best(),
        };
        Self::between(contest, [other, compared])
    }

    /// Of two answers that are equally good, the first counts as the better.
    pub fn between(contest: &Contest, [first, second]: [Answer; 2]) -> Option<Self> {
        let position = contest.game.position()?;
        let advice = contest.advice()?;
        let is_second_better = advice.chances(second).win() > advice.chances(first).win();
        let (better, worse) = if is_second_better { (second, first) } else { (first, second) };
        let turn = Turn::of(contest)?;
        let reason = match (better, worse, position.question.roll()) {
            (Answer::Move(better), Answer::Move(worse), _) => compare_moves(turn, better, worse)?,
            (Answer::Face(better), Answer::Face(worse), Some(roll)) => {
                compare_plays(turn, roll.played_as(better), roll.played_as(worse))
            }
            _ => return None,
        };
        let mut explanation = Self { position, advice, better, worse, reason, insight: None };
        explanation.insight = Insight::find(turn, &explanation);
        Some(explanation)
    }

    /// By how much the better answer is better, in the chance to win.
    pub fn margin(&self) -> f64 {
        self.advice.chances(self.better).win() - self.advice.chances(self.worse).win()
    }

    /// The prospects that the reason names: those of the better answer, and then of the worse.
    pub fn prospects(&self) -> [&[Prospect]; 2] {
        use std::slice::from_ref;
        match &self.reason {
            Reason::Shift { kept, shifted, .. } if self.better == Answer::Face(kept.play.face) => {
                [from_ref(kept), from_ref(shifted)]
            }
            Reason::Shift { kept, shifted, .. } => [from_ref(shifted), from_ref(kept)],
            Reason::Faces { better, worse } => [from_ref(better), from_ref(worse)],
            Reason::Rolls { better, worse } => [better, worse],
        }
    }
}

/// For each side of the die, the best way to play it with this move.
pub fn best_plays(contest: &Contest, choice: Move) -> Option<Vec<Prospect>> {
    Some(Turn::of(contest)?.best_plays(choice))
}

fn compare_plays(turn: Turn, better: Play, worse: Play) -> Reason {
    let better = turn.prospect(better);
    let worse = turn.prospect(worse);
    let faces = Reason::Faces { better: better.clone(), worse: worse.clone() };
    let (kept, shifted) = match (better.play.is_shifted(), worse.play.is_shifted()) {
        (true, true) => return faces,
        (true, false) => (worse, better),
        (false, _) => (better, worse),
    };
    let mut unpaid = shifted.events.clone();
    unpaid.retain(|event| !event.step.spends_shift());
    let if_free = turn.chance_after(&unpaid);
    let cost = if_free - shifted.chance;
    // Some rivals look at the player's shifts, and may happen to drive better against one more.
    if cost < -MISTAKE / 2.0 {
        return faces;
    }
    Reason::Shift { gain: if_free - kept.chance, cost, kept, shifted }
}

/// Rolls that end on one spot with either move make one story. This finds the story that holds the
/// most of the difference.
fn compare_moves(turn: Turn, better: Move, worse: Move) -> Option<Reason> {
    let better = turn.best_plays(better);
    let worse = turn.best_plays(worse);
    let lead = |side: usize| better[side].chance - worse[side].chance;
    let sides = (0..better.len()).filter(|&side| lead(side) >= 0.0);
    let mut stories: Vec<Vec<usize>> = Vec::new();
    for prospects in [&better, &worse] {
        for first in sides.clone() {
            let is_alike = |&side: &usize| {
                prospects[side].end == prospects[first].end && lead(side) >= lead(first) / 4.0
            };
            stories.push(sides.clone().filter(is_alike).collect());
        }
    }
    let weight = |story: &Vec<usize>| story.iter().map(|&side| lead(side)).sum::<f64>();
    let story = stories.into_iter().max_by(|one, other| weight(one).total_cmp(&weight(other)))?;
    let pick = |prospects: &[Prospect]| story.iter().map(|&side| prospects[side].clone()).collect();
    Some(Reason::Rolls { better: pick(&better), worse: pick(&worse) })
}
