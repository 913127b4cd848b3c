use super::*;
use crate::dice::{Move, Outcome, Question};

/// A race with one lost connection, and the start of a rematch.
fn transcript(game: GameKind) -> Pair {
    let mut pair = Pair::new(game, 1);
    pair.play(Host);
    pair.cut();
    pair.connect().unwrap();
    pair.finish();
    pair.rematch();
    pair
}

/// Releases that speak one version must be able to race each other, so a change needs a new version.
#[test]
fn version_2_is_spoken_as_it_was_recorded() {
    for game in GAMES {
        insta::assert_snapshot!(format!("{game:?}"), transcript(game).transcript);
    }
}

#[test]
fn each_side_sees_the_same_race_from_its_own_seat() {
    let mut outcomes = Vec::new();
    for (game, seed) in GAMES.into_iter().flat_map(|game| (0..4).map(move |seed| (game, seed))) {
        let mut pair = Pair::new(game, seed);
        pair.finish();
        pair.assert_agree();
        assert!(pair.race(Host).has_friend_seen_result());
        assert!(pair.race(Guest).has_friend_seen_result());
        outcomes.push(pair.game(Host).outcome().unwrap());
    }
    assert!(outcomes.contains(&Outcome::Win) && outcomes.contains(&Outcome::Loss));
}

#[test]
fn the_review_replays_the_rolls_of_both_cars() {
    let mut pair = Pair::new(GameKind::Rally, 2);
    pair.finish();
    let [host, guest] = [Host, Guest].map(|role| &pair.race(role).contest);
    let last = guest.decisions.last().unwrap();
    let replayed = guest.before(last).after(&[last.answer.number()]);
    assert_eq!(replayed.game.events(), guest.game.events());
    assert!(host.analysis.errors[Seat::One] > 0.0);
    assert!((host.analysis.errors[Seat::One] - guest.analysis.errors[Seat::Two]).abs() < 1e-6);
}

#[test]
fn a_rematch_needs_both_players_and_the_other_one_starts() {
    let mut pair = Pair::new(GameKind::Rally, 3);
    assert!(pair.race(Host).question().is_some() && pair.race(Guest).question().is_none());
    pair.finish();
    let first_track = pair.game(Host).track().clone();
    pair.command(Guest, Command::Rematch);
    assert_eq!(pair.race(Host).wants_rematch, [false, true]);
    assert!(pair.race(Host).is_over());
    pair.command(Host, Command::Rematch);
    assert_eq!(pair.race(Guest).question(), Some(Question::of_move(Seat::One)));
    assert_eq!(pair.race(Host).question(), None);
    assert_ne!(*pair.game(Guest).track(), first_track);
}

#[test]
fn neither_move_of_a_classic_round_is_sent_before_the_other_is_fixed() {
    for first in [Host, Guest] {
        let mut pair = Pair::new(GameKind::Classic, 4);
        pair.play(first);
        assert!(!pair.transcript.contains("\"answer\""), "{}", pair.transcript);
        assert_eq!(pair.race(first).question(), None);
        pair.play(first.other());
        assert_eq!(pair.game(Host).round(), 2);
    }
}

#[test]
fn an_answer_to_an_earlier_question_is_ignored() {
    let mut pair = Pair::new(GameKind::Classic, 4);
    let first = Command::Answer { turn: 0, answer: Answer::Move(Move::Regular) };
    for role in [Host, Guest, Host] {
        pair.command(role, first);
    }
    assert_eq!(pair.race(Host).turn(), 2);
    assert!(pair.race(Host).question().is_some());
}

#[test]
fn either_side_alone_makes_every_throw_equally_likely() {
    let secret = Secret::new([0; 32]);
    let fixed = secret.derive("fixed");
    let mut counts = [[0_u32; 6]; 2];
    for value in (0..6000).map(|roll| secret.for_roll(1, roll)) {
        counts[0][usize::from(value.throw(&fixed, Host))] += 1;
        counts[1][usize::from(fixed.throw(&value, Guest))] += 1;
    }
    assert!(counts.as_flattened().iter().all(|count| count.abs_diff(1000) < 100), "{counts:?}");
}

#[test]
fn a_friend_is_never_shown_under_a_name_that_could_be_the_players_own() {
    for (name, shown) in [("Ada", "Friend"), ("You", "Friend"), (" ", "Friend"), ("Zoë", "Zoë")] {
        let pair = Pair::named(GameKind::Classic, 0, name);
        assert_eq!(pair.race(Host).friend_label(), shown);
        assert_eq!(pair.race(Host).friend, name);
    }
}
