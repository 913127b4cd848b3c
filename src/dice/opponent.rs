//! The computer's habits. Each picks its move from the positions at the start of the round.

use super::solver::{Grid, Steps};
use super::{Die, Move, Track};
use crate::rival::Rival;

/// The planners need not be exact, only the same every time.
const PLANNING_PASSES: usize = 24;

/// A rival on one track, with its move ready for every pair of positions.
#[derive(Debug, Clone)]
pub struct Opponent(Grid<Move>);

impl Opponent {
    pub fn new(rival: Rival, track: &Track) -> Self {
        let double_if = |condition| if condition { Move::Double } else { Move::Regular };
        Self(match rival {
            Rival::Steady => Grid::new(track, |_| Move::Regular),
            Rival::Gambler => Grid::new(track, |_| Move::Double),
            Rival::Chaser => Grid::new(track, |[you, own]| double_if(own < you)),
            Rival::Navigator => {
                let quickest = quickest_moves(track);
                Grid::new(track, |[_, own]| quickest[own as usize])
            }
            Rival::Champion => strongest_moves(track),
        })
    }

    /// `positions` has the player's first.
    pub fn choose(&self, positions: [u32; 2]) -> Move {
        self.0[positions]
    }
}

/// For each spot, the move with the fewest rounds to the finish on average.
fn quickest_moves(track: &Track) -> Vec<Move> {
    let length = track.length() as usize;
    let mut rounds = vec![0.0; length + 1];
    let mut moves = vec![Move::Regular; length + 1];
    // A pass is cheap here, and a track with much oil takes many.
    for spot in (0..40 * PLANNING_PASSES).flat_map(|_| (0..track.length()).rev()) {
        let [regular, double] = Move::ALL.map(|choice| {
            let ends = track.ends(spot, choice, Die::RANDOM);
            1.0 + ends.map(|end| rounds[end as usize]).sum::<f64>() / 6.0
        });
        rounds[spot as usize] = regular.min(double);
        moves[spot as usize] = if double < regular { Move::Double } else { Move::Regular };
    }
    moves
}

/// The move that leaves the player the lowest chance with best play. A tie is half a win.
fn strongest_moves(track: &Track) -> Grid<Move> {
    let steps = Steps::new(track, Die::RANDOM);
    let mut scores = Grid::with_ends(track, [1.0, 0.5, 0.0], 0.5);
    let mut moves = Grid::new(track, |_| Move::Regular);
    for at in (0..PLANNING_PASSES).flat_map(|_| steps.backwards()) {
        let [regular, double] = Move::ALL.map(|own| {
            let [one, other] = Move::ALL.map(|yours| steps.mean(&scores, at, [yours, own]));
            one.max(other)
        });
        let is_double_better = double < regular - 1e-12;
        scores[at] = if is_double_better { double } else { regular };
        moves[at] = if is_double_better { Move::Double } else { Move::Regular };
    }
    moves
}
