//! A season at the prompts.

use serde_json::{Map, Value, json};

use super::console::{Console, Prompt};
use super::dice::{self, Reporter};
use super::saving::Saving;
use super::track;
use crate::dice::rally::Part;
use crate::dice::season::{League, OFFERED, Season, SeasonState};
use crate::dice::{Outcome, Seat};
use crate::error::Error;
use crate::messages::share::{self, Symbols};
use crate::messages::{self, counted};
use crate::profile::records::{GameResult, SavedSeason, SeasonSlot};
use crate::profile::season_stakes::SeasonStakes;
use crate::setup::{DiceSetup, Players, Seeds};
use crate::util::named::Named;
use crate::util::num::round;

/// What the command line asks for.
#[derive(Debug)]
pub struct SeasonStart {
    pub league: Option<League>,
    pub seeds: Seeds,
}

pub fn play(
    mut start: SeasonStart,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<(), Error> {
    let slot = SeasonSlot::of(start.seeds.is_fixed());
    begin(&mut start, slot, console, saving)?;
    while let Some(mut stakes) = SeasonStakes::open(slot, &saving.records) {
        let season = stakes.season();
        match season.state() {
            SeasonState::Picking(offer) => {
                let part = pick(&season, offer, console)?;
                saving.record([stakes.pick(part)]);
            }
            SeasonState::Racing => race(&season, &mut start.seeds, console, saving)?,
            SeasonState::Won | SeasonState::Lost => {
                return console.say(&share::season(&season, stakes.now.coached, Symbols::Ascii));
            }
        }
    }
    Ok(())
}

/// Starts a new season, unless a stored one is under way and the player wants to go on with it.
fn begin(
    start: &mut SeasonStart,
    slot: SeasonSlot,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<(), Error> {
    let record = &saving.records.season;
    let under_way = record.saved(slot).map(SavedSeason::season).filter(|season| !season.is_over());
    if let Some(season) = under_way
        && console.ask(&ResumePrompt(season))?
    {
        return Ok(());
    }
    let highest = record.highest_open_league();
    let mut league = start.league.unwrap_or(highest);
    if league > highest && saving.is_stored() && slot == SeasonSlot::Current {
        console.say(&format!("Win the {} league first.", highest.name()))?;
        league = highest;
    }
    saving.record([GameResult::SeasonStarted(
        slot,
        SavedSeason::new(start.seeds.draw(), league).into(),
    )]);
    Ok(())
}

fn pick(season: &Season, offer: [Part; OFFERED], console: &mut Console) -> Result<Part, Error> {
    if console.is_json() {
        let mut state = dice::state_of(&DiceSetup::season(season).game(season.race_seed()));
        for (name, value) in fields(season, season) {
            state[name] = value;
        }
        state["offer"] = Part::ids(&offer).into();
        writeln!(console.output, "{state}")?;
        return console.ask(&PartPrompt(offer));
    }
    introduce(season, console)?;
    console.say(&format!("The track: {}", track::jump_list(&season.track())))?;
    for (number, part) in (1..).zip(offer) {
        console.say(&format!("{number}={}", messages::part_rule(part)))?;
    }
    let part = console.ask(&PartPrompt(offer))?;
    for (part, worth) in offer.into_iter().zip(season.worth(offer)) {
        let points = messages::points(worth);
        // A rival's habit may suit the part so well that the car is better off without it.
        let effect = match round(100.0 * worth) {
            ..0 => format!("takes {points} from"),
            _ => format!("adds {points} to"),
        };
        console.say(&format!("{} {effect} your chance in this race.", part.name()))?;
    }
    Ok(part)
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
    for part in season.league.parts_of(rival) {
        console.say(&format!("{} has {}", rival.driver(), messages::rival_part_rule(part)))?;
    }
    Ok(())
}

fn race(
    season: &Season,
    seeds: &mut Seeds,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<(), Error> {
    if season.results().last() == Some(&Outcome::Loss) {
        introduce(season, console)?;
    }
    let mut reporter = Reporter::new(Players::One);
    reporter.extra_fields = fields(season, season);
    let setup = DiceSetup::season(season);
    let contest = dice::race(&setup, seeds, &mut reporter, console, saving)?.contest;
    let mut after = season.clone();
    after.add_result(contest.game.outcome().unwrap_or(Outcome::Loss));
    reporter.extra_fields = fields(season, &after);
    reporter.report(&contest, console)
}

/// The season's own fields of JSON. In a race's last line, `after` has that race's result.
fn fields(season: &Season, after: &Season) -> Map<String, Value> {
    let result = match after.state() {
        SeasonState::Won => Some("won"),
        SeasonState::Lost => Some("lost"),
        SeasonState::Picking(_) | SeasonState::Racing => None,
    };
    let fields = [
        ("rival", json!(season.rival().driver())),
        ("lives", json!(after.lives())),
        ("parts", json!(Seat::BOTH.map(|seat| Part::ids(&season.cars()[seat].parts)))),
        ("offer", Value::Null),
        ("season", json!(result)),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

struct PartPrompt([Part; OFFERED]);

impl Prompt for PartPrompt {
    type Answer = Part;

    fn text(&self) -> String {
        "Which part? ".to_owned()
    }

    fn check(&self, number: Option<i64>) -> Result<Part, String> {
        let found = (1..).zip(self.0).find(|&(place, _)| Some(place) == number);
        found.map(|(_, part)| part).ok_or("is not a part on offer. Enter 1, 2 or 3.".to_owned())
    }
}

/// Its answer is whether to go on with the season.
struct ResumePrompt(Season);

impl Prompt for ResumePrompt {
    type Answer = bool;

    fn text(&self) -> String {
        let beaten = counted(self.0.rivals_beaten(), "rival", "s");
        format!(
            "A {} season is under way, with {beaten} beaten. 1=go on, 2=give it up? ",
            self.0.league.name()
        )
    }

    fn check(&self, number: Option<i64>) -> Result<bool, String> {
        match number {
            Some(1) => Ok(true),
            Some(2) => Ok(false),
            _ => Err("is not an answer. Enter 1 to go on, or 2 to start a new season.".to_owned()),
        }
    }
}
