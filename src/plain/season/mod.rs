//! A season at the prompts.

mod garage;

use serde_json::{Map, Value, json};

use super::console::{Console, Prompt};
use super::dice::{self, Reporter};
use super::saving::Saving;
use crate::dice::Outcome;
use crate::dice::rally::{CarModel, Part};
use crate::dice::season::{Season, SeasonState};
use crate::error::Error;
use crate::messages::share::{self, Symbols};
use crate::messages::{self, counted};
use crate::profile::counting::Uncounted;
use crate::profile::season::{SeasonOffer, SeasonProgress, SeasonRequest, Unfinished};
use crate::races::SeasonRace;
use crate::setup::{Players, Seeds};
use crate::util::named::Named;

pub fn play(
    request: SeasonRequest,
    mut seeds: Seeds,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<(), Error> {
    let SeasonOffer { unfinished, mut league } = request.resolve(&saving.records);
    let choice = match &unfinished {
        Some(unfinished) => console.ask(&ResumePrompt(unfinished))?,
        None => Resume::StartNew,
    };
    match (choice, unfinished) {
        (Resume::Keep, Some(Unfinished::Other(_))) => return console.say("That season is kept."),
        (Resume::Keep, _) => {}
        (Resume::StartNew, _) => {
            // Without stored records, no league has been won and every one is open.
            if saving.is_stored() && !request.is_open(league, &saving.records) {
                league = saving.records.season.highest_open_league();
                console.say(&format!("Win the {} league first.", league.name()))?;
            }
            let mut car = request.car.unwrap_or_default();
            if saving.is_stored() && !request.is_car_open(car, &saving.records) {
                console.say(&messages::locked_car(car, &saving.records))?;
                car = CarModel::SALOON;
            }
            saving.record([request.start(league, car, &mut seeds)]);
        }
    }
    while let Some(mut progress) = SeasonProgress::open(request.slot(), &saving.records) {
        let season = progress.season();
        match season.state() {
            SeasonState::Picking(offer) => {
                let (part, route) = garage::pick(&season, offer, console)?;
                saving.record([progress.pick(part, route)]);
                say_if_overtaken(progress.uncounted(&saving.records), console)?;
            }
            SeasonState::Racing => race(progress, console, saving)?,
            SeasonState::Won | SeasonState::Lost => {
                if let Some(car) = saving.records.season.newest_car().filter(|_| saving.is_stored())
                {
                    console.say(&format!("A new car is open, with --car {}.", car.name()))?;
                    console.say(&messages::car_rule(car))?;
                }
                return console.say(&share::season(
                    &season,
                    progress.saved().coached,
                    Symbols::Ascii,
                ));
            }
        }
    }
    Ok(())
}

fn say_if_overtaken(uncounted: Option<Uncounted>, console: &mut Console) -> Result<(), Error> {
    if let Some(reason @ Uncounted::OtherWindow) = uncounted {
        console.say(&format!("Did not count: {reason}"))?;
        console.say("The season goes on from where that window has left it.")?;
    }
    Ok(())
}

fn introduce(season: &Season, console: &mut Console) -> Result<(), Error> {
    let rival = season.rival();
    let lives =
        if season.lives() == 1 { "1 life".to_owned() } else { format!("{} lives", season.lives()) };
    let place = season.rivals_beaten() + 1;
    console.say(&format!(
        "\n{} league, rival {place} of 5. You have {lives}.",
        season.league.name()
    ))?;
    console.say(&format!("The computer is {}, who {}.", rival.driver(), season.habit().habit()))?;
    if season.league.car_of(rival) != CarModel::SALOON {
        let rule = messages::car_rule(season.league.car_of(rival));
        console.say(&format!("{} drives the {rule}", rival.driver()))?;
    }
    for part in season.league.parts_of(rival) {
        console.say(&format!("{} has {}", rival.driver(), messages::rival_part_rule(part)))?;
    }
    Ok(())
}

fn race(progress: SeasonProgress, console: &mut Console, saving: &mut Saving) -> Result<(), Error> {
    let season = &progress.season();
    if season.results().last() == Some(&Outcome::Loss) {
        introduce(season, console)?;
    }
    let mut reporter = Reporter::new(Players::One);
    reporter.extra_fields = fields(season, season);
    let race = dice::race(SeasonRace::plan(progress), &mut reporter, console, saving)?;
    let mut after = season.clone();
    after.add_result(race.contest.game.outcome().unwrap_or(Outcome::Loss));
    reporter.extra_fields = fields(season, &after);
    reporter.report(&race.contest, console)?;
    say_if_overtaken(race.kind.uncounted(&saving.records), console)
}

/// The season's own fields of JSON. In a race's last line, `after` has that race's result.
fn fields(season: &Season, after: &Season) -> Map<String, Value> {
    let result = match after.state() {
        SeasonState::Won => Some("won"),
        SeasonState::Lost => Some("lost"),
        SeasonState::Picking(_) | SeasonState::Racing => None,
    };
    let cars = season.rules().cars;
    let fields = [
        ("rival", json!(season.rival().driver())),
        ("lives", json!(after.lives())),
        ("parts", json!(cars.each_ref().map(|car| Part::ids(&car.parts)))),
        ("cars", json!(cars.each_ref().map(|car| car.model.name()))),
        ("route", json!(season.detour_of(season.route()).map(Named::name))),
        ("detour", Value::Null),
        ("offer", Value::Null),
        ("season", json!(result)),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

#[derive(Clone, Copy)]
enum Resume {
    Keep,
    StartNew,
}

struct ResumePrompt<'a>(&'a Unfinished);

impl Prompt for ResumePrompt<'_> {
    type Answer = Resume;

    fn text(&self) -> String {
        let season = self.0.season();
        let league = season.league.name();
        let beaten = counted(season.rivals_beaten(), "rival", "s");
        match self.0 {
            Unfinished::Wanted(_) => format!(
                "A {league} season is under way, with {beaten} beaten. 1=go on, 2=give it up? "
            ),
            Unfinished::Other(_) => format!(
                "Another season is under way: {league} league, seed {}, with {beaten} beaten. \
                1=keep it and stop, 2=give it up for the new one? ",
                season.seed
            ),
        }
    }

    fn check(&self, number: Option<i64>) -> Result<Resume, String> {
        match number {
            Some(1) => Ok(Resume::Keep),
            Some(2) => Ok(Resume::StartNew),
            _ => Err("is not an answer. Enter 1 to keep that season, or 2 to start a new one."
                .to_owned()),
        }
    }
}
