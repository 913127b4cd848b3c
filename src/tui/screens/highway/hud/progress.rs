//! The whole stage in one row, with every car of the race on it.

use crate::highway::tour::Stage;
use crate::tui::prelude::*;
use crate::tui::screens::highway::run::{Ghost, Run, Targets};
use crate::tui::style::Rgb;
use crate::tui::widgets::Surface;

pub struct Progress<'a> {
    pub run: &'a Run,
    pub targets: &'a Targets,
    pub theme: &'a Theme,
}

/// A car on the bar.
struct Marker {
    text: String,
    color: Rgb,
    x: i32,
}

impl Marker {
    fn width(&self) -> i32 {
        to_i32(self.text.len())
    }
}

impl Progress<'_> {
    fn draw_road(&self, stage: &Stage, column: impl Fn(f64) -> i32, surface: &mut Surface) {
        let theme = self.theme;
        let own = column(self.run.game.player().distance());
        let finish = column(stage.length);
        surface.fill(theme.on(theme.background));
        surface.run(own..finish, 0, '─', theme.border);
        for checkpoint in stage.checkpoints() {
            surface.put(column(checkpoint), 0, '┊', theme.muted);
        }
        surface.run(column(0.0)..own, 0, '━', theme.player);
        surface.run(finish..finish + 2, 0, '▒', theme.text);
    }

    /// The cars from last to first, in the same order as the places in the status line.
    fn markers(&self, column: impl Fn(f64) -> i32) -> Vec<Marker> {
        let ticks = self.run.game.ticks_played();
        let marker = |ghost: &&Ghost| Marker {
            text: initial(&ghost.name),
            color: ghost.color(self.theme),
            x: column(ghost.distance(ticks)),
        };
        let own = Marker {
            text: own_marker(self.run.driver_name()),
            color: self.theme.player,
            x: column(self.run.game.player().distance()),
        };
        let mut ghosts: Vec<_> = self.targets.timed().collect();
        // Of the cars that have finished, the quickest is first.
        let is_home = |ghost: &Ghost| ghost.at(ticks).is_none();
        ghosts.sort_by(|a, b| match (is_home(a), is_home(b)) {
            (false, false) => a.distance(ticks).total_cmp(&b.distance(ticks)),
            (true, true) => a.result.against(b.result),
            (a_is_home, b_is_home) => a_is_home.cmp(&b_is_home),
        });
        let behind = ghosts.iter().filter(|ghost| !ghost.is_ahead()).map(marker);
        let ahead = ghosts.iter().filter(|ghost| ghost.is_ahead()).map(marker);
        behind.chain([own]).chain(ahead).collect()
    }
}

/// The whole name if it is short, so that the car being driven stands out from the initials.
fn own_marker(name: &str) -> String {
    if name.is_ascii() && name.len() <= 9 { name.to_owned() } else { initial(name) }
}

/// The first letter of a name, or a star if that letter might not take exactly one cell.
fn initial(name: &str) -> String {
    name.chars().next().filter(char::is_ascii_alphanumeric).unwrap_or('*').to_string()
}

/// Moves the markers until a cell lies between any two, and keeps them left of the column `end`.
fn spread(markers: &mut [Marker], mut end: i32) {
    let mut start = 0;
    for marker in &mut *markers {
        marker.x = marker.x.max(start);
        start = marker.x + marker.width() + 1;
    }
    for marker in markers.iter_mut().rev() {
        marker.x = marker.x.min(end - marker.width());
        end = marker.x - 1;
    }
}

impl Widget for &Progress<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(tour) = self.run.game.tour() else { return };
        let stage = &tour.stage;
        let mut surface = Surface::new(area, buffer);
        let length = f64::from(surface.width - 4);
        let column = |distance: f64| 1 + floor((distance / stage.length).clamp(0.0, 1.0) * length);
        self.draw_road(stage, column, &mut surface);
        let mut markers = self.markers(column);
        spread(&mut markers, column(stage.length));
        for Marker { text, color, x } in markers {
            surface.label(x, 0, &text, color.bold().reversed());
        }
    }
}
