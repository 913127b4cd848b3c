//! Lets plain mode finish a job when a signal ends it.

use std::io;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The player has pressed a key such as Ctrl-C.
    Keyboard,
    /// The terminal has gone, or another program has sent the signal.
    #[cfg_attr(windows, expect(dead_code, reason = "the handler is not told the cause"))]
    System,
}

/// Runs `job` on SIGHUP, SIGINT, SIGQUIT or SIGTERM, and then exits as the signal would have.
#[cfg(unix)]
pub fn before_ending(job: impl Fn(Cause) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            job(if matches!(signal, SIGINT | SIGQUIT) { Cause::Keyboard } else { Cause::System });
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Runs `job` on Ctrl-C or Ctrl-Break, and then ends with the status that SIGINT gives.
#[cfg(windows)]
pub fn before_ending(job: impl Fn(Cause) + Send + 'static) -> io::Result<()> {
    let end = move || {
        job(Cause::Keyboard);
        std::process::exit(130);
    };
    ctrlc::set_handler(end).map_err(io::Error::other)
}
