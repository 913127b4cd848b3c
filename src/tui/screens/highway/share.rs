//! The message that challenges a friend to beat a run.

use std::cmp::Ordering;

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
    let ending = match challenger.map(|ghost| (result.against(ghost.result), &ghost.name)) {
        Some((Ordering::Less, friend)) => format!("You won, {friend}!"),
        Some((Ordering::Equal, _)) => "It's a tie.".to_owned(),
        Some((Ordering::Greater, _)) | None => "Can you beat that?".to_owned(),
    };
    format!(
        "{name} {feat}{}. {ending}\nracegame challenge {}",
        reply.unwrap_or_default(),
        recording.to_code()
    )
}
