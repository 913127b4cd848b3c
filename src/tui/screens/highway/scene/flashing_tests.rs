//! Measures flashing on the frames as drawn, by the thresholds of WCAG 2.3.1.
//!
//! `cargo test --lib no_road_flashes -- --ignored --nocapture` takes about twenty minutes:
//!
//! | | |
//! |---|---|
//! | frames | Every tick of a run's first 90 s, as drawn at 80x24 in 24-bit colour, with the rivals' ghosts |
//! | roads | The twelve stages, three generated stages, and the hard classic road with 5 and 12 lanes |
//! | views | Both cameras and simple graphics, in all four themes |
//! | drivers | The autopilot, and a driver who swerves blindly and crashes |
//! | a flash | A pixel's relative luminance rises and falls by 0.1, or its saturated red does so by WCAG's threshold |
//! | the share | The part of any window of 23 by 13 pixels that flashes more than three times in one second |

use std::ops::Range;

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use crate::highway::autopilot::Autopilot;
use crate::highway::tour::Stage;
use crate::highway::{Difficulty, Keys, Road, Settings, TICKS_PER_SECOND};
use crate::setup::HighwaySetup;
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::screens::highway::hud::{RoadView, Sky};
use crate::tui::screens::highway::run::{Run, Targets};
use crate::tui::style::{Camera, DisplayOptions, Graphics, Rgb, ThemeName};
use crate::tui::tests::RICH;
use crate::tui::widgets::ClickMap;
use crate::util::named::Named;

/// An 80x24 terminal without its row of hints.
const AREA: Rect = Rect::new(0, 0, 80, 23);
/// The size in pixels of that area, and of a ninth of the road's picture within it.
const WIDTH: usize = AREA.width as usize;
const HEIGHT: usize = 2 * AREA.height as usize;
const NINTH_WIDTH: usize = 23;
const NINTH_HEIGHT: usize = 13;
/// The largest share of a ninth that may flash.
const LIMIT: f64 = 0.25;
/// A flash is two swings, so this many in a second are more than three flashes.
const TOO_MANY_SWINGS: usize = 7;

/// The linear red, green and blue of a pixel, each from 0 to 1.
#[derive(Clone, Copy)]
struct Light([f64; 3]);

