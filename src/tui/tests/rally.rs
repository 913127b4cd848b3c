//! The rally.

use super::*;
use crate::dice::{Contest, Rival};
use crate::setup::DiceMode;

fn against(rival: Rival) -> DiceSetup {
    DiceSetup { mode: DiceMode::Rally(None), rival: Some(rival), ..DiceSetup::default() }
}

impl Player {
    /// Plays to the end with the best answers, which a copy of the race gives.
    pub fn play_best(&mut self, mut contest: Contest) -> &mut Self {
        while let Some(advice) = contest.advice() {
            self.wait(4000).press(&advice.best().to_string());
            contest.answer(advice.best());
        }
        self.wait(4000).wait(1000)
    }
}

/// With seed 7, the first roll is 2.
fn asked_for_a_face(display: DisplayOptions) -> Player {
    let mut player = Player::new(race(against(Rival::Steady)), display, Some(7));
    player.press("2");
    player
}

#[test]
fn the_panel_says_when_the_rival_moves() {
    let mut player = asked_for_a_face(RICH);
    player.wait(1000).press("⏎").lacks("Mabel's move").wait(900).sees("Mabel's move");
    player.wait(4000).sees("Your move");
}

#[test]
fn each_face_says_what_it_does_and_is_picked_by_its_digit_or_the_arrows() {
    for keys in ["3", "→⏎"] {
        let mut player = asked_for_a_face(RICH);
        player.wait(1000).sees("You rolled 2 on a double move").sees("▸ keep 2").sees("shift to 1");
        assert_eq!(player.words_after("go to 2"), ["stay", "go", "to", "6"]);
        player
            .press("4")
            .sees("keep 2")
            .press(keys)
            .wait(4000)
            .sees("You 6/36, shifts ···")
            .resize(120, 50)
            .sees("You shift the 2 to 3");
        // With no shift in hand there is no question.
        player.press("1").wait(4000).sees("Round 3");
    }
}

#[test]
fn a_key_that_was_typed_ahead_never_spends_a_shift() {
    for (display, keys) in [RICH, STILL]
        .into_iter()
        .flat_map(|display| ["1", "3", "→⏎", "←⏎", "⏎"].map(|keys| (display, keys)))
    {
        asked_for_a_face(display)
            .press(keys)
            .wait(4000)
            .lacks("You shift")
            .sees("You 0/36, shifts ●");
    }
    asked_for_a_face(RICH).hold("3", 250, 3000).sees("▸ keep 2");
}

#[test]
fn each_rule_is_explained_once_and_is_seen_to_happen() {
    let mut player = Player::new(race(against(Rival::Champion)), RICH, Some(19));
    player.press("2").wait(1000).sees("Keep the roll, or spend a shift");
    player
        .press("1")
        .keep_pressing("", "SHUNTED!")
        .wait(3000)
        .resize(120, 35)
        .sees("You are shunted, 2 back to 0")
        .sees("Shunt: land on");
    player.press("r2").wait(1000).sees("keep").lacks("Keep the roll");
    Player::new(race(against(Rival::Steady)), RICH, Some(8))
        .press("2⏎")
        .keep_pressing("", "SLIPSTREAM")
        .wait(1000)
        .sees("Mabel 4/36, shifts ●●·");
}

#[test]
fn a_win_counts_and_offers_the_next_rival() {
    let mut player = Player::new(Route::Title, STILL, None);
    player.press("3").sees("Mabel").press("⏎");
    while !player.keep_pressing("⏎", "Review").screen().contains("Next rival") {
        player.press("r");
    }
    let [won, lost] = player.stored.rally.score(Rival::Steady);
    assert_eq!((won, player.stored.rally.accuracy.len()), (1, 1 + lost as usize));
    player.wait(2000).press("⏎").sees("Ace 0/36");
    player
        .relaunched(Route::Title)
        .press("3")
        .sees("Rival 2 of 5")
        .press("→→→→")
        .sees("Player 2 0/36");
    player.relaunched(Route::Records).sees("won 1").sees("Accuracy by race");
}

#[test]
fn the_coach_warns_that_the_race_will_not_count() {
    let mut player = Player::new(Route::Title, STILL, None);
    player
        .press("3⏎c")
        .sees("does not count")
        .lacks("% to win")
        .press("c")
        .sees("% to win")
        .press("c");
    player.keep_pressing("⏎", "Did not count: the coach was on");
    assert!(player.stored.rally.is_empty());
}

#[test]
fn best_play_shares_green_squares_and_the_command_for_the_same_race() {
    let setup = against(Rival::Chaser);
    let mut player = Player::new(race(setup.clone()), STILL, Some(5));
    player
        .play_best(setup.contest(5))
        .sees("played better: 100% accuracy")
        .press("c")
        .sees("racegame rally --seed 5 --rival dash");
    let lines: Vec<_> = player.clipboard.lines().collect();
    assert!(
        lines[1].ends_with("Dash with 100% accuracy")
            && lines[2].chars().all(|square| square == '🟩')
    );
    assert_eq!(lines[3], "racegame rally --seed 5 --rival dash");
    let turns = lines[2].chars().count();
    player.press("⎋").sees(&format!("Round {turns}")).press("v").sees("No mistakes");
}
