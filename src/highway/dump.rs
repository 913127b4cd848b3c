//! The state as text.

use std::fmt::{self, Display, Formatter};

use super::{Car, CarGame, Coin};

/// Prints a float in the shortest form that round-trips, with a decimal point and no exponent.
struct Decimal(f64);

impl Display for Decimal {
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
                Decimal(tour.stage.length)
            )?;
            if let Some(corner) = tour.stage.corners.ahead(self.player().distance).next() {
                let [from, to, limit] = [corner.from, corner.to, corner.limit].map(Decimal);
                let side = corner.side.name();
                write!(f, ", corner: {side} from {from} to {to}, limit: {limit}")?;
                write!(f, ", slip: {}", Decimal(tour.slip.amount))?;
            }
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
            Decimal(self.distance),
            Decimal(self.velocity),
            Decimal(self.length),
            self.driver.name,
            Decimal(self.driver.preferred_velocity),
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
            Decimal(self.distance),
            self.score_bonus,
            self.score_decrease,
            Decimal(self.time_bonus),
            Decimal(self.time_decrease),
            self.decrease_period,
            self.age,
            self.lifetime,
        )
    }
}
