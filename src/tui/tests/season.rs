//! The season, from its first pick to its end, and the parts in a rally.

use super::*;
use crate::challenge::Challenge;
use crate::dice::rally::{CarModel, CarRules, Part};
use crate::dice::season::{League, PickOdds, RouteChoice, Season, SeasonState};
use crate::dice::{Answer, Contest, Help, Outcome};
use crate::profile::records::{SavedSeason, SeasonSlot, Update};
use crate::profile::season::SeasonProgress;
use crate::rival::Rival;

/// The worst moves lose this seed's season at Club.
const SEED: u64 = 3;
/// The best moves win this one.
const WON_SEED: u64 = 4;

#[derive(Clone, Copy)]
pub enum Skill {
    Best,
    Worst,
}

impl Skill {
    fn answer(self, contest: &Contest) -> Answer {
        let advice = contest.advice().unwrap();
        let chance = |answer: &Answer| advice.chances(*answer).shares()[0];
        let answers = contest.game.answers().into_iter();
        match self {
            Self::Best => advice.best(),
            Self::Worst => {
                answers.min_by(|one, other| chance(one).total_cmp(&chance(other))).unwrap()
            }
        }
    }
}

impl Player {
    /// The season that the menu leads to.
    fn progress(&self) -> Option<SeasonProgress> {
        SeasonProgress::open(self.app.session.season_request().slot(), &self.app.session.records)
    }

    pub fn season(&self) -> Season {
        self.progress().unwrap().season()
    }

    /// From the start of a season's race to its result.
    pub fn drive(&mut self, skill: Skill) -> &mut Self {
        let season = self.season();
        let mut contest = DiceSetup::season(&season).contest(season.race_seed()).unwrap();
        while contest.game.outcome().is_none() {
            let answer = contest.game.winning_roll().unwrap_or_else(|| {
                let answer = skill.answer(&contest);
                let place = contest
                    .game
                    .answers()
                    .iter()
                    .filter(|other| other.number() < answer.number())
                    .count();
                self.app.act(Action::Click(place));
                answer
            });
            contest.answer(answer, Help::None);
        }
        self.wait(10_000)
    }

    /// From the ladder to the season's ending, with the first part of each offer.
    pub fn finish_season(&mut self, skill: Skill) -> &mut Self {
        self.press("⏎");
        while !self.season().is_over() {
            if matches!(self.season().state(), SeasonState::Picking(_)) {
                self.press("⏎⏎");
            }
            self.drive(skill).press("⏎");
        }
        self.wait(3000)
    }

    /// As if another window had saved this season.
    fn store(&mut self, season: &Season) -> &mut Self {
        let mut saved = SavedSeason::new(season.seed, season.league, season.car);
        saved.set_season(season);
        self.stored.add(&Update::SeasonStarted(SeasonSlot::Current, saved.into()));
        self.sync()
    }
}

/// At the ladder, with a season that counts.
pub fn with_season(season: &Season, display: DisplayOptions) -> Player {
    let mut player = Player::new(Route::Season(SeasonRequest::default()), display, None);
    player.store(season);
    player
}

fn shared(league: usize, seed: u64) -> String {
    Challenge::Season { league: League::numbered(league).unwrap(), seed, car: CarModel::SALOON }
        .to_command()
}

fn fresh() -> Season {
    Season::new(SEED, League::default(), CarModel::SALOON)
}

/// A season that has had these results, with the first part of each offer.
fn after(league: usize, results: &[Outcome]) -> Season {
    let mut season = Season::new(SEED, League::numbered(league).unwrap(), CarModel::SALOON);
    for &result in results {
        if let SeasonState::Picking(offer) = season.state() {
            season.pick(offer[0], RouteChoice::Main);
        }
        season.add_result(result);
    }
    season
}

fn before_regina() -> Season {
    after(4, &[Outcome::Win, Outcome::Loss, Outcome::Win, Outcome::Win, Outcome::Win])
}

fn offer(season: &Season) -> [Part; 3] {
    let SeasonState::Picking(offer) = season.state() else { panic!("no offer in {season:?}") };
    offer
}

pub fn setup_with(own: &[&str], other: &[&str]) -> DiceSetup {
    let cars = [own, other].map(|ids| CarRules::with(&Part::from_ids(ids).unwrap()));
    DiceSetup { cars, ..DiceSetup::rally(Some(Rival::Champion)) }
}

pub fn rally_with(own: &[&str], other: &[&str], display: DisplayOptions) -> Player {
    Player::new(race(setup_with(own, other)), display, Some(SEED))
}

