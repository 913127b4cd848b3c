//! How much a driver risks.

#[derive(Debug, Clone, Copy)]
pub struct Style {
    /// The minimum time between two lane changes, which is also one step of the route search.
    pub ticks_between_taps: u32,
    /// The distance that the driver keeps clear ahead and behind.
    pub margin: f64,
    /// The minimum time to a collision with the car ahead, in ticks.
    pub spare_ticks: f64,
    /// The share of a gap that the driver may use for braking. The car ahead may be braking too.
    pub braking_room: f64,
    /// The value of a near miss, where a coin is worth 1.
    pub near_miss: f64,
    pub cornering: Cornering,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cornering {
    /// Drives as if the road were straight, to measure what that costs.
    #[cfg(test)]
    Ignores,
    /// Slows to the limit of every corner.
    Brakes,
    /// Carries as much speed as there are free lanes to slide into.
    Slides,
}

impl Style {
    pub const DARING: Self = Self {
        ticks_between_taps: 7,
        margin: 1.5,
        spare_ticks: 1.0,
        braking_room: 0.6,
        near_miss: 3.0,
        cornering: Cornering::Slides,
    };
}
