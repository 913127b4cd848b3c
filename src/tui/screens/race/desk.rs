//! The panel that the player works at: the dice and the moves, and in the end the result.

use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::die_face::{self, DieSize};
use super::state::Race;
use super::track::{self, Racer};
use crate::dice::{Move, Outcome};
use crate::num::signed;
use crate::phrases;
use crate::setup::Players;
use crate::tui::paint::Surface;
use crate::tui::paint::palette::{GOLD, MUTED, ORANGE, RACERS, TEXT};
use crate::tui::session::{Session, Tally};
use crate::tui::widgets::dialog;
use crate::tui::widgets::ending::{self, Ending};

pub fn dice_and_moves(race: &Race, surface: &mut Surface, racers: &[Racer; 2]) {
    let size = match surface.height {
        13.. if surface.width >= 40 => DieSize::Large,
        8.. => DieSize::Normal,
        _ => return compact(race, &mut surface.middle(surface.width, 2), racers),
    };
    let (die_width, die_height) = size.cells();
    let gap = i32::from(surface.height >= die_height + 4);
    let spacing = if size == DieSize::Large && surface.height >= die_height + 5 { 2 } else { 1 };
    let mut area = surface.middle(2 * die_width + 12, die_height + 2 + gap + spacing);
    let half = area.width / 2;
    for ((racer, color), x) in racers.iter().zip(RACERS).zip([0, area.width - half]) {
        let mut column = area.part(x, 0, half, die_height + 1);
        die_face::draw(&mut column.rows(0, die_height), size, racer.playback, color);
        column.centered(
            die_height,
            racer.playback.landed().map_or(racer.name.fg(MUTED), track::gain),
        );
    }
    race.moves.draw_numbered(
        &mut area.rows(die_height + 1 + gap, 3),
        spacing,
        RACERS[race.chooser()],
    );
}

/// The moves on the left, and each car's roll as a number on the right.
fn compact(race: &Race, surface: &mut Surface, racers: &[Racer; 2]) {
    const MOVES_WIDTH: i32 = 22;
    race.moves.draw_numbered(&mut surface.part(0, 0, MOVES_WIDTH, 2), 1, RACERS[race.chooser()]);
    for ((racer, color), y) in racers.iter().zip(RACERS).zip(0..) {
        let mut place = surface.part(MOVES_WIDTH, y, surface.width + 1 - MOVES_WIDTH, 1);
        let gamble = racer.playback.landed().filter(|turn| turn.choice() == Move::Double);
        let caption = gamble.map_or(racer.name.fg(MUTED), track::gain);
        let roll = die_face::number(racer.playback, color);
        let fits = signed(caption.width() + roll.width()) + 2 < place.width;
        place.right(
            0,
            if fits { Line::from_iter([caption, " ".into(), roll]) } else { roll.into() },
        );
    }
}

pub fn result(
    race: &Race,
    surface: &mut Surface,
    outcome: Outcome,
    ending: &Ending,
    session: &Session,
) {
    let players = race.setup.players;
    let record = &session.ledger.records.dice;
    let streak = format!("Streak {} · best {}", record.streak, record.best_streak).fg(MUTED);
    let mut lines = vec![
        phrases::outcome(players, outcome).fg(banner(players, outcome).1).bold().into(),
        tally(race, session),
        ending::standing(race.uncounted(session), &session.ledger, streak),
        ending.buttons(),
    ];
    if surface.height >= 6 {
        lines.insert(3, Line::default());
        lines.insert(1, Line::default());
    }
    dialog::write(surface, lines);
}

/// The results since launch.
pub fn tally(race: &Race, session: &Session) -> Line<'static> {
    let Tally { won, tied, lost } = session.tallies[race.setup.players as usize];
    let text = match race.setup.players {
        Players::One => format!("won {won} · tied {tied} · lost {lost}"),
        Players::Two => format!("P1 won {won} · tied {tied} · P2 won {lost}"),
    };
    text.fg(MUTED).into()
}

/// The outcome in a few large letters.
pub fn banner(players: Players, outcome: Outcome) -> (&'static str, Color) {
    match (players, outcome) {
        (_, Outcome::Tie) => ("TIE", TEXT),
        (Players::One, Outcome::Win) => ("YOU WIN!", GOLD),
        (Players::One, Outcome::Loss) => ("YOU LOSE", ORANGE),
        (Players::Two, Outcome::Win) => ("PLAYER 1 WINS!", RACERS[0]),
        (Players::Two, Outcome::Loss) => ("PLAYER 2 WINS!", RACERS[1]),
    }
}
