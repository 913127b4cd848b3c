//! How things look: the themes, the rivals, the scenery, and what the terminal can show.

mod character;
mod display;
pub mod glyphs;
mod place;
mod rgb;
#[cfg(test)]
mod tests;
mod theme;

pub use character::Character;
pub use display::{Camera, Colors, DisplayOptions, Glyphs, Graphics};
pub use place::{Place, Weather};
pub use rgb::{BLACK, Rgb, WHITE};
pub use theme::{Lighting, Theme, ThemeName};
