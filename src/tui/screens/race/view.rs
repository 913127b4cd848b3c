//! Puts the parts of the race in their places.

use ratatui::style::{Color, Stylize};

use super::plan::Plan;
use super::playback::Playback;
use super::review::Review;
use super::state::{Phase, Race};
use super::track::{self, Racer};
use super::{coach, desk, log, stands};
use crate::num::signed;
use crate::phrases;
use crate::setup::Players;
use crate::tui::paint::palette::{LINE, MUTED, RACERS};
use crate::tui::paint::{Surface, wrap};
use crate::tui::screens::rules;
use crate::tui::session::Session;
use crate::tui::widgets::bars;

pub fn draw(race: &Race, surface: &mut Surface, session: &Session) {
    let (plan, players) = (Plan::new(race, surface.width, surface.height), race.setup.players);
    let racers = [0, 1].map(|seat| Racer {
        name: phrases::driver(players, seat),
        car: race.game.cars()[seat],
        playback: Playback::of(race, seat),
    });
    header(race, surface, session);
    track::draw(&mut plan.track.of(surface), plan.lane_height, &racers);

    if let Phase::Over(outcome, ending) = &race.phase {
        let banner = desk::banner(players, *outcome);
        stands::draw(&mut plan.stands.of(surface), &racers, Some(banner));
        ending.draw_confetti(&mut surface.rows(1, plan.desk.y - 1));
        let mut panel = plan.desk.of(surface);
        desk::result(
            race,
            &mut inside(&mut panel, plan.framed, "Result", banner.1),
            *outcome,
            ending,
            session,
        );
    } else {
        stands::draw(&mut plan.stands.of(surface), &racers, None);
        let title = match players {
            Players::One => "Your move".to_owned(),
            Players::Two => format!("{}'s move", racers[race.chooser()].name),
        };
        let mut panel = plan.desk.of(surface);
        desk::dice_and_moves(
            race,
            &mut inside(&mut panel, plan.framed, &title, RACERS[race.chooser()]),
            &racers,
        );
    }

    log_panel(race, &mut plan.log.of(surface), plan.framed);
    if let Some(slot) = plan.aside {
        aside(race, &mut slot.of(surface), plan.framed);
    }
    if let Phase::Paused(pause) = &race.phase {
        pause.draw(surface);
    }
}

fn inside<'a>(panel: &'a mut Surface, framed: bool, title: &str, color: Color) -> Surface<'a> {
    if framed { panel.panel(title, color) } else { panel.part(1, 0, panel.width - 2, panel.height) }
}

fn header(race: &Race, surface: &mut Surface, session: &Session) {
    let is_choosing = matches!(race.phase, Phase::Choosing | Phase::Paused(_));
    let mut x = bars::title(surface, "Dice race");
    x = surface.text(
        x + 3,
        0,
        format!("Round {}", race.game.rounds().len() + usize::from(is_choosing)),
    );
    if race.setup.players == Players::Two && is_choosing {
        let seat = race.chooser();
        x = surface.text(
            x + 3,
            0,
            format!("{} picks", phrases::driver(Players::Two, seat)).fg(RACERS[seat]).bold(),
        );
    }
    if let Some(roll) = race.game.die().fixed_roll().filter(|_| x + 17 <= surface.width) {
        x = surface.text(x + 3, 0, format!("Fixed die {roll}").fg(MUTED));
    }
    let tally = desk::tally(race, session);
    if x + signed(tally.width()) + 3 <= surface.width {
        surface.right(0, tally);
    }
}

fn log_panel(race: &Race, panel: &mut Surface, framed: bool) {
    let (above, below) = log::draw(race, &mut inside(panel, framed, "Moves", LINE));
    for (hidden, y, long, short) in
        [(above, 0, " ↑ PgUp ", '↑'), (below, panel.height - 1, " ↓ PgDn ", '↓')]
    {
        match hidden {
            0 => {}
            _ if framed => panel.right(y, long.fg(MUTED)),
            _ => panel.put(panel.width - 1, y, short, MUTED),
        }
    }
}

fn aside(race: &Race, panel: &mut Surface, framed: bool) {
    let is_over = matches!(race.phase, Phase::Over(..));
    if is_over && let Some(review) = Review::of(race) {
        review.draw(&mut inside(panel, framed, "Review: your chance to win", LINE));
    } else if race.setup.coach {
        coach::draw(&mut inside(panel, framed, "Coach", LINE), race.advice());
    } else {
        let mut card = inside(panel, framed, "Rules", LINE);
        let mut y = 0;
        for rule in rules::dice_points(race.setup.players) {
            for line in wrap(rule, card.width, MUTED) {
                card.text(0, y, line);
                y += 1;
            }
            y += i32::from(card.height >= 13);
        }
    }
}
