use ratatui::Terminal;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::Widget;

use super::backend::CompactBackend;
use super::palette::{TerminalColor, shade};
use super::*;
use crate::tui::pixels::{HALF_BLOCK, Pixels};
use crate::tui::style::{Rgb, ThemeName};
use crate::util::rng::Generator;

/// A backend, and an emulator that shows what it sends.
struct Rig {
    terminal: Terminal<CompactBackend<Vec<u8>>>,
    emulator: vt100::Parser,
}

impl Rig {
    fn new(colors: Colors, size: Size) -> Self {
        let [rows, columns] = [size.height, size.width].map(|side| side.try_into().unwrap());
        Self {
            terminal: Terminal::new(CompactBackend::new(Vec::new(), colors, size)).unwrap(),
            emulator: vt100::Parser::new(rows, columns, 0),
        }
    }

    /// Returns the bytes that were sent.
    fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> String {
        self.terminal.draw(|frame| draw(frame.buffer_mut())).unwrap();
        let bytes = std::mem::take(&mut self.terminal.backend_mut().writer);
        self.emulator.process(&bytes);
        String::from_utf8(bytes).unwrap()
    }
}

/// Sending only the changes must leave a terminal showing the same as a full repaint.
#[test]
fn changes_add_up_to_the_same_picture_as_a_repaint() {
    let size = Size::new(12, 3);
    let theme = ThemeName::Sunset.load();
    let mut by_changes = Rig::new(Colors::Rgb, size);
    let mut rng = Generator::new(1);
    let mut picture = Buffer::empty(size.into());
    let symbols = [" ", " ", "a", "█", "名", "e\u{301}", "❤\u{fe0f}", "👩\u{200d}🚀", "👍🏽"];
    for _ in 0..2000 {
        let row = rng.pick(&[0, 1, 2]);
        picture.set_string(0, row, " ".repeat(12), theme.on(theme.road));
        let mut x = 0;
        while x < size.width - 1 {
            let style =
                theme.on(rng.pick(&[theme.bar, theme.road])).patch(rng.pick(&theme.traffic));
            let modifier = rng.pick(&[Modifier::empty(), Modifier::BOLD, Modifier::DIM])
                | rng.pick(&[
                    Modifier::empty(),
                    Modifier::REVERSED,
                    Modifier::UNDERLINED,
                    Modifier::ITALIC,
                ]);
            let style = Style::reset().patch(style).add_modifier(modifier);
            x = picture.set_stringn(x, row, rng.pick(&symbols), 2, style).0;
        }
        let mut by_repaint = Rig::new(Colors::Rgb, size);
        for rig in [&mut by_changes, &mut by_repaint] {
            rig.draw(|buffer| buffer.clone_from(&picture));
        }
        for at in picture.area.positions() {
            let [one, other] = [&by_changes, &by_repaint].map(|rig| {
                let cell = rig.emulator.screen().cell(at.y, at.x).unwrap();
                let text = cell.contents().trim();
                let paper = (cell.bgcolor(), cell.inverse());
                let ink = (!text.is_empty() || cell.inverse())
                    .then(|| (cell.fgcolor(), cell.bold(), cell.dim(), cell.italic()));
                (!cell.is_wide_continuation())
                    .then(|| (text.to_owned(), paper, cell.underline(), ink))
            });
            assert_eq!(one, other, "at {at} of {picture:?}");
        }
    }
}

#[test]
fn pixels_keep_their_colours_from_frame_to_frame() {
    let size = Size::new(9, 4);
    let theme = ThemeName::Sunset.load();
    let mut rng = Generator::new(1);
    let mut rig = Rig::new(Colors::Rgb, size);
    let mut pixels = Pixels::new(size.into(), theme.road);
    for _ in 0..300 {
        for _ in 0..9 {
            let x = rng.pick(&[0, 1, 2, 3, 4, 7, 8]);
            let y = rng.pick(&[0, 1, 2, 3, 6, 7]);
            pixels.set(x, y, Rgb([rng.pick(&[1, 2, 3, 4]), 0, 0]));
        }
        rig.draw(|buffer| (&pixels).render(buffer.area, buffer));
        for ((y, x), Rgb([r, g, b])) in
            (0..8).flat_map(|y| (0..9).map(move |x| (y, x))).zip(pixels.colors())
        {
            let cell = rig.emulator.screen().cell(y / 2, x).unwrap();
            let is_ink = y % 2 == 1 && cell.contents() == HALF_BLOCK;
            let shown = if is_ink { cell.fgcolor() } else { cell.bgcolor() };
            assert_eq!(shown, vt100::Color::Rgb(r, g, b), "pixel {x}, {y}");
        }
    }
}

