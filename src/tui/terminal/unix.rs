//! Writing without waiting, signals, job control and hang-ups.

use std::io::{self, IsTerminal};
use std::os::fd::BorrowedFd;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{self, SigSet};
use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{QueueSelector, tcflush, tcgetpgrp, tcgetwinsize};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTTIN, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::raise;

use super::ThreadWork;
use super::event::{Message, TerminalEvent};

/// Whether SIGTSTP has come, and no SIGCONT since.
static IS_ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);
/// Whether a `JobChanged` message has been sent, and not yet acted on.
static IS_REPORTED: AtomicBool = AtomicBool::new(false);

/// Writes what the terminal takes within `timeout`, and returns how much that was.
pub fn write(bytes: &[u8], timeout: Duration) -> io::Result<usize> {
    let stdout = io::stdout();
    let start = Instant::now();
    let mut taken = 0;
    loop {
        // The shell shares this flag, so it is set for the one call only.
        ioctl_fionbio(&stdout, true)?;
        let result = rustix::io::write(&stdout, &bytes[taken..]);
        ioctl_fionbio(&stdout, false)?;
        match result {
            Err(Errno::AGAIN | Errno::INTR) => {}
            result => taken += result?,
        }
        match timeout.checked_sub(start.elapsed()).map(Timespec::try_from) {
            Some(Ok(left)) if taken < bytes.len() => {
                let _ = poll(&mut [PollFd::new(&stdout, PollFlags::OUT)], Some(&left));
            }
            _ => return Ok(taken),
        }
    }
}

pub fn drop_queued_output() {
    if !is_in_background() {
        let _ = tcflush(io::stdout(), QueueSelector::OFlush);
    }
}

/// crossterm's `size` is not used, because it may start `tput`.
pub fn size() -> Size {
    tcgetwinsize(io::stdout()).map_or(Size::ZERO, |size| Size::new(size.ws_col, size.ws_row))
}

/// Catches the signals. Returns the work of the threads that report signals and a closed terminal.
/// No other thread may be running yet.
pub fn watch(sender: &SyncSender<Message>) -> io::Result<Vec<ThreadWork>> {
    let job_control = watch_job_control(sender.clone())?;
    // crossterm also reports SIGWINCH, but not while it waits inside an escape sequence. Without
    // handlers, SIGTTIN would stop a background job before it could act on a `kill`, and the BSDs
    // would discard SIGCONT.
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGWINCH, SIGCONT])?;
    let signal_sender = sender.clone();
    let signals = Box::new(move || {
        _ = signals.forever().filter_map(message).try_for_each(|report| signal_sender.send(report));
    });

    // Not every process on a closed terminal gets SIGHUP, and crossterm spins on one.
    let sender = sender.clone();
    let hang_up = Box::new(move || _ = wait_for_hang_up().map(|message| sender.send(message)));
    Ok(vec![job_control, signals, hang_up])
}

/// Only the order of SIGTSTP and SIGCONT says whether to stop, and handlers can run out of order.
/// So all threads block both signals, and one thread receives them with `sigwait`.
fn watch_job_control(sender: SyncSender<Message>) -> io::Result<ThreadWork> {
    let signals = SigSet::from_iter([signal::SIGTSTP, signal::SIGCONT]);
    signals.thread_block()?;
    Ok(Box::new(move || {
        while let Ok(received) = signals.wait() {
            IS_ASKED_TO_STOP.store(received == signal::SIGTSTP, Ordering::SeqCst);
            // One report covers all the signals that come before it is acted on.
            if !IS_REPORTED.swap(true, Ordering::SeqCst)
                && sender.send(Message::JobChanged).is_err()
            {
                break;
            }
        }
    }))
}

/// The terminal that keys come from. Standard input is a pipe in `pbpaste | racegame challenge -`.
fn keyboard() -> BorrowedFd<'static> {
    if io::stdin().is_terminal() { rustix::stdio::stdin() } else { rustix::stdio::stdout() }
}

/// Returns `None` where the system cannot tell.
fn wait_for_hang_up() -> Option<Message> {
    // Linux reports a hang-up even without this flag, but macOS does not.
    let mut watched = [PollFd::from_borrowed_fd(keyboard(), PollFlags::HUP)];
    while matches!(poll(&mut watched, None), Ok(0) | Err(Errno::INTR)) {}
    message(SIGHUP).filter(|_| watched[0].revents().contains(PollFlags::HUP))
}

fn message(signal: i32) -> Option<Message> {
    Some(match signal {
        SIGWINCH => Message::Resized,
        SIGTTIN | SIGCONT => return None,
        _ => Message::Event(TerminalEvent::Signal(signal.try_into().ok()?)),
    })
}

pub fn is_in_background() -> bool {
    tcgetpgrp(keyboard()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Stops if SIGTSTP asked for it, and no SIGCONT has come since.
pub fn stop_if_asked() -> io::Result<()> {
    // Stopping would cancel a SIGCONT that is on its way, so give that time to arrive.
    thread::sleep(Duration::from_millis(10));
    IS_REPORTED.store(false, Ordering::SeqCst);
    if IS_ASKED_TO_STOP.swap(false, Ordering::SeqCst) { stop() } else { Ok(()) }
}

/// Uses SIGSTOP, because the job-control thread would catch SIGTSTP.
pub fn stop() -> io::Result<()> {
    raise(SIGSTOP)
}

/// Does what Ctrl-Z does in cooked mode: stops us, and any script that waits for us.
pub fn stop_job() -> io::Result<()> {
    // Under `ssh -t` or `xterm -e` there is no shell to wake us, so we go straight on.
    let is_a_job = tcgetpgrp(keyboard()) == Ok(getpgrp()) && getsid(None) != Ok(getpgrp());
    if is_a_job { Ok(kill_current_process_group(Signal::STOP)?) } else { Ok(()) }
}
