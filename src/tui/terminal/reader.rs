//! The thread that reads the keyboard and the mouse.
//!
//! `event::poll` blocks past its time-out on a partial escape sequence, which
//! would freeze the game. So this thread does the blocking, and the loop keeps time.
//!
//! crossterm's parser has faults that cannot be seen from here. After `ESC [ ?` it drops keys until
//! a `u` or a `c`, and after a bare `ESC [` until a letter. It takes what follows `ESC [ >` or
//! `ESC [ =` for keys. A paste that never ends swallows keys until the next paste.

use std::io;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event as Input, KeyEvent, MouseButton, MouseEventKind};

use super::event::{Message, TerminalEvent};
use crate::tui::input::typed_char;

/// Characters that come closer together than this belong to one burst. No finger is so quick.
const BURST_GAP: Duration = Duration::from_millis(if cfg!(windows) { 10 } else { 5 });
/// How long a lone character waits for a second. On Unix a paste comes in one piece, so the rest
/// of it has already arrived.
const FIRST_GAP: Duration = if cfg!(windows) { BURST_GAP } else { Duration::from_micros(50) };
/// Bounds the memory. A longer burst is reported in parts.
const MAX_BURST: usize = 1_000_000;

pub fn run(sender: &SyncSender<Message>) {
    let mut reader = Reader::default();
    loop {
        let message = reader.next_message().unwrap_or_else(Message::Failed);
        let has_failed = matches!(message, Message::Failed(_));
        if sender.send(message).is_err() || has_failed {
            return;
        }
    }
}

#[derive(Default)]
struct Reader {
    /// The input that ended the last burst.
    unreported: Option<Input>,
    last_char_time: Option<Instant>,
}

impl Reader {
    fn next_message(&mut self) -> io::Result<Message> {
        loop {
            let input = self.unreported.take().map_or_else(event::read, Ok)?;
            let event = match input {
                Input::Key(key) => {
                    let time = Instant::now();
                    return Ok(Message::Keys(self.read_burst(key)?, time));
                }
                Input::Mouse(mouse) => match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => {
                        TerminalEvent::Click((mouse.column, mouse.row).into())
                    }
                    MouseEventKind::ScrollUp => TerminalEvent::Wheel(-1),
                    MouseEventKind::ScrollDown => TerminalEvent::Wheel(1),
                    _ => continue,
                },
                Input::Paste(text) => TerminalEvent::Paste(text),
                Input::FocusLost => TerminalEvent::Away,
                Input::FocusGained => TerminalEvent::FocusGained,
                // On Unix the signal thread reports this.
                Input::Resize(..) if cfg!(windows) => return Ok(Message::Resized),
                Input::Resize(..) => continue,
            };
            return Ok(Message::Event(event));
        }
    }

    /// The key, and all the characters that come together with it.
    fn read_burst(&mut self, first: KeyEvent) -> io::Result<Vec<KeyEvent>> {
        let mut keys = vec![first];
        if typed_char(first).is_none() {
            return Ok(keys);
        }
        let follows_closely = self.last_char_time.is_some_and(|time| time.elapsed() < BURST_GAP);
        let mut gap = if follows_closely { BURST_GAP } else { FIRST_GAP };
        while keys.len() < MAX_BURST && event::poll(gap)? {
            match event::read()? {
                Input::Key(key) if key.is_release() || typed_char(key).is_some() => keys.push(key),
                other => {
                    self.unreported = Some(other);
                    break;
                }
            }
            gap = BURST_GAP;
        }
        self.last_char_time = Some(Instant::now());
        Ok(keys)
    }
}
