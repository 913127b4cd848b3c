//! A colour, and mixing.

use std::sync::LazyLock;

use ratatui::style::{Color, Style};
use serde::Deserialize;

use crate::util::num::{floor, round, to_f64, to_usize};

pub const BLACK: Rgb = Rgb([0; 3]);
pub const WHITE: Rgb = Rgb([255; 3]);

/// Any colour. The backend finds the nearest that the terminal has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub fn of(color: Color) -> Self {
        if let Color::Rgb(r, g, b) = color { Self([r, g, b]) } else { BLACK }
    }

    pub fn bold(self) -> Style {
        Style::from(self).bold()
    }

    /// Mixes in another colour. A `share` of 0 gives this colour, and 1 gives the other.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let weight = round(256.0 * share).clamp(0, 256);
        Self([0, 1, 2].map(|channel| {
            let sum =
                i32::from(self.0[channel]) * (256 - weight) + i32::from(other.0[channel]) * weight;
            // Divides by 256.
            sum.to_be_bytes()[2]
        }))
    }

    /// The light of each channel, from 0 to 1.
    pub fn linear(self) -> [f64; 3] {
        // A frame asks for hundreds of luminances, and `powf` is slow.
        static LINEAR: LazyLock<[f64; 256]> = LazyLock::new(|| {
            std::array::from_fn(|level| {
                let value = to_f64(level) / 255.0;
                if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
            })
        });
        self.0.map(|level| LINEAR[usize::from(level)])
    }

    /// Relative luminance, as WCAG defines it.
    pub fn luminance(self) -> f64 {
        let [r, g, b] = self.linear();
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }

    /// This colour, and a mix of it with `other`. The two are close enough in luminance to
    /// alternate without flashing.
    pub fn stripes(self, other: Self) -> [Self; 2] {
        let contrast = (self.luminance() - other.luminance()).abs();
        [self, self.mix(other, 0.06 / contrast.max(0.06))]
    }

    /// This colour, darkened if need be so that it cannot flash against the road or a shadow.
    pub fn deep(self) -> Self {
        const MAX_LUMINANCE: f64 = 0.095;
        let mut color = self;
        while color.luminance() > MAX_LUMINANCE {
            color = color.mix(BLACK, 0.04);
        }
        color
    }

    /// This colour in a shadow.
    pub fn shaded(self) -> Self {
        self.mix(BLACK, 0.35)
    }

    /// The colour of a gradient at `share`, which is 0 at the first stop and 1 at the last.
    pub fn along(stops: &[Self], share: f64) -> Self {
        let place = share.clamp(0.0, 1.0) * to_f64(stops.len() - 1);
        let index = to_usize(floor(place));
        stops[index].mix(stops[(index + 1).min(stops.len() - 1)], place - to_f64(index))
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        // ratatui's parser tries every colour's name first, which shows in the time to start.
        match text.strip_prefix('#').map(|digits| u32::from_str_radix(digits, 16)) {
            Some(Ok(number)) if text.len() == 7 => Ok(Self::of(Color::from_u32(number))),
            _ => Err(format!("{text} is not of the form #rrggbb")),
        }
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([r, g, b]): Rgb) -> Self {
        Self::Rgb(r, g, b)
    }
}

impl From<Rgb> for Style {
    fn from(color: Rgb) -> Self {
        Self::new().fg(color.into())
    }
}