impl Light {
    /// `ink` is the share of the pixel that the foreground covers.
    fn of(cell: &Cell, ink: f64) -> Self {
        let ink = if cell.modifier.contains(Modifier::REVERSED) { 1.0 - ink } else { ink };
        let foreground = Rgb::of(cell.fg).linear();
        let background = Rgb::of(cell.bg).linear();

        let mixed = |channel: usize| ink * foreground[channel] + (1.0 - ink) * background[channel];
        Self([mixed(0), mixed(1), mixed(2)])
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0;
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// How much saturated red there is, scaled so that WCAG's threshold of 20 in 320 is 0.1.
    fn redness(self) -> f64 {
        let [red, green, blue] = self.0;
        let is_saturated = red >= 0.8 * (red + green + blue);
        if is_saturated { (1.6 * (red - green - blue)).min(0.79) } else { 0.0 }
    }
}

/// An estimate of how much a glyph covers of the upper and the lower half of its cell.
fn ink(glyph: &str) -> [f64; 2] {
    match glyph {
        " " => [0.0, 0.0],
        "▄" => [0.0, 1.0],
        "▀" => [1.0, 0.0],
        "█" => [1.0, 1.0],
        "_" | "." | "," => [0.0, 0.15],
        "-" | "─" | "'" | "`" | "|" | "/" | "\\" | ":" => [0.12, 0.12],
        _ => [0.2, 0.2],
    }
}

/// Follows one level of one pixel, and notes each swing of 0.1 or more.
#[derive(Clone, Default)]
struct Swings {
    /// The lowest and the highest level since the last swing.
    extremes: Option<(f64, f64)>,
    is_rising: Option<bool>,
    /// The tick at which each of the latest swings is a second old, oldest first.
    expiries: [u32; TOO_MANY_SWINGS],
}

impl Swings {
    /// Returns whether the level has flashed more than three times in the last second.
    fn follow(&mut self, level: f64, tick: u32) -> bool {
        let (low, high) = self.extremes.unwrap_or((level, level));
        let has_risen = level - low >= 0.1 && low < 0.8 && self.is_rising != Some(true);
        let has_fallen = high - level >= 0.1 && level < 0.8 && self.is_rising != Some(false);
        if has_risen || has_fallen {
            self.extremes = Some((level, level));
            self.is_rising = Some(has_risen);
            self.expiries.rotate_left(1);
            self.expiries[TOO_MANY_SWINGS - 1] = tick + TICKS_PER_SECOND;
        } else {
            self.extremes = Some((low.min(level), high.max(level)));
        }
        tick < self.expiries[0]
    }
}

#[derive(Clone, Default)]
struct Pixel {
    luminance: Swings,
    redness: Swings,
}

/// Follows every pixel through one more frame. Returns which of them are flashing.
fn follow(pixels: &mut [Pixel], frame: &Buffer, tick: u32) -> Vec<bool> {
    let mut flashing = vec![false; pixels.len()];
    for (index, cell) in frame.content.iter().enumerate() {
        for (half, ink) in ink(cell.symbol()).into_iter().enumerate() {
            let at = (index / WIDTH * 2 + half) * WIDTH + index % WIDTH;
            let light = Light::of(cell, ink);
            let in_luminance = pixels[at].luminance.follow(light.luminance(), tick);
            let in_red = pixels[at].redness.follow(light.redness(), tick);
            flashing[at] = in_luminance || in_red;
        }
    }
    flashing
}

/// The largest share that is flashing of a ninth of the picture, wherever that ninth lies.
fn worst_ninth(flashing: &[bool]) -> f64 {
    // Each entry counts the flashing pixels above it and to its left.
    let mut sums = vec![[0; WIDTH + 1]; HEIGHT + 1];
    let mut worst = 0;
    for y in 1..=HEIGHT {
        let mut in_row = 0;
        for x in 1..=WIDTH {
            in_row += usize::from(flashing[(y - 1) * WIDTH + x - 1]);
            sums[y][x] = sums[y - 1][x] + in_row;
            let top = y.saturating_sub(NINTH_HEIGHT);
            let left = x.saturating_sub(NINTH_WIDTH);
            worst = worst.max(sums[y][x] + sums[top][left] - sums[top][x] - sums[y][left]);
        }
    }
    to_f64(worst) / to_f64(NINTH_WIDTH * NINTH_HEIGHT)
}

#[derive(Debug, Clone, Copy)]
enum View {
    Chase,
    Side,
    Glyphs,
}

#[derive(Debug, Clone, Copy)]
enum Driver {
    Autopilot,
    /// In every eighth second, speeds on blindly and swerves.
    Crashing,
}

impl Driver {
    fn keys(self, autopilot: &mut Autopilot, run: &Run) -> Keys {
        let keys = autopilot.keys(&run.game);
        match (self, run.game.ticks_played() % (8 * TICKS_PER_SECOND)) {
            (Self::Crashing, 290) => Keys::UP,
            (Self::Crashing, 305) => Keys::DOWN,
            (Self::Crashing, 280..) => Keys::RIGHT,
            _ => keys,
        }
    }
}

struct Case {
    setup: HighwaySetup,
    view: View,
    theme: ThemeName,
    driver: Driver,
    seconds: Range<u32>,
}

impl Case {
    fn draw(&self, run: &Run, targets: &Targets, wreck: f64, keymap: &Keymap) -> Buffer {
        let (camera, graphics) = match self.view {
            View::Chase => (Camera::Chase, Graphics::Rich),
            View::Side => (Camera::Side, Graphics::Rich),
            View::Glyphs => (Camera::Side, Graphics::Simple),
        };
        let ui = Ui {
            theme: self.theme.load(),
            display: DisplayOptions { graphics, ..RICH },
            keymap,
            clicks: &ClickMap::default(),
        };
        let mut frame = Buffer::empty(AREA);
        frame.set_style(AREA, ui.theme.on(ui.theme.background));
        RoadView { run, camera, targets, wreck, sky: Sky::Callouts, ui }.render(AREA, &mut frame);
        frame
    }

