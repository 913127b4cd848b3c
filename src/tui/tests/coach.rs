//! The coach, the review, and the race for two, which has neither.

use super::*;

#[test]
fn the_coach_is_off_until_asked_and_marks_the_better_move() {
    let mut player = Player::at_menu();
    player
        .press("⏎⏎")
        .lacks("Coach")
        .press("c")
        .sees("44%  18%  38% best")
        .press("c")
        .lacks("Coach");
    let mut player = Player::racing(5);
    assert_eq!(player.press("11c").find("best").1, player.find("double ").1);
}

#[test]
fn the_coach_does_not_give_away_a_roll() {
    let mut player = Player::at_menu();
    player.press("⏎⏎c1").wait(100).sees("44%  18%  38% best").wait(1500).lacks("44%  18%  38%");
}

#[test]
fn the_review_names_each_mistake_and_its_cost() {
    // With fives, the win is still there until the third regular move.
    let mut player = Player::racing(5);
    player
        .press("11111")
        .sees("Round 3: win down 100.0%")
        .lacks("Round 2:")
        .press("v")
        .sees("before each round");
    player
        .sees("Round 3: regular instead of double cost 100.0% of the chance to win.")
        .sees(" 3 regular     5:5  -100.0%    +0.0%")
        .press("⎋")
        .sees("It's a tie");
    Player::racing(6).press("12111").sees("Round 2: tie down 100.0%");
    Player::racing(5).press("222").sees("Every move was best").wait(700).press("→→⏎").sees("None.");
}

#[test]
fn two_players_choose_in_turn_unseen_and_then_both_move() {
    let mut player = Player::at_menu();
    player
        .press("35⏎")
        .sees("Player 1's move")
        .press("2")
        .wait(2000)
        .sees("Player 2's move")
        .sees("▸ 1 Regular");
    player
        .sees("Player 1 0/20")
        .press("1")
        .wait(1500)
        .sees("Player 1 10/20")
        .sees("Player 2 moves 5 spaces");
    player
        .press("c")
        .sees("No coach here")
        .press("12")
        .press("12")
        .wait(1500)
        .sees("Player 2 25/20")
        .sees("It's a tie");
    player
        .press("r1212")
        .wait(1500)
        .sees("Player 2 wins!")
        .sees("tied 1 · P2 won 1")
        .sees("Did not count: two players");
}
