//! Runs the binary on a real pseudo-terminal, and reads its screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::piped::BINARY;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const UP: &str = "\x1b[A";

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    _home: TempDir,
}

impl Pty {
    /// `args` are split at spaces.
    pub fn start(args: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(args.split_whitespace());
        command.cwd(home.path());
        command.env_clear();
        command.env("HOME", home.path());
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let parser =
            vt100::Parser::new(NonZeroU16::new(24).unwrap(), NonZeroU16::new(80).unwrap(), 0);
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            chunks,
            parser,
            _home: home,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn shows(&self, text: &str) -> bool {
        self.parser.screen().contents().contains(text)
    }

    pub fn next_frame(&mut self) {
        self.parser.process(&self.chunks.recv_timeout(PATIENCE).unwrap());
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.shows(text) {
            match self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(chunk) => self.parser.process(&chunk),
                Err(reason) => {
                    panic!("{reason}: no {text:?} in\n{}", self.parser.screen().contents())
                }
            }
        }
        self
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the status.
    pub fn finish(&mut self) -> u32 {
        while let Ok(chunk) = self.chunks.recv_timeout(PATIENCE) {
            self.parser.process(&chunk);
        }
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
        self.child.wait().unwrap().exit_code()
    }
}
