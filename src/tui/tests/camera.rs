//! The highway in pixels, from both cameras.

use super::highway::empty_road;
use super::*;

fn on_empty_road(display: DisplayOptions) -> Player {
    let mut player = Player::new(highway(empty_road()), display, None);
    player.wait(1000);
    player
}

impl Player {
    /// The top row of pixels that have the player's colour, above the radar.
    fn car_row(&mut self) -> u16 {
        let buffer = self.buffer();
        let color = ThemeName::Sunset.load().player.into();
        let rows = Rect::new(0, 1, 80, 18)
            .positions()
            .flat_map(|at| [(2 * at.y, buffer[at].bg), (2 * at.y + 1, buffer[at].fg)]);
        rows.filter(|&(_, own)| own == color).map(|(row, _)| row).min().unwrap()
    }
}

#[test]
fn from_behind_left_and_right_steer_and_up_and_down_set_the_speed() {
    let mut player = on_empty_road(RICH);
    player.sees("↑↓ lane").press("v").sees("←→ lane").press("→→←↑").wait(500).sees("Speed 60");
    player.press("↓").wait(500).sees("Speed 50").press("pi").sees("Lane 1: 1 car(s)");
    player.press("r").sees("←→ lane").press("v").sees("↑↓ lane");
}

#[test]
fn simple_graphics_have_only_the_side() {
    on_empty_road(SIMPLE).lacks("camera").press("v").sees("↑↓ lane");
}

#[test]
fn a_lane_change_slides_over_a_few_frames_unless_animation_is_off() {
    for (animated, expected) in [(true, [2, 3, 4, 5, 5]), (false, [5; 5])] {
        let mut player = on_empty_road(DisplayOptions { animated, ..RICH });
        let start = player.car_row();
        player.press("↓");
        assert_eq!([0; 5].map(|_| player.wait(25).car_row() - start), expected);
    }
}

#[test]
fn the_sky_changes_as_the_run_goes_on_unless_animation_is_off() {
    for (animated, keys) in [(true, ""), (true, "v"), (false, ""), (false, "v")] {
        let mut player = on_empty_road(DisplayOptions { animated, ..RICH });
        let sky = |player: &mut Player| player.buffer().content[80..320].to_vec();
        let early = sky(player.press(keys));
        assert_eq!(sky(player.wait(30_000)) != early, animated);
    }
}

#[test]
fn the_end_gives_the_coins_the_top_speed_and_the_gap_to_the_best() {
    let mut player = Player::at_menu();
    player
        .press("{Classic highway}⏎")
        .find_a_coin()
        .wait(90_000)
        .sees(" · top speed 50")
        .lacks("0 coins")
        .lacks("the best");
    let best = player.stored.tables()[0].1[0].score;
    player.press("r").wait(3100).keep_pressing("→↓", "Final score");
    player.sees("0 coins").sees(&format!("{best} short of the best"));
}
