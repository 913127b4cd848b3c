//! Signals, job control and hang-ups.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::sync::mpsc::SyncSender;
use std::thread;

use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::{tcgetpgrp, tcgetwinsize};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::raise;

use super::{Event, Message, Terminal, modes};

/// Not `Stdout`, whose line buffer may cut a frame into several writes.
pub fn output() -> io::Result<Box<dyn io::Write>> {
    Ok(Box::new(File::from(io::stdout().as_fd().try_clone_to_owned()?)))
}

/// Not crossterm's `size`, which starts `tput` when a terminal claims to be 0x0.
pub fn size() -> Size {
    tcgetwinsize(io::stdout()).map_or(Size::ZERO, |size| Size::new(size.ws_col, size.ws_row))
}

/// Starts the threads that report signals and the closing of the terminal.
pub fn watch(sender: &SyncSender<Message>) -> io::Result<()> {
    // crossterm also reports SIGWINCH, but not while it waits inside an escape sequence.
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let signal_sender = sender.clone();
    thread::Builder::new().spawn(move || {
        signals.forever().try_for_each(|signal| signal_sender.send(Message::Signal(signal)))
    })?;

    // Not every process on a closed terminal gets SIGHUP, and crossterm spins on one.
    let sender = sender.clone();
    thread::Builder::new()
        .spawn(move || wait_for_hang_up() && sender.send(Message::Signal(SIGHUP)).is_ok())?;
    Ok(())
}

/// Returns false where the system cannot tell.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0].revents().contains(PollFlags::HUP)
}

/// Does what Ctrl-Z does in cooked mode: stops us, and any script that waits for us.
pub fn suspend_job() -> io::Result<()> {
    modes::leave();
    // SIGSTOP, because SIGTSTP would only come back to our own handler.
    if tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
        Ok(kill_current_process_group(Signal::STOP)?)
    } else {
        raise(SIGSTOP)
    }
}

impl Terminal {
    pub(super) fn on_signal(&mut self, signal: i32) -> io::Result<Event> {
        Ok(match signal {
            SIGWINCH => self.measure(),
            SIGTSTP => {
                modes::leave();
                raise(SIGSTOP)?;
                Event::Away
            }
            SIGCONT => {
                modes::enter()?;
                self.measure();
                Event::Away
            }
            _ => Event::Signal(u8::try_from(signal).map_err(io::Error::other)?),
        })
    }
}
