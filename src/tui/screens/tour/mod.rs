//! The tour: a map of its stages, with medals and best times.

mod map;

use std::sync::Arc;

use crate::highway::Road;
use crate::highway::tour::{Medal, Stage};
use crate::profile::records::Records;
use crate::setup::HighwaySetup;
use crate::tui::screens::prelude::*;
use crate::tui::style::Place;
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::menu::Menu;
use map::Map;

/// The selected stage is kept in `Session`, since it follows the player from stage to stage.
pub struct TourScreen;

/// Defaults to the first stage that has not been finished.
fn selected(session: &Session) -> Arc<Stage> {
    let unfinished = || Stage::tour().iter().find(|stage| session.records.stage(stage).is_none());
    session.stage.as_ref().or_else(unfinished).unwrap_or(&Stage::tour()[0]).clone()
}

fn is_open(stage: &Stage, records: &Records) -> bool {
    let is_finished = |stage: &Stage| records.stage(stage).is_some();
    is_finished(stage)
        || Stage::tour()[..stage.number() - 1].last().is_none_or(|before| is_finished(before))
}

fn medal(stage: &Stage, records: &Records) -> Option<Medal> {
    stage.medal(records.stage(stage)?.time)
}

fn label(stage: &Stage, records: &Records) -> String {
    let standing = match records.stage(stage) {
        Some(best) => format!("{:>7} {}", best.time, medal(stage, records).map_or("", Medal::name)),
        None if is_open(stage, records) => String::new(),
        None => " locked".to_owned(),
    };
    format!("{} {:14}{standing}", stage.number(), stage.title)
}

/// A stage's description and medal times, wrapped to `width` columns.
fn details(stage: &Stage, records: &Records, width: u16, ui: Ui) -> Vec<Line<'static>> {
    let theme = ui.theme;
    let mut lines = wrap(&Place::of(stage).about, width, theme.text);
    let target = |medal: Medal| {
        format!(" {} {:.1} ", medal.name(), stage.time_for(medal).seconds())
            .fg(theme.medal(Some(medal)))
    };
    let won = |target_medal| {
        if Some(target_medal) <= medal(stage, records) {
            target(target_medal).reversed()
        } else {
            target(target_medal)
        }
    };
    lines.push(Line::default());
    lines.push(if is_open(stage, records) {
        Medal::ALL.into_iter().map(won).collect()
    } else {
        format!("Finish stage {} first", stage.number() - 1).fg(theme.warning).into()
    });
    lines
}

impl Screen for TourScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let (stages, stage) = (Stage::tour(), selected(session));
        let index = stage.number() - 1;
        let index = match action {
            Action::Back => return Some(Transition::Pop),
            Action::Up | Action::Left => index.saturating_sub(1),
            Action::Down | Action::Right => index + 1,
            Action::Scroll(lines) => index.saturating_add_signed(lines),
            Action::Digit(digit) => {
                usize::from(digit).checked_sub(1).filter(|&index| index < stages.len())?
            }
            Action::Select(clicked) if clicked != index => clicked,
            Action::Confirm | Action::Select(_) if is_open(&stage, &session.records) => {
                let setup = HighwaySetup::named(&session.config.highway.name, Road::Stage(stage));
                return Some(Transition::Push(Route::Drive(setup, None)));
            }
            _ => return None,
        };
        session.stage = stages.get(index).or(stages.last()).cloned();
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let (records, stage, theme) = (&session.records, &*selected(session), ui.theme);
        let (is_wide, gap) = (area.width >= 78, u16::from(area.height >= 44));
        let list_rows = 8 + 7 * gap;
        let rows = [Length(1), Fill(1), Length(if is_wide { list_rows } else { list_rows + 4 })];
        let [top, map, panels] = area.layout(&Layout::vertical(rows));
        let count = |wanted| {
            Stage::tour().iter().filter(|stage| medal(stage, records) == Some(wanted)).count()
        };
        let medals = Medal::ALL.into_iter().rev().map(|medal| {
            format!("  {} {}", count(medal), medal.name()).fg(theme.medal(Some(medal)))
        });
        frame.render_widget(
            &TopBar { right: medals.collect(), ..TopBar::new("The tour", theme) },
            top,
        );
        frame.render_widget(&Map { selected: stage, records, ui }, map);

        let [list, text] = panels.layout(&if is_wide {
            Layout::horizontal([Length(37 + 14 * gap), Fill(1)])
        } else {
            Layout::vertical([Length(list_rows), Fill(1)])
        });
        frame.render_widget(&Panel::new("Stages", theme), list);
        let labels = Stage::tour().iter().map(|stage| label(stage, records));
        let menu = Menu::new(labels, stage.number() - 1, ui).gap(gap).on_click(Action::Select);
        frame.render_widget(&menu, Panel::inner(list).inner(Margin::new(0, gap)));
        let text = if is_wide {
            frame.render_widget(&Panel::colored(&stage.title, theme.accent, theme), text);
            Panel::inner(text)
        } else {
            text
        };
        let mut lines = details(stage, records, text.width, ui);
        if to_u16(lines.len()) > text.height {
            lines.retain(|line| line.width() > 0);
        }
        let place = middle(text, text.width, to_u16(lines.len()));
        frame.render_widget(Paragraph::new(lines).centered(), place);
    }

    fn status(&self) -> Status {
        Status::new([
            Hint::new(&[Action::Confirm], "drive"),
            Hint::BACK,
            Hint::new(UP_DOWN, "stage"),
        ])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::driving("The tour", keymap, Camera::Chase)
    }
}
