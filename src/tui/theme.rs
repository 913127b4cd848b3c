//! The colours, each named for its role.
//!
//! The game paints its own background, so it reads the same on light and dark
//! terminals. Colour never carries a meaning alone: a word or a shape does too.

use std::sync::LazyLock;

use ratatui::style::{Color, Style};
use serde::Deserialize;

/// Any colour. The backend finds the nearest that the terminal has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.parse() {
            Ok(Color::Rgb(r, g, b)) => Ok(Self([r, g, b])),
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

impl Rgb {
    pub fn bold(self) -> Style {
        Style::from(self).bold()
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub text: Rgb,
    pub muted: Rgb,
    pub border: Rgb,
    pub background: Rgb,
    /// Behind the top and bottom rows.
    pub bar: Rgb,
    /// Selections and headings.
    pub accent: Rgb,
    pub good: Rgb,
    pub warning: Rgb,
    pub danger: Rgb,

    pub player: Rgb,
    pub rival: Rgb,
    pub coin: Rgb,
    pub traffic: Vec<Rgb>,
    /// Crowds and confetti.
    pub festive: Vec<Rgb>,
    /// The game's name, from top to bottom.
    pub title: Vec<Rgb>,

    pub road: Rgb,
    pub marking: Rgb,
    pub grass: Rgb,
    pub plant: Rgb,
    pub building: Rgb,
    pub window: Rgb,
    /// From the top down to the horizon.
    pub sky: Vec<Rgb>,
}

impl Theme {
    pub fn sunset() -> &'static Self {
        static THEME: LazyLock<Theme> = LazyLock::new(|| {
            toml_edit::de::from_str(include_str!("../../assets/themes/sunset.toml"))
                .expect("a valid theme")
        });
        &THEME
    }

    /// The colour of a car in the dice race.
    pub fn racer(&self, seat: usize) -> Rgb {
        [self.player, self.rival][seat]
    }

    /// Ordinary text on a background.
    pub fn on(&self, background: Rgb) -> Style {
        Style::from(self.text).bg(background.into())
    }
}
