//! A dice race as a drawing, and in words.

use super::console::View;
use crate::dice::rally::CarModel;
use crate::dice::{Game, Move, Play, Question, QuestionKind, RaceCar, Seat, Step, Track};
use crate::messages;
use crate::setup::Players;

/// Both cars, the tildes under them, and any jumps.
pub fn drawing(game: &Game, view: View) -> Vec<String> {
    let track = game.track();
    let mut lines = Vec::new();
    for seat in Seat::BOTH {
        let position = game.standing().positions[seat];
        let mut car = RaceCar::new(seat.number());
        car.set_position(position);
        let indent = if view == View::AlignedDrawing { position as usize } else { 0 };
        lines.push(format!("{:indent$}{car}", ""));
    }
    lines.push("~".repeat(track.length() as usize + usize::from(RaceCar::WIDTH)));
    if track.has_jumps() {
        lines.extend([jump_marks(track), jump_list(track)]);
    }
    lines
}

/// A mark under the place of a car's nose on each jump.
fn jump_marks(track: &Track) -> String {
    let mut marks = String::new();
    for [start, end] in track.jumps() {
        let column = start as usize + usize::from(RaceCar::WIDTH) - 1;
        marks = format!("{marks:column$}{}", if end > start { '/' } else { '@' });
    }
    marks
}

pub fn jump_list(track: &Track) -> String {
    let (ramps, oil): (Vec<_>, Vec<_>) = track.jumps().partition(|[start, end]| end > start);
    let mut lists = Vec::new();
    for (title, jumps) in [("/ ramps", ramps), ("@ oil", oil)] {
        let jumps: Vec<_> = jumps.iter().map(|[start, end]| format!("{start} to {end}")).collect();
        if !jumps.is_empty() {
            lists.push(format!("{title}: {}", jumps.join(", ")));
        }
    }
    lists.join("; ")
}

/// A line for the detour, for each car that is not a saloon, and for each car that has parts.
pub fn special_rules(game: &Game, players: Players) -> Vec<String> {
    let Some(rules) = game.rules().rally() else {
        return Vec::new();
    };
    let mut lines = Vec::from_iter(rules.cars[Seat::One].detour.map(messages::detour_rule));
    for (seat, car) in Seat::BOTH.into_iter().zip(&rules.cars) {
        let owner = messages::possessive(players.driver(seat));
        if car.model != CarModel::SALOON {
            lines.push(format!("{owner} car: {}", car.model.title()));
        }
        if !car.parts.is_empty() {
            lines.push(format!("{owner} parts: {}", messages::part_names(&car.parts)));
        }
    }
    lines
}

/// The positions, and the jumps that those who choose can land on. `other` drives car 2.
pub fn describe(game: &Game, players: Players, other: &str) -> Vec<String> {
    let length = game.track().length();
    let [first, second] = game.standing().positions;
    let mut lines = vec![match players {
        Players::One => format!("You are on {first} of {length}, and the computer is on {second}."),
        Players::Distant => format!("You are on {first} of {length}, and {other} is on {second}."),
        Players::Two => format!("Player 1 is on {first} of {length}, and Player 2 is on {second}."),
    }];
    // In a classic race, two players both choose from here.
    let do_both_choose = players == Players::Two && game.rules().rally().is_none();
    let is_choosing = |&seat: &Seat| {
        players.is_at_keyboard(seat)
            && game.question().is_some_and(|question| question.seat == seat || do_both_choose)
    };
    for seat in Seat::BOTH.into_iter().filter(is_choosing) {
        for (choice, name) in Move::ALL.into_iter().zip(["A regular move", "Double or nothing"]) {
            let jumps = jumps_in_reach(game, seat, choice);
            if !jumps.is_empty() {
                let address = messages::address(players, seat);
                lines.push(format!("{address}{name} can land on {}.", jumps.join(", or ")));
            }
        }
    }
    lines
}

fn jumps_in_reach(game: &Game, seat: Seat, choice: Move) -> Vec<String> {
    let rules = game.rules();
    let events: Vec<_> = rules
        .rolls(seat, choice)
        .flat_map(|roll| rules.events(game.standing(), seat, roll.kept()))
        .collect();
    let is_taken = |&[from, to]: &[u32; 2]| {
        events.iter().any(|event| event.seat == seat && event.step == Step::Jump { from, to })
    };
    game.track().jumps().filter(is_taken).map(describe_jump).collect()
}

fn describe_jump([start, end]: [u32; 2]) -> String {
    if end > start {
        format!("a ramp from {start} to {end}")
    } else {
        format!("oil from {start} back to {end}")
    }
}

/// What each face that may be played would do.
pub fn describe_faces(game: &Game) -> Vec<String> {
    let Some(Question { seat, kind: QuestionKind::Face(roll) }) = game.question() else {
        return Vec::new();
    };
    let line = |play: Play| {
        let mut events = game.rules().events(game.standing(), seat, play);
        events.retain(|event| !matches!(event.step, Step::Shift { .. }));
        let sentences = events.iter().filter_map(|event| {
            messages::step(if event.seat == seat { "You" } else { "The other car" }, event.step)
        });
        format!("With {}: {}.", play.face, sentences.collect::<Vec<_>>().join(". "))
    };
    game.rules().plays(game.standing(), seat, roll).into_iter().map(line).collect()
}
