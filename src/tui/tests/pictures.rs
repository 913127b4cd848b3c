//! Small snapshots in colour, so that a painter that stops painting fails a test.

use ratatui::style::Color;

use super::*;

impl Player {
    /// A character for each pixel: a digit for the lightness of a grey, or else the first letter
    /// of the hue, as a capital if the colour is light.
    pub fn picture(&mut self) -> String {
        let character = |color| {
            let Color::Rgb(r, g, b) = color else { return ' ' };
            let max = r.max(g).max(b);
            let min = r.min(g).min(b);
            if max - min < 40 {
                return char::from(b'0' + max / 26);
            }
            let hue = [r, g, b]
                .iter()
                .fold(0, |bits, &channel| 2 * bits + usize::from(channel > max.midpoint(min)));
            let letter = char::from(b".bgcrmy"[hue]);
            if max > 170 { letter.to_ascii_uppercase() } else { letter }
        };
        let buffer = self.buffer();
        let half_row = |(row, is_lower): (Rect, bool)| -> String {
            let cells = row.positions().map(|at| &buffer[at]);
            cells
                .map(|cell| {
                    character(if is_lower && cell.symbol() == "▄" { cell.fg } else { cell.bg })
                })
                .collect()
        };
        let rows = buffer.area.rows().flat_map(|row| [(row, false), (row, true)]);
        rows.map(half_row).collect::<Vec<_>>().join("\n")
    }
}

#[test]
fn the_highway_is_painted() {
    let autopilot_on = |number| of_kind(RunKind::Autopilot, stage(number));
    for (name, route, keys, until, millis) in [
        ("boost_in_the_city", autopilot_on(6), "", "Speed 150", 0),
        ("boost_in_the_rain", autopilot_on(5), "v", "Speed 150", 0),
        ("near_miss", autopilot_on(1), "", "CHAIN x2", 100),
        ("snow", autopilot_on(4), "", "Speed 100", 0),
        ("road_works", autopilot_on(3), "", "in  20", 0),
        ("crash", stage(1), "", "Speed 0 ", 300),
    ] {
        let mut player = Player::new(route, RICH, None);
        player.resize(60, 16).press(keys).keep_pressing("↑", until).wait(millis);
        insta::assert_snapshot!(name, player.picture());
    }
}

#[test]
fn the_dice_race_is_painted() {
    use crate::dice::NamedTrack;
    use crate::rival::Rival;
    let on = |name| DiceSetup { track: NamedTrack::named(name).cloned(), ..DiceSetup::default() };
    let rally = |rival| DiceSetup {
        game: crate::setup::GameKind::Rally,
        rival: Some(rival),
        ..DiceSetup::default()
    };
    for (name, setup, seed, keys, until) in [
        ("tumble", on("meadow"), 1, "1", "regular"),
        ("stall", on("strip"), 0, "2", "STALLED"),
        ("ramp", on("glacier"), 1, "1", "RAMP!"),
        ("oil", on("speedway"), 1, "2", "OIL!"),
        ("shunt", rally(Rival::Champion), 19, "2←⏎", "SHUNTED!"),
        ("slipstream", rally(Rival::Steady), 8, "2⏎", "SLIPSTREAM"),
    ] {
        let mut player = Player::new(race(setup), RICH, Some(seed));
        let picture =
            player.resize(60, 26).press(keys).keep_pressing("", until).wait(125).picture();
        insta::assert_snapshot!(name, picture.lines().take(28).collect::<Vec<_>>().join("\n"));
    }
    insta::assert_snapshot!(
        "double_and_crowd",
        Player::racing(5).resize(80, 32).press("2").wait(700).picture()
    );
}
