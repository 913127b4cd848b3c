use crate::pty::{DOWN, Pty, RIGHT};

#[test]
fn keys_drive_the_car_in_real_time() {
    let mut game = Pty::start("highway --countdown 0 --traffic 0 --coins 0 --name Ada");
    game.sees("Speed 50")
        .send(&[DOWN, DOWN, RIGHT].concat())
        .sees("Speed 60")
        .send("p")
        .sees("PAUSED");
    game.send("i").sees("Lane 2: 1 car(s)").sees("velocity: 60.0");
    assert_eq!(game.send("q").finish(), 0);
}

#[test]
fn a_run_ends_in_a_crash_and_starts_again() {
    let mut game =
        Pty::start("highway --seed 1 --lanes 2 --countdown 40 --traffic 0.999999 --no-animation");
    game.drives(1);
    while !game.shows("YOU CRASHED!") {
        game.send(&[DOWN, RIGHT].concat()).next_frame();
    }
    game.sees("Final score")
        .send("r")
        .until("new run", |game| !game.shows("Final score") && game.shows("Speed 50"));
}

#[test]
fn plain_mode_replies_before_it_reads() {
    let mut game = Pty::start("highway --plain --lanes 1 --traffic 0");
    game.sees("Tick -120,").send("130\r").sees("Tick 10,");
    assert_eq!(game.send("\x04").finish(), 0);
}
