//! A program on a pty, and what Linux says that it has used.

use std::fs;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub columns: u16,
    pub rows: u16,
}

/// Totals since launch.
#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu_seconds: f64,
    pub wake_ups: f64,
    pub writes: f64,
    pub bytes: f64,
    pub frames: f64,
}

pub struct Probe {
    pub launched: Instant,
    child: Process,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    parser: vt100::Parser,
    output: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
    _home: Rc<TempDir>,
}

impl Probe {
    /// `args` are split at spaces.
    pub fn launch(program: &str, args: &str, size: Size) -> Self {
        Self::launch_in(tempfile::tempdir().unwrap().into(), program, args, size)
    }

    pub fn launch_in(home: Rc<TempDir>, program: &str, args: &str, size: Size) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: size.rows, cols: size.columns, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args.split_whitespace());
        command.env_remove("NO_COLOR");
        command.env("HOME", home.path());
        command.env("XDG_DATA_HOME", home.path());
        command.env("XDG_CONFIG_HOME", home.path());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env("LC_ALL", "C.UTF-8");
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                if sender.send((Instant::now(), chunk[..length].to_vec())).is_err() {
                    break;
                }
            }
        });
        let [rows, columns] = [size.rows, size.columns].map(|side| NonZeroU16::new(side).unwrap());
        let parser = vt100::Parser::new(rows, columns, 0);
        let keyboard = pair.master.take_writer().unwrap();
        let launched = Instant::now();
        let child = Process(pair.slave.spawn_command(command).unwrap());
        Self {
            launched,
            child,
            keyboard,
            chunks,
            parser,
            output: Vec::new(),
            master: pair.master,
            _home: home,
        }
    }

    /// Returns when the keys were sent.
    pub fn send(&mut self, keys: &str) -> Instant {
        let now = Instant::now();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        now
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Returns when the bytes arrived that made the condition hold.
    pub fn until(&mut self, condition: impl Fn(&str) -> bool) -> Instant {
        loop {
            let arrived = self
                .read(Duration::from_secs(10))
                .unwrap_or_else(|| panic!("stuck at\n{}", self.text()));
            if condition(&self.text()) {
                return arrived;
            }
        }
    }

    pub fn watch(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while end.checked_duration_since(Instant::now()).and_then(|left| self.read(left)).is_some()
        {
        }
    }

    /// Like [`watch`](Self::watch), but leaves the emulator out, which could not keep up.
    pub fn count(&mut self, time: Duration) {
        std::thread::sleep(time);
        self.output.extend(self.chunks.try_iter().flat_map(|(_, chunk)| chunk));
    }

    pub fn usage(&self) -> Usage {
        let threads = fs::read_dir(self.proc("task")).unwrap().map(|thread| thread.unwrap().path());
        // Each thread's nanoseconds on a core, its nanoseconds waiting for one, and its turns on one.
        let stats: Vec<Vec<f64>> = threads
            .map(|thread| fs::read_to_string(thread.join("schedstat")).unwrap())
            .map(|line| line.split_whitespace().map(|number| number.parse().unwrap()).collect())
            .collect();
        let to_f64 = |count: usize| f64::from(u32::try_from(count).unwrap());
        Usage {
            cpu_seconds: stats.iter().map(|stat| stat[0]).sum::<f64>() / 1e9,
            wake_ups: stats.iter().map(|stat| stat[2]).sum(),
            writes: self.field("io", "syscw:"),
            bytes: to_f64(self.output.len()),
            frames: to_f64(String::from_utf8_lossy(&self.output).matches("\x1b[?2026l").count()),
        }
    }

    pub fn resident_mib(&self) -> f64 {
        self.field("status", "VmRSS:") / 1024.0
    }

    /// Closes the terminal, and returns how long the program then takes to end.
    /// That includes the wait for its next frame, at which our reading thread lets go.
    pub fn hang_up(self) -> Duration {
        let Self { mut child, keyboard, chunks, master, .. } = self;
        drop((keyboard, chunks, master));
        let closed = Instant::now();
        child.0.wait().unwrap();
        closed.elapsed()
    }

    fn proc(&self, file: &str) -> String {
        format!("/proc/{}/{file}", self.child.0.process_id().unwrap())
    }

    fn field(&self, file: &str, name: &str) -> f64 {
        let text = fs::read_to_string(self.proc(file)).unwrap();
        text.split_whitespace().skip_while(|word| *word != name).nth(1).unwrap().parse().unwrap()
    }

    fn read(&mut self, patience: Duration) -> Option<Instant> {
        let (arrived, chunk) = self.chunks.recv_timeout(patience).ok()?;
        self.parser.process(&chunk);
        self.output.extend(chunk);
        Some(arrived)
    }
}

struct Process(Box<dyn Child + Send + Sync>);

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
