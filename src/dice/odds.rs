//! The exact chances of a race against the computer, by dynamic programming.

use super::{Die, Move, Outcome, TRACK_LENGTH, Turn};

/// A chance of 1. A race has at most 20 rounds of 36 pairs of rolls, so every
/// chance is a whole multiple of 1/36²⁰. Whole numbers make "equally good" exact.
const CERTAIN: u128 = 36_u128.pow(TRACK_LENGTH);
const SPOTS: usize = TRACK_LENGTH as usize;

/// Ordered from worse to better: by the chance to win, and then to tie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Chances {
    win: u128,
    tie: u128,
}

impl Chances {
    /// The chances to win, to tie and to lose.
    #[expect(clippy::cast_precision_loss, reason = "fifteen digits are plenty to show")]
    pub fn shares(self) -> [f64; 3] {
        [self.win, self.tie, CERTAIN - self.win - self.tie].map(|part| part as f64 / CERTAIN as f64)
    }

    pub fn win(self) -> f64 {
        self.shares()[0]
    }
}

/// The chances of both moves from one pair of positions, with best play afterwards.
#[derive(Debug, Clone, Copy, Default)]
pub struct Advice([Chances; 2]);

impl Advice {
    pub fn chances(self, choice: Move) -> Chances {
        self.0[choice as usize]
    }

    /// The regular move, unless the other is really better.
    pub fn best(self) -> Move {
        if self.chances(Move::Double) > self.chances(Move::Regular) {
            Move::Double
        } else {
            Move::Regular
        }
    }

    /// Whether the other move had better chances.
    pub fn is_mistake(self, choice: Move) -> bool {
        self.chances(choice) < self.chances(self.best())
    }
}

/// The advice for every pair of positions before the finish.
#[derive(Debug, Clone)]
pub struct Odds(Vec<[Advice; SPOTS]>);

impl Odds {
    pub fn solve(die: Die) -> Self {
        Self::solve_for(die, Advice::best)
    }

    /// Solves for a player who picks all later moves by `policy`.
    pub(super) fn solve_for(die: Die, policy: impl Fn(Advice) -> Move) -> Self {
        let mut odds = Self(vec![[Advice::default(); SPOTS]; SPOTS]);
        // The computer always gains ground, so every position depends only on later ones of its car.
        for computer in (0..TRACK_LENGTH).rev() {
            for you in 0..TRACK_LENGTH {
                let advice = Advice(
                    Move::ALL.map(|choice| odds.after(die, [you, computer], choice, &policy)),
                );
                odds.0[you as usize][computer as usize] = advice;
            }
        }
        odds
    }

    /// Both positions must be before the finish.
    pub fn advice(&self, [you, computer]: [u32; 2]) -> Advice {
        self.0[you as usize][computer as usize]
    }

    /// The advice as it stood when these turns were about to be played.
    pub fn advice_before(&self, turns: [Turn; 2]) -> Advice {
        self.advice(turns.map(Turn::start))
    }

    fn after(
        &self,
        die: Die,
        [you, computer]: [u32; 2],
        choice: Move,
        policy: impl Fn(Advice) -> Move,
    ) -> Chances {
        let (mut sum, mut cases) = (Chances::default(), 0);
        for (yours, computers) in
            die.faces().flat_map(|yours| die.faces().map(move |computers| (yours, computers)))
        {
            let next = [you + choice.spaces(yours), computer + computers];
            let Chances { win, tie } = match Outcome::at(next) {
                Some(Outcome::Win) => Chances { win: CERTAIN, tie: 0 },
                Some(Outcome::Tie) => Chances { win: 0, tie: CERTAIN },
                Some(Outcome::Loss) => Chances::default(),
                None => self.advice(next).chances(policy(self.advice(next))),
            };
            sum = Chances { win: sum.win + win, tie: sum.tie + tie };
            cases += 1;
        }
        Chances { win: sum.win / cases, tie: sum.tie / cases }
    }
}
