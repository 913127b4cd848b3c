//! Runs the binary on a real pseudo-terminal, and reads its screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::piped::BINARY;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const UP: &str = "\x1b[A";

pub const FRAME_START: &str = "\x1b[?2026h";
pub const FRAME_END: &str = "\x1b[?2026l";

/// The options for a highway that starts at once and has nothing to hit.
pub const EMPTY_HIGHWAY: &str = "highway --countdown 0 --traffic 0 --coins 0";

/// Kills the child if a test fails before it has ended.
pub struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    pub fn status(&mut self) -> u32 {
        let mut status = None;
        wait_for("the exit", || {
            status = self.0.try_wait().unwrap();
            status.is_some()
        });
        status.unwrap().exit_code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.kill();
        }
    }
}

/// An 80x24 terminal that answers no queries.
pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    process: Process,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Every byte read so far.
    output: Vec<u8>,
    /// The bytes that the terminal takes in a second.
    speed: Arc<AtomicU32>,
    first_modes: String,
    _home: TempDir,
}

impl Pty {
    /// `args` are split at spaces.
    pub fn start(args: &str) -> Self {
        Self::start_with(args, |_| {})
    }

    pub fn start_with(args: &str, adjust: impl FnOnce(&mut CommandBuilder)) -> Self {
        let mut command = CommandBuilder::new(BINARY);
        command.args(args.split_whitespace());
        Self::spawn(command, adjust)
    }

    /// With records and settings in a folder that the caller keeps, and the login name `jsmith`.
    pub fn start_in(home: &Path, args: &str) -> Self {
        Self::start_with(args, |command| {
            command.env("XDG_DATA_HOME", home);
            command.env("XDG_CONFIG_HOME", home);
            command.env("USER", "jsmith");
        })
    }

    /// Runs a shell script, in which `$GAME` is the binary.
    pub fn script(script: &str) -> Self {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        Self::spawn(command, |command| command.env("GAME", BINARY))
    }

    fn spawn(mut command: CommandBuilder, adjust: impl FnOnce(&mut CommandBuilder)) -> Self {
        let home = tempfile::tempdir().unwrap();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        command.cwd(home.path());
        command.env_clear();
        command.env("HOME", home.path());
        command.env("XDG_DATA_HOME", home.path());
        // No test may reach the machine's own sound server.
        command.env("PULSE_SERVER", home.path().join("no-sound-server"));
        command.env("PULSE_CLIENTCONFIG", "/dev/null");
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        adjust(&mut command);
        let process = Process(pair.slave.spawn_command(command).unwrap());
        let speed = Arc::new(AtomicU32::new(u32::MAX));
        let reader = || pair.master.try_clone_reader().unwrap();
        // Linux can report the end of a pty just before its last bytes, so it is read twice.
        let chunks = read_in_background(reader().chain(reader()), Arc::downgrade(&speed));
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(side(24), side(80), 0);
        Self {
            master: pair.master,
            process,
            keyboard,
            chunks,
            parser,
            output: Vec::new(),
            speed,
            first_modes,
            _home: home,
        }
    }

    /// Makes the terminal take this many bytes a second.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "its tests need /proc"))]
    pub fn throttle(&mut self, speed: u32) -> &mut Self {
        self.speed.store(speed, Ordering::SeqCst);
        self
    }

    /// Waits for the end without reading anything.
    pub fn status(&mut self) -> u32 {
        self.process.status()
    }

    /// Writes to the screen, as another program might.
    pub fn scribble(&mut self, text: &str) -> &mut Self {
        self.parser.process(text.as_bytes());
        self
    }

    pub fn device(&self) -> PathBuf {
        self.master.tty_name().unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.process.0.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid().cast_signed()).unwrap(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        // The emulator only needs to hold what the game draws in the middle of 1000x1000.
        self.parser.set_size(side(rows.clamp(2, 600)), side(cols.clamp(2, 700)));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen().contents().contains(text)
    }

    /// The number that follows a label on the screen.
    pub fn number(&self, label: &str) -> Option<u32> {
        self.screen().contents().split_once(label)?.1.split_whitespace().next()?.parse().ok()
    }

    /// Reads until the highway has been driven at least this far.
    #[track_caller]
    pub fn drives(&mut self, distance: u32) -> &mut Self {
        self.until("distance", |pty| pty.number("Distance") >= Some(distance))
    }

