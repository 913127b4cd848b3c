//! Why one answer is better than another. Every figure is exact, and comes from the solver.
//! `messages::reasons` puts the result into words.

use super::solver::{Advice, Solver};
use super::{
    Answer, Contest, Move, Play, Position, Question, RaceEvent, Roll, Rules, Seat, Standing, Step,
};

/// A rival who finishes with this many rolls leaves no time to wait.
const URGENT_FINISH: usize = 3;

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

#[derive(Debug, Clone)]
pub struct Explanation {
    pub position: Position,
    pub advice: Advice,
    pub better: Answer,
    pub worse: Answer,
    pub reason: Reason,
    pub threat: Option<Threat>,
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
    /// Both answers spend a shift.
    Faces { better: Prospect, worse: Prospect },
    /// The rolls that make the most difference between two moves, each played in the best way.
    Rolls { better: Vec<Prospect>, worse: Vec<Prospect> },
}

/// What the other car can do after the worse answer, and does less often after the better one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Threat {
    pub kind: ThreatKind,
    /// Where the worse answer leaves the car.
    pub spot: u32,
    /// With how many sides of its die.
    pub rolls: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ThreatKind {
    Shunt,
    Finish,
}

impl Explanation {
    /// Compares the best answer with `other`, or with the next best if `other` is the best.
    pub fn new(contest: &Contest, other: Answer) -> Option<Self> {
        let advice = contest.advice()?;
        let compared = if other == advice.best() { advice.runner_up() } else { advice.best() };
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
            (Answer::Move(better), Answer::Move(worse), _) => turn.compare_moves(better, worse)?,
            (Answer::Face(better), Answer::Face(worse), Some(roll)) => {
                turn.compare_plays(roll.played_as(better), roll.played_as(worse))?
            }
            _ => return None,
        };
        let mut explanation = Self { position, advice, better, worse, reason, threat: None };
        let [better, worse] = explanation.prospects();
        explanation.threat =
            better.iter().zip(worse).find_map(|(better, worse)| turn.threat(better, worse));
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
    Turn::of(contest)?.best_plays(choice)
}

/// One car's turn, with all that it takes to look ahead.
#[derive(Clone, Copy)]
struct Turn<'a> {
    rules: &'a Rules,
    solver: &'a Solver,
    standing: Standing,
    seat: Seat,
}

impl<'a> Turn<'a> {
    fn of(contest: &'a Contest) -> Option<Self> {
        let Position { standing, question } = contest.game.position()?;
        Some(Self {
            rules: contest.game.rules(),
            solver: &contest.solver,
            standing,
            seat: question.seat,
        })
    }

    fn prospect(self, play: Play) -> Option<Prospect> {
        let Self { rules, solver, standing, seat } = self;
        Some(Prospect {
            play,
            events: rules.events(standing, seat, play),
            end: rules.end(standing, seat, play),
            chance: solver.chance_of_play(rules, standing, seat, play)?,
        })
    }

    fn best_play(self, roll: Roll) -> Option<Prospect> {
        let plays = self.rules.plays(self.standing, self.seat, roll).into_iter();
        let prospects = plays.filter_map(|play| self.prospect(play));
        prospects.reduce(|best, next| if next.chance > best.chance { next } else { best })
    }

    fn best_plays(self, choice: Move) -> Option<Vec<Prospect>> {
        self.rules.rolls(self.seat, choice).map(|roll| self.best_play(roll)).collect()
    }

    fn compare_plays(self, better: Play, worse: Play) -> Option<Reason> {
        let better = self.prospect(better)?;
        let worse = self.prospect(worse)?;
        let (kept, shifted) = match (better.play.is_shifted(), worse.play.is_shifted()) {
            (true, true) => return Some(Reason::Faces { better, worse }),
            (true, false) => (worse, better),
            (false, _) => (better, worse),
        };
        let Solver::Rally(solution) = self.solver else {
            return None;
        };
        let mut unpaid = shifted.events.clone();
        unpaid.retain(|event| !matches!(event.step, Step::Shift { .. }));
        let if_free = solution.chance_after_turn(self.standing.after(&unpaid), self.seat);
        Some(Reason::Shift {
            gain: if_free - kept.chance,
            cost: if_free - shifted.chance,
            kept,
            shifted,
        })
    }

