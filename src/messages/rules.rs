//! The rules of a rally in words, as they are for one car.

use crate::dice::Seat;
use crate::dice::rally::{CarModel, CarRules, Detour, Effect, Part};

pub fn part_rule(part: Part) -> String {
    format!("{}: {}", part.name(), part.rule())
}

pub fn rival_part_rule(part: Part) -> String {
    format!("{}: {}", part.name(), part.rival_rule())
}

pub fn part_names(parts: &[Part]) -> String {
    let names: Vec<_> = parts.iter().map(|part| part.name()).collect();
    if names.is_empty() { "No parts".to_owned() } else { names.join(", ") }
}

/// The rules of the rally, as they are for the car in this seat.
pub fn rally_rules(cars: &[CarRules; 2], seat: Seat) -> Vec<String> {
    let car = &cars[seat];
    let CarRules { start_shifts, max_shifts, .. } = car;
    vec![
        "The cars take turns. The first car to reach the last spot wins at once.".to_owned(),
        move_rule(car),
        format!("{} You start with {start_shifts}, and can hold {max_shifts}.", shift_rule(car)),
        format!("{} Any ramp or oil there counts.", shunt_rule(cars, seat)),
        slipstream_rule(car),
    ]
}

pub fn shift_rule(car: &CarRules) -> String {
    let change = match car.shift_range {
        1 => "one higher or one lower".to_owned(),
        range => format!("up to {range} higher or lower"),
    };
    format!("Keep the roll, or spend a shift to make it {change}.")
}

pub fn shunt_rule(cars: &[CarRules; 2], seat: Seat) -> String {
    if cars[seat.other()].model.has(Effect::IgnoresShunts) {
        return "Shunt: the other car cannot be shunted, but it may push you back to an earlier spot.".to_owned();
    }
    let car = &cars[seat];
    let place = if car.shunt_reach > 0 { "on or next to" } else { "on" };
    format!("Shunt: land {place} the other car to push it back {} spots.", car.shunt_distance)
}

pub fn slipstream_rule(car: &CarRules) -> String {
    let nearest = car.slipstream.start();
    let farthest = car.slipstream.end();
    format!("Slipstream: stop {nearest} to {farthest} spots behind the other car to gain a shift.")
}

pub fn car_rule(model: CarModel) -> String {
    format!("{}: {} {}", model.title(), model.strength(), model.weakness())
}

pub fn detour_rule(detour: Detour) -> String {
    format!("{}: {}", detour.title(), detour.rule())
}

/// As in `Truck with Tow hook, Nitro`. A saloon is not named.
pub fn car_with_parts(model: CarModel, parts: &[Part]) -> String {
    match (model, parts) {
        (CarModel::SALOON, _) => part_names(parts),
        (_, []) => model.title().to_owned(),
        _ => format!("{} with {}", model.title(), part_names(parts)),
    }
}

fn move_rule(car: &CarRules) -> String {
    let (paying, failing) =
        if car.model.has(Effect::EvenDoubles) { ("even", "odd") } else { ("odd", "even") };
    let loss = match car.double_loss {
        0 => String::new(),
        spots => format!(", less {spots} spots,"),
    };
    format!(
        "A regular move goes as many spots as you roll. Double or nothing goes twice as far{loss} on an \
         {paying} roll, and nowhere on an {failing} roll."
    )
}
