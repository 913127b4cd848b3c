//! Where the player's car will be in the next second and a half, for each way of using the pedals.

use super::{Cornering, Style};
use crate::highway::tour::{Boost, Corner, Corners, Slip};
use crate::highway::{CarGame, Keys, Settings, Side, TOP_VELOCITY};

/// How far the search looks ahead, in ticks.
const HORIZON: u32 = 63;
/// The autopilot does not start a boost with fewer ticks than this.
const MIN_BOOST: u32 = 40;
/// The driver starts a boost only with this much velocity to spare before a corner.
const ROOM_FOR_BOOST: f64 = 30.0;
/// The driver means to be slow enough this far before a corner.
const BRAKING_MARGIN: f64 = 3.0;
/// By how much a driver who slides may choose to be above a corner's limit.
const EXCESSES: [f64; 5] = [f64::INFINITY, 30.0, 20.0, 10.0, 0.0];
/// A slide that is fewer ticks away than this can no longer be braked for.
const CATCH_TICKS: f64 = 15.0;

/// A moment of a route: the ticks from now, and the player's front and velocity then.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub ticks: f64,
    pub front: f64,
    pub velocity: f64,
    pub steering: Steering,
}

/// The lane changes that are possible at a moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steering {
    Free,
    /// Steering the other way would be a catch, which changes the velocity.
    Only(Side),
    Slide(Side),
}

/// One way of using the pedals, and what it leads to.
pub struct Forecast {
    /// The pedal and the boost for the next tick.
    pub keys: Keys,
    /// The present moment, the end of each step, and each slide.
    pub moments: Vec<Moment>,
}

/// The corners that a driver reckons with.
pub struct Course<'a> {
    game: &'a CarGame,
    style: Style,
    corners: Corners,
}

impl<'a> Course<'a> {
    pub fn new(game: &'a CarGame, style: Style) -> Self {
        let front = game.player().distance;
        // Only the balance tests have a driver who does not.
        let heeds_corners = matches!(style.cornering, Cornering::Brakes | Cornering::Slides);
        let tour = game.tour().filter(|_| heeds_corners);
        let called = front..front + Corner::CALL_DISTANCE;
        let corners = tour.into_iter().flat_map(|tour| tour.stage.corners.within(&called));
        Self { game, style, corners: Corners(corners.collect()) }
    }

    /// The quickest is first. `wait` is the ticks until a lane can be changed.
    pub fn forecasts(&self, boost: Boost, wait: u32) -> Vec<Forecast> {
        let may_light = !boost.is_burning && boost.ticks >= MIN_BOOST;
        let paces = &[Keys::BOOST, Keys::RIGHT, Keys::NONE][usize::from(!may_light)..];
        let may_slide = self.style.cornering == Cornering::Slides && !self.corners.is_empty();
        let excesses = if may_slide { &EXCESSES[..] } else { &[0.0] };
        let plans =
            excesses.iter().flat_map(|&excess| paces.iter().map(move |&pace| (pace, excess)));
        let mut forecasts: Vec<_> =
            plans.map(|(pace, excess)| self.forecast(boost, pace, excess, wait)).collect();
        if may_slide {
            let reach =
                |forecast: &Forecast| forecast.moments.last().map_or(0.0, |last| last.front);
            forecasts.sort_by(|one, other| reach(other).total_cmp(&reach(one)));
        }
        forecasts
    }

    /// The side to be on at the end of the search, for a driver who means to slide from there.
    pub fn inside(&self) -> Option<Side> {
        let front = self.game.player().distance;
        let next = self.corners.0.iter().find(|corner| corner.from > front)?;
        (self.style.cornering == Cornering::Slides).then_some(next.side)
    }

    /// The side to steer to, if only a catch can stop the next slide.
    pub fn due_catch(&self) -> Option<Side> {
        let player = self.game.player();
        let corner = self.corners.at(player.distance)?;
        let slip = self.game.tour()?.slip.amount + CATCH_TICKS * (player.velocity - corner.limit);
        (player.velocity > corner.limit && slip >= Slip::SLIDE).then_some(corner.side)
    }

    /// The velocity from which braking gets the car to `excess` above each limit in time.
    pub fn max_velocity(&self, front: f64, excess: f64) -> f64 {
        let for_corner = |corner: Corner| {
            let room = (corner.from - BRAKING_MARGIN - front).max(0.0);
            let target = corner.limit + excess;
            (target * target + 2.0 * self.game.braking() * room / Settings::TICK_LENGTH).sqrt()
        };
        self.corners.ahead(front).map(for_corner).fold(f64::INFINITY, f64::min)
    }

    /// The keys of a pace, unless they would be too fast for a corner.
    fn pedals(&self, pace: Keys, excess: f64, at: Moment) -> Keys {
        match self.max_velocity(at.front, excess) - at.velocity {
            ..0.0 => Keys::LEFT,
            ..1.0 => Keys::NONE,
            _ if pace == Keys::BOOST && self.corners.at(at.front).is_some() => Keys::RIGHT,
            ..ROOM_FOR_BOOST if pace == Keys::BOOST => Keys::RIGHT,
            _ => pace,
        }
    }

    fn steering(&self, front: f64, velocity: f64) -> Steering {
        let slipping = self.corners.at(front).filter(|corner| velocity > corner.limit);
        slipping.map_or(Steering::Free, |corner| Steering::Only(corner.outside()))
    }

    fn forecast(&self, mut boost: Boost, pace: Keys, excess: f64, wait: u32) -> Forecast {
        let player = self.game.player();
        let step_ticks = self.style.ticks_between_taps;
        let mut slip = self.game.tour().map(|tour| tour.slip).unwrap_or_default();
        let steering = self.steering(player.distance, player.velocity);
        let mut now =
            Moment { ticks: 0.0, front: player.distance, velocity: player.velocity, steering };
        let mut forecast = Forecast { keys: self.pedals(pace, excess, now), moments: vec![now] };
        for step in 0..HORIZON.div_ceil(step_ticks) {
            for _ in 0..if step == 0 && wait > 0 { wait } else { step_ticks } {
                let corner = self.corners.at(now.front);
                now.velocity = self.accelerated(now, self.pedals(pace, excess, now), &mut boost);
                if let Some(corner) = corner.filter(|&corner| slip.build(corner, now.velocity)) {
                    forecast
                        .moments
                        .push(Moment { steering: Steering::Slide(corner.outside()), ..now });
                }
                now.front += now.velocity * Settings::TICK_LENGTH;
                now.ticks += 1.0;
                slip.leave(now.front);
            }
            now.steering = self.steering(now.front, now.velocity);
            forecast.moments.push(now);
        }
        forecast
    }

    /// The velocity after a tick with these keys.
    fn accelerated(&self, at: Moment, keys: Keys, boost: &mut Boost) -> f64 {
        let corner = self.corners.at(at.front);
        let top = corner.map_or(TOP_VELOCITY, |corner| corner.limit);
        let change = match keys {
            Keys::LEFT => -self.game.braking(),
            _ => f64::from(keys != Keys::NONE && at.velocity < top),
        };
        match corner {
            Some(_) => boost.suspend(at.velocity + change),
            None => boost.drive(at.velocity + change, keys),
        }
    }
}
