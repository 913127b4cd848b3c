//! What is printed once the terminal is back to normal.

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::error::print_error;

/// How long a stalled terminal may hold up the exit.
const TIMEOUT: Duration = Duration::from_millis(300);

/// What was copied is printed too, since not every terminal lets programs set the clipboard.
pub fn print(copied: Vec<String>, notices: Vec<String>) {
    let (done, is_done) = mpsc::channel::<()>();
    _ = thread::Builder::new().spawn(move || {
        for message in copied {
            _ = writeln!(io::stdout(), "{message}");
        }
        notices.iter().for_each(print_error);
        drop(done);
    });
    _ = is_done.recv_timeout(TIMEOUT);
}
