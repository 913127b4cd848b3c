//! The state as text.

use std::fmt::{self, Display, Formatter};

use super::{Car, CarGame, Coin};

/// The shortest form that reads back the same, with at least one decimal and no exponent.
struct Real(f64);

impl Display for Real {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0.fract() == 0.0 { write!(f, "{:.1}", self.0) } else { write!(f, "{}", self.0) }
    }
}

impl Display for CarGame {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Tick {}, score: {}, time left: {}",
            self.tick_number(),
            self.score(),
            self.time_left().ceil()
        )?;
        if let Some(tour) = self.tour() {
            write!(
                f,
                ", time: {}, boost: {}, finish: {}",
                self.time(),
                tour.boost.ticks,
                Real(tour.stage.length)
            )?;
        }
        for (lane, cars) in self.highway.lanes.iter().enumerate() {
            let mut coins: Vec<_> = self.highway.coins().filter(|coin| coin.lane == lane).collect();
            coins.sort_by(|a, b| b.distance.total_cmp(&a.distance));
            write!(f, "\nLane {lane}: {} car(s), {} coin(s)", cars.len(), coins.len())?;
            for (index, car) in cars.iter().rev().enumerate() {
                write!(f, "\nCAR {index}: {car}")?;
            }
            for (index, coin) in coins.iter().enumerate() {
                write!(f, "\nCOIN {index}: {coin}")?;
            }
        }
        Ok(())
    }
}

impl Display for Car {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "ID: {}, distance: {}, velocity: {}, length: {}; driven by {} who prefers {}",
            self.id,
            Real(self.distance),
            Real(self.velocity),
            Real(self.length),
            self.driver.name,
            Real(self.driver.preferred_velocity),
        )
    }
}

impl Display for Coin {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "ID: {}, at distance: {} with score bonus {}(-{} decrease), time bonus {}(-{} decrease) \
             and decrease period {}. It has lived {} out of {} ticks",
            self.id,
            Real(self.distance),
            self.score_bonus,
            self.score_decrease,
            Real(self.time_bonus),
            Real(self.time_decrease),
            self.decrease_period,
            self.age,
            self.lifetime,
        )
    }
}
