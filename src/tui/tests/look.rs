//! Every screen reads in every look.

use ratatui::style::Modifier;

use super::layout::every_screen;
use super::*;
use crate::tui::paint::palette::{self, Shade};

/// Relative luminance, as WCAG defines it, with xterm's values for the indexed colours.
fn luminance(shade: Option<Shade>) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match shade.expect("every colour is in the palette") {
        Shade::Rgb(r, g, b) => [r, g, b],
        Shade::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Shade::Indexed(index) => {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        }
        Shade::Basic(index) => [1, 2, 4].map(|bit| {
            if index & bit == 0 {
                0
            } else if index < 8 {
                205
            } else {
                255
            }
        }),
    };
    let [r, g, b] = rgb.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

/// Both colours of every cell are ours, so this holds on light and dark terminals alike.
#[test]
fn every_letter_and_digit_has_a_contrast_of_4_to_1() {
    for colors in [Colors::Rgb, Colors::Ansi256, Colors::Ansi16] {
        for (name, mut player) in every_screen(Look { colors, ..FULL_LOOK }) {
            for (width, height) in [(80, 24), (200, 50)] {
                for cell in &player.resize(width, height).buffer().content {
                    let ink = luminance(palette::ink(cell.fg, colors)) + 0.05;
                    let paper = luminance(palette::paper(cell.bg, colors)) + 0.05;
                    let is_text = cell.symbol().chars().any(char::is_alphanumeric);
                    assert!(!is_text || ink / paper >= 4.0, "{name}, {colors:?}: {cell:?}");
                    assert!(
                        (Modifier::BOLD | Modifier::REVERSED).contains(cell.modifier),
                        "the painter sends no others"
                    );
                }
            }
        }
    }
}

#[test]
fn every_glyph_has_an_ascii_stand_in() {
    for ((name, mut ascii), (_, mut unicode)) in
        every_screen(Look { ascii: true, ..FULL_LOOK }).into_iter().zip(every_screen(FULL_LOOK))
    {
        for (width, height) in [(60, 18), (80, 24), (200, 50)] {
            let (ascii, unicode) =
                (ascii.resize(width, height).screen(), unicode.resize(width, height).screen());
            assert!(ascii.is_ascii());
            assert_eq!(
                ascii.matches('?').count(),
                unicode.matches('?').count(),
                "{name}:\n{ascii}"
            );
        }
    }
}