    /// Rolls that end on one spot with either move make one story. This finds the story that
    /// holds the most of the difference.
    fn compare_moves(self, better: Move, worse: Move) -> Option<Reason> {
        let better = self.best_plays(better)?;
        let worse = self.best_plays(worse)?;
        let lead = |side: usize| better[side].chance - worse[side].chance;
        let sides = (0..better.len()).filter(|&side| lead(side) >= 0.0);
        let mut stories: Vec<Vec<usize>> = Vec::new();
        for prospects in [&better, &worse] {
            for first in sides.clone() {
                let is_alike = |&side: &usize| prospects[side].end == prospects[first].end;
                stories.push(
                    sides
                        .clone()
                        .filter(is_alike)
                        .filter(|&side| lead(side) >= lead(first) / 4.0)
                        .collect(),
                );
            }
        }
        let weight = |story: &Vec<usize>| story.iter().map(|&side| lead(side)).sum::<f64>();
        let story =
            stories.into_iter().max_by(|one, other| weight(one).total_cmp(&weight(other)))?;
        let pick =
            |prospects: &[Prospect]| story.iter().map(|&side| prospects[side].clone()).collect();
        Some(Reason::Rolls { better: pick(&better), worse: pick(&worse) })
    }

    fn threat(self, better: &Prospect, worse: &Prospect) -> Option<Threat> {
        self.rules.rally()?;
        let reply_to_worse = self.reply_to(worse)?;
        let threat = |kind| {
            let otherwise = self.reply_to(better).map_or(0, |reply| reply.rolls_used_for(kind));
            let used = reply_to_worse.rolls_used_for(kind);
            let matters = used > otherwise && (kind == ThreatKind::Shunt || used >= URGENT_FINISH);
            matters.then(|| Threat {
                kind,
                spot: worse.end,
                rolls: reply_to_worse.rolls_open_to(kind),
            })
        };
        threat(ThreatKind::Finish).or_else(|| threat(ThreatKind::Shunt))
    }

    /// The other car's turn, unless the race is over.
    fn reply_to(self, prospect: &Prospect) -> Option<Self> {
        let standing = self.standing.after(&prospect.events);
        (prospect.end < self.rules.track().length()).then_some(Self {
            standing,
            seat: self.seat.other(),
            ..self
        })
    }

    /// With how many sides of its die the car does this in best play.
    fn rolls_used_for(self, kind: ThreatKind) -> usize {
        let position = Position { standing: self.standing, question: Question::of_move(self.seat) };
        let Some(Answer::Move(choice)) = self.solver.advice(position).map(|advice| advice.best())
        else {
            return 0;
        };
        let plays = self.best_plays(choice).unwrap_or_default();
        plays.iter().filter(|prospect| self.does(kind, prospect.play)).count()
    }

    /// With how many sides of its die the car could do this, with the likelier move.
    fn rolls_open_to(self, kind: ThreatKind) -> usize {
        let can = |&roll: &Roll| {
            self.rules
                .plays(self.standing, self.seat, roll)
                .into_iter()
                .any(|play| self.does(kind, play))
        };
        let [regular, double] =
            Move::ALL.map(|choice| self.rules.rolls(self.seat, choice).filter(can).count());
        regular.max(double)
    }

    fn does(self, kind: ThreatKind, play: Play) -> bool {
        let Self { rules, standing, seat, .. } = self;
        match kind {
            ThreatKind::Finish => rules.end(standing, seat, play) == rules.track().length(),
            ThreatKind::Shunt => rules
                .events(standing, seat, play)
                .iter()
                .any(|event| matches!(event.step, Step::Shunted { .. })),
        }
    }
}
