//! Shares the screen out among the parts of the race.

use super::state::{Phase, Race};
use super::track;
use crate::tui::paint::Surface;

/// A place on the screen.
#[derive(Debug, Clone, Copy)]
pub struct Slot {
    x: i32,
    pub y: i32,
    width: i32,
    pub height: i32,
}

impl Slot {
    pub fn of<'a>(self, surface: &'a mut Surface) -> Surface<'a> {
        surface.part(self.x, self.y, self.width, self.height)
    }

    /// Cuts the top rows off, and returns them.
    fn take_rows(&mut self, rows: i32) -> Self {
        let taken = Self { height: rows, ..*self };
        *self = Self { y: self.y + rows, height: self.height - rows, ..*self };
        taken
    }

    /// Cuts the left columns off, and returns them.
    fn take_columns(&mut self, columns: i32) -> Self {
        let taken = Self { width: columns, ..*self };
        *self = Self { x: self.x + columns, width: self.width - columns, ..*self };
        taken
    }
}

pub struct Plan {
    pub lane_height: i32,
    pub stands: Slot,
    pub track: Slot,
    /// The dice and the moves, or else the result.
    pub desk: Slot,
    pub log: Slot,
    /// The coach or the review. On a wide screen it is always there, if only for the rules.
    pub aside: Option<Slot>,
    /// Whether the panels have room for frames.
    pub framed: bool,
}

impl Plan {
    pub fn new(race: &Race, width: i32, height: i32) -> Self {
        let mut rest = Slot { x: 0, y: 1, width, height: height - 1 };
        let side_by_side = width >= 72;
        let lane_height = match height {
            ..20 => 2,
            20..36 => 3,
            _ => 5,
        };
        let panels = match (side_by_side, height) {
            (true, 44..) => 17,
            (true, 30..) => 12,
            (true, _) => 10,
            (false, _) => 19,
        };
        let spare = rest.height - track::height(lane_height) - panels;
        let stands = rest.take_rows(if spare >= 2 { spare } else { 0 });
        let track = rest.take_rows(track::height(lane_height));

        let is_over = matches!(race.phase, Phase::Over(..));
        let framed = rest.height >= if side_by_side { 8 } else { 14 };
        let desk = match (side_by_side, framed) {
            (true, _) => rest.take_columns((width * 3 / 10).max(35)),
            (false, true) => rest.take_rows(if rest.height >= 18 { 10 } else { 6 }),
            (false, false) if is_over => rest.take_rows(4),
            (false, false) => rest.take_rows(if race.setup.coach { 2 } else { 3 }),
        };

        let wants_aside = if is_over { framed && race.odds.is_some() } else { race.setup.coach };
        let aside_rows = if framed { (rest.height / 2).max(5) } else { 3 };
        let (log, aside) = if width >= 140 {
            (rest.take_columns(rest.width / 2), Some(rest))
        } else {
            let aside = wants_aside.then(|| rest.take_rows(aside_rows));
            (rest, aside)
        };
        Self { lane_height, stands, track, desk, log, aside, framed }
    }

    /// The columns and rows that the log's lines have.
    pub fn log_window(&self) -> (i32, i32) {
        let frame = if self.framed { 2 } else { 0 };
        (self.log.width - 2 - frame, self.log.height - frame)
    }
}
