//! A value for each pair of positions, and how a round leads from one pair to others.

use std::ops::{Index, IndexMut};

use crate::dice::{Die, Move, Outcome, Track};
use crate::util::num::to_f64;

/// Indexed by the player's position and then the rival's, each up to the finish itself.
#[derive(Debug, Clone)]
pub struct Grid<T> {
    side: usize,
    pub(super) values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn new(track: &Track, value: impl FnMut([u32; 2]) -> T) -> Self {
        let spots = 0..=track.length();
        let pairs = spots.clone().flat_map(|you| spots.clone().map(move |rival| [you, rival]));
        Self { side: track.length() as usize + 1, values: pairs.map(value).collect() }
    }

    pub fn index_of(&self, [you, rival]: [u32; 2]) -> usize {
        you as usize * self.side + rival as usize
    }

    #[inline]
    pub fn at(&self, index: usize) -> &T {
        &self.values[index]
    }
}

impl Grid<f64> {
    /// A grid with values for a win, a tie and a loss, and one for everywhere before the finish.
    pub fn with_ends(track: &Track, [win, tie, loss]: [f64; 3], elsewhere: f64) -> Self {
        Self::new(track, |at| match track.outcome(at) {
            Some(Outcome::Win) => win,
            Some(Outcome::Tie) => tie,
            Some(Outcome::Loss) => loss,
            None => elsewhere,
        })
    }
}

impl<T> Index<[u32; 2]> for Grid<T> {
    type Output = T;

    fn index(&self, positions: [u32; 2]) -> &T {
        self.at(self.index_of(positions))
    }
}

impl<T> IndexMut<[u32; 2]> for Grid<T> {
    fn index_mut(&mut self, positions: [u32; 2]) -> &mut T {
        let index = self.index_of(positions);
        &mut self.values[index]
    }
}

/// A spot that a move can end on.
struct Landing {
    spot: usize,
    chance: f64,
}

/// Where each move can end, from one spot.
struct Landings {
    regular: Vec<Landing>,
    double: Vec<Landing>,
}

/// The landings from every spot of a track.
pub struct Steps(Vec<Landings>);

impl Steps {
    pub fn new(track: &Track, die: Die) -> Self {
        let of_move = |spot, choice| {
            let mut ends: Vec<_> = track.ends(spot, choice, die).collect();
            ends.sort_unstable();
            let landing = |same: &[u32]| Landing {
                spot: same[0] as usize,
                chance: to_f64(same.len()) / to_f64(ends.len()),
            };
            ends.chunk_by(u32::eq).map(landing).collect()
        };
        let of_spot = |spot| Landings {
            regular: of_move(spot, Move::Regular),
            double: of_move(spot, Move::Double),
        };
        Self((0..track.length()).map(of_spot).collect())
    }

    fn landings(&self, spot: u32, choice: Move) -> &[Landing] {
        let landings = &self.0[spot as usize];
        match choice {
            Move::Regular => &landings.regular,
            Move::Double => &landings.double,
        }
    }

    /// Every pair before the finish, each after all that it leads to without oil or standing still.
    pub fn backwards(&self) -> impl Iterator<Item = [u32; 2]> + use<> {
        let spots = (0..u32::try_from(self.0.len()).unwrap_or(0)).rev();
        spots.clone().flat_map(move |you| spots.clone().map(move |rival| [you, rival]))
    }

    /// The mean value after a round of these moves.
    pub fn mean(
        &self,
        grid: &Grid<f64>,
        [you, rival]: [u32; 2],
        [yours, rivals]: [Move; 2],
    ) -> f64 {
        let rivals_landings = self.landings(rival, rivals);
        let mean_after = |own: &Landing| {
            let row = &grid.values[own.spot * grid.side..];
            let values = rivals_landings.iter().map(|other| other.chance * row[other.spot]);
            own.chance * values.sum::<f64>()
        };
        self.landings(you, yours).iter().map(mean_after).sum()
    }
}
