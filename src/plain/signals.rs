//! Lets plain mode finish a job when a signal ends it.

use std::io;

/// Runs `job` on SIGHUP, SIGINT, SIGQUIT or SIGTERM, and then exits as the signal would have.
#[cfg(unix)]
pub fn before_ending(job: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            job();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Runs `job` on Ctrl-C or Ctrl-Break, and then ends with the status that SIGINT gives.
#[cfg(windows)]
pub fn before_ending(job: impl Fn() + Send + 'static) -> io::Result<()> {
    let end = move || {
        job();
        std::process::exit(130);
    };
    ctrlc::set_handler(end).map_err(io::Error::other)
}
