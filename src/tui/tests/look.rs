//! Every screen reads in every look.

use ratatui::style::Modifier;

use super::layout::every_screen;
use super::*;
use crate::tui::terminal::palette::{self, Shade};

/// Relative luminance, as WCAG defines it, with xterm's values for the indexed colours.
fn luminance(shade: Shade) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match shade {
        Shade::Default => panic!("every cell has both its colours"),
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
            for (theme, (width, height)) in
                Theme::all().iter().flat_map(|theme| [(theme, (80, 24)), (theme, (200, 50))])
            {
                player.app.set_theme(theme);
                for cell in &player.resize(width, height).buffer().content {
                    let [ink, paper] = [cell.fg, cell.bg]
                        .map(|color| luminance(palette::shade(color, colors)) + 0.05);
                    let is_text = cell.symbol().chars().any(char::is_alphanumeric);
                    assert!(
                        !is_text || ink / paper >= 4.0,
                        "{name}, {}, {colors:?}: {cell:?}",
                        theme.about
                    );
                    assert!(
                        (Modifier::BOLD | Modifier::REVERSED).contains(cell.modifier),
                        "the backend sends no others"
                    );
                }
            }
        }
    }
}

#[test]
fn every_glyph_has_an_ascii_stand_in() {
    for ((name, mut ascii), (_, mut unicode)) in
        every_screen(Look { glyphs: Glyphs::Ascii, ..FULL_LOOK })
            .into_iter()
            .zip(every_screen(SIMPLE_LOOK))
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

#[test]
fn the_linux_console_gets_only_glyphs_that_its_fonts_have() {
    // What Debian's Lat15, Uni2 and CyrSlav fonts share of the game's glyphs.
    let known = "─│╭╮╰╯═╤█░▒■·←↑→↓▲▼▸◂●°×…┊";
    for (name, mut player) in every_screen(Look { glyphs: Glyphs::Console, ..FULL_LOOK }) {
        let screen = player.resize(200, 50).screen() + &player.resize(80, 24).screen();
        assert!(screen.chars().all(|c| c.is_ascii() || known.contains(c)), "{name}:\n{screen}");
    }
}

#[test]
fn things_have_the_colours_of_their_roles() {
    let theme = &Theme::all()[0];
    let (mut race, mut menu) = (Player::racing(5), Player::at_menu());
    race.press("2").wait(1500);
    let colors = |player: &mut Player, text| {
        let place = player.place(text);
        let cell = &player.buffer()[place];
        (cell.fg, cell.bg)
    };
    assert_eq!(colors(&mut race, "__/1"), (theme.player.into(), theme.road.into()));
    assert_eq!(colors(&mut race, "__/2"), (theme.rival.into(), theme.road.into()));
    assert_eq!(colors(&mut race, "Yay"), (theme.accent.into(), theme.background.into()));
    assert_eq!(colors(&mut menu, "quit"), (theme.muted.into(), theme.bar.into()));
}
