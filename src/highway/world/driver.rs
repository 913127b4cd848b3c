//! A driver. Speed follows the Intelligent Driver Model (Treiber, Hennecke and Helbing).
//!
//! Only `+ - * /` and `sqrt` are used, which give the same bits on every platform.

use std::borrow::Cow;

use crate::util::rng::Generator;

const NAMES: [&str; 24] = [
    "Bob", "Alma", "Chen", "Dev", "Elif", "Femi", "Greta", "Hugo", "Ines", "Jun", "Kai", "Lena",
    "Mateo", "Nia", "Omar", "Pia", "Quinn", "Rosa", "Sven", "Tariq", "Uma", "Vera", "Wim", "Yuki",
];

/// The model's parameters, in the road's units of length and time.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::highway) struct Temperament {
    /// a: the acceleration from rest.
    pub acceleration: f64,
    /// b: the braking that feels comfortable.
    pub braking: f64,
    /// T: the time kept to the car ahead.
    pub headway: f64,
    /// s0: the gap kept at a standstill.
    pub min_gap: f64,
    /// p: how much the followers' loss counts in a lane change.
    pub politeness: f64,
}

const CALM: Temperament =
    Temperament { acceleration: 14.0, braking: 24.0, headway: 0.45, min_gap: 3.0, politeness: 0.5 };
const STEADY: Temperament = Temperament {
    acceleration: 20.0,
    braking: 30.0,
    headway: 0.35,
    min_gap: 2.5,
    politeness: 0.25,
};
const HASTY: Temperament = Temperament {
    acceleration: 28.0,
    braking: 38.0,
    headway: 0.25,
    min_gap: 2.0,
    politeness: 0.05,
};

/// For a lorry, which keeps close to the one ahead.
pub(in crate::highway) const HAULING: Temperament =
    Temperament { acceleration: 14.0, braking: 24.0, headway: 0.08, min_gap: 1.5, politeness: 0.5 };

/// The car ahead, as its follower sees it.
#[derive(Debug, Clone, Copy)]
pub(in crate::highway) struct Leader {
    /// From bumper to bumper.
    pub gap: f64,
    pub velocity: f64,
}

/// The person at the wheel of a car.
#[derive(Debug, Clone, PartialEq)]
pub struct Driver {
    pub(in crate::highway) name: Cow<'static, str>,
    pub(in crate::highway) preferred_velocity: f64,
    pub(in crate::highway) temperament: &'static Temperament,
}

impl Driver {
    /// The player's name, or a first name for a computer driver.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The velocity on a free road. For the player, this is the starting velocity.
    #[must_use]
    pub fn preferred_velocity(&self) -> f64 {
        self.preferred_velocity
    }

    pub(in crate::highway) fn player(name: &str) -> Self {
        Self { name: name.to_owned().into(), preferred_velocity: 50.0, temperament: &STEADY }
    }

    pub(in crate::highway) fn random(rng: &mut Generator) -> Self {
        Self {
            name: rng.pick(&NAMES).into(),
            preferred_velocity: rng.int_in(20..=79).into(),
            temperament: rng.pick(&[&CALM, &STEADY, &STEADY, &HASTY]),
        }
    }

    /// a·[1 − (v/v0)⁴ − (s*/s)²]
    pub(in crate::highway) fn acceleration(&self, velocity: f64, leader: Option<Leader>) -> f64 {
        let ratio = square(velocity / self.preferred_velocity);
        let free = self.temperament.acceleration * (1.0 - square(ratio));
        free - leader.map_or(0.0, |leader| self.braking(velocity, leader))
    }

    /// The part of the acceleration that is lost to the car ahead: a·(s*/s)².
    pub(in crate::highway) fn braking(&self, velocity: f64, leader: Leader) -> f64 {
        let Temperament { acceleration, braking, headway, min_gap, .. } = *self.temperament;
        let closing =
            velocity * (velocity - leader.velocity) / (2.0 * (acceleration * braking).sqrt());
        let wanted_gap = min_gap + (velocity * headway + closing).max(0.0);
        acceleration * square(wanted_gap / leader.gap)
    }
}

fn square(value: f64) -> f64 {
    value * value
}
