//! The rules of a season.

use crate::dice::Outcome::{Loss, Win};
use crate::dice::season::{League, Season, SeasonState};
use crate::rival::Rival;
use crate::util::named::Named;

/// Picks the part in this place of each offer, and has these results.
fn played(seed: u64, place: usize, results: &[crate::dice::Outcome]) -> Season {
    let mut season = Season::new(seed, League::default());
    for &result in results {
        if let SeasonState::Picking(offer) = season.state() {
            season.pick(offer[place]);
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
    assert_ne!(lost.track(), won.track());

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
