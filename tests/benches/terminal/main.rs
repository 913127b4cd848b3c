//! Measures the release binary on a pty, and another game beside it. Linux only.
//!
//! ```sh
//! cargo bench --bench terminal                        # beside moon-buggy
//! cargo bench --bench terminal -- PROGRAM START_KEYS  # beside another game
//! ```
//!
//! With `RACEGAME_EARLIER` set to another build, the launch and the driving are compared with that.

#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
mod probe;
#[cfg(target_os = "linux")]
mod veteran;

fn main() {
    #[cfg(target_os = "linux")]
    measures::report();
}
