//! Shares the screen out among the parts of the race, and draws the small ones.

use ratatui::layout::Size;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::die_face::{self, DieSize};
use super::playback::Playback;
use super::track::{self, Racer};
use super::{Phase, Race, log, stands};
use crate::dice::Outcome;
use crate::num::signed;
use crate::phrases;
use crate::tui::paint::palette::{GOLD, LINE, MUTED, ORANGE, RACERS, TEXT};
use crate::tui::paint::{Surface, wrap};
use crate::tui::screens::rules;
use crate::tui::session::{Session, Tally};
use crate::tui::widgets::ending::Ending;
use crate::tui::widgets::{bars, dialog};

/// A place on the screen.
#[derive(Debug, Clone, Copy, Default)]
pub struct Slot {
    x: i32,
    y: i32,
    pub width: i32,
    pub height: i32,
}

impl Slot {
    /// Cuts the top rows off, and returns them.
    fn take_rows(&mut self, rows: i32) -> Self {
        let taken = Self { height: rows, ..*self };
        *self = Self { y: self.y + rows, height: self.height - rows, ..*self };
        taken
    }

    /// Cuts the left columns off, and returns them.
    fn take_columns(&mut self, columns: i32) -> Self {
        let taken = Self { width: columns, ..*self };
        *self = Self { x: self.x + columns, width: self.width - columns, ..*self };
        taken
    }

    fn of<'a>(self, surface: &'a mut Surface) -> Surface<'a> {
        surface.part(self.x, self.y, self.width, self.height)
    }
}

struct Plan {
    lane_height: i32,
    stands: Slot,
    track: Slot,
    /// The dice and the moves, or else the result.
    desk: Slot,
    log: Slot,
    /// A third panel, on a wide screen.
    aside: Slot,
    /// Whether the panels have room for frames.
    framed: bool,
}

impl Plan {
    fn new(width: i32, height: i32) -> Self {
        let mut rest = Slot { x: 0, y: 1, width, height: height - 1 };
        let lane_height = match height {
            ..20 => 2,
            20..36 => 3,
            _ => 5,
        };
        let spare = rest.height - track::height(lane_height);
        let side_by_side = width >= 72;
        let panels = match (side_by_side, height) {
            (true, 44..) => 17,
            (true, 30..) => 12,
            (true, _) => 10,
            (false, _) => 18,
        };
        let stands = rest.take_rows(if spare - panels >= 2 { spare - panels } else { 0 });
        let track = rest.take_rows(track::height(lane_height));
        let framed = rest.height >= if side_by_side { 6 } else { 10 };
        let desk = match (side_by_side, framed) {
            (true, _) => rest.take_columns((width * 3 / 10).max(35)),
            (false, true) => rest.take_rows(if rest.height >= 16 { 10 } else { 5 }),
            (false, false) => rest.take_rows(3),
        };
        let log = rest.take_columns(if width >= 140 { rest.width / 2 } else { rest.width });
        Self { lane_height, stands, track, desk, log, aside: rest, framed }
    }
}

/// The part of the log's panel that holds its lines.
pub fn log_window(terminal: Size) -> Slot {
    let Plan { log, framed, .. } = Plan::new(terminal.width.into(), i32::from(terminal.height) - 1);
    let frame = if framed { 2 } else { 0 };
    Slot { width: log.width - 2 - frame, height: log.height - frame, ..log }
}

