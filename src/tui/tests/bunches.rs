//! Keys that arrive together, and pastes that the terminal does not mark.

use super::*;
use crate::tui::input::typed_char;
use crate::tui::terminal::{TerminalEvent, Typed};

impl Player {
    /// The characters arrive in one write.
    fn bunch(&mut self, text: &str) -> &mut Self {
        let code = |c| if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) };
        self.bunch_of_keys(text.chars().map(|c| code(c).into()).collect())
    }

    fn bunch_of_keys(&mut self, keys: Vec<KeyEvent>) -> &mut Self {
        let text = keys.iter().copied().filter_map(typed_char).collect();
        let events = keys.into_iter().flat_map(|key| self.held_keys.read(key, self.now)).collect();
        self.app.handle(Event::Terminal(TerminalEvent::Typed(Typed { text, events })));
        self.sync()
    }

    fn speed(&mut self) -> u32 {
        self.screen().split("Speed ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    }
}

fn driving() -> Player {
    let settings = Settings { traffic: Some(0.0), countdown: 0, ..Settings::default() };
    let mut player = Player::new(highway(settings), SIMPLE, None);
    player.wait(100);
    player
}

#[test]
fn a_bunch_of_the_screens_own_keys_is_keys() {
    Player::at_menu().bunch("jj\n").sees("Opponent").lacks("That paste");

    let mut player = driving();
    let before = player.bunch("ddw dsaa").wait(500).speed();
    assert!(player.bunch("a").wait(100).speed() < before);
    player.bunch("p").sees("PAUSED");
}

#[test]
fn a_release_inside_a_paste_still_lifts_the_brake() {
    let brake = |kind| KeyEvent { kind, ..KeyCode::Char('a').into() };
    let mut player = driving();
    player.bunch_of_keys(vec![brake(KeyEventKind::Press)]).wait(50);
    player.bunch_of_keys(vec![brake(KeyEventKind::Repeat)]).wait(50);
    let mut keys: Vec<_> = "one or".chars().map(|c| KeyCode::Char(c).into()).collect();
    keys.insert(3, brake(KeyEventKind::Release));
    let speed = player.bunch_of_keys(keys).speed();
    assert!(speed > 0 && player.wait(1000).speed() == speed);
}

#[test]
fn a_slow_paste_that_starts_with_q_does_not_quit_and_its_pieces_make_one_message() {
    let mut player = Player::at_menu();
    for c in "quite a run: ".chars() {
        player.bunch(&c.to_string()).wait(40);
    }
    let code = fixture("coast").to_code();
    let (start, end) = code.split_at(code.len() / 2);
    player.bunch(start).wait(60).bunch(end).wait(100).sees("A challenge from");
    assert!(!player.app.has_quit());
}

#[test]
fn a_lone_q_quits_and_so_does_a_full_width_one() {
    for key in ["q", "ｑ"] {
        assert!(Player::at_menu().bunch(key).wait(100).app.has_quit());
    }
}

#[test]
fn a_fresh_enter_after_the_review_acts_at_once() {
    let mut player = Player::new(fixed_race(5), STILL, None);
    player.press("22").sees("Play again").press("v⎋⏎").sees("You 0/20");
}
