//! The cup, from the first match to the podium.

use super::*;
use crate::dice::Opponent;
use crate::dice::solver::Odds;
use crate::rival::Rival;
use crate::tui::style::Character;

impl Player {
    pub fn number_after(&mut self, label: &str) -> u32 {
        let screen = self.screen();
        let numbers =
            screen.split(label).skip(1).filter_map(|rest| rest.split_once('/')?.0.parse().ok());
        numbers.last().unwrap_or_else(|| panic!("no {label} in\n{screen}"))
    }

    /// Plays a match from its first race, with the moves that `pick` makes of the best ones.
    fn play_match(&mut self, character: &Character, pick: fn(u32) -> &'static str) -> &mut Self {
        let track = &character.home().track;
        let odds = Odds::solve(track, Die::RANDOM, &Opponent::new(character.rival(), track));
        loop {
            let screen = self.wait(3000).screen();
            if screen.contains("Rematch") {
                return self;
            } else if screen.contains("Next race") {
                self.wait(1000).press("⏎");
            } else {
                let at =
                    ["You ", &format!("{} ", character.name())].map(|name| self.number_after(name));
                self.press(pick(odds.advice(at).best().number()));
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

fn best(choice: u32) -> &'static str {
    ["1", "2"][choice as usize - 1]
}

fn at_cup() -> Player {
    let mut player = Player::new(Route::Cup, RICH, None);
    player.sync();
    player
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
    player.relaunched(Route::Cup).sees("15 of 15 stars").lacks("locked");
    assert_eq!(
        player
            .relaunched(Route::Records)
            .press("{Classic race: the cup}")
            .sees("Regina")
            .words_after("beaten"),
        ["beaten"; 4]
    );
}

#[test]
fn bad_moves_and_coached_moves_earn_no_accuracy() {
    let worst = |choice| ["2", "1"][choice as usize - 1];
    let coached = |choice| ["ccc1", "ccc2"][choice as usize - 1];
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
    let before = player.press("⏎12").wait(3000).screen();
    player
        .press("r")
        .sees("Round 3")
        .press("p")
        .lacks("Restart")
        .press("r")
        .sees("PAUSED")
        .press("p");
    let mut later = player.relaunched(Route::Cup);
    later.sees("0-0").press("⏎↓");
    assert_eq!(later.screen(), before);
    assert_eq!(later.press("1").wait(3000).screen(), player.press("1").wait(3000).screen());
}

#[test]
fn a_look_at_the_coach_is_not_forgotten_by_quitting() {
    let mut player = at_cup();
    let mut later =
        player.press("⏎c").sees("costs stars").lacks_coach().press("c").relaunched(Route::Cup);
    let mut other = player.relaunched(Route::Cup);
    let mark = |player: &mut Player, keys| {
        player
            .press(keys)
            .stored
            .cup(Rival::Steady)
            .current
            .as_ref()
            .map(|saved| saved.score().grade.accuracy())
    };
    assert_eq!([mark(&mut later, "⏎1"), mark(&mut other, "⏎2")], [Some(0.0); 2]);
}

#[test]
fn a_reached_track_can_be_raced_singly_or_by_two_and_counts_nowhere() {
    for (keys, rival) in [("→⏎", "Mabel 0/"), ("→→⏎", "Player 2 0/")] {
        let mut player = at_cup();
        player.press(keys).sees("Meadow").sees(rival).keep_pressing("1", "Did not count");
        player.press("⎋").sees("The cup");
        player.stored.tips_shown.clear();
        assert_eq!(player.stored, Records::default());
    }
}

#[test]
fn the_log_tells_of_ramps_and_oil() {
    let mut player = at_cup();
    player.press("→⏎").keep_pressing("r111", "(ramp").keep_pressing("r11111", "(oil");
}
