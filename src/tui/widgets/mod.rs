//! The parts that more than one screen is built from.

pub mod bars;
pub mod big_text;
pub mod choices;
pub mod confetti;
pub mod dialog;
pub mod ending;
pub mod page;
pub mod pause;
pub mod poster;
pub mod skyline;
pub mod too_small;