    /// Reads until the condition holds and no frame is half drawn.
    #[track_caller]
    pub fn until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.is_in_a_frame() || !condition(self) {
            if let Err(reason) = self.read(deadline) {
                panic!("{reason}: no {what} in\n{}", self.screen().contents());
            }
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.shows(text))
    }

    #[track_caller]
    pub fn next_frame(&mut self) -> &mut Self {
        let read = self.output.len();
        self.until("new frame", |pty| pty.output.len() > read)
    }

    /// Whether the terminal is as it was before the game started.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let output = self.output();
        let is_on = |mode| output.rfind(&format!("?{mode}h")) > output.rfind(&format!("?{mode}l"));
        let has_mode_on = screen.alternate_screen()
            || screen.hide_cursor()
            || screen.bracketed_paste()
            || [1000, 1004, 1006].into_iter().any(is_on);
        let has_keyboard_flags = output.matches("[>15u").count() != output.matches("[<u").count();
        let has_color = [screen.fgcolor(), screen.bgcolor()] != [vt100::Color::Default; 2];
        let has_first_modes = format!("{:?}", self.master.get_termios()) == self.first_modes;
        !has_mode_on && !has_keyboard_flags && !has_color && has_first_modes
    }

    /// Waits for the end, checks that the terminal is restored, and returns the status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline).is_ok() {}
        assert!(self.is_restored(), "{}", self.screen().contents());
        self.process.status()
    }

    /// Closes the terminal under the process, as closing its window does.
    pub fn hang_up(self) -> Process {
        let Self { master, keyboard, chunks, process, .. } = self;
        // The reading thread has the terminal open too, and only lets go after the next frame.
        drop(chunks);
        master.resize(PtySize { cols: 81, ..PtySize::default() }).unwrap();
        drop((master, keyboard));
        process
    }

    fn is_in_a_frame(&self) -> bool {
        let last = |mark: &str| {
            self.output.windows(mark.len()).rposition(|bytes| bytes == mark.as_bytes())
        };
        self.screen().alternate_screen()
            && !self.output.ends_with(FRAME_END.as_bytes())
            && last(FRAME_START) > last(FRAME_END)
    }

    fn read(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let left =
            deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout)?;
        let chunk = self.chunks.recv_timeout(left)?;
        self.parser.process(&chunk);
        self.output.extend(chunk);
        Ok(())
    }
}

/// Reads at most `limit` bytes a second, until the terminal closes or the limit is dropped.
fn read_in_background(
    mut reader: impl Read + Send + 'static,
    limit: Weak<AtomicU32>,
) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    std::thread::spawn(move || {
        let mut chunk = [0; 8192];
        while let Some(speed) = limit.upgrade().map(|speed| speed.load(Ordering::SeqCst)) {
            let room = chunk.len().min(speed as usize / 100);
            if room < chunk.len() {
                std::thread::sleep(Duration::from_millis(10));
            }
            match reader.read(&mut chunk[..room]) {
                _ if room == 0 => {}
                Ok(length @ 1..) if sender.send(chunk[..length].to_vec()).is_ok() => {}
                _ => break,
            }
        }
    });
    chunks
}

fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

/// Polls for something that makes no output.
#[track_caller]
pub fn wait_for(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "gave up on {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

const REPLAY: &str = concat!("replay ", include_str!("../fixtures/recordings-v1/coast.txt"));

/// Each kind of screen, started and showing.
pub fn every_screen(options: &str) -> impl Iterator<Item = Pty> {
    let screens = [
        ("", "", "Classic race"),
        ("", "\r", "New race"),
        ("dice --roll 5", "2", "Yay"),
        ("dice --roll 5", "222", "you win"),
        ("dice", "?", "Keys"),
        ("", "8", "Overview"),
        ("tour", "", "Sunrise Coast"),
        ("tour 5", "", "Boost"),
        (REPLAY, "p", "paused 1x"),
        (EMPTY_HIGHWAY, "", "Speed 50"),
        ("highway", "p", "PAUSED"),
    ];
    screens.into_iter().map(move |(args, keys, text)| {
        let mut game = Pty::start(&format!("{args} {options}"));
        game.sees("q quit").send(keys).sees(text);
        game
    })
}
