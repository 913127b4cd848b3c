//! Shares the screen out among the parts of the race.

use super::jumps;
use super::scale::{self, Scale};
use super::state::{DiceScreen, Phase};
use crate::tui::widgets::prelude::*;

pub struct Areas {
    pub top_bar: Rect,
    pub backdrop: Rect,
    pub track: Rect,
    /// The jumps as text, where their signs have no room.
    pub legend: Rect,
    /// The dice and the moves, or else the result.
    pub moves: Rect,
    pub log: Rect,
    /// The coach or the review. On a wide screen it is always there, if only for the rules.
    pub aside: Option<Rect>,
    /// Whether the panels have room for frames.
    pub framed: bool,
}

impl Areas {
    pub fn new(race: &DiceScreen, area: Rect, display: DisplayOptions) -> Self {
        let side_by_side = area.width >= 72;
        let track_rows = scale::height(scale::lane_rows(area.as_size(), display));
        let panel_rows = match (side_by_side, area.height) {
            (true, 38..) => 12,
            (true, _) => 10,
            (false, _) => 19,
        };
        let scale = Scale::new(Rect { height: track_rows, ..area }, race.game.track());
        let legend_rows = u16::from(!jumps::signs_fit(race.game.track(), scale));
        let spare = area.height.saturating_sub(1 + track_rows + legend_rows + panel_rows);
        let rows = [
            Length(1),
            Length(if spare >= 2 { spare } else { 0 }),
            Length(track_rows),
            Length(legend_rows),
            Fill(1),
        ];
        let [top_bar, backdrop, track, legend, panels] = area.layout(&Layout::vertical(rows));

        let is_over = matches!(race.phase, Phase::Over(..));
        let framed = panels.height >= if side_by_side { 8 } else { 14 };
        let above = |rows| Layout::vertical([Length(rows), Fill(1)]);
        let [moves, rest] = panels.layout(&match (side_by_side, framed) {
            (true, _) => Layout::horizontal([
                Length(if area.width >= 130 && area.height >= 38 {
                    74
                } else {
                    (area.width / 3).max(38)
                }),
                Fill(1),
            ]),
            (false, true) => above(if panels.height >= 18 { 10 } else { 6 }),
            (false, false) if is_over => above(4),
            (false, false) => above(if race.setup.coach { 2 } else { 3 }),
        });

        let wants_aside = if is_over { framed && race.odds.is_some() } else { race.setup.coach };
        let (log, aside) = if area.width >= 170 || area.width >= 156 && wants_aside {
            let [log, aside] = rest.layout(&Layout::horizontal([Fill(1); 2]));
            (log, Some(aside))
        } else if wants_aside {
            let [aside, log] =
                rest.layout(&above(if framed { (rest.height / 2).max(5) } else { 3 }));
            (log, Some(aside))
        } else {
            (rest, None)
        };
        Self { top_bar, backdrop, track, legend, moves, log, aside, framed }
    }
}
