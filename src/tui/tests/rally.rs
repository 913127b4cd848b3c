//! The rally.

use super::*;
use crate::dice::{Answer, Contest, Help, NamedTrack, Outcome, Seat, TurnGrade};
use crate::rival::Rival;
use crate::setup::Players;

pub fn against(rival: Rival) -> DiceSetup {
    DiceSetup::rally(Some(rival))
}

impl Player {
    /// Presses the keys for an answer to the question of `contest`, which is a copy of the race.
    pub fn answer(&mut self, contest: &mut Contest, answer: Answer) -> &mut Self {
        let keys = match (answer, contest.game.question().unwrap().roll()) {
            (Answer::Face(face), Some(_)) => {
                let selected = contest.game.obvious_answer().unwrap().number();
                let arrow = if face < selected { "←" } else { "→" };
                arrow.repeat(face.abs_diff(selected) as usize) + "⏎"
            }
            _ => answer.number().to_string(),
        };
        contest.answer(answer, Help::None);
        if let Some(kept) = contest.game.winning_roll() {
            contest.answer(kept, Help::None);
        }
        self.wait(6000).press(&keys)
    }

    /// Plays to the end with the answers that `pick` gives. Returns the copy of the race.
    pub fn play_with(&mut self, mut contest: Contest, pick: fn(&Contest) -> Answer) -> Contest {
        while contest.game.outcome().is_none() {
            let answer = pick(&contest);
            self.answer(&mut contest, answer);
        }
        self.wait(6000).wait(1000);
        contest
    }

    pub fn play_best(&mut self, contest: Contest) -> &mut Self {
        self.play_with(contest, |contest| contest.advice().unwrap().best());
        self
    }
}

/// With seed 7, the first roll is 2.
fn asked_for_a_face(display: DisplayOptions) -> Player {
    let mut player = Player::new(race(against(Rival::Steady)), display, Some(7));
    player.press("2");
    player
}

#[test]
fn while_the_rival_moves_the_panel_shows_the_rivals_choices() {
    let mut player = asked_for_a_face(RICH);
    player.wait(1000).press("⏎").lacks("Mabel's move").wait(900).sees("Mabel's move");
    player.sees("▸1 Regular").lacks("keep 2").lacks("You roll ");
    player.wait(4000).sees("Your move");
}

#[test]
fn each_face_says_what_it_does_and_is_picked_with_the_arrows() {
    let mut player = asked_for_a_face(RICH);
    player.wait(1000).sees("You rolled 2 on a double move").sees("▸ keep 2").sees("shift to 1");
    assert_eq!(player.words_after("go to 2"), ["stay", "go", "to", "6"]);
    player.press("→⏎").wait(4000).sees("You 6/36, shifts ···");
    player.resize(120, 50).sees("You roll 2, shift to 3, double 0→6");
    // With no shift in hand there is no question.
    player.press("1").wait(4000).sees("Round 3");
}

#[test]
fn no_keys_that_pick_a_move_can_spend_a_shift() {
    for keys in ["1⏎", "2⏎", "3⏎", "↓⏎", "↑⏎", "⏎"] {
        asked_for_a_face(RICH).wait(5000).press(keys).wait(4000).sees("You 0/36, shifts ●");
    }
    asked_for_a_face(STILL).press("1").sees("To shift it, choose with ←→ first");
    Player::new(race(against(Rival::Steady)), STILL, Some(7)).press("→").sees("▸1 Regular");
}

#[test]
fn each_rule_is_explained_once_before_it_can_happen_and_covers_no_panel() {
    let mut player = Player::new(race(against(Rival::Champion)), RICH, Some(19));
    player.sees("Shunt: land on").sees("Slipstream: stop").sees("╯╰");
    player.press("2").wait(1000).sees("Save your last").sees("╯╰");
    player.press("←⏎").keep_pressing("", "SHUNTED!").wait(3000);
    player.resize(120, 35).sees("shunts you to 0");
    player
        .press("r")
        .lacks("Shunt: land")
        .press("2")
        .wait(1000)
        .sees("keep")
        .lacks("Save your last");

    let mut player = Player::new(race(against(Rival::Steady)), RICH, Some(8));
    player.press("2⏎").keep_pressing("", "SLIPSTREAM").wait(1000).sees("Mabel 4/36, shifts ●●·");
}

#[test]
fn a_roll_that_wins_is_kept_without_a_question() {
    let setup = against(Rival::Steady);
    let mut contest = setup.contest(5).unwrap();
    let mut player = Player::new(race(setup), STILL, Some(5));
    let finished = player.play_with(contest.clone(), |contest| contest.game.answers()[0]);
    player.sees("you win");
    contest = contest.after(&finished.answer_numbers()[..finished.answers.len() - 1]);
    assert!(contest.game.winning_roll().is_some());
}

#[test]
fn a_win_counts_and_offers_the_next_rival() {
    let mut player = Player::new(Route::Title, STILL, None);
    player.press("{Quick rally}").sees("Mabel").press("⏎");
    for _ in 0..30 {
        if !player.keep_pressing("⏎", "Review").screen().contains("Next rival") {
            player.press("r");
        }
    }
    let [won, lost] = player.stored.rally.score(Rival::Steady);
    assert_eq!((won, player.stored.rally.given_away.len()), (1, 1 + lost as usize));
    player.sees("you win").wait(2000).press("⏎").sees("Ace 0/36");
    let mut later = player.relaunched(Route::Title);
    later.press("{Quick rally}").sees("Rival 2 of 5").press("→→→→").sees("Player 2 0/36");
    player.relaunched(Route::Records).sees("won 1").press("{All your rallies}").sees("Form");
}

