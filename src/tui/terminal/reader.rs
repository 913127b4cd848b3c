//! The thread that reads the keyboard and the mouse.
//!
//! `event::poll` blocks past its time-out on a partial escape sequence, which
//! would freeze the game. So this thread does the blocking, and the loop keeps time.

use std::sync::mpsc::SyncSender;
use std::time::Instant;

use crossterm::event::{self, Event as Input, MouseButton, MouseEventKind};

use super::event::{Event, Message};

pub fn run(sender: &SyncSender<Message>) {
    loop {
        let message = match event::read() {
            Ok(Input::Key(key)) => Message::Key(key, Instant::now()),
            Ok(Input::Mouse(mouse)) => Message::Event(match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Event::Click((mouse.column, mouse.row).into())
                }
                MouseEventKind::ScrollUp => Event::Wheel(-1),
                MouseEventKind::ScrollDown => Event::Wheel(1),
                _ => continue,
            }),
            Ok(Input::Paste(text)) => Message::Event(Event::Paste(text)),
            Ok(Input::FocusLost) => Message::Event(Event::Away),
            Ok(Input::FocusGained) => Message::Event(Event::FocusGained),
            // On Unix the signal thread reports this.
            Ok(Input::Resize(..)) if cfg!(windows) => Message::Resized,
            Ok(_) => continue,
            Err(error) => {
                let _ = sender.send(Message::Failed(error));
                return;
            }
        };
        if sender.send(message).is_err() {
            return;
        }
    }
}
