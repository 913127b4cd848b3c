//! The lanes, and where everything on them is.

use std::ops::Range;

use super::{Car, Coin};

/// The lanes with their cars and coins.
#[derive(Debug, Clone, PartialEq)]
pub struct Highway {
    /// Each lane is sorted from the back to the front, so a car's leader is the next one.
    pub(in crate::highway) lanes: Vec<Vec<Car>>,
    pub(in crate::highway) coins: Vec<Coin>,
}

impl Highway {
    /// The number of lanes.
    #[must_use]
    pub fn lanes(&self) -> usize {
        self.lanes.len()
    }

    /// Every car, the player's too: lane by lane, and front-most first in each.
    pub fn cars(&self) -> impl Iterator<Item = &Car> {
        self.lanes.iter().flat_map(|lane| lane.iter().rev())
    }

    /// Every coin, oldest first.
    pub fn coins(&self) -> impl Iterator<Item = &Coin> {
        self.coins.iter()
    }

    pub(in crate::highway) fn new(lanes: usize) -> Self {
        Self { lanes: vec![Vec::new(); lanes], coins: Vec::new() }
    }

    /// The cars whose fronts are in the stretch.
    pub(in crate::highway) fn count_cars(&self, stretch: &Range<f64>) -> usize {
        (0..self.lanes())
            .map(|lane| self.place(lane, stretch.end) - self.place(lane, stretch.start))
            .sum()
    }

    /// The nearest cars behind and ahead of `distance`.
    pub(in crate::highway) fn around(
        &self,
        lane: usize,
        distance: f64,
    ) -> (Option<&Car>, Option<&Car>) {
        let (behind, ahead) = self.lanes[lane].split_at(self.place(lane, distance));
        (behind.last(), ahead.first())
    }

    pub(in crate::highway) fn add(&mut self, car: Car) {
        let place = self.place(car.lane, car.distance);
        self.lanes[car.lane].insert(place, car);
    }

    pub(in crate::highway) fn change_lane(&mut self, from: usize, index: usize, to: usize) {
        let car = self.lanes[from].remove(index);
        self.add(Car { lane: to, ..car });
    }

    pub(in crate::highway) fn move_everything(&mut self, tick_length: f64) {
        for car in self.lanes.iter_mut().flatten() {
            car.distance += car.velocity * tick_length;
        }
        for coin in &mut self.coins {
            coin.tick(tick_length);
        }
    }

    /// Removes the cars that overlap, and returns one group for each crash.
    ///
    /// A move does not sort the lanes again. So a car that jumped right over
    /// its leader in one long tick has a negative gap too, and is caught.
    pub(in crate::highway) fn remove_crashes(&mut self) -> Vec<Vec<Car>> {
        let mut piles = Vec::new();
        for lane in &mut self.lanes {
            while let Some(first) = lane.windows(2).position(|pair| pair[0].gap_to(&pair[1]) <= 0.0)
            {
                let reach = lane[first].distance.max(lane[first + 1].distance);
                let mut pile = lane[first].rear().min(lane[first + 1].rear())..reach;
                let mut start = first;
                let mut end = first + 2;
                while let Some(car) = lane.get(end).filter(|car| car.rear() <= pile.end) {
                    pile = pile.start.min(car.rear())..pile.end.max(car.distance);
                    end += 1;
                }
                while start > 0 && lane[start - 1].distance >= pile.start {
                    start -= 1;
                }
                piles.push(lane.drain(start..end).collect());
            }
        }
        piles
    }

    pub(in crate::highway) fn remove_cars_outside(&mut self, stretch: &Range<f64>) {
        for lane in &mut self.lanes {
            while lane.pop_if(|car| car.distance > stretch.end).is_some() {}
            lane.drain(..lane.iter().take_while(|car| car.distance < stretch.start).count());
        }
    }

    /// The index of the first car whose front is at or past `distance`.
    pub(in crate::highway) fn place(&self, lane: usize, distance: f64) -> usize {
        self.lanes[lane].partition_point(|car| car.distance < distance)
    }
}
