//! How a car looks, whichever camera is on it.

use super::super::run::{Drift, Run};
use crate::highway::{Car, Kind, Side};
use crate::tui::pixels::{Palette, PixelRect, Pixels};
use crate::tui::prelude::*;
use crate::tui::style::{BLACK, Rgb, WHITE};

/// In lanes: how far a slipping car creeps outward before it slides, and how far its nose turns in.
const MAX_CREEP: f64 = 0.38;
const MAX_YAW: f64 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Player,
    Car,
    Pickup,
    Van,
    Lorry,
}

impl Shape {
    /// The name of the shape's sprites.
    pub fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Car => "car",
            Self::Pickup => "pickup",
            Self::Van => "van",
            Self::Lorry => "lorry",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Vehicle {
    pub shape: Shape,
    pub color: Rgb,
    /// A colour that is too dark to flash against the road.
    pub deep_color: Rgb,
    /// Fractional during a lane change.
    pub lane: f64,
    /// The part of `lane` that is due to slip.
    pub creep: f64,
    pub is_changing_lane: bool,
    /// By how many lanes the nose is to the right of the tail.
    pub yaw: f64,
    pub rear: f64,
    pub length: f64,
    pub is_braking: bool,
    pub indicator: Option<Side>,
    pub is_player: bool,
}

impl Vehicle {
    pub fn of(car: &Car, run: &Run, Ui { theme, display, .. }: Ui) -> Self {
        let shape = match car.length() {
            _ if car.is_player() => Shape::Player,
            _ if car.kind == Kind::Lorry => Shape::Lorry,
            5.25.. => Shape::Van,
            4.75.. => Shape::Pickup,
            _ => Shape::Car,
        };
        // A wreck stays where it crashed.
        let is_animated = display.animated || run.game.is_game_over();
        let lane = if is_animated { run.slides.lane_of(car) } else { to_f64(car.lane()) };
        let drift = car.is_player().then(|| run.drift()).flatten();
        let outward = |lanes: f64, share: fn(Drift) -> f64| {
            drift.map_or(0.0, |drift| drift.outside.sign() * lanes * share(drift))
        };
        let creep = outward(MAX_CREEP, |drift| drift.slip);
        let paint = hash2d(car.model().try_into().unwrap_or(0), 0);
        Self {
            shape,
            color: if car.is_player() { theme.player } else { cycle(&theme.traffic, paint) },
            deep_color: if car.is_player() {
                theme.player.deep()
            } else {
                cycle(&theme.traffic_deep, paint)
            },
            lane: lane + creep,
            creep,
            is_changing_lane: (lane - lane.round()).abs() > 0.01,
            yaw: -outward(MAX_YAW, Drift::angle),
            rear: car.rear(),
            length: car.length(),
            is_braking: car.is_braking(),
            indicator: car.indicator(),
            is_player: car.is_player(),
        }
    }

    /// `depth` goes from 0 for the bright colours to 1 for the deep ones, in which only the lamps
    /// can flash against the road.
    pub fn palette(&self, theme: &Theme, depth: f64) -> Palette {
        // The paint is a little darker than its highlights, so that the shape still shows.
        let deep = Palette::new(self.deep_color.mix(BLACK, 0.22), theme)
            .with("HP", self.deep_color)
            .with("A", theme.accent.deep())
            .with("W", theme.background)
            .with("w", Rgb([47, 76, 122]))
            .with("g", Rgb([78, 78, 78]));
        let mut bright = Palette::new(self.color, theme);
        if !self.is_player {
            // White panels and glints would flicker as a far car grows.
            bright = bright.with("PHwA", self.color);
        }
        let mut palette = bright.mix(&deep, depth);
        if self.is_braking {
            palette = palette.with("RLI", theme.danger.mix(WHITE, 0.15)).with("r", WHITE);
        }
        match self.indicator {
            Some(Side::Left) => palette.with("L", theme.accent),
            Some(Side::Right) => palette.with("I", theme.accent),
            None => palette,
        }
    }
}

/// A solid triangle with its tip at a pixel, pointing in the direction (0, ±1) or (±1, 0).
pub fn arrow(
    pixels: &mut Pixels,
    (x, y): (i32, i32),
    (across, down): (i32, i32),
    size: i32,
    color: Rgb,
) {
    for back in 0..size {
        let wide = back * down.abs();
        let tall = back * across.abs();
        pixels.fill(
            PixelRect::new(
                x - back * across - wide,
                y - back * down - tall,
                2 * wide + 1,
                2 * tall + 1,
            ),
            color,
        );
    }
}
