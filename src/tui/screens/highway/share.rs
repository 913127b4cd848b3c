//! The message that challenges a friend to beat a run.

use std::cmp::Ordering;

use super::run::Ghost;
use crate::challenge::Challenge;
use crate::highway::recording::Recording;
use crate::highway::{Road, RunResult};
use crate::messages;
use crate::messages::share::Draft;
use crate::tui::config::Config;

/// The player's own run goes out under the name that they have chosen.
pub fn of_own_run(
    recording: &Recording,
    result: RunResult,
    challenger: Option<&Ghost>,
    config: &Config,
) -> Draft {
    let recording = recording.clone();
    // The run that was raced may be the player's own, under the login name.
    let challenger = challenger.filter(|ghost| !config.is_login(&ghost.name)).cloned();
    Draft::new(move |sender| {
        let mut recording = recording.clone();
        recording.settings.name = sender.name.to_string();
        message(recording, result, challenger.as_ref())
    })
}

/// A replay may be the player's own run under the login name, or anyone else's.
pub fn of_replay(recording: &Recording, result: RunResult, config: &Config) -> Draft {
    if config.is_login(&recording.settings.name) {
        of_own_run(recording, result, None, config)
    } else {
        Draft::Ready(message(recording.clone(), result, None))
    }
}

fn message(recording: Recording, result: RunResult, challenger: Option<&Ghost>) -> String {
    let name = &recording.settings.name;
    let figure = messages::result(result);
    let feat = match (&recording.road, result) {
        (Road::Stage(stage), RunResult::Time(time)) => {
            let medal = stage.medal(time).map(|medal| format!(", for {}", medal.name()));
            format!("drove {} in {figure}{}", stage.title, medal.unwrap_or_default())
        }
        (Road::Stage(stage), _) => format!("did not finish {}", stage.title),
        (Road::Classic { .. } | Road::Daily(_), _) => format!("scored {figure} on the highway"),
    };
    let reply = challenger.map(|Ghost { name, result, .. }| {
        format!(", against {name}'s {}", messages::result(*result))
    });
    let ending = match challenger.map(|ghost| (result.against(ghost.result), &ghost.name)) {
        Some((Ordering::Less, friend)) => format!("You won, {friend}!"),
        Some((Ordering::Equal, _)) => "It's a tie.".to_owned(),
        Some((Ordering::Greater, _)) | None => "Can you beat that?".to_owned(),
    };
    let words = format!("{name} {feat}{}. {ending}", reply.unwrap_or_default());
    format!("{words}\n{}", Challenge::Drive(recording).to_command())
}
