//! Pictures from `assets/sprites/`.
//!
//! A file is a comment and then pictures, with an empty line between them. A picture is its name and
//! its rows, and one name has several sizes, smallest first. After a name, `mirror` adds the right
//! half. A last row of `.` and `^` marks the columns that repeat to make a car longer.
//!
//! | letter | colour |
//! |---|---|
//! | `H`, `B`, `b`, `d` | the body: lit, plain, shaded, dark |
//! | `W`, `w` | glass, and a gleam on it |
//! | `K`, `g`, `P`, `t` | black, grey, white, brown |
//! | `S`, `s` | skin |
//! | `A`, `O`, `Y` | accent, orange, headlight |
//! | `R`, `r`, `L` | tail light, third brake light, indicator |
//! | `1`, `2`, `3` | spokes, which light in turn |
//! | `_`, `.` | a shadow on what is behind, and nothing |

use std::sync::LazyLock;

use super::{PixelRect, Pixels};
use crate::tui::style::{BLACK, Place, Rgb, Theme, WHITE, Weather};
use crate::util::num::{round, to_i32, to_usize};

#[derive(Debug, Clone, Copy)]
pub enum Sheet {
    Side,
    Rear,
    Racers,
    Scenery,
    Rivals,
    Garage,
    /// Pictures made of characters, for simple graphics.
    Glyphs,
}

macro_rules! sheets {
    ($($file:literal),+) => {
        [$(LazyLock::new(|| parse(include_str!(concat!("../../../assets/sprites/", $file))))),+]
    };
}

static SHEETS: [LazyLock<Vec<Sprite>>; 7] = sheets!(
    "side.txt",
    "rear.txt",
    "racers.txt",
    "scenery.txt",
    "rivals.txt",
    "garage.txt",
    "glyphs.txt"
);

fn parse(sheet: &'static str) -> Vec<Sprite> {
    sheet.split("\n\n").skip(1).map(Sprite::parse).collect()
}

impl Sheet {
    /// The largest picture of that name that fits, or else the smallest.
    pub fn fitting(self, name: &str, width: i32, height: i32) -> &'static Sprite {
        let fitting =
            self.sizes(name).rfind(|sprite| sprite.width() <= width && sprite.height() <= height);
        fitting.unwrap_or_else(|| self.nearest(name, 0))
    }

    /// The picture of that name whose width is closest to `width`.
    pub fn nearest(self, name: &str, width: i32) -> &'static Sprite {
        self.sizes(name)
            .min_by_key(|sprite| sprite.width().abs_diff(width))
            .expect("a sprite's name")
    }

    fn sizes(self, name: &str) -> impl DoubleEndedIterator<Item = &'static Sprite> {
        SHEETS[self as usize].iter().filter(move |sprite| sprite.name == name)
    }
}

pub struct Sprite {
    name: &'static str,
    pub rows: Vec<Vec<u8>>,
    /// The columns that repeat to make the sprite wider. With none, the sprite is scaled evenly.
    stretches: Vec<i32>,
}

impl Sprite {
    fn parse(block: &'static str) -> Self {
        let (heading, picture) = block.split_once('\n').unwrap_or_default();
        let mut rows: Vec<Vec<u8>> = picture.lines().map(Into::into).collect();
        let marks = rows.pop_if(|row| row.contains(&b'^')).unwrap_or_default();
        let name = heading.trim_end_matches(" mirror");
        if name != heading {
            rows.iter_mut().for_each(add_mirror_image);
        }
        let stretches =
            (0..).zip(marks).filter(|&(_, mark)| mark == b'^').map(|(x, _)| x).collect();
        Self { name, rows, stretches }
    }

    pub fn width(&self) -> i32 {
        to_i32(self.rows[0].len())
    }

    pub fn height(&self) -> i32 {
        to_i32(self.rows.len())
    }

    /// The sprite's rectangle at its own size, with its top left corner at `(x, y)`.
    pub fn at(&self, x: i32, y: i32) -> PixelRect {
        PixelRect::new(x, y, self.width(), self.height())
    }

    /// The sprite's height when it is scaled to `width`.
    pub fn height_at(&self, width: i32) -> i32 {
        ((2 * width * self.height() + self.width()) / (2 * self.width())).max(1)
    }

