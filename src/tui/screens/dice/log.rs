//! The move log.

use super::board::jump_mark;
use super::scene::Scene;
use crate::dice::{Event, Move, Outcome, Step};
use crate::messages;
use crate::tui::widgets::prelude::*;

/// The width from which there is room for the numbers of the rounds.
const NUMBERED_WIDTH: u16 = 30;

/// Until a car has moved, the log introduces the race.
pub fn is_intro(scene: &Scene) -> bool {
    scene.seen.iter().all(|event| matches!(event.step, Step::Roll { .. }))
}

/// A line or two for each event that the player has seen, and what the rival says.
pub fn lines(scene: &Scene, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let (contest, character) = (scene.contest, scene.racers[1].rival.map(Character::of));
    let says = |character: &Character, words: &str| {
        wrap(&format!("{}: \"{words}\"", character.name()), width, character.color)
    };
    if is_intro(scene) {
        let goal =
            wrap(&format!("First to spot {} wins.", contest.track.length()), width, theme.text);
        return match character {
            Some(character) => {
                [says(character, &character.before), wrap(&character.habit(), width, theme.muted)]
                    .concat()
            }
            None => [
                goal,
                wrap(
                    "Double or nothing goes twice an odd roll, and nowhere on an even one.",
                    width,
                    theme.muted,
                ),
            ]
            .concat(),
        };
    }
    let margin = if width >= NUMBERED_WIDTH { 3 } else { 0 };
    let (mut lines, mut round, mut face) = (Vec::new(), 0, 0);
    let mut number = String::new();
    for &Event { seat, step } in scene.seen {
        let racer = &scene.racers[seat];
        let color = match step {
            Step::Roll { roll, .. } => {
                face = roll;
                if seat == 0 {
                    round += 1;
                    number = round.to_string();
                }
                continue;
            }
            Step::Shift { face: shifted, .. } => {
                face = shifted;
                racer.color
            }
            Step::Jump { from, to } => jump_mark([from, to], theme).1,
            Step::Shunted { .. } | Step::Slipstream => theme.accent,
            Step::Drive { .. } => racer.color,
        };
        let sentence =
            messages::step(racer.name, step).unwrap_or_default().replace(" 1 spaces", " 1 space");
        let mut parts = wrap(&sentence, width - margin, color);
        let reason = format!(" (die: {face})").fg(theme.muted);
        if let (Step::Drive { choice: Move::Double, .. }, Some(last)) = (step, parts.last_mut())
            && last.width() + reason.width() <= (width - margin).into()
        {
            last.push_span(reason);
        }
        for mut line in parts {
            if margin > 0 {
                line.spans
                    .insert(0, format!("{:>2} ", std::mem::take(&mut number)).fg(theme.muted));
            }
            lines.push(line);
        }
    }
    match character.zip(contest.outcome()) {
        Some((character, Outcome::Win)) => lines.extend(says(character, &character.when_beaten)),
        Some((character, Outcome::Loss)) => lines.extend(says(character, &character.when_ahead)),
        _ => {}
    }
    lines
}
