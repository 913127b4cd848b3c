//! The title menu.

mod item;

use std::ops::Range;

use crate::dice::rally::CarRules;
use crate::tui::input::{Keymap, LEFT_RIGHT};
use crate::tui::prelude::*;
use crate::tui::screen::{Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::style::Camera;
use crate::tui::widgets::menu::{Menu, moved};
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{TitleBackdrop, render_centered, split_top, wrap};
pub use item::Item;

struct Group {
    heading: &'static str,
    /// Into [`Item::ALL`].
    items: Range<usize>,
}

const GROUPS: [Group; 3] = [
    Group { heading: "Dice", items: 0..3 },
    Group { heading: "Driving", items: 3..5 },
    Group { heading: "You", items: 5..10 },
];
/// A narrower panel has two columns in place of three.
const THREE_COLUMNS: u16 = 60;

#[derive(Default)]
pub struct TitleScreen {
    /// Until the player moves it, the selection is on the game that was played last.
    selected: Option<usize>,
}

impl TitleScreen {
    fn selected(&self, session: &Session) -> usize {
        let last = Item::ALL.iter().position(|item| item.name() == session.records.last_picked);
        self.selected.or(last).unwrap_or(0)
    }

    fn render_group(
        &self,
        group: &Group,
        gap: u16,
        frame: &mut Frame,
        area: Rect,
        session: &Session,
        ui: Ui,
    ) {
        let [top, list] = split_top(area, 1 + gap);
        frame.render_widget(format!("  {}", group.heading).fg(ui.theme.player).bold(), top);
        ui.clicks.add(top, Action::Click(group.items.start));

        let selected = self.selected(session);
        let menu = Menu::new((0..Item::ALL.len()).map(label), selected, ui)
            .part(group.items.clone())
            .gap(gap);
        frame.render_widget(&menu, list);
        for (index, row) in menu.rows(list) {
            let room = usize::from(row.width).saturating_sub(label(index).len() + 3);
            if let Some(state) = Item::ALL[index].state(session).filter(|state| state.len() <= room)
            {
                let style = if index == selected { Style::new() } else { ui.theme.good.into() };
                frame.render_widget(Span::styled(state, style).into_right_aligned_line(), row);
            }
        }
    }
}

/// The tenth item has the key 0.
fn label(index: usize) -> String {
    format!("{} {}", (index + 1) % 10, Item::ALL[index].name())
}

/// The item in the same row of a group so many places on.
fn beside(index: usize, step: isize) -> usize {
    let own = GROUPS.iter().position(|group| group.items.contains(&index)).unwrap_or(0);
    let next = &GROUPS[own.saturating_add_signed(step).min(GROUPS.len() - 1)].items;
    (next.start + index - GROUPS[own].items.start).min(next.end - 1)
}

fn group_areas(area: Rect) -> [Rect; 3] {
    if area.width < THREE_COLUMNS {
        let [left, right] = area.layout(&Layout::horizontal([Length(20), Fill(1)]));
        let [upper, lower] = split_top(left, 4);
        return [upper, lower, right];
    }
    let step = area.width.div_ceil(3);
    // The highway's name is the longest, and the last group has the shortest names.
    let dice = Rect { width: step - 2, ..area };
    let driving = Rect { x: dice.right() + 1, width: step + 1, ..area };
    [dice, driving, Rect { x: driving.right() + 1, ..area }.intersection(area)]
}

impl Screen for TitleScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let selected = self.selected(session);
        let index = match action {
            Action::Left => beside(selected, -1),
            Action::Right => beside(selected, 1),
            Action::Digit(digit) => (usize::from(digit) + 9) % 10,
            Action::Click(index) => index,
            _ => moved(selected, Item::ALL.len(), action),
        };
        let item = *Item::ALL.get(index)?;
        self.selected = Some(index);
        if !matches!(action, Action::Confirm | Action::Digit(_) | Action::Click(_)) {
            return None;
        }
        item.remember(session);
        Some(item.route(session).map_or(Transition::Quit, Transition::Replace))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        frame.render_widget(&TitleBackdrop { title: "racegame", description: "", ui }, area);
        let inside = TitleBackdrop::inside(area);
        let is_narrow = inside.width < THREE_COLUMNS;
        let gap = if is_narrow { 0 } else { TitleBackdrop::gap(area) };
        let [groups, below] = split_top(inside, if is_narrow { 7 } else { 6 + 6 * gap });
        for (group, place) in GROUPS.iter().zip(group_areas(groups)) {
            self.render_group(group, gap, frame, place, session, ui);
        }

        let description = Item::ALL[self.selected(session)].description(session);
        let lines = wrap(description, below.width.min(56), ui.theme.muted);
        let [_, under_gap] = split_top(below, (below.height > 2).into());
        render_centered(frame, lines, under_gap);

        let sound = match (session.config.sound, session.notices.has_sound_failed()) {
            (false, _) => " Sound is off ",
            (true, false) => " Sound is on ",
            (true, true) => " Sound is on, but has no device ",
        };
        let edge = Rect { y: inside.bottom(), height: 1, ..inside };
        frame.render_widget(sound.fg(ui.theme.muted).into_right_aligned_line(), edge);
    }

    fn status(&self) -> Status {
        Status::new([
            Hint::SELECT,
            Hint::CHOOSE_ROW,
            Hint::new(LEFT_RIGHT, "column"),
            Hint::new(&[Action::Sound], "sound"),
            Hint::new(&[Action::Digit(0), Action::Digit(9)], "pick"),
        ])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        [
            help::topic("Dice race", keymap),
            help::rally(&[CarRules::PLAIN; 2], keymap),
            help::driving("The tour", keymap, Camera::Chase),
            help::topic("Highway", keymap),
        ]
        .concat()
    }
}