pub fn draw(race: &Race, surface: &mut Surface, session: &Session) {
    let plan = Plan::new(surface.width, surface.height);
    let racers = [0, 1].map(|seat| Racer {
        name: ["You", "Computer"][seat],
        car: race.game.cars()[seat],
        playback: Playback::of(race, seat),
    });
    let over = match &race.phase {
        Phase::Over(outcome, ending) => Some((*outcome, ending)),
        _ => None,
    };

    header(race, surface, session.tally);
    stands::draw(&mut plan.stands.of(surface), &racers, over.map(|(outcome, _)| banner(outcome)));
    track::draw(&mut plan.track.of(surface), plan.lane_height, &racers);

    let mut desk = plan.desk.of(surface);
    if let Some((outcome, ending)) = over {
        result(
            &mut inside(&mut desk, plan.framed, "Result", banner(outcome).1),
            outcome,
            ending,
            session.tally,
        );
        ending.draw_confetti(&mut surface.rows(1, plan.desk.y - 1));
    } else {
        dice_and_moves(race, &mut inside(&mut desk, plan.framed, "Your move", RACERS[0]), &racers);
    }

    let mut panel = plan.log.of(surface);
    let (above, below) = log::draw(race, &mut inside(&mut panel, plan.framed, "Moves", LINE));
    for (hidden, y, long, short) in
        [(above, 0, " ↑ PgUp ", '↑'), (below, panel.height - 1, " ↓ PgDn ", '↓')]
    {
        match hidden {
            0 => {}
            _ if plan.framed => panel.right(y, long.fg(MUTED)),
            _ => panel.put(panel.width - 1, y, short, MUTED),
        }
    }

    rules_card(&mut inside(&mut plan.aside.of(surface), plan.framed, "Rules", LINE));
    if let Phase::Paused(pause) = &race.phase {
        pause.draw(surface);
    }
}

fn inside<'a>(panel: &'a mut Surface, framed: bool, title: &str, color: Color) -> Surface<'a> {
    if framed { panel.panel(title, color) } else { panel.part(1, 0, panel.width - 2, panel.height) }
}

fn header(race: &Race, surface: &mut Surface, tally: Tally) {
    let round = race.game.rounds().len()
        + usize::from(matches!(race.phase, Phase::Choosing | Phase::Paused(_)));
    let mut x = bars::title(surface, "Dice race");
    x = surface.text(x + 3, 0, format!("Round {round}"));
    if let Some(roll) = race.game.die().fixed_roll() {
        x = surface.text(x + 3, 0, format!("Fixed die {roll}").fg(MUTED));
    }
    let tally = tally_line(tally);
    if x + signed(tally.width()) + 3 <= surface.width {
        surface.right(0, tally);
    }
}

fn tally_line(Tally { won, tied, lost }: Tally) -> Line<'static> {
    format!("won {won} · tied {tied} · lost {lost}").fg(MUTED).into()
}

fn banner(outcome: Outcome) -> (&'static str, Color) {
    match outcome {
        Outcome::Win => ("YOU WIN!", GOLD),
        Outcome::Tie => ("TIE", TEXT),
        Outcome::Loss => ("YOU LOSE", ORANGE),
    }
}

fn dice_and_moves(race: &Race, surface: &mut Surface, racers: &[Racer; 2]) {
    let size = match surface.height {
        13.. if surface.width >= 40 => DieSize::Large,
        8.. => DieSize::Normal,
        _ => DieSize::Tiny,
    };
    let (die_width, die_height) = size.cells();
    if size == DieSize::Tiny {
        let mut rows = surface.middle(surface.width, 2);
        let left = rows.width - die_width;
        race.moves.draw_numbered(&mut rows.part(0, 0, left.min(23), 2), 1, RACERS[0]);
        for ((racer, color), y) in racers.iter().zip(RACERS).zip(0..) {
            die_face::draw(&mut rows.part(left, y, die_width, 1), size, racer.playback, color);
        }
        return;
    }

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
    race.moves.draw_numbered(&mut area.rows(die_height + 1 + gap, 3), spacing, RACERS[0]);
}

fn result(surface: &mut Surface, outcome: Outcome, ending: &Ending, tally: Tally) {
    let sentence = phrases::outcome(outcome).fg(banner(outcome).1).bold();
    let mut lines = vec![sentence.into(), tally_line(tally), ending.buttons()];
    if surface.height >= 5 {
        lines.insert(2, Line::default());
    }
    dialog::write(surface, lines);
}

fn rules_card(surface: &mut Surface) {
    let mut y = 0;
    for rule in rules::DICE {
        for line in wrap(rule, surface.width, MUTED) {
            surface.text(0, y, line);
            y += 1;
        }
        y += i32::from(surface.height >= 13);
    }
}
