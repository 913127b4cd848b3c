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

    fn index(&self, [you, rival]: [u32; 2]) -> &T {
        &self.values[you as usize * self.side + rival as usize]
    }
}

impl<T> IndexMut<[u32; 2]> for Grid<T> {
    fn index_mut(&mut self, [you, rival]: [u32; 2]) -> &mut T {
        &mut self.values[you as usize * self.side + rival as usize]
    }
}

/// For each spot and move, where a car can end and with what chance.
pub struct Steps(Vec<[Vec<(usize, f64)>; 2]>);

impl Steps {
    pub fn new(track: &Track, die: Die) -> Self {
        let ends = |spot, choice| {
            let mut ends: Vec<_> = track.ends(spot, choice, die).collect();
            ends.sort_unstable();
            let share = |same: &[u32]| (same[0] as usize, to_f64(same.len()) / to_f64(ends.len()));
            ends.chunk_by(u32::eq).map(share).collect()
        };
        Self((0..track.length()).map(|spot| Move::ALL.map(|choice| ends(spot, choice))).collect())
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
        let rival_ends = &self.0[rival as usize][rivals as usize];
        let mean_of_row = |&(end, chance): &(usize, f64)| {
            let row = &grid.values[end * grid.side..];
            chance * rival_ends.iter().map(|&(end, chance)| chance * row[end]).sum::<f64>()
        };
        self.0[you as usize][yours as usize].iter().map(mean_of_row).sum()
    }
}
