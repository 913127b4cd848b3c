//! What keys and clicks do, and what the screens say of them.

use super::*;

#[test]
fn a_click_does_what_is_under_it() {
    let mut player = Player::at_menu();
    player
        .click("Dice race")
        .click("Random die")
        .click("Double or nothing")
        .wait(1500)
        .sees("Round 2");
    player.click("p pause").sees("PAUSED").click("Regular move").sees("PAUSED");
    player.click("Menu").sees("Two players").click("Race the").sees("Two players");
}
