//! Recordings in the full screen: keeping and sharing them.

use std::fs;

use data_encoding::BASE64;

use crate::piped::run_in;
use crate::pty::Pty;

#[test]
fn a_run_is_kept_as_the_last_and_in_its_file_and_is_shared() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("run.txt");
    let mut game = Pty::start_with(
        "highway --seed 1 --lanes 1 --countdown 0 --tick-length 0.1 --traffic 0.9 --no-animation --name Ada",
        |command| {
            command.env("XDG_DATA_HOME", home.path());
            command.args(["--record".as_ref(), file.as_os_str()]);
        },
    );
    while !game.shows("YOU CRASHED!") {
        game.send(crate::pty::RIGHT).next_frame();
    }
    game.send("c").sees("Challenge copied");
    assert_eq!(game.send("q").finish(), 0);

    let (output, word) = (game.output(), fs::read_to_string(file).unwrap());
    let copied = output.split_once("\x1b]52;c;").unwrap().1.split_once('\x1b').unwrap().0;
    let message = String::from_utf8(BASE64.decode(copied.as_bytes()).unwrap()).unwrap();
    assert!(
        message.starts_with("Ada scored ")
            && message.ends_with(&format!("\nracegame challenge {}", word.trim()))
    );
    assert!(output.ends_with(&format!("{message}\n").replace('\n', "\r\n")));
    assert!(run_in(home.path(), "replay last", "").stdout.contains("YOU CRASHED!"));
}
