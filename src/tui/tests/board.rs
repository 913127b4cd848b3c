//! What the dice race's board shows.

use super::*;
use crate::dice::{Move, NamedTrack, Track};
use crate::rival::Rival;

fn on_track(track: NamedTrack, display: DisplayOptions, seed: u64) -> Player {
    Player::new(race(DiceSetup { track: Some(track), ..DiceSetup::default() }), display, Some(seed))
}

impl Player {
    /// The words of the row that has this text, from after the text.
    pub fn words_after(&mut self, text: &str) -> Vec<String> {
        let screen = self.sees(text).screen();
        let row = screen.split_once(text).unwrap().1.split(['\n', '│']).next().unwrap();
        row.split_whitespace().map(str::to_owned).collect()
    }

    /// The spots that are numbered on the strip, each with the signs under it.
    fn strip(&mut self) -> Vec<(String, u32)> {
        let screen = self.screen();
        let rows: Vec<Vec<_>> = screen.lines().map(|row| row.chars().collect()).collect();
        let signs_row = rows.iter().position(|row| row.contains(&'▲')).unwrap();
        let numbers = &rows[signs_row - 1];
        let is_digit = |x: usize| numbers.get(x).is_some_and(char::is_ascii_digit);
        let spot = |end: usize| {
            let start = end - usize::from(end > 0 && is_digit(end - 1));
            let signs = rows[signs_row].iter().skip(end.saturating_sub(2)).take(5).collect();
            (signs, String::from_iter(&numbers[start..=end]).parse().unwrap())
        };
        assert!(numbers.iter().all(|c| c.is_ascii_digit() || *c == ' '), "{screen}");
        (0..numbers.len()).filter(|&x| is_digit(x) && !is_digit(x + 1)).map(spot).collect()
    }
}

#[test]
fn every_spot_that_a_move_can_reach_is_on_the_strip_and_each_jump_says_where_it_leads() {
    for (named, size) in NamedTrack::built_in()
        .iter()
        .flat_map(|named| [(80, 24), (120, 35)].map(|size| (named, size)))
    {
        let (track, mut player) =
            (&named.track, on_track(named.clone(), DisplayOptions { animated: false, ..RICH }, 4));
        player.resize(size.0, size.1);
        while !player.screen().contains("Play again") {
            let from = player.number_after("You ");
            let strip = player.strip();
            assert!(strip.windows(2).all(|pair| pair[0].1 + 1 == pair[1].1), "{strip:?}");
            for spaces in Move::ALL
                .into_iter()
                .flat_map(|choice| (1..=6).map(move |roll| choice.spaces(roll)))
            {
                for spot in
                    [from + spaces, track.end(from, spaces)].map(|spot| spot.min(track.length()))
                {
                    assert!(
                        strip.iter().any(|&(_, shown)| shown == spot),
                        "no {spot} in\n{}",
                        player.screen()
                    );
                }
            }
            for (sign, spot, end) in
                strip.into_iter().filter_map(|(sign, spot)| Some((sign, spot, track.jump(spot)?)))
            {
                let arrow = if end > spot { '→' } else { '←' };
                assert!(sign.contains(&format!("{arrow}{end}")), "{}", player.screen());
            }
            player.press("1");
        }
    }
}

#[test]
fn the_table_gives_the_spot_after_any_jump_for_both_moves() {
    let mut player = on_track(NamedTrack::named("glacier").unwrap().clone(), RICH, 1);
    assert_eq!(player.words_after("1 Regular"), ["1", "2", "3", "4", "14", "6"]);
    assert_eq!(player.words_after("2 Double"), ["2", "stay", "6", "stay", "13", "stay"]);
    assert_eq!(player.words_after("│or nothing"), ["ramp"]);
    assert_eq!(player.resize(40, 14).words_after("1 Regular"), ["1", "2", "3", "4", "14/", "6"]);
}

#[test]
fn the_table_tells_a_sure_win_from_one_that_may_be_a_tie() {
    Player::racing(5).press("2").wait(2000).sees("WIN").lacks("WIN?");
    Player::racing(5).press("111").wait(2000).sees("marked ? is a tie if Computer also finishes");
}