/// For the checks that every screen must pass.
pub fn screens(display: DisplayOptions) -> Vec<(&'static str, Player)> {
    let at = |season: &Season, keys: &str| {
        let mut player = with_season(season, display);
        player.press(keys).wait(3000);
        player
    };
    let won = after(1, &[Outcome::Win; 5]);
    let mut summary = at(&won, "→⏎");
    summary.press("⏎");
    let [mut lost, mut lesson] = [(); 2].map(|()| at(&after(1, &[Outcome::Loss; 2]), ""));
    lost.finish_season(Skill::Worst);
    lesson.finish_season(Skill::Worst).press("→→⏎");
    let mut picked = with_season(&fresh(), display);
    picked.late_work = Some(Vec::new());
    picked.press("⏎↓⏎").finish_late_work();
    let mut recent = lost.relaunched(Route::Records);
    recent.press("{Season: the last}");
    let [mut showroom, mut new_car] =
        [(); 2].map(|()| lost.relaunched(Route::Season(SeasonRequest::default())));
    showroom.press("⏎↓");
    new_car.press("→⏎").wait(1000).press("⏎");
    let mut records = lost.relaunched(Route::Records);
    records.press("{Season}");
    vec![
        ("season_leagues", Player::new(Route::Season(SeasonRequest::default()), display, None)),
        ("season_ladder", at(&before_regina(), "")),
        ("season_question", at(&before_regina(), "→⏎⏎")),
        ("season_garage", at(&before_regina(), "⏎→")),
        ("season_picked", picked),
        ("season_race", at(&before_regina(), "⏎⏎⏎⏎⏎")),
        ("season_podium", at(&won, "→⏎")),
        ("season_won", summary),
        ("records_season", records),
        ("records_recent_seasons", recent),
        ("season_showroom", showroom),
        ("season_new_car", new_car),
        ("season_lost", lost),
        ("season_lesson", lesson),
    ]
}

#[test]
fn a_won_season_has_a_podium_and_opens_the_next_league() {
    let mut player = with_season(&Season::new(WON_SEED, League::default(), CarModel::SALOON), RICH);
    player.finish_season(Skill::Best).sees("You have won the Club league!").press("⏎");
    player.sees("You beat all five rivals").sees("The National league is open.");
    for part in player.season().parts() {
        player.sees(part.name());
    }
    player.press("c");
    assert!(player.clipboard.ends_with(&shared(1, WON_SEED)));
    player
        .press("⎋")
        .wait(1000)
        .sees("▸ New car")
        .press("⏎")
        .sees("Buggy")
        .sees("Strength")
        .press("⏎");
    player
        .sees("won 1 of 1")
        .sees("▸ 2 National")
        .press("⏎")
        .sees("▸ Buggy")
        .press("⏎")
        .sees("Pick a part");
    assert_eq!(player.season().league.number(), 2);
}

#[test]
fn a_lost_season_names_and_explains_its_costliest_decision() {
    let mut player = with_season(&fresh(), RICH);
    player.finish_season(Skill::Worst).sees("of 5 rivals, and lost to");
    let cost = player.progress().unwrap().saved().costliest.clone().unwrap().cost;
    player.sees("Your costliest decision was").sees(&format!("{} points", (cost + 5000) / 10_000));
    player.press("→→⏎").sees("You chose").sees("★").press("⎋").lacks("Practise");
    player.today = TODAY.tomorrow().unwrap();
    player.wait(1).open(Route::Mistakes).sees("Your mistakes").press("i").sees("Your car");
    let part = player.season().parts()[0];
    player.sees(part.rule());
}

#[test]
fn a_loss_costs_a_life_and_leads_straight_to_the_next_attempt() {
    let mut player = with_season(&fresh(), RICH);
    player.press("⏎⏎⏎").sees("Season ♥♥♥").drive(Skill::Worst);
    player.sees("Season ♥♥·").sees("Shall we go again?").sees("▸ Race again");

    // Practice from the review has the same car, and costs no life.
    let season = player.season();
    player.press("v⏎").sees("Practice").sees(&format!("You: {}", season.parts()[0].id()));
    player.keep_pressing("⏎", "Try again").press("⎋⎋").wait(1000);
    assert_eq!(player.season(), season);

    player.press("⏎").sees("You 0/36").sees("Season ♥♥·");
}