    /// A copy of twice the size whose diagonal edges are smooth, by the Scale2x method.
    pub fn doubled(&self) -> Self {
        let letter = |x: i32, y: i32| {
            let is_inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
            if is_inside { self.rows[to_usize(y)][to_usize(x)] } else { b'.' }
        };
        let quarter = |column: i32, row: i32| {
            let x = column / 2;
            let y = row / 2;
            // The two neighbours that this quarter touches lie in these directions.
            let dx = column % 2 * 2 - 1;
            let dy = row % 2 * 2 - 1;
            let beside = letter(x + dx, y);
            let is_corner = beside == letter(x, y + dy)
                && beside != letter(x - dx, y)
                && beside != letter(x, y - dy);
            if is_corner { beside } else { letter(x, y) }
        };
        let row = |row| (0..2 * self.width()).map(|column| quarter(column, row)).collect();
        Self {
            name: self.name,
            rows: (0..2 * self.height()).map(row).collect(),
            stretches: Vec::new(),
        }
    }

    /// The position of the first occurrence of a letter.
    pub fn find(&self, letter: u8) -> Option<(i32, i32)> {
        (0..)
            .zip(&self.rows)
            .find_map(|(y, row)| Some((to_i32(row.iter().position(|&own| own == letter)?), y)))
    }

    /// The letter at a pixel of a copy that fills `rect`. Outside the copy, there is nothing.
    fn letter_at(&self, x: i32, y: i32, rect: PixelRect) -> u8 {
        if !rect.intersects(PixelRect::new(x, y, 1, 1)) {
            return b'.';
        }
        let row = sample(y - rect.y, rect.height, self.height());
        self.rows[to_usize(row)][self.column(x - rect.x, rect.width)]
    }

    /// The source column for column `x` of a copy that is `width` wide.
    pub fn column(&self, x: i32, width: i32) -> usize {
        let extra = width - self.width();
        let count = to_i32(self.stretches.len());
        if extra < 0 || count == 0 {
            // Each half is measured from its own edge, to keep a mirrored picture symmetric.
            let from_edge = sample(x.min(width - 1 - x), width, self.width());
            return to_usize(if 2 * x < width { from_edge } else { self.width() - 1 - from_edge });
        }
        let mut source = x;
        for (index, &mark) in (0..).zip(&self.stretches) {
            if source > mark {
                let repeats = (extra + index) / count;
                source = (source - repeats).max(mark);
            }
        }
        to_usize(source)
    }
}

/// Adds the right half of a row. The left indicator, `L`, becomes the right one, `I`.
fn add_mirror_image(row: &mut Vec<u8>) {
    let mirrored = |&letter| if letter == b'L' { b'I' } else { letter };
    row.extend(row.clone().iter().rev().map(mirrored));
}

/// Nearest-neighbour scaling: maps `index` in `0..count` to an index in `0..size`.
fn sample(index: i32, count: i32, size: i32) -> i32 {
    (2 * index + 1) * size / (2 * count)
}

/// The colour of each letter of a sprite.
#[derive(Clone)]
pub struct Palette([Option<Rgb>; 128]);

impl Palette {
    pub fn new(body: Rgb, theme: &Theme) -> Self {
        let shadow = theme.background.mix(BLACK, 0.4);
        // Most of the fixed colours are among the 256 standard ones, which take fewer bytes.
        let colors = [
            ("H", body.mix(WHITE, 0.4)),
            ("B", body),
            ("br", body.mix(shadow, 0.3)),
            ("dN", body.mix(shadow, 0.6)),
            ("W", Rgb([47, 76, 122])),
            ("w", Rgb([135, 175, 215])),
            ("K", Rgb([8, 8, 8])),
            ("g123", Rgb([138, 138, 138])),
            ("P", theme.text),
            ("A", theme.accent),
            ("O", theme.warning),
            ("RLI", Rgb([175, 0, 0])),
            ("Y", Rgb([255, 255, 215])),
            ("S", Rgb([245, 200, 165])),
            ("s", Rgb([200, 145, 110])),
            ("t", Rgb([120, 78, 60])),
        ];
        let mut palette = Self([None; 128]);
        for (letters, color) in colors {
            palette.set(letters, color);
        }
        palette
    }

    /// For a plant, whose highlight is sunlight and not gloss.
    pub fn leafy(green: Rgb, theme: &Theme) -> Self {
        Self::new(green, theme).with("H", green.mix(theme.accent, 0.25))
    }

    /// For the roadside objects of a place.
    pub fn prop(place: &Place, theme: &Theme) -> Self {
        let palette = Self::leafy(place.lighting.lit(place.plant), theme);
        match place.weather {
            Weather::Snow => palette.with("H", WHITE).with("d", place.lighting.far),
            Weather::Rain => palette
                .with("t", place.lighting.sky[0])
                .with("d", place.lighting.near)
                .with("gP", place.lighting.haze()),
            Weather::Clear => palette.with("d", place.lighting.far.mix(WHITE, 0.12)),
        }
    }

    pub fn with(mut self, letters: &str, color: Rgb) -> Self {
        self.set(letters, color);
        self
    }

