//! The help pages, from `assets/help.toml`.

use serde::Deserialize;

use crate::dice::Seat;
use crate::dice::rally::{CarModel, CarRules, Part};
use crate::messages;
use crate::setup::DiceSetup;
use crate::tui::input::{Keymap, LEFT_RIGHT, UP_DOWN};
use crate::tui::prelude::*;
use crate::tui::screen::Transition;
use crate::tui::style::Camera;
use crate::tui::widgets::page::Entry;
use crate::util::toml;

pub const PARTS: Hint = Hint::new(&[Action::Inspect], "parts");

#[derive(Deserialize)]
struct Topic {
    name: String,
    points: Vec<String>,
}

pub fn topic(name: &'static str, keymap: &Keymap) -> Vec<Entry> {
    driving(name, keymap, Camera::Side)
}

pub fn rally(cars: &[CarRules; 2], keymap: &Keymap) -> Vec<Entry> {
    let mut entries = topic("The rally", keymap);
    entries.splice(1..1, messages::rally_rules(cars, Seat::One).into_iter().map(Entry::Point));
    entries
}

/// Opens the page of both cars' parts, if they have any.
pub fn show_parts(setup: &DiceSetup) -> Option<Transition> {
    setup.has_special_rules().then(|| Transition::Show("Parts", parts(setup)))
}

/// What the detour, the cars and their parts do.
pub fn parts(setup: &DiceSetup) -> Vec<Entry> {
    let list = |seat: Seat| {
        let car = &setup.cars[seat];
        let heading = format!("{} car", messages::possessive(&setup.name(seat)));
        let rule = [messages::part_rule, messages::rival_part_rule][seat];
        let mut entries = part_list(heading, &car.parts, rule);
        if car.model != CarModel::SALOON {
            entries.insert(1, Entry::Text(messages::car_rule(car.model)));
        }
        entries
    };
    let detour = setup.detour().map(|detour| Entry::Text(messages::detour_rule(detour)));
    detour.into_iter().chain(Seat::BOTH.map(list).concat()).collect()
}

pub fn part_list(heading: String, parts: &[Part], rule: fn(Part) -> String) -> Vec<Entry> {
    let mut entries = vec![Entry::Heading(heading)];
    entries.extend(parts.iter().map(|&part| Entry::Point(rule(part))));
    entries.extend(parts.is_empty().then(|| Entry::Text("No parts".to_owned())));
    entries
}

/// A topic that names the driving keys, which depend on the camera.
pub fn driving(name: &'static str, keymap: &Keymap, camera: Camera) -> Vec<Entry> {
    let topics: Vec<Topic> = toml::asset_list(include_str!("../../../assets/help.toml"));
    let topic = topics.into_iter().find(|topic| topic.name == name).expect("a topic's name");
    let points = topic.points.iter().map(|point| Entry::Point(name_keys(point, keymap, camera)));
    [Entry::Heading(name.into())].into_iter().chain(points).collect()
}

/// Puts the keys in place of the names in braces.
pub fn name_keys(text: &str, keymap: &Keymap, camera: Camera) -> String {
    let (lanes, [brake, throttle]) = match camera {
        Camera::Side => (UP_DOWN, [Action::Left, Action::Right]),
        Camera::Chase => (LEFT_RIGHT, [Action::Down, Action::Up]),
    };
    let actions = Action::BINDABLE.map(|bindable| (bindable.action, bindable.name));
    let named = actions.into_iter().chain([(brake, "brake"), (throttle, "throttle")]);
    named.fold(text.replace("{lanes}", &keymap.label(lanes)), |text, (action, name)| {
        text.replace(&format!("{{{name}}}"), &keymap.name(action))
    })
}
