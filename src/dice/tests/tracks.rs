//! Tracks, rivals, and the solver on them.
//!
//! How the cup's tracks play:
//!
//! | track | rival | best play wins | always regular | always double | wins once ties are rerun | regular is best | double is best | rounds |
//! |---|---|---|---|---|---|---|---|---|
//! | Meadow | steady | 75.6 | 48.0 | 54.7 | 80.3 | 35.9 | 60.9 | 6.8 |
//! | Strip | gambler | 68.2 | 46.5 | 47.3 | 72.9 | 46.9 | 53.0 | 7.1 |
//! | Canyon | chaser | 57.0 | 38.6 | 38.6 | 62.9 | 45.1 | 54.9 | 6.6 |
//! | Glacier | navigator | 46.7 | 25.3 | 25.5 | 51.7 | 49.5 | 50.5 | 5.9 |
//! | Speedway | champion | 44.9 | 23.8 | 20.2 | 50.0 | 36.2 | 60.8 | 6.9 |
//!
//! All but the rounds are percentages. The first four are exact, and the rest come from 20,000 seeded races of
//! best play. A test below checks the table.

use super::*;
use crate::util::named::Named;

fn harbour() -> Track {
    Track::new(24, &[[6, 11], [9, 4], [13, 18], [16, 10], [21, 15]]).unwrap()
}

/// What best play gives in seeded races.
struct Played {
    /// Of wins, ties and losses.
    shares: [f64; 3],
    rounds: f64,
    /// The share of the positions met in which each move was the better.
    best: [f64; 2],
}

fn play(track: &Track, rival: Rival, races: u32) -> Played {
    let moves = Opponent::new(rival, track);
    let odds = Odds::solve(track, Die::RANDOM, &moves);
    let mut outcomes = [0.0; 3];
    let mut best = [0.0; 2];
    let mut rounds = 0.0;
    for seed in 0..races {
        let mut race = RaceGame::on(track.clone(), Die::RANDOM, seed.into());
        while race.outcome().is_none() {
            let advice = odds.advice(race.positions());
            let choice = best_move(&odds, race.positions());
            best[choice as usize] += f64::from(!advice.is_best(Answer::Move(choice.other())));
            rounds += 1.0;
            race.play_both([choice, moves.choose(race.positions())]);
        }
        outcomes[race.outcome().unwrap() as usize] += 1.0;
    }
    let races = f64::from(races);
    Played {
        shares: outcomes.map(|count| count / races),
        rounds: rounds / races,
        best: best.map(|count| count / rounds),
    }
}

fn opening(track: &Track, rival: Rival) -> [f64; 3] {
    let advice = Odds::solve(track, Die::RANDOM, &Opponent::new(rival, track)).advice([0, 0]);
    advice.chances(advice.best()).shares()
}

#[test]
fn a_car_jumps_only_where_it_lands() {
    let track = harbour();
    assert_eq!(
        [(0, 6), (3, 6), (0, 10), (6, 0), (20, 10)].map(|(from, spaces)| track.end(from, spaces)),
        [11, 4, 10, 6, 30]
    );
}

#[test]
fn a_wrong_track_is_refused_with_the_cause() {
    let wall: Vec<_> = (5..11).map(|start| [start, 0]).collect();
    let tracks: [(i64, &[[i64; 2]], TrackError); 9] = [
        (9, &[], TrackError::Length),
        (61, &[], TrackError::Length),
        (20, &[[0, 5]], TrackError::Start([0, 5], 19)),
        (20, &[[5, 20]], TrackError::End([5, 20], 19)),
        (20, &[[5, 6], [5, 7]], TrackError::SameStart(5)),
        (20, &[[5, 8], [8, 2]], TrackError::EndsOnStart([5, 8])),
        (20, &[[5, 5]], TrackError::EndsOnStart([5, 5])),
        (20, &wall, TrackError::Trap(Move::Regular, 0)),
        (20, &[[3, 1], [7, 1], [11, 1]], TrackError::Trap(Move::Double, 1)),
    ];
    for (length, jumps, error) in tracks {
        assert_eq!(Track::new(length, jumps), Err(error));
    }
}

#[test]
fn the_chaser_doubles_only_when_strictly_behind() {
    let moves = Opponent::new(Rival::Chaser, &harbour());
    assert_eq!(
        [[5, 4], [5, 5], [4, 5]].map(|at| moves.choose(at)),
        [Move::Double, Move::Regular, Move::Regular]
    );
}

#[test]
fn the_solver_matches_seeded_races_against_every_rival() {
    for rival in Rival::all() {
        let played = play(&harbour(), rival, 40_000).shares;
        for (played, solved) in played.into_iter().zip(opening(&harbour(), rival)) {
            // Three standard errors.
            assert!((played - solved).abs() < 0.0075, "{rival:?}: {played} and {solved}");
        }
    }
}

#[test]
fn the_solver_settles_on_a_track_that_takes_millions_of_rounds() {
    // Only a 6 goes on, ten times in a row. Two cars that play alike must have equal chances.
    let oil: Vec<_> = (1..60).filter(|spot| spot % 6 != 0).map(|spot| [spot, 0]).collect();
    let track = Track::new(60, &oil).unwrap();
    for (choice, rival) in [(Move::Regular, Rival::Steady), (Move::Double, Rival::Gambler)] {
        let odds = Odds::of_always(choice, &track, Die::RANDOM, &Opponent::new(rival, &track));
        let [win, _, lose] = odds.advice([0, 0]).chances(Answer::Move(choice)).shares();
        assert!((win - lose).abs() < 1e-6 && win > 0.49, "{win} and {lose}");
    }
}

#[test]
fn the_champion_leaves_best_play_next_to_no_edge() {
    for track in NamedTrack::built_in().iter().map(|named| &named.track).chain([&harbour()]) {
        let [win, _, lose] = opening(track, Rival::Champion);
        assert!(win - lose < 0.002, "{win} and {lose}");
    }
}

#[test]
fn the_cup_tracks_play_as_the_table_above_says_and_make_the_choice_matter() {
    let mut odds_of_winning = Vec::new();
    let mut table = String::new();
    for (named, rival) in NamedTrack::built_in().iter().zip(Rival::all()) {
        let track = &named.track;
        let Played { rounds, best, .. } = play(track, rival, 20_000);
        let [win, _, lose] = opening(track, rival);
        let [regular, double] = Move::ALL.map(|choice| {
            Odds::of_always(choice, track, Die::RANDOM, &Opponent::new(rival, track))
                .advice([0, 0])
                .chances(Answer::Move(choice))
                .win()
        });
        assert!(win - regular.max(double) >= 0.15, "{}", named.name);
        assert!(
            best.iter().all(|&share| share >= 0.25) && (5.0..=12.0).contains(&rounds),
            "{}",
            named.name
        );
        odds_of_winning.push(win / (win + lose));
        let figures = [win, regular, double, win / (win + lose), best[0], best[1]]
            .map(|share| format!("{:.1}", 100.0 * share));
        let row = format!(
            "| {} | {} | {} | {rounds:.1} |\n",
            named.name,
            rival.name(),
            figures.join(" | ")
        );
        table.push_str(&row);
    }
    assert!(odds_of_winning.is_sorted_by(|easier, harder| easier > harder));
    assert!(odds_of_winning[0] - odds_of_winning[1] > 0.05);
    let is_documented = include_str!("tracks.rs").replace("//! ", "").contains(&table);
    assert!(is_documented, "\n{table}");
}
