//! Every screen reads in every look.

use std::collections::HashMap;
use std::iter;

use super::*;
use crate::tui::terminal::palette::{self, TerminalColor};
use crate::util::named::Named;

/// Relative luminance, as WCAG defines it, with xterm's values for the indexed colours.
fn luminance(shade: TerminalColor) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match shade {
        TerminalColor::Default => panic!("every cell has both its colours"),
        TerminalColor::Rgb(r, g, b) => [r, g, b],
        TerminalColor::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        TerminalColor::Indexed(index) => {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        }
        TerminalColor::Basic(index) => [1, 2, 4].map(|bit| {
            if index & bit == 0 {
                0
            } else if index < 8 {
                205
            } else {
                255
            }
        }),
    };
    crate::tui::style::Rgb(rgb).luminance()
}

/// Every letter and digit has a contrast of 4 to 1, in every theme. The game sets both colours of
/// every cell, so this holds on light and dark terminals alike.
pub fn check_contrast(name: &str, player: &mut Player, depths: &[Colors]) {
    for (theme, (width, height)) in
        ThemeName::all().into_iter().rev().flat_map(|theme| [(theme, (80, 24)), (theme, (200, 50))])
    {
        player.app.session.config.theme = theme;
        let cells = player.resize(width, height).buffer().content.iter();
        // In simple graphics, an `o` may be the wheel of a car.
        let text =
            cells.filter(|cell| cell.symbol().chars().any(|c| c.is_alphanumeric() && c != 'o'));
        let styles: HashMap<_, _> = text.map(|cell| ([cell.fg, cell.bg], cell)).collect();
        for ((pair, cell), &depth) in
            styles.iter().flat_map(|style| iter::repeat(style).zip(depths))
        {
            let [text, background] =
                pair.map(|color| luminance(palette::shade(color, depth)) + 0.05);
            assert!(text / background >= 4.0, "{name}, {theme:?}, {depth:?}: {cell:?}");
        }
    }
}

/// Every glyph has an ASCII substitute, and the Linux console gets only glyphs that its fonts have.
pub fn check_glyphs(name: &str, player: &mut Player) {
    // What Debian's Lat15, Uni2 and CyrSlav fonts share of the game's glyphs.
    let known = "─│╭╮╰╯═╤█░▒■·←↑→↓▲▼▸◂●°×…┊";
    for (width, height) in [(60, 18), (80, 24), (200, 50)] {
        let [ascii, console, unicode] =
            [Glyphs::Ascii, Glyphs::Console, Glyphs::Unicode].map(|glyphs| {
                player.app.session.launch.glyphs = glyphs;
                player.resize(width, height).screen()
            });
        assert!(
            ascii.is_ascii() && ascii.matches('?').count() == unicode.matches('?').count(),
            "{name}:\n{ascii}"
        );
        assert!(console.chars().all(|c| c.is_ascii() || known.contains(c)), "{name}:\n{console}");
    }
}

#[test]
fn things_have_the_colours_of_their_roles() {
    let theme = ThemeName::Sunset.load();
    let mut race = Player::new(fixed_race(5), SIMPLE, None);
    let mut menu = Player::at_menu();
    race.press("2").wait(2000);
    let colors = |player: &mut Player, text| {
        let place = player.place(text);
        let cell = &player.buffer()[place];
        (cell.fg, cell.bg)
    };
    assert_eq!(colors(&mut race, "__/1").0, theme.player.into());
    assert_eq!(colors(&mut race, "__/2").0, theme.rival.into());
    assert_eq!(colors(&mut race, "Yay"), (theme.player.into(), theme.background.into()));
    assert_eq!(colors(&mut menu, "quit"), (theme.muted.into(), theme.bar.into()));
}
