//! The cup, from the first match to the podium.

use super::*;
use crate::dice::solver::Odds;
use crate::dice::{Move, Opponent, Rival};
use crate::tui::style::Character;

impl Player {
    fn number_after(&mut self, label: &str) -> u32 {
        let screen = self.screen();
        let numbers =
            screen.split(label).skip(1).filter_map(|rest| rest.split_once('/')?.0.parse().ok());
        numbers.last().unwrap_or_else(|| panic!("no {label} in\n{screen}"))
    }

    /// Plays a match from its first race, with the moves that `pick` makes of the best ones.
    fn play_match(&mut self, character: &Character, pick: fn(Move) -> &'static str) -> &mut Self {
        let track = &character.home().track;
        let odds = Odds::solve(track, Die::RANDOM, &Opponent::new(character.rival(), track));
        loop {
            let screen = self.wait(2000).screen();
            if screen.contains("Rematch") {
                return self;
            } else if screen.contains("Next race") {
                self.wait(1000).press("⏎");
            } else {
                let at =
                    ["You ", &format!("{} ", character.name)].map(|name| self.number_after(name));
                self.press(pick(odds.advice(at).best()));
            }
        }
    }

    pub fn win_the_cup(&mut self) -> &mut Self {
        for character in Character::all() {
            while !self.stored.cup(character.rival()).beaten {
                self.press("⏎").play_match(character, best).wait(1000).press("⏎");
            }
        }
        self
    }
}

fn best(choice: Move) -> &'static str {
    ["1", "2"][choice as usize]
}

fn at_cup() -> Player {
    let mut player = Player::new(Route::Cup, RICH, None);
    player.sync();
    player
}

/// The same player after a restart, with nothing but what was saved.
fn relaunched(player: &Player) -> Player {
    let mut later = Player::new(Route::Cup, RICH, None);
    later.stored = serde_json::from_str(&player.stored.to_json()).unwrap();
    later.sync();
    later
}

#[test]
fn best_play_wins_every_star_and_ends_on_the_podium() {
    let mut player = at_cup();
    player
        .sees("0 of 15 stars")
        .press("↓")
        .sees("Beat Mabel first")
        .press("⏎")
        .sees("The cup")
        .press("↑");
    player.win_the_cup().sees("The cup is yours, with 15 of 15 stars");
    assert_eq!(player.stored.dice, Records::default().dice);
    relaunched(&player).sees("15 of 15 stars").lacks("locked");
}

#[test]
fn bad_calls_and_the_coach_earn_no_stars_for_calls() {
    let worst = |choice| ["2", "1"][choice as usize];
    let coached = |choice| ["cc1", "cc2"][choice as usize];
    for pick in [worst, coached] {
        let mut player = at_cup();
        player.press("⏎").play_match(&Character::all()[0], pick).sees(" 0% accuracy");
        let record = player.stored.cup(Rival::Steady);
        assert_eq!((record.stars, record.current), (record.beaten.into(), None));
    }
}

#[test]
fn a_race_that_is_left_goes_on_from_where_it_was_with_the_same_rolls_to_come() {
    let mut player = at_cup();
    let before = player.press("⏎12").wait(2000).screen();
    player
        .press("r")
        .sees("Round 3")
        .press("p")
        .lacks("Restart")
        .press("r")
        .sees("PAUSED")
        .press("p");
    let mut later = relaunched(&player);
    later.sees("0-0").press("⏎↓");
    assert_eq!(later.screen(), before);
    assert_eq!(later.press("1").wait(2000).screen(), player.press("1").wait(2000).screen());
}

#[test]
fn a_look_at_the_coach_is_not_forgotten_by_quitting() {
    let mut player = at_cup();
    let mut later = relaunched(player.press("⏎c"));
    let mut other = relaunched(&player);
    let mark = |player: &mut Player, keys| {
        player
            .press(keys)
            .stored
            .cup(Rival::Steady)
            .current
            .as_ref()
            .and_then(|saved| saved.score().grade.accuracy())
    };
    assert_eq!([mark(&mut later, "⏎1"), mark(&mut other, "⏎2")], [Some(0); 2]);
}

#[test]
fn a_reached_track_can_be_raced_singly_or_by_two_and_counts_nowhere() {
    for (keys, rival) in [("→⏎", "Mabel 0/"), ("→→⏎", "Player 2 0/")] {
        let mut player = at_cup();
        player.press(keys).sees("Meadow").sees(rival).keep_pressing("1", "Did not count");
        player.press("⎋").sees("The cup");
        assert_eq!(player.stored, Records::default());
    }
}

#[test]
fn every_jump_says_where_it_leads_in_every_look_and_size() {
    for (character, display) in
        Character::all().iter().flat_map(|character| [(character, RICH), (character, SIMPLE)])
    {
        let setup = DiceSetup { track: Some(character.home().clone()), ..DiceSetup::default() };
        let mut player = Player::new(Route::Dice(setup), display, Some(1));
        for (width, height) in [(60, 14), (80, 24), (120, 30), (200, 50)] {
            let screen = player.resize(width, height).screen();
            for [start, end] in character.home().track.jumps() {
                let sign = format!("{}{end}", if end > start { '→' } else { '←' });
                assert!(
                    screen.contains(&sign) || screen.contains(&format!("{start}→{end}")),
                    "{screen}"
                );
            }
        }
    }
}

#[test]
fn the_log_tells_of_ramps_and_oil() {
    let mut player = at_cup();
    player.press("→⏎").keep_pressing("r111", "off a ramp").keep_pressing("r11111", "on oil");
}