#[test]
fn the_roll_lights_its_column_only_once_the_die_has_settled() {
    let mut player = on_track(NamedTrack::named("glacier").unwrap().clone(), RICH, 1);
    let lit = |player: &mut Player| -> Vec<_> {
        let is_lit = |face: &u32| {
            let place = player.place(&format!("[{face}]"));
            player.buffer()[place].bg == ThemeName::Sunset.load().bar.into()
        };
        (1..=6).filter(is_lit).collect()
    };
    assert_eq!(lit(player.press("1").wait(400)), [0; 0]);
    assert_eq!(lit(player.wait(100).sees("You move 5 spaces")), [5]);
}

#[test]
fn a_long_track_scrolls_smoothly_and_a_car_out_of_view_has_a_pointer() {
    let mut player = Player::new(
        race(DiceSetup {
            die: Die::fixed(5).ok(),
            track: Some(NamedTrack {
                name: "Long".to_owned(),
                track: Track::new(60, &[]).unwrap(),
            }),
            ..DiceSetup::default()
        }),
        SIMPLE,
        None,
    );
    let mut column = player.press("22").wait(2000).press("2").find(" 30").0;
    let start = column;
    while player.app.next_wake().is_some() {
        let next = player
            .wait(33)
            .screen()
            .lines()
            .find_map(|row| {
                row.contains("31 32").then(|| row[..row.find("31 32").unwrap()].chars().count() - 4)
            })
            .unwrap();
        assert!(next <= column && column - next <= 4, "from {column} to {next}");
        column = next;
    }
    assert!(start - column > 15);
    player.press("22").wait(2000).sees("◂ Computer on 25");
    let setup = DiceSetup { die: Die::fixed(4).ok(), ..DiceSetup::default() };
    Player::new(race(setup), SIMPLE, None)
        .resize(40, 14)
        .press("2222")
        .wait(2000)
        .sees("Computer on 16 ▸");
}

#[test]
fn the_map_has_both_cars_the_jumps_and_the_line() {
    let mut player = on_track(NamedTrack::named("strip").unwrap().clone(), RICH, 1);
    let screen = player.screen();
    let map = screen.lines().find(|row| row.contains("~~~")).unwrap();
    assert_eq!(map.replace(['~', ' '], ""), "▲▼//@@@#");
}

#[test]
fn each_track_has_its_own_surface_and_each_rival_a_portrait() {
    let look = |(named, rival): (&NamedTrack, Rival)| {
        let setup =
            DiceSetup { track: Some(named.clone()), rival: Some(rival), ..DiceSetup::default() };
        let mut player = Player::new(race(setup), RICH, Some(1));
        // The first race has a tip in the sky.
        let buffer = player.press("r").buffer();
        [buffer[(40, 6)].bg, buffer[(40, 1)].bg, buffer[(70, 1)].fg]
    };
    let looks: Vec<_> = NamedTrack::built_in()
        .iter()
        .zip(<Rival as crate::util::named::Named>::all())
        .map(look)
        .collect();
    for part in 0..3 {
        assert_eq!(
            looks.iter().map(|look| look[part]).collect::<std::collections::HashSet<_>>().len(),
            5
        );
    }
}

#[test]
fn from_120_columns_every_spot_of_a_rally_is_in_view() {
    let mut player = Player::new(race(rally::against(Rival::Steady)), STILL, Some(7));
    for (width, height) in [(120, 24), (120, 50), (140, 36), (160, 45), (200, 50)] {
        assert_eq!(player.resize(width, height).strip().len(), 37, "{width}x{height}");
    }
}

#[test]
fn a_tip_leaves_the_portrait_in_view() {
    for parts in [&[][..], &["gearbox", "bullbar"]] {
        let mut player = season::rally_with(parts, &[], SIMPLE);
        for tip in ["Slipstream: stop", "Save your last", "A ramp throws"] {
            player.wait(6000).sees(tip).sees("( - - )").press("⏎");
        }
    }
}
