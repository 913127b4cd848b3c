//! Reads the value of each option. The rules do the checking, and clap names the flag.

use std::sync::Arc;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;

use crate::dice::rally::{MAX_SHIFTS, Part, PartError};
use crate::dice::season::League;
use crate::dice::{Die, TRACK_LENGTH};
use crate::highway::tour::Stage;
use crate::highway::{SettingError, Settings};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::{calendar, text};

pub fn seed(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn die(word: &str) -> Result<Die, String> {
    let allowed = format!("use a whole number from 1 to {}, or -1 for random", Die::MAX_FIXED);
    let answer = text::whole_number(word).ok_or(&allowed)?;
    Die::from_answer(answer).map_err(|error| format!("{error}; {allowed}"))
}

pub fn position(word: &str) -> Result<u32, String> {
    word.parse().map_err(|_| {
        format!(
            "a position is a whole number from 0 to {}, or to the last spot of another track",
            TRACK_LENGTH - 1
        )
    })
}

pub fn lanes(word: &str) -> Result<usize, SettingError> {
    let lanes = word.parse().map_err(|_| SettingError::Lanes)?;
    Ok(Settings::default().with_lanes(lanes)?.lanes)
}

pub fn tick_length(word: &str) -> Result<f64, SettingError> {
    let seconds = word.parse().map_err(|_| SettingError::TickLength)?;
    Ok(Settings::default().with_tick_length(seconds)?.tick_length)
}

pub fn countdown(word: &str) -> Result<u32, SettingError> {
    let count = word.parse().map_err(|_| SettingError::Countdown)?;
    Ok(Settings::default().with_countdown(count)?.countdown)
}

pub fn probability(word: &str) -> Result<f64, SettingError> {
    Settings::probability(word.parse().map_err(|_| SettingError::Probability)?)
}

#[derive(Debug, Clone)]
pub enum StageChoice {
    Tour(Arc<Stage>),
    Random,
    RandomWithCorners,
    Daily,
}

pub fn stage(word: &str) -> Result<StageChoice, String> {
    let word = word.trim();
    let stages = Stage::tour();
    match &*word.to_ascii_lowercase() {
        "random" => return Ok(StageChoice::Random),
        "daily" => return Ok(StageChoice::Daily),
        _ => {}
    }
    let number = text::whole_number(word).and_then(|number| number.try_into().ok());
    let is_meant = |stage: &&Arc<Stage>| {
        Some(stage.number()) == number || stage.name.eq_ignore_ascii_case(word)
    };
    stages.iter().find(is_meant).cloned().map(StageChoice::Tour).ok_or_else(|| {
        let names: Vec<_> = stages.iter().map(|stage| &*stage.name).collect();
        format!(
            "a stage is a number from 1 to {}, or one of {}, random, daily",
            names.len(),
            names.join(", ")
        )
    })
}

pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::all().into_iter().map(T::name))
        .map(|name| T::named(&name).expect("clap has checked it"))
}

/// Accepts a driver's name or a habit's.
pub fn rival() -> impl TypedValueParser<Value = Rival> {
    let value = |rival: Rival| PossibleValue::new(rival.driver()).alias(rival.name());
    PossibleValuesParser::new(Rival::all().into_iter().map(value)).map(move |name| {
        Rival::all()
            .into_iter()
            .find(|&rival| value(rival).matches(&name, true))
            .expect("clap has checked it")
    })
}

pub fn shifts(word: &str) -> Result<[usize; 2], String> {
    let count = |word: &str| word.trim().parse().ok().filter(|&count| count <= MAX_SHIFTS);
    let counts = word.split_once(',').and_then(|(own, theirs)| Some([count(own)?, count(theirs)?]));
    counts.ok_or(format!("give two numbers from 0 to {MAX_SHIFTS}, as in 2,1"))
}

pub fn date(word: &str) -> Result<Date, String> {
    let today = calendar::today();
    match Date::strptime("%Y-%m-%d", word.trim()) {
        Ok(day) if day > today => {
            Err(format!("that day is in the future; today is {today} in UTC"))
        }
        Ok(day) if day >= calendar::FIRST_DAY => Ok(day),
        _ => Err(format!("give a real date from {} on, as in {today}", calendar::FIRST_DAY)),
    }
}

/// One value for clap, which would take a `Vec` for an option that is given many times.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct PartList(pub Vec<Part>);

pub fn parts(list: &str) -> Result<PartList, PartError> {
    let ids: Vec<_> = list.split(',').filter(|id| !id.trim().is_empty()).collect();
    Part::from_ids(&ids).map(PartList)
}

pub fn league(word: &str) -> Result<League, String> {
    let number = text::whole_number(word.trim()).and_then(|number| number.try_into().ok());
    number.and_then(League::numbered).or(League::named(word)).ok_or_else(|| {
        let names: Vec<_> = League::all().into_iter().map(League::name).collect();
        format!("a league is a number from 1 to {}, or one of {}", names.len(), names.join(", "))
    })
}