    fn set(&mut self, letters: &str, color: Rgb) {
        for letter in letters.bytes() {
            self.0[usize::from(letter)] = Some(color);
        }
    }

    /// Mixes each letter's colour with that letter's colour in another palette.
    pub fn mix(self, other: &Self, share: f64) -> Self {
        Self(std::array::from_fn(|letter| Some(self.0[letter]?.mix(other.0[letter]?, share))))
    }

    /// Mixes the colour of the air into every colour, for a sprite that is far away.
    pub fn hazed(self, air: Rgb, share: f64) -> Self {
        Self(self.0.map(|color| Some(color?.mix(air, share))))
    }
}

impl Pixels {
    /// Draws the sprite so that it fills `rect`. A negative width mirrors the sprite.
    pub fn sprite(&mut self, sprite: &Sprite, rect: PixelRect, palette: &Palette) {
        self.leaning(sprite, rect, palette, 0.0);
    }

    /// Draws the sprite at its own size, with its left edge at `x`, standing on the row `floor`.
    pub fn stand(&mut self, sprite: &Sprite, x: i32, floor: i32, palette: &Palette) {
        self.sprite(sprite, sprite.at(x, floor - sprite.height()), palette);
    }

    /// Draws only the sprite's outline, so that the picture shows through.
    pub fn hollow(&mut self, sprite: &Sprite, rect: PixelRect, color: Rgb) {
        let is_filled = |(x, y)| sprite.letter_at(x, y, rect) != b'.';
        for y in rect.y..rect.bottom() {
            for x in (rect.x..rect.right()).filter(|&x| is_filled((x, y))) {
                let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
                if !neighbours.into_iter().all(is_filled) {
                    self.set(x, y, color);
                }
            }
        }
    }

    /// Paints a stripe along the row of a car's sprite that has the most bodywork.
    pub fn stripe(&mut self, sprite: &Sprite, rect: PixelRect, color: Rgb) {
        let bodywork = |y| {
            (rect.x..rect.right()).filter(move |&x| b"HBP".contains(&sprite.letter_at(x, y, rect)))
        };
        let Some(y) = (rect.y..rect.bottom()).max_by_key(|&y| bodywork(y).count()) else { return };
        for x in bodywork(y) {
            self.set(x, y, color);
        }
    }

    /// Draws the sprite with each row `slope` pixels to the right of the row under it.
    pub fn leaning(&mut self, sprite: &Sprite, rect: PixelRect, palette: &Palette, slope: f64) {
        let color = |under: Rgb, letter| match letter {
            b'_' => under.shaded(),
            _ => palette.0[usize::from(letter)].unwrap_or(under),
        };
        let columns = rect.x.min(rect.right()).max(0)..rect.x.max(rect.right()).min(self.width);
        let across = |x: i32| if rect.width < 0 { rect.x - 1 - x } else { x - rect.x };
        let sources: Vec<_> =
            columns.clone().map(|x| sprite.column(across(x), rect.width.abs())).collect();
        for y in rect.y.max(0)..rect.bottom() {
            let row = &sprite.rows[to_usize(sample(y - rect.y, rect.height, sprite.height()))];
            let shift = round(slope * f64::from(rect.bottom() - 1 - y));
            for (pixel, &source) in
                self.span(columns.start + shift..columns.end + shift, y).iter_mut().zip(&sources)
            {
                *pixel = color(*pixel, row[source]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::style::ThemeName;

    #[test]
    fn every_sprite_is_a_rectangle_of_known_letters() {
        let palette = Palette::new(WHITE, ThemeName::Sunset.load());
        for (index, sheet) in SHEETS.iter().enumerate() {
            let is_known = |letter: &u8| {
                index == Sheet::Glyphs as usize
                    || b"._".contains(letter)
                    || palette.0[usize::from(*letter)].is_some()
            };
            for Sprite { name, rows, .. } in sheet.iter() {
                assert!(
                    rows.iter().all(|row| row.len() == rows[0].len() && row.iter().all(is_known)),
                    "{name}, {} wide",
                    rows[0].len()
                );
            }
        }
    }

    #[test]
    fn a_doubled_sprite_has_smooth_diagonals() {
        let doubled = Sprite::parse("a\n...\nB..\nBB.").doubled();
        assert_eq!(doubled.rows[3], b"BBB...");
    }

    #[test]
    fn a_longer_copy_repeats_only_the_marked_columns() {
        let sprite = Sprite::parse("a\nabcde\n.^.^.");
        let copy = |width| {
            (0..width)
                .map(|x| char::from(sprite.rows[0][sprite.column(x, width)]))
                .collect::<String>()
        };
        assert_eq!([5, 6, 8, 3].map(copy), ["abcde", "abcdde", "abbcddde", "ace"]);
    }
}
