//! The rules of a season.

use crate::dice::Outcome::{Loss, Win};
use crate::dice::rally::CarModel;
use crate::dice::season::{League, RouteChoice, Season, SeasonState};
use crate::rival::Rival;
use crate::util::named::Named;

/// Picks the part in this place of each offer, and has these results.
fn played(seed: u64, place: usize, results: &[crate::dice::Outcome]) -> Season {
    let mut season = Season::new(seed, League::default(), CarModel::SALOON);
    for &result in results {
        if let SeasonState::Picking(offer) = season.state() {
            season.pick(offer[place], RouteChoice::Main);
        }
        season.add_result(result);
    }
    season
}

#[test]
fn a_win_brings_a_rival_and_a_part_and_a_loss_costs_a_life_and_brings_a_track() {
    let won = played(1, 0, &[Win]);
    assert!(matches!(won.state(), SeasonState::Picking(offer) if !offer.contains(&won.parts()[0])));
    assert_eq!((won.rival(), won.lives()), (Rival::Gambler, 3));

    let lost = played(1, 0, &[Win, Loss]);
    assert_eq!(
        (lost.state(), lost.rival(), lost.lives()),
        (SeasonState::Racing, Rival::Gambler, 2)
    );
    assert_ne!(lost.rules().track, won.rules().track);

    assert_eq!(played(1, 0, &[Loss, Win, Loss, Loss, Win]).state(), SeasonState::Lost);
    assert_eq!(played(1, 0, &[Loss, Win, Win, Loss, Win, Win, Win]).state(), SeasonState::Won);
}

#[test]
fn a_race_depends_only_on_the_seed_the_rival_and_the_attempt() {
    let [one, other] = [played(9, 0, &[Loss, Win, Win, Loss]), played(9, 2, &[Win, Win, Loss])];
    assert_eq!(one.race_seed(), other.race_seed());
}

/// Never change the snapshot: a seed keeps its season.
#[test]
fn a_seed_keeps_its_offers_and_races_and_a_league_its_rivals() {
    let results = [Win, Loss, Win, Win, Loss, Win];
    let mut lines = Vec::new();
    for seed in [0, 7, u64::MAX] {
        for races in 0..=results.len() {
            let season = played(seed, 1, &results[..races]);
            lines.push(format!("{seed} {} {:?}", season.race_seed(), season.state()));
        }
    }
    for league in League::all() {
        let rivals =
            Rival::all().into_iter().map(|rival| (league.habit(rival), league.parts_of(rival)));
        lines.push(format!("{} {:?}", league.name(), rivals.collect::<Vec<_>>()));
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_detour_has_its_own_track_and_is_raced_again_after_a_loss() {
    let mut season = played(4, 0, &[]);
    let SeasonState::Picking(offer) = season.state() else { panic!("no offer") };
    let main = season.rules();
    season.pick(offer[0], RouteChoice::Detour);
    let first = season.rules();
    season.add_result(Loss);
    let second = season.rules();
    assert!(main.track != first.track && first.track != second.track);
    assert!(
        first
            .cars
            .iter()
            .chain(&second.cars)
            .all(|car| car.detour == Some(season.offered_detour()))
    );
    season.add_result(Win);
    assert_eq!(season.rules().cars[0].detour, None);
}

#[test]
fn a_truck_is_never_offered_springs_or_the_bumper() {
    for seed in 0..100 {
        let season = Season::new(seed, League::default(), CarModel::named("truck").unwrap());
        let SeasonState::Picking(offer) = season.state() else { panic!("no offer") };
        assert!(offer.iter().all(|part| !["springs", "bumper"].contains(&part.id())));
    }
}

/// Never change the snapshot: a seed keeps its season.
#[test]
fn a_seed_keeps_its_detours_and_their_tracks() {
    let mut lines = Vec::new();
    for seed in [0, 7, u64::MAX] {
        for wins in 0..5 {
            let season = played(seed, 1, &vec![Win; wins]);
            let track = season.track_of(RouteChoice::Detour);
            let jumps: Vec<_> = track.jumps().collect();
            lines.push(format!(
                "{seed} {} {} {jumps:?}",
                season.offered_detour().name(),
                track.length()
            ));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}
