//! The message that challenges a friend to beat a run.

use crate::highway::recording::Recording;
use crate::highway::{Road, RunResult};
use crate::messages;
use crate::tui::screens::prelude::*;
use crate::tui::session::Effect;

/// What to say once a challenge has been offered to the clipboard.
pub fn copied(session: &Session) -> &'static str {
    if session.launch.is_in_tmux {
        "To copy, tmux needs: set -s set-clipboard on"
    } else {
        "Challenge copied if possible, and printed on exit"
    }
}

pub fn share(recording: &Recording, result: RunResult, session: &mut Session) {
    let (name, figure) = (&recording.settings.name, messages::result(result));
    let feat = match (&recording.road, result) {
        (Road::Stage(stage), RunResult::Time(time)) => {
            let medal = stage.medal(time).map(|medal| format!(", for {}", medal.name()));
            format!("drove {} in {figure}{}", stage.title, medal.unwrap_or_default())
        }
        (Road::Stage(stage), _) => format!("did not finish {}", stage.title),
        _ => format!("scored {figure} on the highway"),
    };
    let message =
        format!("{name} {feat}. Can you beat that?\nracegame challenge {}", recording.to_code());
    session.effects.push(Effect::Copy(message));
}
