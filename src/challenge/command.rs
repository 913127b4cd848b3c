//! Reads a message that has no code, and only the command for its game. A season is shared so, and
//! so was a rally in version 1.1.

use super::dice::SharedRally;
use super::{Challenge, ChallengeError, DiceChallenge, SharedGame};
use crate::dice::NamedTrack;
use crate::dice::rally::{CarRules, Part};
use crate::dice::season::League;
use crate::highway::recording::RecordingError;
use crate::rival::Rival;
use crate::util::calendar::FIRST_DAY;
use crate::util::named::Named;

/// The words that follow the last `racegame` of a rally or a season with options, in small letters.
fn arguments(text: &str) -> Option<Vec<String>> {
    // A mail program may have wrapped and quoted the line, and a chat may have joined the hyphens.
    let text = text.to_lowercase().replace(['—', '–'], "--");
    let words: Vec<_> = text
        .split(|c: char| c.is_whitespace() || "`>".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let is_start = |words: &[&str]| matches!(words, ["racegame", "rally" | "season", option] if option.starts_with("--"));
    let start = words.windows(3).rposition(is_start)?;
    Some(words[start + 1..].iter().map(|&word| word.to_owned()).collect())
}

pub fn is_in(text: &str) -> bool {
    arguments(text).is_some()
}

pub fn read(text: &str) -> Result<Challenge, ChallengeError> {
    let words = arguments(text).ok_or(RecordingError::NotFound)?;
    let value = |name: &str| Some(words.windows(2).find(|pair| pair[0] == name)?[1].as_str());
    if value("--track") == Some("file") {
        return Err(ChallengeError::TrackFile);
    }
    let challenge = match words[0].as_str() {
        "season" => season(value),
        _ => rally(value).map(|game| Challenge::Dice(DiceChallenge { game, attempt: None })),
    };
    Ok(challenge.ok_or(RecordingError::Damaged)?)
}

fn season<'a>(value: impl Fn(&str) -> Option<&'a str>) -> Option<Challenge> {
    let league = League::numbered(value("--league").unwrap_or("1").parse().ok()?)?;
    Some(Challenge::Season { league, seed: value("--seed")?.parse().ok()? })
}

fn rally<'a>(value: impl Fn(&str) -> Option<&'a str>) -> Option<SharedGame> {
    if let Some(date) = value("--date") {
        return date.parse().ok().filter(|&day| day >= FIRST_DAY).map(SharedGame::DailyRally);
    }
    // The race of two players is offered against the strongest rival.
    let name = value("--rival").unwrap_or(Rival::Champion.driver());
    let rival = Rival::all().into_iter().find(|rival| rival.driver().eq_ignore_ascii_case(name))?;
    let track = match value("--track") {
        Some(name) => Some(NamedTrack::named(name)?.clone()),
        None => None,
    };
    let car = |option| {
        let ids: Vec<_> = value(option).into_iter().flat_map(|list| list.split(',')).collect();
        Some(CarRules::with(&Part::from_ids(&ids).ok()?))
    };
    let cars = [car("--parts")?, car("--rival-parts")?];
    Some(SharedGame::rally(SharedRally {
        seed: value("--seed")?.parse().ok()?,
        rival,
        track,
        cars,
    }))
}