#[test]
fn a_rally_on_a_chosen_track_does_not_count() {
    let setup = DiceSetup { track: NamedTrack::named("meadow").cloned(), ..against(Rival::Steady) };
    let mut player = Player::new(race(setup), STILL, None);
    player.keep_pressing("⏎", "Did not count: a chosen track");
    assert_eq!(player.stored.rally.score(Rival::Steady), [0, 0]);
}

#[test]
fn the_coach_warns_that_the_race_will_not_count_and_gives_its_reason_on_request() {
    let mut player = Player::new(Route::Title, STILL, None);
    player.press("{Quick rally}⏎c").sees("does not count").lacks_coach();
    player.press("c").sees("% win").sees("against Mabel").lacks("★");
    player.press("v").sees("★").sees("×").press("v").lacks("★").press("c");
    player.keep_pressing("⏎", "Did not count: the coach was on");
    assert!(player.stored.rally.is_empty());
}

#[test]
fn best_play_is_flawless_and_shares_green_squares() {
    let setup = against(Rival::Chaser);
    let mut player = Player::new(race(setup.clone()), STILL, Some(5));
    player.press("m").play_best(setup.contest(5).unwrap()).sees("You made no mistake: Flawless");
    assert_eq!(player.heard.last(), Some(&Sound::Medal));
    player.press("c").sees("racegame challenge");
    let lines: Vec<_> = player.clipboard.lines().collect();
    assert!(lines[1].ends_with("Dash and made no mistake: Flawless"));
    assert!(lines[2].chars().all(|square| square == '🟩'));
    let turns = lines[2].chars().count();
    player.press("⎋").sees(&format!("Round {turns}")).press("v").sees("No mistakes");
}

#[test]
fn small_and_large_mistakes_are_shared_as_other_shapes() {
    let setup = against(Rival::Champion);
    let mut player = Player::new(race(setup.clone()), STILL, Some(2));
    let finished = player.play_with(setup.contest(2).unwrap(), |contest| contest.game.answers()[0]);
    let points = crate::messages::points(finished.analysis.errors[Seat::One]);
    player.sees(&format!("You gave away {points}")).press("c");
    let shapes = player.clipboard.lines().nth(2).unwrap().to_owned();
    for (shape, grade) in [('🟡', TurnGrade::SmallMistake), ('❌', TurnGrade::LargeMistake)] {
        let turns =
            finished.turn_grades(Seat::One).into_iter().filter(|&turn| turn == grade).count();
        assert!(turns > 0 && shapes.matches(shape).count() == turns, "{shapes}");
    }
}

#[test]
fn a_loss_after_good_play_is_put_down_to_the_dice() {
    let setup = against(Rival::Champion);
    let best = |contest: &Contest| contest.advice().unwrap().best();
    let lost = |seed| {
        let mut player = Player::new(race(setup.clone()), STILL, Some(seed));
        let finished = player.play_with(setup.contest(seed).unwrap(), best);
        (finished.game.outcome() == Some(Outcome::Loss)).then_some((player, finished))
    };
    let (mut player, finished) = (0..20).find_map(lost).unwrap();
    player.sees(&format!("The dice cost you {}", crate::messages::points(finished.analysis.luck)));
}

#[test]
fn two_players_each_get_a_verdict_and_their_mistakes_reviewed() {
    let setup = DiceSetup { players: Players::Two, rival: None, ..against(Rival::Steady) };
    let mut player = Player::new(race(setup), STILL, Some(2));
    player.keep_pressing("⏎", "Review").sees("Player 1 gave away").sees("Player 2 gave away");
    player.sees("Score: Player 1 ").press("v").keep_pressing("→", "Player 2 chose").sees("perfect");
    player.press("⎋v").keep_pressing("→", "Player 1 chose");
}

#[test]
fn the_review_gives_credit_for_an_answer_that_only_the_rivals_habit_makes_right() {
    let setup = against(Rival::Steady);
    let best = |contest: &Contest| contest.advice().unwrap().best();
    let outwits = |&seed: &u64| {
        let mut contest = setup.contest(seed).unwrap();
        while contest.game.outcome().is_none() {
            contest.answer(best(&contest), Help::None);
        }
        contest.decisions.iter().any(|decision| decision.is_outwitting)
    };
    let seed = (0..100).find(outwits).unwrap();
    let mut player = Player::new(race(setup.clone()), STILL, Some(seed));
    player.play_with(setup.contest(seed).unwrap(), best);
    player
        .sees("You made no mistake")
        .press("v")
        .sees("You outwitted Mabel with")
        .sees("never doubles");
}

#[test]
fn the_cursor_starts_on_a_shift_that_wins_at_once() {
    let setup = against(Rival::Steady);
    let until_winning_shift = |seed| {
        let mut contest = setup.contest(seed).unwrap();
        let mut answers = Vec::new();
        while contest.game.obvious_answer()? == contest.game.answers()[0] {
            answers.push(contest.game.answers()[0]);
            contest.answer(contest.game.answers()[0], Help::None);
        }
        Some((seed, answers))
    };
    let (seed, answers) = (0..100).find_map(until_winning_shift).unwrap();
    let mut player = Player::new(race(setup), STILL, Some(seed));
    player.press(&"⏎".repeat(answers.len())).sees("▸ shift to").press("⏎").sees("you win");
}
