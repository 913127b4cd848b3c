//! How each rival drives a rally.

use super::{MAX_SHIFTS, Solution};
use crate::dice::{Move, Question, Rival, Standing, Track};

/// The sweeps after which a track counts as too slow.
const MAX_SWEEPS: usize = 3000;

pub fn answer(rival: Rival, solution: &Solution, standing: Standing, question: Question) -> u32 {
    let Standing { positions: [own, other], shifts: [shifts, _] } =
        standing.seen_from(question.seat);
    match (rival, question.roll) {
        (Rival::Gambler, None) => Move::Double.number(),
        (Rival::Chaser, None) if own < other => Move::Double.number(),
        (Rival::Steady | Rival::Chaser, None) => Move::Regular.number(),
        // Ace spends a shift on anything that takes him further.
        (Rival::Gambler, Some((choice, _))) => {
            let further_first =
                |&face: &u32| std::cmp::Reverse(solution.track.end(own, choice.spaces(face)));
            question.options().into_iter().min_by_key(further_first).unwrap_or(1)
        }
        (Rival::Navigator, _) => {
            solution.pace().best(&solution.track, own, shifts, question.roll).0
        }
        _ => solution.advice(standing, question).best(),
    }
}

/// The fewest turns to the finish on average, for a car alone, by its spot and its shifts.
#[derive(Debug)]
pub struct Pace(Vec<[f64; MAX_SHIFTS + 1]>);

impl Pace {
    /// Also returns whether the values settled.
    pub fn new(track: &Track) -> (Self, bool) {
        let mut pace = Self(vec![[0.0; _]; track.length() as usize + 1]);
        let is_settled = (0..MAX_SWEEPS).any(|_| pace.sweep(track) < 1e-9);
        (pace, is_settled)
    }

    /// Returns the sum of the changes.
    fn sweep(&mut self, track: &Track) -> f64 {
        let mut change = 0.0;
        for (spot, shifts) in (0..track.length())
            .rev()
            .flat_map(|spot| (0..=MAX_SHIFTS).map(move |shifts| (spot, shifts)))
        {
            let turns = 1.0 + self.best(track, spot, shifts, None).1;
            change += (turns - std::mem::replace(&mut self.0[spot as usize][shifts], turns)).abs();
        }
        change
    }

    /// The quickest answer, and the turns that are left after it.
    fn best(
        &self,
        track: &Track,
        spot: u32,
        shifts: usize,
        roll: Option<(Move, u32)>,
    ) -> (u32, f64) {
        let quicker = |best: (u32, f64), other: (u32, f64)| {
            if other.1 < best.1 - 1e-9 { other } else { best }
        };
        let Some((choice, roll)) = roll else {
            let [regular, double] = Move::ALL.map(|choice| {
                let turns =
                    (1..=6).map(|roll| self.best(track, spot, shifts, Some((choice, roll))).1);
                (choice.number(), turns.sum::<f64>() / 6.0)
            });
            return quicker(regular, double);
        };
        let after = |face, shifts: usize| {
            (
                face,
                self.0[track.end(spot, choice.spaces(face)).min(track.length()) as usize][shifts],
            )
        };
        let others =
            [roll - 1, roll + 1].into_iter().filter(|face| shifts > 0 && (1..=6).contains(face));
        others.map(|face| after(face, shifts - 1)).fold(after(roll, shifts), quicker)
    }
}
