//! The choice of a part and a route, at the prompts.

use serde_json::json;

use super::{fields, introduce};
use crate::dice::rally::Part;
use crate::dice::season::{OFFERED, PickOdds, RouteChoice, Season};
use crate::error::Error;
use crate::messages::{self, whole_percent};
use crate::plain::console::{Console, Prompt};
use crate::plain::{dice, track};
use crate::setup::DiceSetup;
use crate::util::named::Named;
use crate::util::num::round;

pub fn pick(
    season: &Season,
    offer: [Part; OFFERED],
    console: &mut Console,
) -> Result<(Part, RouteChoice), Error> {
    if console.is_json() {
        print_json(season, offer, console)?;
    } else {
        describe(season, offer, console)?;
    }
    let mut route = RouteChoice::Main;
    let place = loop {
        match console.ask(&PickPrompt(route))? {
            Pick::Route(chosen) => route = chosen,
            Pick::Part(place) => break place,
        }
    };
    if !console.is_json() {
        let odds = PickOdds::new(season, offer);
        say_worth(offer, odds.worth_of_parts(route), console)?;
        let [main, detour] = odds.chances_of_routes(place).map(whole_percent);
        console
            .say(&format!("Your chance is {main} on the main road, and {detour} on the detour."))?;
    }
    Ok((offer[place], route))
}

fn print_json(season: &Season, offer: [Part; OFFERED], console: &mut Console) -> Result<(), Error> {
    let mut state = dice::state_of(&DiceSetup::season(season).game(season.race_seed()));
    for (name, value) in fields(season, season) {
        state[name] = value;
    }
    state["offer"] = Part::ids(&offer).into();
    state["detour"] = json!({
        "route": season.offered_detour().name(),
        "track": dice::track_json(&season.track_of(RouteChoice::Detour)),
    });
    Ok(writeln!(console.output, "{state}")?)
}

fn describe(season: &Season, offer: [Part; OFFERED], console: &mut Console) -> Result<(), Error> {
    let [main, detour] = RouteChoice::BOTH.map(|route| track::jump_list(&season.track_of(route)));
    introduce(season, console)?;
    console.say(&format!("The track: {main}"))?;
    console.say(&format!("The detour is {}", messages::detour_rule(season.offered_detour())))?;
    console.say(&format!("Its track: {detour}"))?;
    console.say("To take the detour, type \"detour\" before the part's number.")?;
    for (number, part) in (1..).zip(offer) {
        console.say(&format!("{number}={}", messages::part_rule(part)))?;
    }
    Ok(())
}

fn say_worth(
    offer: [Part; OFFERED],
    worth: [f64; OFFERED],
    console: &mut Console,
) -> Result<(), Error> {
    for (part, worth) in offer.into_iter().zip(worth) {
        let points = messages::points(worth);
        // A rival's habit may suit the part so well that the car is better off without it.
        let effect = match round(100.0 * worth) {
            ..0 => format!("takes {points} from"),
            _ => format!("adds {points} to"),
        };
        console.say(&format!("{} {effect} your chance in this race.", part.name()))?;
    }
    Ok(())
}

enum Pick {
    /// Its place in the offer, from 0.
    Part(usize),
    Route(RouteChoice),
}

/// Holds the route that a part would be picked with.
struct PickPrompt(RouteChoice);

impl Prompt for PickPrompt {
    type Answer = Pick;

    fn text(&self) -> String {
        match self.0 {
            RouteChoice::Main => "Which part? ".to_owned(),
            RouteChoice::Detour => {
                "Which part for the detour (or \"main\" for the main road)? ".to_owned()
            }
        }
    }

    fn keyword(&self, word: &str) -> Option<Pick> {
        match &*word.to_ascii_lowercase() {
            "main" => Some(Pick::Route(RouteChoice::Main)),
            "detour" => Some(Pick::Route(RouteChoice::Detour)),
            _ => None,
        }
    }

    fn check(&self, number: Option<i64>) -> Result<Pick, String> {
        let found = (1..).zip(0..OFFERED).find(|&(typed, _)| Some(typed) == number);
        let refusal = "is not a part on offer. Enter 1, 2 or 3.";
        found.map(|(_, place)| Pick::Part(place)).ok_or(refusal.to_owned())
    }
}
