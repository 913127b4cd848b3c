//! The real binary in plain mode, driven through pipes while it runs.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::piped::{BINARY, run_in};

const PATIENCE: Duration = Duration::from_secs(20);

pub struct Bot {
    pub child: Child,
    stdout: Receiver<String>,
    stderr: Receiver<String>,
    pub home: Arc<TempDir>,
}

impl Bot {
    /// `args` are split at spaces.
    pub fn start(args: &str) -> Self {
        Self::start_in(tempfile::tempdir().unwrap().into(), args)
    }

    pub fn start_in(home: Arc<TempDir>, args: &str) -> Self {
        let folders = ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home.path()));
        let mut child = Command::new(BINARY)
            .args(args.split_whitespace())
            .envs(folders)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let stdout = lines(child.stdout.take().unwrap());
        let stderr = lines(child.stderr.take().unwrap());
        Self { child, stdout, stderr, home }
    }

    /// Also returns the invite.
    pub fn host(options: &str) -> (Self, String) {
        let host = Self::start(&format!("host --listen 127.0.0.1:0 --name Ada --json {options}"));
        let invite = host.state()["invite"].as_str().unwrap().to_owned();
        (host, invite)
    }

    pub fn guest(invite: &str, options: &str) -> Self {
        Self::start(&format!("join {invite} --name Bob --json {options}"))
    }

    #[track_caller]
    pub fn state(&self) -> Value {
        let line = self.stdout.recv_timeout(PATIENCE);
        let errors = || self.stderr.try_iter().collect::<Vec<_>>();
        serde_json::from_str(&line.unwrap_or_else(|_| panic!("no line: {:?}", errors()))).unwrap()
    }

    /// A regular move, or the face that was rolled.
    pub fn answer(&mut self, state: &Value) {
        self.type_in(&state["roll"].as_u64().unwrap_or(1).to_string());
    }

    pub fn type_in(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// Returns the last line of the race. `after_answer` is called after each answer.
    pub fn finish_with(&mut self, mut after_answer: impl FnMut()) -> Value {
        loop {
            let state = self.state();
            if !state["result"].is_null() {
                return state;
            }
            self.answer(&state);
            after_answer();
        }
    }

    /// The races won, lost and unfinished against a friend.
    pub fn score(&self, friend: &str) -> [u64; 3] {
        let records: Value =
            serde_json::from_str(&run_in(self.home.path(), "records --json", "").stdout).unwrap();
        let score = &records["live"][friend];
        let unfinished = score["unfinished"].as_array().map_or(0, Vec::len);
        [score["won"].as_u64().unwrap(), score["lost"].as_u64().unwrap(), unfinished as u64]
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        rustix::process::kill_process(rustix::process::Pid::from_child(&self.child), signal)
            .unwrap();
    }

    /// Skips the other messages on stderr.
    #[track_caller]
    pub fn warns(&self, words: &str) {
        let mut skipped = Vec::new();
        while let Ok(line) = self.stderr.recv_timeout(PATIENCE) {
            if line.contains(words) {
                return;
            }
            skipped.push(line);
        }
        panic!("no {words:?} in {skipped:?}");
    }

    /// Waits for the end, and returns the rest of the output.
    #[track_caller]
    pub fn exits(&mut self, status: i32) -> String {
        let rest: Vec<_> = std::iter::from_fn(|| self.stdout.recv_timeout(PATIENCE).ok()).collect();
        assert_eq!(self.stdout.try_recv(), Err(mpsc::TryRecvError::Disconnected), "{rest:?}");
        assert_eq!(self.child.wait().unwrap().code(), Some(status));
        rest.join("\n")
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn lines(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    lines
}
