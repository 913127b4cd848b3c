//! The message that challenges a friend to beat a run.

use crate::highway::RunResult;
use crate::highway::recording::Recording;
use crate::plain::phrases;
use crate::tui::session::{Clipboard, Session};

/// What to say once a challenge has been offered to the clipboard.
pub fn copied(session: &Session) -> &'static str {
    if session.is_in_tmux {
        "To copy, tmux needs: set -s set-clipboard on"
    } else {
        "Challenge copied if possible, and printed on exit"
    }
}

pub fn share(recording: &Recording, result: RunResult, session: &mut Session) {
    let (name, figure) = (&recording.settings.name, phrases::result(result));
    let feat = match (recording.stage, result) {
        (Some(stage), RunResult::Time(time)) => {
            let medal = stage.medal(time).map(|medal| format!(", for {}", medal.name()));
            format!("drove {} in {figure}{}", stage.title, medal.unwrap_or_default())
        }
        (Some(stage), _) => format!("did not finish {}", stage.title),
        (None, _) => format!("scored {figure} on the highway"),
    };
    let message =
        format!("{name} {feat}. Can you beat that?\nracegame challenge {}", recording.to_word());
    session.clipboard = Clipboard { message: Some(message), is_due: true };
}
