//! How large the lanes are, and where each spot of the track is.

use super::racer::Racer;
use crate::dice::{RaceCar, Track};
use crate::tui::widgets::prelude::*;

/// The rows of a lane on a screen of a size. From 6 on, the cars are made of pixels.
pub fn lane_rows(screen: Size, display: DisplayOptions) -> u16 {
    match (screen.width, screen.height) {
        (170.., 46..) if display.is_rich() => 10,
        (130.., 38..) if display.is_rich() => 8,
        (100.., 29..) if display.is_rich() => 6,
        (_, 36..) => 5,
        (_, 20..) => 3,
        _ => 2,
    }
}

/// The smallest lanes have no line between them.
pub fn height(lane_rows: u16) -> u16 {
    2 * lane_rows + u16::from(lane_rows > 2) + 2
}

/// Maps spots to the columns of a car's nose.
#[derive(Clone, Copy)]
pub struct Scale {
    pub start: i32,
    pub finish: i32,
    edge: i32,
    /// The picture of the cars, unless they are the classic ones.
    pub sprite: Option<&'static Sprite>,
    pub lane_rows: i32,
    pub length: u32,
}

impl Scale {
    pub fn new(area: Rect, track: &Track) -> Self {
        let (width, lane_rows) = (i32::from(area.width), i32::from(area.height - 2) / 2);
        let sprite =
            (lane_rows >= 6).then(|| Sheet::Racers.fitting("racer", width, 2 * lane_rows - 2));
        let start = sprite.map_or(RaceCar::WIDTH.into(), |sprite| sprite.width() + 1);
        Self {
            start,
            finish: width - 1 - (width / 9).max(7),
            edge: width - 2,
            sprite,
            lane_rows,
            length: track.length(),
        }
    }

    pub fn per_spot(self) -> f64 {
        f64::from(self.finish - self.start) / f64::from(self.length)
    }

    pub fn column(self, spot: u32) -> f64 {
        (f64::from(self.start) + f64::from(spot) * self.per_spot()).min(self.edge.into())
    }

    pub fn car_width(self) -> i32 {
        self.sprite.map_or(RaceCar::WIDTH.into(), Sprite::width)
    }

    pub fn nose(self, racer: &Racer) -> i32 {
        round(racer.playback.between(|spot| self.column(spot)))
    }
}
