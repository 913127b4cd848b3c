//! Runs the binary with pipes for its streams.

use std::path::Path;

use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_racegame");

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// `args` are split at spaces.
pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), args, input)
}

/// Like [`run`], with a home folder that the caller keeps.
pub fn run_in(home: &Path, args: &str, input: impl AsRef<[u8]>) -> Run {
    let output = Command::new(BINARY)
        .args(args.split(' ').filter(|arg| !arg.is_empty()))
        .current_dir(home)
        .env_clear()
        .envs([("HOME", home), ("XDG_CONFIG_HOME", home), ("XDG_DATA_HOME", home)])
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    Run {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
