//! How much a driver risks.

#[derive(Debug, Clone, Copy)]
pub struct Style {
    /// From one lane change to the next, at the least. It is one step of the search.
    pub ticks_between_taps: u32,
    /// The road that it keeps clear ahead and behind.
    pub margin: f64,
    /// The ticks that it keeps in hand before it would hit the car ahead.
    pub spare_ticks: f64,
    /// The share of a gap that it counts on for braking. The car ahead may be braking too.
    pub braking_room: f64,
    /// What a near miss is worth, beside a coin at 1.
    pub near_miss: f64,
}

impl Style {
    pub const DARING: Self = Self {
        ticks_between_taps: 7,
        margin: 1.5,
        spare_ticks: 1.0,
        braking_room: 0.6,
        near_miss: 3.0,
    };
}