#[test]
fn the_garage_shows_what_the_parts_were_worth_only_after_the_pick() {
    let season = fresh();
    let offer = offer(&season);
    let mut player = with_season(&season, RICH);
    player.late_work = Some(Vec::new());
    player.press("⏎").finish_late_work().lacks("point").lacks("%").press("3");
    assert!(player.season().parts().is_empty());
    player.press("⏎").sees(&format!("Fitted: {}", offer[2].name())).sees("★ best");
    for worth in PickOdds::new(&season, offer).worth_of_parts(RouteChoice::Main) {
        player.sees(&format!("+{:.0}% to win", 100.0 * worth));
    }
    assert_eq!(player.press("←").season().parts(), [offer[2]]);
}

#[test]
fn every_part_changes_the_car_when_it_is_tried_on() {
    for display in [RICH, SIMPLE] {
        let mut untried = Part::all();
        for seed in 0..40 {
            let season = Season::new(seed, League::default(), CarModel::SALOON);
            if !offer(&season).iter().any(|part| untried.contains(part)) {
                continue;
            }
            let mut player = with_season(&season, display);
            player.press("⏎");
            let cars = ["", "→", "→"]
                .map(|keys| player.press(keys).buffer().content[80..80 * 12].to_vec());
            assert!(cars[0] != cars[1] && cars[1] != cars[2] && cars[0] != cars[2], "{season:?}");
            untried.retain(|part| !offer(&season).contains(part));
        }
        assert_eq!(untried, []);
    }
}

#[test]
fn a_season_resumes_in_the_middle_of_a_race() {
    let mut player = with_season(&fresh(), RICH);
    let screen = player.press("⏎⏎⏎⏎⏎⏎⏎").wait(10_000).screen();
    let mut later = player.relaunched(Route::Season(SeasonRequest::default()));
    later.sees("Your race with Mabel is under way.").press("⏎");
    assert_eq!(later.screen().lines().next(), screen.lines().next());
}

#[test]
fn a_pick_cannot_be_made_again_in_a_second_window() {
    let mut player = with_season(&fresh(), RICH);
    let mut picked = fresh();
    picked.pick(offer(&picked)[1], RouteChoice::Main);
    player.press("⏎").store(&picked).press("⏎").sees("You 0/36");
    assert_eq!(player.season(), picked);
}

#[test]
fn a_new_season_asks_before_it_replaces_one() {
    let mut player = with_season(&before_regina(), RICH);
    player.press("→⏎⏎").sees("Give up your Legend season?").press("⏎").sees("▸ Go on");
    assert_eq!(player.season(), before_regina());
    player.press("→⏎⏎→⏎").sees("Pick a part").sees("Mabel");
}

#[test]
fn only_a_season_with_a_seed_may_skip_to_a_locked_league() {
    let legend = SeasonRequest { league: League::numbered(4), ..SeasonRequest::default() };
    let mut player = Player::new(Route::Season(legend), RICH, None);
    player.press("⏎").sees("Win the Club league first.");
    assert!(player.progress().is_none());

    let mut player =
        Player::new(Route::Season(SeasonRequest { seed: Some(SEED), ..legend }), RICH, Some(SEED));
    player.press("⏎").sees("is practice").press("⏎⏎⏎").resize(120, 40);
    assert_eq!(player.season().seed, SEED);
    player.sees("Mabel plays perfectly").press("?").sees("plays perfectly").lacks("always makes");
}

#[test]
fn the_coach_warns_before_it_makes_a_season_practice() {
    let mut player = with_season(&fresh(), RICH);
    player.press("⏎⏎⏎c").sees("With the coach, this season will not count.");
    assert!(!player.progress().unwrap().saved().coached);
    player.press("c⎋→⏎").sees("Only practice: the coach was on");
}

#[test]
fn both_cars_parts_are_in_view_at_every_size() {
    let own = ["gearbox", "nitro", "loaded", "overdrive", "slingshot"];
    let other = ["hook", "bullbar", "flywheel", "springs", "bumper"];
    for display in [RICH, SIMPLE] {
        let mut player = rally_with(&own, &other, display);
        // The first move's tips would cover the sky.
        player.press("⏎⏎⏎⏎⏎⏎").wait(10_000);
        for (width, height) in [(40, 14), (60, 20), (80, 24), (120, 36), (200, 50)] {
            player.resize(width, height);
            for id in own.iter().chain(&other) {
                player.sees(&id[..3]);
            }
        }
        player.press("i").sees("Regina's car").sees("Being shunted earns a shift.");
        player.press("i").lacks("Regina's car");
    }
}

#[test]
fn a_part_that_acts_is_seen_and_heard() {
    let mut player = rally_with(&["overdrive"], &[], RICH);
    player.press("m1").wait(1000).press("⏎").wait(300).sees("OVERDRIVE");
    assert!(player.heard.contains(&Sound::Part));
    insta::assert_snapshot!("part_acts", player.picture());
}

