//! Signals, job control and hang-ups.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::sync::mpsc::SyncSender;
use std::thread;

use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcgetpgrp, tcgetwinsize};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::raise;

use super::event::{Event, Message};
use super::modes;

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
        signals.forever().try_for_each(|signal| signal_sender.send(message(signal)))
    })?;

    // Not every process on a closed terminal gets SIGHUP, and crossterm spins on one.
    let sender = sender.clone();
    thread::Builder::new()
        .spawn(move || wait_for_hang_up() && sender.send(message(SIGHUP)).is_ok())?;
    Ok(())
}

/// Returns false where the system cannot tell.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0].revents().contains(PollFlags::HUP)
}

fn message(signal: i32) -> Message {
    match signal {
        SIGWINCH => Message::Resized,
        SIGTSTP => Message::SuspendSignal,
        SIGCONT => Message::Continued,
        _ => Message::Event(Event::Signal(signal.try_into().unwrap_or(0))),
    }
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Stops with SIGSTOP, because SIGTSTP would only come back to our own handler.
pub fn suspend() -> io::Result<()> {
    modes::leave();
    raise(SIGSTOP)
}

/// Does what Ctrl-Z does in cooked mode: stops us, and any script that waits for us.
pub fn suspend_job() -> io::Result<()> {
    modes::leave();
    // Under `ssh -t` or `xterm -e` there is no shell to wake us, so we go straight on.
    let is_a_job = tcgetpgrp(io::stdin()) == Ok(getpgrp()) && getsid(None) != Ok(getpgrp());
    if is_a_job { Ok(kill_current_process_group(Signal::STOP)?) } else { raise(SIGCONT) }
}