/// In xterm, a block that shares a run of text with a blank leaves a thin line on that blank.
#[test]
fn a_block_never_shares_a_run_of_text_with_another_symbol() {
    let mut rig = Rig::new(Colors::Rgb, Size::new(8, 1));
    let sent = rig.draw(|buffer| buffer.set_string(0, 0, " ▄▄ a b█", Color::Rgb(1, 2, 3)));
    assert!(sent.contains("m \x1b[2G▄▄\x1b[4G a b\x1b[8G█"), "{sent:?}");
    assert_eq!(rig.emulator.screen().contents(), " ▄▄ a b█");
}

/// When xterm redraws its window, neighbours with the same colours become one run of text.
#[test]
fn a_blank_does_not_take_the_colours_of_the_block_beside_it() {
    let size = Size::new(2, 1);
    let mut rig = Rig::new(Colors::Rgb, size);
    let mut pixels = Pixels::new(size.into(), Rgb([9, 9, 9]));
    pixels.set(0, 1, Rgb([1, 1, 1]));
    rig.draw(|buffer| (&pixels).render(buffer.area, buffer));
    let foregrounds = [0, 1].map(|x| rig.emulator.screen().cell(0, x).unwrap().fgcolor());
    assert_eq!(foregrounds, [vt100::Color::Rgb(1, 1, 1), vt100::Color::Rgb(9, 9, 9)]);
}

#[test]
fn an_unchanged_frame_is_no_bytes() {
    let mut rig = Rig::new(Colors::Rgb, Size::new(4, 1));
    let mut draw = || rig.draw(|buffer| buffer.set_string(1, 0, "ab", Color::Rgb(1, 2, 3)));
    assert_eq!(draw(), "\x1b[?2026h\x1b[1;2H\x1b[38;2;1;2;3mab\x1b[?2026l");
    assert_eq!(draw(), "");
}

#[test]
fn underline_italic_and_dim_are_sent() {
    let mut rig = Rig::new(Colors::Rgb, Size::new(1, 1));
    rig.draw(|buffer| buffer.set_string(0, 0, "1", Style::new().underlined().italic().dim()));
    let cell = rig.emulator.screen().cell(0, 0).unwrap();
    assert!(cell.underline() && cell.italic() && cell.dim());
}

#[test]
fn any_colour_finds_its_nearest() {
    for (color, in_rgb, in_256, in_16) in [
        (Color::Rgb(250, 90, 85), TerminalColor::Rgb(250, 90, 85), 203, 9),
        (Color::Rgb(95, 175, 255), TerminalColor::Indexed(75), 75, 6),
        (Color::Rgb(18, 18, 18), TerminalColor::Indexed(233), 233, 0),
        (Color::Rgb(250, 250, 120), TerminalColor::Rgb(250, 250, 120), 228, 3),
    ] {
        assert_eq!(
            [Colors::Rgb, Colors::Ansi256, Colors::Ansi16, Colors::None]
                .map(|colors| shade(color, colors)),
            [
                in_rgb,
                TerminalColor::Indexed(in_256),
                TerminalColor::Basic(in_16),
                TerminalColor::Default
            ]
        );
    }
}

#[test]
fn bold_is_left_off_where_it_would_change_the_hue() {
    let theme = ThemeName::Sunset.load();
    for (colors, fg, is_bold) in [
        (Colors::Ansi16, theme.player, false),
        (Colors::Ansi16, theme.text, true),
        (Colors::Ansi256, theme.player, true),
    ] {
        let mut rig = Rig::new(colors, Size::new(1, 1));
        rig.draw(|buffer| buffer.set_string(0, 0, "1", fg.bold()));
        assert_eq!(
            rig.emulator.screen().cell(0, 0).unwrap().bold(),
            is_bold,
            "{fg:?} in {colors:?}"
        );
    }
}

#[test]
fn bold_is_switched_off_after_a_bright_colour() {
    let mut rig = Rig::new(Colors::Ansi16, Size::new(1, 1));
    let theme = ThemeName::Sunset.load();
    assert!(rig.draw(|buffer| buffer.set_string(0, 0, "1", theme.danger)).contains("[91m"));
    assert!(rig.draw(|buffer| buffer.set_string(0, 0, "1", theme.player)).contains("[22;36m"));
}

/// No input makes the game panic, so this test starts itself on a pty and panics there.
#[cfg(unix)]
#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const IS_CHILD: &str = "RACEGAME_TEST_PANIC";
    if std::env::var_os(IS_CHILD).is_some() {
        let _tui = Tui::open(Colors::None, InputModes { mouse: true, releases: true }).unwrap();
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
    let read = || io::read_to_string(pty.master.try_clone_reader().unwrap()).unwrap();
    // Linux can report the end of a pty just before its last bytes, so it is read twice.
    let output = read() + &read();

    assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios().unwrap()), (1, before));
    let restored = &output[..output.find("on purpose").unwrap()];
    for code in ["?1049h", "?1049l", "?25h", "?1004l", "?2004l"] {
        assert!(restored.contains(code), "no {code} in {output:?}");
    }
}
