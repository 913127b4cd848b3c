use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::style::{Modifier, Style};

use super::sequences::Sequences;
use super::*;
use crate::rng::Generator;
use crate::tui::paint::palette::{BAR, BLUE, RACERS, ROAD, TEXT};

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
    assert_eq!(read("⎋P1", 100)[1..], [key(KeyCode::Char('P')), key(KeyCode::Char('1'))]);
    assert_eq!(read("⎋[q", 600), [key(KeyCode::Esc), Event::NotEscape, key(KeyCode::Char('q'))]);
}

/// The painter's shortcuts must leave a terminal showing just what a full repaint does.
#[test]
fn changes_add_up_to_the_same_picture_as_a_repaint() {
    let size = Size::new(12, 3);
    let terminal =
        || vt100::Parser::new(size.height.try_into().unwrap(), size.width.try_into().unwrap(), 0);
    let (mut painter, mut by_changes) = (Painter::new(Colors::Rgb), terminal());
    let (mut rng, mut picture) = (Generator::new(1), Buffer::empty(size.into()));
    painter.resize(size);
    for _ in 0..2000 {
        let row = rng.within(0..size.height);
        picture.set_string(0, row, " ".repeat(12), Style::reset());
        let mut x = 0;
        while x < size.width - 1 {
            let style = Style::new().fg(rng.pick(&RACERS)).bg(rng.pick(&[BAR, ROAD]));
            let style = style.add_modifier(rng.pick(&[
                Modifier::empty(),
                Modifier::BOLD,
                Modifier::REVERSED,
            ]));
            x = picture
                .set_stringn(x, row, rng.pick(&[" ", " ", "a", "█", "名", "e\u{301}"]), 2, style)
                .0;
        }
        by_changes.process(painter.frame(|buffer| buffer.clone_from(&picture)).unwrap());

        let (mut fresh, mut by_repaint) = (Painter::new(Colors::Rgb), terminal());
        fresh.resize(size);
        by_repaint.process(fresh.frame(|buffer| buffer.clone_from(&picture)).unwrap());
        for at in picture.area.positions() {
            let [one, other] = [&by_changes, &by_repaint].map(|terminal| {
                let cell = terminal.screen().cell(at.y, at.x).unwrap();
                let text = cell.contents().trim();
                let ink =
                    (!text.is_empty() || cell.inverse()).then(|| (cell.fgcolor(), cell.bold()));
                (!cell.is_wide_continuation())
                    .then(|| (text.to_owned(), cell.bgcolor(), cell.inverse(), ink))
            });
            assert_eq!(one, other, "at {at} of {picture:?}");
        }
    }
}

#[test]
fn bold_is_left_off_where_it_would_change_the_hue() {
    for (colors, ink, is_bold) in
        [(Colors::Ansi16, BLUE, false), (Colors::Ansi16, TEXT, true), (Colors::Ansi256, BLUE, true)]
    {
        let (mut painter, mut terminal) = (Painter::new(colors), vt100::Parser::default());
        painter.resize(Size::new(1, 1));
        let frame =
            painter.frame(|buffer| buffer.set_string(0, 0, "1", Style::new().fg(ink).bold()));
        terminal.process(frame.unwrap());
        assert_eq!(terminal.screen().cell(0, 0).unwrap().bold(), is_bold, "{ink} in {colors:?}");
    }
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
