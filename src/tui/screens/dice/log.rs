//! The move log.

use super::board::JumpKind;
use super::scene::{Racer, Scene};
use crate::dice::{Move, Outcome, RaceEvent, Seat, Step};
use crate::messages;
use crate::tui::prelude::*;
use crate::tui::style::Character;
use crate::tui::widgets::wrap;

/// The width from which there is room for the numbers of the rounds.
const NUMBERED_WIDTH: u16 = 30;
const NUMBER_COLUMNS: u16 = 3;

/// Until a car has moved, the log introduces the race.
pub fn is_intro(scene: &Scene) -> bool {
    scene.seen.iter().all(|event| matches!(event.step, Step::Roll(_)))
}

pub fn lines(scene: &Scene, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let rival = scene.racers[Seat::Two].rival.map(Character::of);
    if is_intro(scene) {
        return intro(scene, rival, width, theme);
    }
    let mut lines = moves(scene, width, theme);
    match rival.zip(scene.game.outcome()) {
        Some((rival, Outcome::Win)) => lines.extend(remark(rival, &rival.when_beaten, width)),
        Some((rival, Outcome::Loss)) => lines.extend(remark(rival, &rival.when_ahead, width)),
        _ => {}
    }
    lines
}

fn intro(
    scene: &Scene,
    rival: Option<&Character>,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    const DOUBLE: &str = "Double or nothing goes twice an odd roll, and nowhere on an even one.";
    if let (Some(rival), Some(habit)) = (rival, &scene.habit) {
        return [remark(rival, &rival.before, width), wrap(habit, width, theme.muted)].concat();
    }
    let goal = format!("First to spot {} wins.", scene.game.track().length());
    [wrap(&goal, width, theme.text), wrap(DOUBLE, width, theme.muted)].concat()
}

fn remark(rival: &Character, words: &str, width: u16) -> Vec<Line<'static>> {
    wrap(&format!("{}: \"{words}\"", rival.name()), width, rival.color)
}

/// A line or two for each event that the player has seen.
fn moves(scene: &Scene, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let is_numbered = width >= NUMBERED_WIDTH;
    let text_width = if is_numbered { width - NUMBER_COLUMNS } else { width };
    let mut lines = Vec::new();
    let mut round = 0;
    // The number of a round stands only before its first line.
    let mut number = String::new();
    let mut face = 0;
    for &RaceEvent { seat, step } in scene.seen {
        match step {
            Step::Roll(roll) => face = roll.face,
            Step::Shift { face: shifted, .. } => face = shifted,
            _ => {}
        }
        if matches!(step, Step::Roll(_)) && seat == scene.seen[0].seat {
            round += 1;
            number = round.to_string();
        }
        for mut line in entry(step, face, &scene.racers[seat], text_width, theme) {
            if is_numbered {
                line.spans
                    .insert(0, format!("{:>2} ", std::mem::take(&mut number)).fg(theme.muted));
            }
            lines.push(line);
        }
    }
    lines
}

/// `face` is the one that the car plays in this turn.
fn entry(step: Step, face: u32, racer: &Racer, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let Some(sentence) = messages::step(&racer.name, step) else {
        return Vec::new();
    };
    let color = match step {
        Step::Jump { from, to } => JumpKind::of([from, to]).color(theme),
        Step::Roll(_) | Step::Shift { .. } | Step::Drive { .. } => racer.color,
        _ => theme.accent,
    };
    // The classic sentence has no singular, and only plain mode must keep that.
    let mut lines = wrap(&sentence.replace(" 1 spaces", " 1 space"), width, color);
    let reason = format!(" (die: {face})").fg(theme.muted);
    if let (Step::Drive { choice: Move::Double, .. }, Some(last)) = (step, lines.last_mut())
        && last.width() + reason.width() <= width.into()
    {
        last.push_span(reason);
    }
    lines
}
