use std::time::Duration;

use crossterm::event::KeyCode;

use super::sequences::Sequences;
use super::*;

/// Reads keys that come `millis` apart. `⎋` is Esc.
fn read(keys: &str, millis: u64) -> Vec<Event> {
    let mut sequences = Sequences::default();
    let code = |c| if c == '⎋' { KeyCode::Esc } else { KeyCode::Char(c) };
    keys.chars()
        .filter_map(|c| sequences.read(code(c).into(), Duration::from_millis(millis)))
        .collect()
}

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

#[test]
fn a_split_key_takes_back_its_escape() {
    for (keys, code) in [
        ("⎋[A", KeyCode::Up),
        ("⎋OD", KeyCode::Left),
        ("⎋[1;5C", KeyCode::Right),
        ("⎋[6~", KeyCode::PageDown),
    ] {
        assert_eq!(read(keys, 100), [key(KeyCode::Esc), Event::NotEscape, key(code)]);
    }
}

#[test]
fn other_split_sequences_make_no_keys() {
    for keys in ["⎋[2 q", "⎋[?1;2c", "⎋]11;rgb:12", "⎋[200~1q"] {
        assert_eq!(read(keys, 1), [key(KeyCode::Esc), Event::NotEscape]);
    }
}

#[test]
fn keys_count_again_after_an_escape_or_a_sequence_that_was_cut_off() {
    assert_eq!(read("⎋q", 1), [key(KeyCode::Esc), key(KeyCode::Char('q'))]);
    assert_eq!(read("⎋[q", 600), [key(KeyCode::Esc), Event::NotEscape, key(KeyCode::Char('q'))]);
}

/// No input makes the game panic, so this test starts itself on a pty and panics there.
#[cfg(unix)]
#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const IS_CHILD: &str = "RACEGAME_TEST_PANIC";
    if std::env::var_os(IS_CHILD).is_some() {
        let _terminal = Terminal::open(Colors::None).unwrap();
        let _ = thread::spawn(|| panic!("on purpose")).join();
        return;
    }

    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let before = pty.master.get_termios().unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.arg("a_panic_on_any_thread");
    command.env(IS_CHILD, "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let output = io::read_to_string(pty.master.try_clone_reader().unwrap()).unwrap();

    assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios().unwrap()), (1, before));
    let restored = &output[..output.find("on purpose").unwrap()];
    for code in ["?1049h", "?1049l", "?25h", "?1004l", "?2004l"] {
        assert!(restored.contains(code), "no {code} in {output:?}");
    }
}
