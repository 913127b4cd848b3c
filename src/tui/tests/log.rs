//! The move log of a rally.

use super::*;

impl Player {
    fn log_rows(&mut self) -> Vec<String> {
        let screen = self.screen();
        let rows = screen.lines().filter_map(|row| row.split_once("││"));
        rows.map(|(_, log)| log.trim_end_matches('│').trim().to_owned()).collect()
    }
}

#[test]
fn the_last_round_is_whole_at_80_columns_and_no_entry_is_cut_at_the_top() {
    let setup = season::setup_with(
        &["loaded", "springs", "slingshot", "bumper", "scoop"],
        &["hook", "bullbar", "springs", "slingshot", "scoop"],
    );
    let mut told = String::new();
    for seed in 0..12 {
        let mut contest = setup.contest(seed).unwrap();
        let mut player = Player::new(race(setup.clone()), STILL, Some(seed));
        while let Some(advice) = contest.advice() {
            let rows = player.answer(&mut contest, advice.best()).log_rows();
            let log = rows.join(" ");
            if contest.game.round() > 1 {
                assert!(log.starts_with("You ") || log.starts_with("Regina "), "{log}");
                assert!(log.contains("You ") && log.contains("Regina "), "{log}");
            }
            told += &log;
        }
    }
    assert!(told.contains("shunts you") && told.contains("2 shifts") && !told.contains("loaded"));
}
