//! One route to the next rival: its name, a few words, and its track with marks on some spots.

use crate::dice::Track;
use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet, racer};
use crate::tui::prelude::*;
use crate::tui::style::{Place, WHITE};
use crate::tui::widgets::{JumpKind, Surface, middle};

/// From this many columns to a spot, there is room for numbers.
const WIDE_PITCH: i32 = 4;
/// The spots of the longest route, with the start.
const MAX_SPOTS: i32 = 37;

pub struct RouteMap<'a> {
    pub name: String,
    pub is_selected: bool,
    /// The choice of route can no longer be changed.
    pub is_settled: bool,
    pub words: Span<'static>,
    /// These stand in for `words` where those do not fit.
    pub short_words: Span<'static>,
    pub chance: Option<Span<'static>>,
    pub track: Track,
    pub place: &'a Place,
    pub marks: Vec<u32>,
    pub ui: Ui<'a>,
}

/// Where the spots are, across the map.
#[derive(Clone, Copy)]
struct Columns {
    left: i32,
    pitch: i32,
}

impl Columns {
    /// Both maps have one scale, so that a short track looks short.
    fn new(width: u16) -> Self {
        let pitch = (i32::from(width) / MAX_SPOTS).max(1);
        Self { left: (i32::from(width) - pitch * MAX_SPOTS) / 2, pitch }
    }

    fn start(self, spot: u32) -> i32 {
        self.left + self.pitch * spot.cast_signed()
    }

    fn centre(self, spot: u32) -> i32 {
        self.start(spot) + (self.pitch - 1) / 2
    }
}

impl RouteMap<'_> {
    fn paint(&self, area: Rect, columns: Columns) -> Pixels {
        let theme = self.ui.theme;
        let colors = self.place.track_colors(theme);
        let mut pixels = Pixels::new(area, colors.surface);
        let height = pixels.height;
        let stripe = |spot| PixelRect::new(columns.start(spot), 1, columns.pitch, height);
        racer::kerb(&mut pixels, 0..1, colors.kerb, theme);
        for spot in (1..self.track.length()).step_by(2) {
            pixels.tint(stripe(spot), WHITE, 0.06);
        }
        for &spot in &self.marks {
            pixels.tint(stripe(spot), theme.accent, 0.45);
        }
        let finish = stripe(self.track.length());
        for x in finish.x..finish.right() {
            for y in finish.y..height {
                pixels.set(x, y, cycle(&[theme.text, theme.background], x + y));
            }
        }
        for jump @ [start, _] in self.track.jumps() {
            let kind = JumpKind::of(jump);
            let sprite = Sheet::Racers.fitting(kind.name(), 2 * columns.pitch - 1, height - 2);
            let x = columns.centre(start) - sprite.width() / 2;
            pixels.stand(sprite, x, height - 1, &Palette::new(kind.color(theme), theme));
        }
        pixels
    }

    /// A row of tildes, or of numbers if they fit.
    fn draw_road(&self, row: &mut Surface, columns: Columns) {
        let theme = self.ui.theme;
        let finish = self.track.length();
        let is_wide = columns.pitch >= WIDE_PITCH;
        row.fill(theme.on(theme.bar));
        if is_wide {
            for spot in 0..=finish {
                row.label(columns.centre(spot) - 1, 0, &format!("{spot:>2}"), theme.muted);
            }
        } else {
            row.run(columns.start(0)..columns.start(finish), 0, '~', theme.muted);
            row.put(columns.start(0), 0, '▸', theme.player.bold());
            row.put(columns.start(finish), 0, '#', theme.text.bold().reversed());
        }
        for jump @ [start, end] in self.track.jumps() {
            let kind = JumpKind::of(jump);
            let distance = i64::from(end) - i64::from(start);
            let label = if columns.pitch > 1 {
                format!("{}{distance:+}", kind.sign())
            } else {
                kind.sign().to_string()
            };
            let style = kind.color(theme).bold().bg(theme.background.into()).reversed();
            row.label(columns.centre(start) - i32::from(is_wide), 0, &label, style);
        }
    }

    /// The mark of a jump stands just before its label.
    fn draw_marks(&self, row: &mut Surface, columns: Columns) {
        let is_labelled = |spot: u32| self.track.jump(spot).is_some();
        let is_covered =
            |spot: u32| columns.pitch == 2 && spot.checked_sub(1).is_some_and(is_labelled);
        for &spot in &self.marks {
            let x = if is_covered(spot) {
                columns.start(spot) + 1
            } else if is_labelled(spot) {
                columns.start(spot) - 1
            } else {
                columns.start(spot)
            };
            row.put(x, 0, '▲', self.ui.theme.accent.bold());
        }
    }

    fn render_heading(&self, row: Rect, buffer: &mut Buffer) {
        let theme = self.ui.theme;
        let name = if self.is_selected && self.is_settled {
            format!("  {} ", self.name).fg(theme.good).bold().reversed()
        } else if self.is_selected {
            format!("▸ {} ", self.name).fg(theme.accent).bold().reversed()
        } else {
            format!("  {} ", self.name).fg(theme.muted).bold()
        };
        let chance = self.chance.clone().unwrap_or_default();
        let room = usize::from(row.width).saturating_sub(name.width() + chance.width());
        let words = [&self.words, &self.short_words].into_iter().find(|words| words.width() < room);
        let line = Line::from_iter([name, " ".into(), words.cloned().unwrap_or_default()]);
        line.render(row, buffer);
        chance.into_right_aligned_line().render(row.inner(Margin::new(1, 0)), buffer);
    }
}

impl Widget for &RouteMap<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let columns = Columns::new(area.width);
        let picture_rows =
            if self.ui.display.is_rich() { area.height.saturating_sub(2) } else { 0 };
        let area = middle(area, area.width, picture_rows + 2);
        let [heading, picture, road] = area.layout(&Layout::vertical([1, picture_rows, 1]));
        self.render_heading(heading, buffer);
        self.paint(picture, columns).render(picture, buffer);
        self.draw_road(&mut Surface::new(road, buffer), columns);
        self.draw_marks(&mut Surface::new(road, buffer), columns);
    }
}
