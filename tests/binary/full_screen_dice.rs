use crate::piped::run;
use crate::pty::{DOWN, Pty, RIGHT, UP};

#[test]
fn a_whole_race_by_digits() {
    let mut game = Pty::start("dice --roll 5");
    game.sees("You 0/20").send("2").sees("You 10/20").sees("Computer 5/20");
    game.send("2").sees("Congratulations, you win!").sees("won 1");
    assert_eq!(game.send("q").finish(), 0);
}

#[test]
fn a_whole_race_by_arrows_and_enter() {
    let mut game = Pty::start("");
    game.sees("Classic race").send("\r").sees("New race").send(&RIGHT.repeat(6)).send("\r");
    game.sees("Fixed die 6").send(DOWN).send("\r").sees("Sorry, you don't move");
    game.send(UP).send("\r\r\r").sees("Sorry, you lose").sees("You 18/20").sees("Computer 20/20");
    assert_eq!(game.send("\x03").finish(), 0);
}

#[test]
fn a_seed_gives_the_same_race_as_in_plain_mode() {
    let plain = run("--roll -1 --seed 11", "2 1 ".repeat(10)).stdout;
    let trails: Vec<_> =
        plain.lines().filter_map(|line| line.strip_suffix("-O---O-")).map(str::len).collect();
    let mut game = Pty::start("--seed 11 --no-animation");
    game.sees("Classic race").send("\r\r");
    for (spots, key) in trails.chunks(2).zip(["2", "1"].into_iter().cycle()) {
        game.sees(&format!("You {}/20", spots[0].min(20)))
            .sees(&format!("Computer {}/20", spots[1].min(20)))
            .send(key);
    }
    game.sees(plain.lines().last().unwrap());
}

#[test]
fn plain_mode_prompts_before_it_reads_and_does_not_echo_twice() {
    let mut game = Pty::start("--plain");
    game.sees("for random? ").send("5\r").sees("for random? 5\n\n__/1\\__").sees("nothing? ");
    assert_eq!(game.send("2 2\r").sees("you win!").finish(), 0);
}
