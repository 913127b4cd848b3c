//! The coach, the review, and the race for two.

use super::*;

impl Player {
    pub fn lacks_coach(&mut self) -> &mut Self {
        self.lacks("% win").lacks("% to win")
    }
}

#[test]
fn the_coach_is_off_until_asked_and_names_the_better_move() {
    let mut player = Player::at_menu();
    player
        .press("⏎⏎")
        .lacks("Coach")
        .press("c")
        .sees("43.7% win")
        .sees("Best play wins 44%, ties 18%, loses 38%")
        .press("c")
        .lacks("Coach");
    Player::racing(5).press("11c").sees("\"double\" is best");
}

#[test]
fn the_coach_does_not_give_away_a_roll() {
    Player::at_menu()
        .press("⏎⏎c1")
        .wait(100)
        .sees("wins 44%, ties 18%")
        .wait(2000)
        .lacks("wins 44%, ties 18%");
}

#[test]
fn the_review_shows_each_mistake_on_the_board_and_can_play_on_from_it() {
    // With fives, the win is still there until the third regular move.
    let mut player = Player::racing(5);
    player
        .press("11111v")
        .sees("The only mistake")
        .sees("Round 3")
        .sees("You 10/20")
        .sees("\"Double\" is 100 points better than \"regular\"");
    player.press("⏎").sees("Practice").press("22").sees("you win").sees("Did not count: practice");
    player.press("⎋").sees("The only mistake").press("⎋").sees("It's a tie").sees("won 0 · tied 1");
    Player::racing(6).press("12111v").sees("No mistakes");
    Player::racing(5)
        .press("222")
        .wait(700)
        .press("→→⏎")
        .sees("No mistakes. Decision 1 of 2")
        .press("→→")
        .sees("2 of 2");
}

#[test]
fn two_players_choose_in_turn_unseen_and_then_both_move() {
    let mut player = Player::at_menu();
    player
        .press("⏎5↓2⏎")
        .sees("Player 1's move")
        .press("2")
        .wait(2000)
        .sees("Player 2's move")
        .sees("▸1 Regular");
    player
        .sees("Player 1 0/20")
        .press("1")
        .wait(3000)
        .sees("Player 1 10/20")
        .sees("Player 2 moves 5 spaces");
    player
        .press("c")
        .sees("The coach cannot advise")
        .press("12")
        .press("12")
        .wait(3000)
        .sees("Player 2 20/20")
        .sees("It's a tie");
    player
        .press("r1212")
        .wait(3000)
        .sees("Player 2 wins!")
        .sees("tied 1 · P2 won 1")
        .sees("Did not count: two players");
}

#[test]
fn the_verdict_and_the_review_agree_that_an_error_under_one_point_is_no_mistake() {
    let mut player = Player::new(race(DiceSetup::default()), STILL, Some(1));
    player.press("112211").sees("You made no mistake").press("v").sees("No mistakes");
}