    /// The largest share of any ninth that flashes in any second. Prints it, with its time.
    fn measure(&self) -> f64 {
        let mut run = Run::new(&self.setup);
        let mut targets = Targets::default();
        if let Some(stage) = self.setup.road.stage() {
            targets.add_rivals(stage);
        }
        let keymap = Keymap::default();
        let mut autopilot = Autopilot::new();
        let mut pixels = vec![Pixel::default(); WIDTH * HEIGHT];
        let mut worst = 0.0;
        let mut worst_second = 0;
        let mut wreck = 0.0;
        for tick in 0..self.seconds.end * TICKS_PER_SECOND {
            if !run.game.is_game_over() {
                run.tick(self.driver.keys(&mut autopilot, &run));
                targets.follow(&mut run);
            } else if wreck < 1.0 {
                wreck += 1.0 / 32.0;
            } else {
                break;
            }
            let second = tick / TICKS_PER_SECOND;
            if self.seconds.contains(&second) {
                let frame = self.draw(&run, &targets, wreck, &keymap);
                let share = worst_ninth(&follow(&mut pixels, &frame, tick));
                if share > worst {
                    worst = share;
                    worst_second = second;
                }
            }
        }
        let Self { view, theme, driver, .. } = self;
        let road = self.setup.road.title();
        println!("{worst:.3} at {worst_second} s: {road}, {view:?}, {theme:?}, {driver:?}");
        worst
    }
}

fn on_stage(number: usize) -> HighwaySetup {
    HighwaySetup::named("Ada", Road::Stage(Stage::tour()[number - 1].clone()))
}

fn every_road() -> Vec<HighwaySetup> {
    let generated = |seed| HighwaySetup::named("Ada", Road::Stage(Stage::generate(seed)));
    let classic = |lanes| {
        let settings = Settings { lanes, difficulty: Difficulty::Hard, ..Settings::default() };
        HighwaySetup::solo(settings, Road::Classic { seed: 1 })
    };
    (1..=Stage::tour().len())
        .map(on_stage)
        .chain((0..3).map(generated))
        .chain([5, 12].map(classic))
        .collect()
}

#[test]
fn traffic_flashes_over_at_most_a_quarter_of_any_ninth_of_the_picture() {
    let generated = HighwaySetup::named("Ada", Road::Stage(Stage::generate(0)));
    let worst_cases = [
        (on_stage(2), View::Chase, 36..43),
        (on_stage(2), View::Side, 31..35),
        (on_stage(2), View::Glyphs, 31..35),
        (on_stage(6), View::Chase, 35..39),
        (on_stage(8), View::Chase, 11..16),
        (on_stage(12), View::Chase, 41..45),
        (generated.clone(), View::Chase, 13..17),
        (generated, View::Side, 13..17),
    ];
    for (setup, view, seconds) in worst_cases {
        let theme = ThemeName::Contrast;
        let case = Case { setup, view, theme, driver: Driver::Autopilot, seconds };
        assert!(case.measure() <= LIMIT);
    }
}

#[test]
#[ignore = "takes minutes"]
fn no_road_flashes_beyond_the_limit_in_any_view_or_theme() {
    let mut worst = 0.0_f64;
    for setup in every_road() {
        for view in [View::Chase, View::Side, View::Glyphs] {
            for theme in ThemeName::all() {
                for driver in [Driver::Autopilot, Driver::Crashing] {
                    let case = Case { setup: setup.clone(), view, theme, driver, seconds: 0..90 };
                    worst = worst.max(case.measure());
                }
            }
        }
    }
    assert!(worst <= LIMIT, "{worst:.3}");
}