#[test]
fn the_season_is_painted() {
    let mut player = with_season(&before_regina(), RICH);
    insta::assert_snapshot!("ladder", player.picture());
    insta::assert_snapshot!("garage", player.press("⏎").picture());
    insta::assert_snapshot!("large_garage", player.resize(150, 36).picture());
    insta::assert_snapshot!("part_tiles", player.press("⏎⏎⏎⏎⏎⏎⏎⏎").resize(170, 36).picture());
}

#[test]
fn the_cars_labels_name_the_parts_while_a_message_covers_the_sky() {
    let mut player = rally_with(&["springs", "nitro"], &["hook"], RICH);
    player.press("c").sees("Coach:").sees("You: springs nitro").sees("Regina: hook");
    let (_, covered_row) = player.find("You: springs nitro");
    let (_, usual_row) = player.press("c").find("You: springs nitro");
    assert!(usual_row < covered_row);
}

#[test]
fn the_rule_of_a_rivals_part_does_not_call_the_car_yours() {
    let mut player = rally_with(&["tyres"], &["hook"], RICH);
    player.press("i").sees("Oil does not move you.").sees("This car's shunt also takes a shift.");
}

#[test]
fn a_pasted_season_is_played_as_practice_in_its_own_league_and_with_its_own_seed() {
    let mut player = Player::at_menu();
    let practice = |player: &Player| {
        let season = player.stored.season.saved(SeasonSlot::Seeded).unwrap().season();
        (season.league.number(), season.seed)
    };
    player
        .paste(&format!("I got this far\r\n> {}.", shared(1, 77)))
        .press("⏎")
        .sees("is practice")
        .press("⏎");
    assert_eq!(practice(&player), (1, 77));
    assert!(player.progress().is_none());

    player.press("⎋⎋").paste(&shared(1, 77)).sees("Go on").press("⎋");
    player
        .paste(&shared(4, 77))
        .lacks("Go on")
        .press("⏎")
        .sees("Give up your Club season?")
        .press("→⏎");
    assert_eq!(practice(&player), (4, 77));
}

#[test]
fn a_resumed_race_remembers_that_the_coach_was_on() {
    let mut player =
        with_season(&Season::new(WON_SEED, League::default(), CarModel::SALOON), STILL);
    player.press("⏎⏎⏎cc").sees("Coach:");
    let mut later = player.relaunched(Route::Season(SeasonRequest::default()));
    later.press("m⏎").drive(Skill::Best).sees("you win").sees("You made no mistake");
    assert_eq!(later.heard.last(), Some(&Sound::Win));
}

#[test]
fn the_worth_of_the_parts_reaches_a_garage_that_was_covered_meanwhile() {
    let mut player = with_season(&fresh(), STILL);
    player.late_work = Some(Vec::new());
    player.press("⏎").paste(&fixture("coast").to_code()).finish_late_work();
    player.press("⎋⎋⏎").sees("★ best").lacks("Working out");
}

#[test]
fn the_first_garage_explains_its_words_until_a_race_has() {
    let mut player = Player::at_menu();
    player.press("{Season}⏎").sees("A shunt is landing");
    player.press("⎋");
    player.app.session.is_first_time("meeting");
    player.press("⏎").sees("Pick a part").lacks("A shunt is landing");
}

#[test]
fn each_race_of_a_season_adds_to_the_score_against_its_rival_and_to_the_form() {
    let mut player = with_season(&fresh(), STILL);
    player.finish_season(Skill::Worst).sees("Form");
    let rally = &player.stored.rally;
    let races = player.season().results().len();
    assert_eq!(rally.totals()[1], 3);
    assert_eq!(rally.form().unwrap().races, races);
    assert_eq!(rally.given_away, player.progress().unwrap().saved().given_away);
    player.relaunched(Route::Records).press("{All your rallies}").sees("Reckless");
}

#[test]
fn a_win_leads_straight_to_the_garage_which_shows_the_ladder() {
    let mut player =
        with_season(&Season::new(WON_SEED, League::default(), CarModel::SALOON), STILL);
    player.press("⏎⏎⏎").drive(Skill::Best).press("⏎");
    player.sees("Pick a part").sees("★Mabel ▸Ace Dash Nils Regina");
}

#[test]
fn the_ladder_names_the_parts_of_a_rival_who_has_five() {
    with_season(&after(3, &[]), RICH).sees("5 parts").sees("hook bullbar");
}
