//! The thread that reads the keyboard.
//!
//! `event::poll` blocks past its time-out on a partial escape sequence, which
//! would freeze the game. So this thread does the blocking, and the loop keeps time.

use std::sync::mpsc::SyncSender;
use std::time::Instant;

use crossterm::event::{self, Event as Input, KeyCode, KeyModifiers};

use super::event::{Event, Message};
use super::sequences::Sequences;

pub fn run(sender: &SyncSender<Message>) {
    let mut sequences = Sequences::default();
    let mut last_key = Instant::now();
    loop {
        let message = match event::read() {
            // Windows reports the release of each key as well.
            Ok(Input::Key(key)) if key.is_release() => None,
            Ok(Input::Key(key))
                if key.code == KeyCode::Char('z') && key.modifiers == KeyModifiers::CONTROL =>
            {
                Some(Message::SuspendKey)
            }
            Ok(Input::Key(key)) => {
                let gap = std::mem::replace(&mut last_key, Instant::now()).elapsed();
                sequences.read(key, gap).map(Message::Event)
            }
            Ok(Input::FocusLost) => Some(Message::Event(Event::Away)),
            // On Unix the signal thread reports this.
            Ok(Input::Resize(..)) => cfg!(windows).then_some(Message::Resized),
            Ok(Input::Paste(_) | Input::Mouse(_) | Input::FocusGained) => None,
            Err(error) => {
                let _ = sender.send(Message::Failed(error));
                return;
            }
        };
        if message.is_some_and(|message| sender.send(message).is_err()) {
            return;
        }
    }
}
