//! The move log, with one entry for each turn.

mod turn;

use super::scene::Scene;
use crate::dice::{Outcome, Seat, Step};
use crate::tui::prelude::*;
use crate::tui::style::Character;
use crate::tui::widgets::{Scroll, wrap};
use turn::Turn;

/// The width from which there is room for the numbers of the rounds.
const NUMBERED_WIDTH: u16 = 30;
const NUMBER_COLUMNS: u16 = 3;
/// A page key scrolls by one round.
const TURNS_IN_ROUND: u16 = 2;

/// The part of the log that is in view.
pub struct LogView {
    pub lines: Vec<Line<'static>>,
    pub has_more_above: bool,
    pub has_more_below: bool,
}

impl LogView {
    /// Shows only whole entries.
    pub fn new(scene: &Scene, size: Size, scroll: &mut Scroll, theme: &Theme) -> Self {
        let entries = entries(scene, size, theme);
        if entries.is_empty() {
            *scroll = Scroll::END;
            let lines = intro(scene, size.width, theme);
            return Self { lines, has_more_above: false, has_more_below: false };
        }
        let mut shown = scroll.settle(entries.len(), TURNS_IN_ROUND.min(size.height));
        let is_at_end = shown.end == entries.len();
        let mut free_rows = usize::from(size.height)
            .saturating_sub(entries[shown.clone()].iter().map(Vec::len).sum());
        let mut take_room = |lines: &Vec<Line>| {
            let fits = lines.len() <= free_rows;
            free_rows -= if fits { lines.len() } else { 0 };
            fits
        };
        let last_words =
            Some(last_words(scene, size.width)).filter(|lines| is_at_end && take_room(lines));
        shown.start -=
            entries[..shown.start].iter().rev().take_while(|lines| take_room(lines)).count();
        shown.end += entries[shown.end..].iter().take_while(|lines| take_room(lines)).count();
        Self {
            has_more_above: shown.start > 0,
            has_more_below: shown.end < entries.len(),
            lines: [entries[shown].concat(), last_words.unwrap_or_default()].concat(),
        }
    }
}

fn rival(scene: &Scene) -> Option<&'static Character> {
    scene.racers[Seat::Two].rival.map(Character::of)
}

/// Until a car has moved, the log introduces the race.
fn intro(scene: &Scene, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    const DOUBLE: &str = "Double or nothing goes twice an odd roll, and nowhere on an even one.";
    if let (Some(rival), Some(habit)) = (rival(scene), &scene.habit) {
        let greeting = rival.greeting(scene.racers[Seat::One].rules.model);
        return [wrap(habit, width, theme.text), remark(rival, greeting, width)].concat();
    }
    let goal = format!("First to spot {} wins.", scene.game.track().length());
    [wrap(&goal, width, theme.text), wrap(DOUBLE, width, theme.muted)].concat()
}

/// What the rival says once the race is over.
fn last_words(scene: &Scene, width: u16) -> Vec<Line<'static>> {
    match rival(scene).zip(scene.game.outcome()) {
        Some((rival, Outcome::Win)) => remark(rival, &rival.when_beaten, width),
        Some((rival, Outcome::Loss)) => remark(rival, &rival.when_ahead, width),
        _ => Vec::new(),
    }
}

fn remark(rival: &Character, words: &str, width: u16) -> Vec<Line<'static>> {
    wrap(&format!("\"{words}\""), width, rival.color)
}

/// The lines of each turn that the player has seen. Any two turns in a row fit the size.
fn entries(scene: &Scene, size: Size, theme: &Theme) -> Vec<Vec<Line<'static>>> {
    let is_numbered = size.width >= NUMBERED_WIDTH && size.height > TURNS_IN_ROUND;
    let width = if is_numbered { size.width - NUMBER_COLUMNS } else { size.width };
    let by_turn = scene.seen.chunk_by(|_, next| !matches!(next.step, Step::Roll(_)));
    let turns = by_turn.filter_map(|events| Turn::new(events, scene));
    let entry = |(index, turn): (u16, Turn)| {
        // The player has just watched their own turn, so an odd row goes to the other car.
        let rows = [size.height / 2, size.height.div_ceil(2)][turn.seat];
        let mut lines = turn.lines(Size::new(width, rows.max(1)));
        if is_numbered {
            let starts_round = index % TURNS_IN_ROUND == 0;
            number(&mut lines, starts_round.then_some(1 + index / TURNS_IN_ROUND), theme);
        }
        lines
    };
    (0..u16::MAX).zip(turns).map(entry).collect()
}

/// Indents the lines, and puts the round's number before the first.
fn number(lines: &mut [Line], mut round: Option<u16>, theme: &Theme) {
    for line in lines {
        let number = round.take().map(|round| round.to_string()).unwrap_or_default();
        line.spans.insert(0, format!("{number:>2} ").fg(theme.muted));
    }
}
