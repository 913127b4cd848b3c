//! The message that challenges a friend to beat a run.

use super::run::Ghost;
use crate::highway::recording::Recording;
use crate::highway::{Road, RunResult};
use crate::messages;

pub fn message(recording: &Recording, result: RunResult, challenger: Option<&Ghost>) -> String {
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
    format!(
        "{name} {feat}{}. Can you beat that?\nracegame challenge {}",
        reply.unwrap_or_default(),
        recording.to_code()
    )
}
