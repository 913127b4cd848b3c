//! The sky, and the mountains and the city against it.

use super::{Palette, PixelRect, Pixels, Sheet};
use crate::tui::style::{Lighting, Place, Rgb, Theme, WHITE, Weather};
use crate::util::num::{floor, hash2d, round};

pub struct Landscape<'a> {
    pub theme: &'a Theme,
    pub lighting: &'a Lighting,
    /// The first row of pixels under the sky.
    pub horizon: i32,
    /// How many pixels the mountains and the city have moved to the left.
    pub mountain_scroll: f64,
    pub city_scroll: f64,
    /// False behind large letters, which would be hard to read against the sun.
    pub has_sun: bool,
    pub has_city: bool,
    /// How tall the mountains are. Above 1, they have snow.
    pub peaks: f64,
}

impl<'a> Landscape<'a> {
    /// The landscape for a screen where nothing moves.
    pub fn still(theme: &'a Theme, horizon: i32) -> Self {
        Self {
            theme,
            lighting: &theme.lightings[0],
            horizon,
            mountain_scroll: 0.0,
            city_scroll: 0.0,
            has_sun: false,
            has_city: true,
            peaks: 1.0,
        }
    }

    /// A place's landscape. `scroll` is that of the mountains, and then that of the city.
    pub fn of(place: &'a Place, theme: &'a Theme, horizon: i32, scroll: [f64; 2]) -> Self {
        let [mountain_scroll, city_scroll] = scroll;
        let Place { lighting, has_city, peaks, weather, .. } = place;
        Self {
            theme,
            lighting,
            horizon,
            mountain_scroll,
            city_scroll,
            has_sun: *weather == Weather::Clear,
            has_city: *has_city,
            peaks: *peaks,
        }
    }

    /// The sun may dip under the horizon, so the ground is painted afterwards.
    pub fn paint(&self, pixels: &mut Pixels) {
        if self.horizon <= 0 {
            return;
        }
        for y in 0..self.horizon {
            pixels.row(0..pixels.width, y, self.sky(y));
        }
        self.stars(pixels);
        self.clouds(pixels);
        if self.has_sun {
            self.sun(pixels);
        }
        self.mountains(pixels);
        if self.has_city {
            self.city(pixels);
        }
        pixels.row(0..pixels.width, self.horizon - 1, self.lighting.near);
    }

    /// Both pixels of a cell get one colour. The cell is then a blank, which is cheap to send.
    fn sky(&self, y: i32) -> Rgb {
        Rgb::along(&self.lighting.sky, f64::from(y / 2 * 2 + 1) / f64::from(self.horizon) * 1.15)
    }

    fn stars(&self, pixels: &mut Pixels) {
        if self.lighting.darkness <= 0.2 {
            return;
        }
        for star in 0..pixels.width * self.horizon / 170 {
            let x = hash2d(star, 1) % pixels.width;
            let y = hash2d(star, 2) % (self.horizon / 2 + 1);
            let light = self.lighting.darkness * f64::from(3 + star % 5) / 8.0;
            pixels.set(x, y, self.sky(y).mix(WHITE, light));
        }
    }

    fn sun(&self, pixels: &mut Pixels) {
        let Lighting { sun, sun_height, .. } = *self.lighting;
        // The sun looks larger near the horizon.
        let size = round(f64::from(self.horizon.min(pixels.width / 3)) * (1.1 - sun_height)).max(4);
        let y = round(f64::from(self.horizon) * (1.0 - sun_height)) - size * 3 / 5;
        let rect = PixelRect::new(pixels.width * 7 / 10 - size / 2, y, size, size);
        pixels.oval(rect, |down| sun.mix(self.lighting.haze(), down * (1.0 - sun_height) * 1.3));
    }

    fn clouds(&self, pixels: &mut Pixels) {
        if self.horizon < 14 {
            return;
        }
        let sprite = Sheet::Scenery.fitting("cloud", pixels.width / 5, self.horizon / 5);
        for cloud in 0..=pixels.width / 45 {
            let x = cloud * 45 + hash2d(cloud, 3) % 22;
            let y = 1 + hash2d(cloud, 4) % (self.horizon * 2 / 5);
            let lit = self.lighting.sky[2].mix(WHITE, 1.0 - 2.6 * self.lighting.darkness);
            let tone = |share| self.sky(y).mix(lit, share * (1.0 - 0.5 * self.lighting.darkness));
            let palette =
                Palette::new(tone(0.65), self.theme).with("H", tone(0.9)).with("b", tone(0.4));
            pixels.sprite(sprite, sprite.at(x, y), &palette);
        }
    }

    fn mountains(&self, pixels: &mut Pixels) {
        let far = self.lighting.far;
        let scale = f64::from(self.horizon.min(48));
        let scroll = floor(self.mountain_scroll);
        let lit = far.mix(self.lighting.haze(), 0.22);
        let peak = |x: i32| {
            let x = f64::from(x + scroll) / scale.max(14.0);
            self.peaks * scale * (0.04 + 0.38 * ridge(x * 1.7, 5).powi(2) + 0.1 * ridge(x * 5.3, 6))
        };
        let peaks: Vec<_> = (-2..pixels.width + 2).map(peak).collect();
        for (x, around) in (0..).zip(peaks.windows(5)) {
            let height = round(around[2]);
            // A slope that faces the sun is lit down to this depth.
            let slope = round((around[0] - around[4]) * scale / 20.0).clamp(0, height / 2);
            let snow_line = round(0.53 * scale) + hash2d(x + scroll, 1) % 2 - slope;
            for down in 0..height {
                let rock = if down < slope { lit } else { far };
                let is_snow = self.peaks > 1.0 && height - down > snow_line;
                let color = if is_snow { rock.mix(WHITE, 0.75) } else { rock };
                pixels.set(x, self.horizon - height + down, color);
            }
        }
    }

    fn city(&self, pixels: &mut Pixels) {
        let Lighting { near, darkness, .. } = *self.lighting;
        let scroll = floor(self.city_scroll);
        let block = (self.horizon / 4).clamp(4, 7);
        let window =
            near.mix(self.theme.accent.mix(self.lighting.haze(), 0.3), 0.25 + 0.5 * darkness);
        for index in scroll.div_euclid(block)..=(scroll + pixels.width).div_euclid(block) {
            // Towers gather in districts, with low roofs between them.
            let district = ridge(f64::from(index) / 6.0, 7).powi(2);
            let tallest = round(f64::from(self.horizon.min(48)) * (0.08 + 0.4 * district)).max(1);
            let height = tallest - hash2d(index, 8) % (tallest / 2 + 1);
            let tower = PixelRect::new(
                index * block - scroll,
                self.horizon - height,
                block - hash2d(index, 9) % 2,
                height,
            );
            pixels.fill(tower, near);
            paint_windows(pixels, tower, index, window);
        }
    }
}

/// The tower's index decides which of its windows are lit.
fn paint_windows(pixels: &mut Pixels, tower: PixelRect, index: i32, color: Rgb) {
    for y in (tower.y + 1..tower.bottom() - 1).step_by(2) {
        for x in (1..tower.width - 1).step_by(2) {
            if hash2d(index * 8 + x, y) % 3 == 0 {
                pixels.set(tower.x + x, y, color);
            }
        }
    }
}

/// Value noise: straight lines between random heights from 0 to 1, one at each whole number.
fn ridge(x: f64, seed: i32) -> f64 {
    let [left, right] = [0, 1].map(|step| f64::from(hash2d(floor(x) + step, seed) % 100) / 100.0);
    left + (right - left) * (x - f64::from(floor(x)))
}
