//! The season's cars and routes.

use super::season::{Skill, with_season};
use super::*;
use crate::dice::rally::{CarModel, CarRules};
use crate::dice::season::{League, RouteChoice, Season};
use crate::rival::Rival;
use crate::util::named::Named;

fn season_in(id: &str) -> Season {
    Season::new(3, League::default(), CarModel::named(id).unwrap())
}

fn racing(id: &str, parts: &[String], display: DisplayOptions) -> Player {
    let cars = [CarRules::from_ids(Some(id), parts, None).unwrap(), CarRules::PLAIN];
    Player::new(race(DiceSetup { cars, ..DiceSetup::rally(Some(Rival::Steady)) }), display, Some(3))
}

/// The cells of the upper lane that hold the car on the start line.
fn own_car(player: &mut Player) -> Vec<ratatui::buffer::Cell> {
    let buffer = player.buffer();
    Rect::new(0, 5, 17, 4).positions().map(|at| buffer[at].clone()).collect()
}

#[test]
fn a_lost_season_opens_the_next_car_and_no_other() {
    let mut player = with_season(&season_in("saloon"), STILL);
    player.finish_season(Skill::Worst).press("⏎").sees("A new car!").sees("Buggy").press("⏎⏎");
    player.sees("Choose a car").sees("▸ Buggy").press("↓⏎").sees("play 1 more season to the end");
    player.press("↑⏎").sees("Pick a part");
    assert_eq!(player.relaunched(Route::Title).season().car.name(), "buggy");
}

#[test]
fn leaving_the_showroom_keeps_the_chosen_league() {
    let request = SeasonRequest { seed: Some(3), ..SeasonRequest::default() };
    let mut player = with_season(&season_in("saloon"), STILL);
    player.finish_season(Skill::Worst).open(Route::Season(request));
    player.press("3⏎⏎").sees("Choose a car").sees("World").press("⎋").sees("▸ 3 World");
}

#[test]
fn a_locked_car_cannot_be_had_by_asking_for_it() {
    let request = SeasonRequest { car: CarModel::named("kart"), ..SeasonRequest::default() };
    let mut player = Player::new(Route::Season(request), STILL, None);
    player.press("⏎⏎").sees("To open the kart, play 5 more seasons");
    assert!(player.stored.season.is_empty());
}

#[test]
fn each_car_looks_like_itself_in_the_garage_and_on_the_board() {
    for display in [STILL, SIMPLE] {
        let mut looks = Vec::new();
        for car in CarModel::all() {
            let garage = with_season(&season_in(car.name()), display).press("⏎").buffer().content
                [400..880]
                .to_vec();
            let board = own_car(&mut racing(car.name(), &[], display));
            for look in [garage, board] {
                assert!(!looks.contains(&look), "{}", car.name());
                looks.push(look);
            }
        }
    }
    assert_ne!(
        own_car(&mut racing("kart", &["hook".to_owned()], STILL)),
        own_car(&mut racing("kart", &[], STILL))
    );
}

#[test]
fn the_garage_offers_a_detour_whose_rule_stays_in_view_and_is_saved() {
    let detour = season_in("saloon").offered_detour();
    let mut player = with_season(&season_in("saloon"), STILL);
    player.late_work = Some(Vec::new());
    player.press("⏎").finish_late_work().sees("▸ Main road").sees(detour.rule()).lacks("% to win");
    player
        .press("↓⏎")
        .lacks("▸ Main")
        .lacks("▸ Detour")
        .sees("% to win")
        .press("⏎⏎⏎")
        .sees(detour.reminder());
    let mut later = player.relaunched(Route::Season(SeasonRequest::default()));
    assert_eq!(later.press("⏎").sees(detour.reminder()).season().route(), RouteChoice::Detour);
}

#[test]
fn the_table_and_the_top_bar_follow_the_car() {
    let mut dragster = racing("dragster", &[], STILL);
    assert_eq!(dragster.sees("shifts ● ").words_after("2 Double")[..2], ["stay", "4"]);
    racing("kart", &[], STILL).sees("two 1s").sees("no 6").sees("shifts ●●●");
    assert_eq!(racing("hotrod", &[], STILL).words_after("or nothing")[0], "+shift");
}

#[test]
fn neither_the_tip_nor_the_help_promises_a_shunt_against_the_truck() {
    let cars = [CarRules::PLAIN, CarRules::from_ids(Some("truck"), &[], None).unwrap()];
    let setup = DiceSetup { cars, ..DiceSetup::rally(Some(Rival::Steady)) };
    let mut player = Player::new(race(setup), STILL, Some(3));
    player.sees("cannot be shunted").press("?").sees("cannot be shunted").lacks("back 6 spots");
}

#[test]
fn a_mistake_is_asked_again_in_the_same_car() {
    let mut player = with_season(&season_in("dragster"), STILL);
    player.finish_season(Skill::Worst);
    player.today = TODAY.tomorrow().unwrap();
    player.wait(1).open(Route::Mistakes).press("i").sees("It holds only one shift.");
}

#[test]
fn the_records_have_the_best_result_in_each_car_and_the_latest_seasons() {
    let mut player = with_season(&season_in("truck"), STILL);
    let score = crate::messages::share::season_score(&player.finish_season(Skill::Worst).season());
    let mut later = player.relaunched(Route::Records);
    assert_eq!(later.press("{Season}").words_after("Truck")[..3].join(" "), score);
    assert_eq!(later.words_after("Saloon")[0], "·");
    later.press("→").sees("Truck").sees(player.season().parts()[0].id());
}

#[test]
fn a_rivals_remarks_change_with_the_league_and_with_the_car() {
    racing("truck", &[], STILL).sees("delivery van");
    let masters = Season::new(3, League::named("Masters").unwrap(), CarModel::SALOON);
    with_season(&masters, STILL).press("⏎").sees("lorry").sees("Truck:");
}

#[test]
fn a_narrow_garage_still_gives_the_detours_rule_before_the_pick() {
    let detour = season_in("saloon").offered_detour();
    let mut player = with_season(&season_in("saloon"), STILL);
    player.press("⏎").resize(48, 16).sees(detour.reminder());
    player.resize(80, 24).press("i").sees(&crate::messages::detour_rule(detour));
}
