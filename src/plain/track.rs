//! A dice track's jumps as a drawing, and a race in words.

use crate::dice::{Contest, Die, Move, Question, RaceCar, Track};
use crate::messages;
use crate::setup::Players;

fn describe_jump([start, end]: [u32; 2]) -> String {
    if end > start {
        format!("a ramp from {start} to {end}")
    } else {
        format!("oil from {start} back to {end}")
    }
}

/// A mark under the place of a car's nose on each jump, and then where they lead.
pub fn jump_lines(track: &Track) -> [String; 2] {
    let mut marks = String::new();
    for [start, end] in track.jumps() {
        let column = start as usize + usize::from(RaceCar::WIDTH) - 1;
        marks = format!("{marks:column$}{}", if end > start { '/' } else { '@' });
    }
    let list = |title: &str, is_ramp: bool| {
        let jumps = track.jumps().filter(|[start, end]| (end > start) == is_ramp);
        let jumps: Vec<_> = jumps.map(|[start, end]| format!("{start} to {end}")).collect();
        (!jumps.is_empty()).then(|| format!("{title}: {}", jumps.join(", ")))
    };
    [
        marks,
        [list("/ ramps", true), list("@ oil", false)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("; "),
    ]
}

/// The positions, and the jumps that those who choose can land on.
pub fn describe(race: &Contest, players: Players) -> Vec<String> {
    let (track, [first, second]) = (&race.track, race.standing().positions);
    let mut lines = vec![match players {
        Players::One => {
            format!("You are on {first} of {}, and the computer is on {second}.", track.length())
        }
        Players::Two => {
            format!("Player 1 is on {first} of {}, and Player 2 is on {second}.", track.length())
        }
    }];
    // In a classic race, two players both choose from here.
    let is_choosing = |seat| {
        race.question.is_some_and(|question| {
            question.seat == seat || players == Players::Two && !race.is_rally()
        })
    };
    for (seat, from) in
        [first, second].into_iter().enumerate().filter(|&(seat, _)| is_choosing(seat))
    {
        for (choice, name) in Move::ALL.into_iter().zip(["A regular move", "Double or nothing"]) {
            let is_reached = |&[start, _]: &[u32; 2]| {
                Die::RANDOM.faces().any(|roll| start > from && from + choice.spaces(roll) == start)
            };
            let jumps: Vec<_> = track.jumps().filter(is_reached).map(describe_jump).collect();
            if !jumps.is_empty() {
                lines.push(format!(
                    "{}{name} can land on {}.",
                    messages::address(players, seat),
                    jumps.join(", or ")
                ));
            }
        }
    }
    lines
}

/// What each face that may be played would do.
pub fn describe_faces(race: &Contest) -> Vec<String> {
    let Some(question @ Question { seat, roll: Some((choice, _)) }) = race.question else {
        return Vec::new();
    };
    let line = |face| {
        let events = race.preview(seat, choice, face).into_iter();
        let steps = events.filter_map(|event| {
            messages::step(if event.seat == seat { "You" } else { "The other car" }, event.step)
        });
        format!("With {face}: {}.", steps.collect::<Vec<_>>().join(". "))
    };
    question.options().into_iter().map(line).collect()
}
