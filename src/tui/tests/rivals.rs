//! No screen freezes while the rivals of a stage are being simulated in the background.

use super::*;
use crate::highway::autopilot::Autopilot;

impl Player {
    /// Opens a screen, but leaves its background work undone.
    fn before_work(start: Route) -> Self {
        let mut player = Self::at_menu();
        player.app.session.launch.start = start;
        player.app.start((80, 24).into());
        player
    }

    fn press_before_work(&mut self, code: KeyCode) {
        for event in self.held_keys.read(code.into(), self.now) {
            self.app.handle(Event::Terminal(event));
        }
    }

    /// Wakes the app whenever it asks, for a minute at most.
    fn run_until_still(&mut self) {
        for _ in 0..2400 {
            let Some(wake) = self.app.next_wake() else { return };
            self.app.advance(wake, self.today.at(18, 30, 0, 0));
        }
    }
}

#[test]
fn a_stage_waits_on_the_start_line_for_its_rivals_and_keeps_the_keys() {
    let road = Road::Stage(Stage::generate(7));
    let setup = HighwaySetup::named("Player", road.clone());
    let mut player = Player::before_work(Route::Drive(setup, None));
    player.run_until_still();
    player.press_before_work(KeyCode::Char('p'));
    player.sees(" 0.0 ").lacks("Resume");
    assert!(player.app.is_waiting() && !road.are_rivals_ready());

    player.sync().sees("Resume").sees("4th of 4");
}

#[test]
fn a_replay_names_its_medal_and_shares_it_once_the_rivals_are_ready() {
    let setup = HighwaySetup::named("Ada", Road::Stage(Stage::generate(7)));
    let mut game = setup.game();
    let mut recording = setup.recording(&game);
    let mut autopilot = Autopilot::new();
    while !game.is_game_over() {
        let keys = autopilot.keys(&game);
        recording.tick(&mut game, keys);
    }
    let mut player = Player::before_work(Route::Replay(Rc::new(recording), None));
    player.run_until_still();
    player.press_before_work(KeyCode::Char('c'));
    player.sees("■ end").lacks("medal");
    assert!(player.app.is_waiting() && !setup.road.are_rivals_ready());

    player.sync().sees("for gold").press("⎋").sees("medal: gold");
}

#[test]
fn the_countdown_tells_a_rivals_own_time_from_the_medal_time() {
    Player::new(stage(1), RICH, None).sees("54.075").sees("gold 54.5 s");
}
