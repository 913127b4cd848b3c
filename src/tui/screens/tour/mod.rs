//! The tour: a map of its stages, with medals and best times.

mod map;

use std::sync::Arc;

use crate::highway::tour::{Medal, Stage};
use crate::highway::{Road, RunResult, Settings};
use crate::messages;
use crate::profile::records::Records;
use crate::setup::HighwaySetup;
use crate::tui::input::{Keymap, UP_DOWN};
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::style::{Camera, Place};
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::menu::{Menu, is_move, moved};
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Panel, render_centered, wrap};
use crate::util::{calendar, text};
use map::Map;

const GENERATED: [&str; 3] = ["Daily stage", "Random stage", "Random, with corners"];

/// The selected stage is kept in `Session`, since it follows the player from stage to stage.
pub struct TourScreen {
    /// The stages of the tour, and then those of [`GENERATED`].
    stages: Vec<Arc<Stage>>,
}

impl TourScreen {
    pub fn new(session: &mut Session) -> Self {
        let seed = session.seeds.draw();
        let generated = [
            Stage::daily(session.today),
            Stage::generate(seed),
            Stage::generate_with_corners(seed),
        ];
        Self { stages: [Stage::tour(), &generated].concat() }
    }

    /// Returns whether the day has changed.
    fn refresh_daily_stage(&mut self, session: &Session) -> bool {
        let daily = &mut self.stages[Stage::tour().len()];
        let is_outdated = daily.seed != calendar::seed(session.today);
        if is_outdated {
            *daily = Stage::daily(session.today);
        }
        is_outdated
    }

    fn draw_list(&self, frame: &mut Frame, areas: &Areas, session: &Session, ui: Ui) {
        let stages = self.stages.iter().enumerate();
        let labels = stages.map(|(index, stage)| label(index, stage, &session.records));
        let menu =
            Menu::new(labels, self.selected(session), ui).gap(areas.gap).on_click(Action::Select);
        let inside = Panel::inner(areas.list).inner(Margin::new(0, areas.gap));
        let shown: Vec<_> = menu.rows(inside).map(|(index, _)| index).collect();
        let more = |index| (!shown.contains(&index)).then_some("more");
        let panel = Panel::new("Stages", ui.theme).with_more(more(0), more(self.stages.len() - 1));
        frame.render_widget(&panel, areas.list);
        frame.render_widget(&menu, inside);
    }

    /// Defaults to the first stage that has not been finished.
    fn selected(&self, session: &Session) -> usize {
        match &session.recent.stage {
            Some(last) => {
                let is_alike =
                    |stage: &Arc<Stage>| stage.corners.is_empty() == last.corners.is_empty();
                let same = self.stages.iter().position(|stage| stage.id == last.id);
                same.or(self.stages.iter().rposition(is_alike)).unwrap_or(0)
            }
            None => self
                .stages
                .iter()
                .position(|stage| session.records.stage(stage).is_none())
                .unwrap_or(0),
        }
    }
}

fn is_open(stage: &Stage, records: &Records) -> bool {
    let is_finished = |stage: &Stage| records.stage(stage).is_some();
    stage.is_generated()
        || is_finished(stage)
        || half_of(stage)
            .iter()
            .take_while(|other| other.id != stage.id)
            .last()
            .is_none_or(|before| is_finished(before))
}

/// The half of the tour that the stage is in: the straight stages, or those with corners.
fn half_of(stage: &Stage) -> &'static [Arc<Stage>] {
    let all = Stage::tour();
    let (straight, cornered) = all.split_at(all.partition_point(|stage| stage.corners.is_empty()));
    if stage.corners.is_empty() { straight } else { cornered }
}

/// A generated stage shows no medal on the map, since its medal times take long to work out.
fn medal(stage: &Stage, records: &Records) -> Option<Medal> {
    stage.medal(records.stage(stage).filter(|_| !stage.is_generated())?.time)
}

fn label(index: usize, stage: &Stage, records: &Records) -> String {
    let standing = match records.stage(stage) {
        Some(best) => format!("{:>7} {}", best.time, medal(stage, records).map_or("", Medal::name)),
        None if stage.is_generated() => String::new(),
        None if is_open(stage, records) && stage.corners.is_empty() => String::new(),
        // This says why a stage is open below locked ones.
        None if is_open(stage, records) => " corners".to_owned(),
        None => " locked".to_owned(),
    };
    match index.checked_sub(Stage::tour().len()) {
        Some(extra) => format!("   {:14}{standing}", GENERATED[extra]),
        None => format!("{:<2} {:14}{standing}", index + 1, stage.title),
    }
}

/// A stage's description above the times to beat, or only the times if `area` is too low.
fn details(stage: &Arc<Stage>, records: &Records, area: Rect, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = match &stage.variation {
        Some(variation) => {
            let names: Vec<_> =
                variation.sections.iter().map(|section| section.kind.name()).collect();
            let corners = match stage.corners.0.len() {
                0 => String::new(),
                count => format!(" and {}", messages::counted(count, "corner", "s")),
            };
            wrap(
                &format!("{} lanes{corners}: {}.", stage.lanes, names.join(", then ")),
                area.width,
                theme.text,
            )
        }
        None => wrap(&Place::of(stage).about, area.width, theme.text),
    };
    let table = if is_open(stage, records) {
        table(stage, records, theme)
    } else {
        vec![format!("Finish stage {} first", stage.number() - 1).fg(theme.warning).into()]
    };
    if lines.len() + table.len() > area.height.into() {
        return table;
    }
    lines.extend((lines.len() + table.len() < area.height.into()).then(Line::default));
    lines.extend(table);
    lines
}

/// A row of the table of times to beat.
struct TimeRow {
    result: RunResult,
    name: String,
    style: Style,
}

/// The medal times, the friends' times and the player's, quickest first.
fn table(stage: &Arc<Stage>, records: &Records, theme: &Theme) -> Vec<Line<'static>> {
    let mut rows = Vec::new();
    if !stage.is_generated() {
        for medal in Medal::ALL {
            rows.push(TimeRow {
                result: RunResult::Time(stage.time_for(medal)),
                name: medal.name().to_owned(),
                style: theme.medal(Some(medal)).into(),
            });
        }
    }
    let friends = records.friends_on(&Road::Stage(stage.clone()), &Settings::default());
    for run in friends.into_iter().take(4) {
        rows.push(TimeRow {
            result: run.result,
            name: run.name.clone(),
            style: theme.friend.into(),
        });
    }
    if let Some(best) = records.stage(stage) {
        rows.push(TimeRow {
            result: RunResult::Time(best.time),
            name: "You".to_owned(),
            style: theme.player.bold(),
        });
    }
    rows.sort_by(|a, b| b.result.against(a.result));
    let line = |TimeRow { result, name, style }| {
        Line::styled(format!("{} {:>9}", text::fitted(&name, 16), messages::result(result)), style)
    };
    rows.into_iter().map(line).collect()
}

/// The title, and how many of each medal the player has.
fn top_bar<'a>(records: &Records, theme: &'a Theme) -> TopBar<'a> {
    let count =
        |wanted| Stage::tour().iter().filter(|stage| medal(stage, records) == Some(wanted)).count();
    let medals = Medal::ALL
        .into_iter()
        .rev()
        .map(|medal| format!("  {} {}", count(medal), medal.name()).fg(theme.medal(Some(medal))));
    TopBar { right: medals.collect(), ..TopBar::new("The tour", theme) }
}

fn draw_details(
    frame: &mut Frame,
    areas: &Areas,
    stage: &Arc<Stage>,
    records: &Records,
    theme: &Theme,
) {
    let mut area = areas.details;
    if areas.is_wide {
        frame.render_widget(&Panel::colored(&stage.title, theme.accent, theme), area);
        area = Panel::inner(area);
    }
    let lines = details(stage, records, area, theme);
    render_centered(frame, lines, area);
}

struct Areas {
    top: Rect,
    map: Rect,
    list: Rect,
    details: Rect,
    /// Whether the details are beside the list, and not under it.
    is_wide: bool,
    /// The blank rows between two items of the list.
    gap: u16,
}

impl Areas {
    fn new(area: Rect) -> Self {
        let is_wide = area.width >= 78;
        let gap = u16::from(area.height >= 44);
        let list_rows = if is_wide { 10 + 9 * gap } else { 8 };
        let panel_rows = if is_wide { list_rows } else { list_rows + 4 };
        let [top, map, panels] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(panel_rows)]));
        let [list, details] = panels.layout(&if is_wide {
            Layout::horizontal([Length(38 + 14 * gap), Fill(1)])
        } else {
            Layout::vertical([Length(list_rows), Fill(1)])
        });
        Self { top, map, list, details, is_wide, gap }
    }
}

impl Screen for TourScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        // After midnight, a key first brings up the new day's stage.
        if self.refresh_daily_stage(session) {
            return None;
        }
        let index = self.selected(session);
        let stage = self.stages[index].clone();
        let stages = &mut self.stages;
        let index = match action {
            Action::Back => return Some(Transition::Pop),
            Action::Left => index.saturating_sub(1),
            Action::Right => index + 1,
            _ if is_move(action) => moved(index, stages.len(), action),
            Action::Digit(digit) => {
                usize::from(digit).checked_sub(1).filter(|&index| index < stages.len())?
            }
            Action::Select(clicked) if clicked != index => clicked,
            Action::Confirm | Action::Select(_) if is_open(&stage, &session.records) => {
                if index > Stage::tour().len() {
                    stages[index] = stage.another(session.seeds.draw());
                }
                let setup = HighwaySetup::named(session.config.local_name(), Road::Stage(stage));
                return Some(Transition::Push(Route::Drive(setup, None)));
            }
            _ => return None,
        };
        session.recent.stage = stages.get(index).or(stages.last()).cloned();
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        self.refresh_daily_stage(session);
        let index = self.selected(session);
        let records = &session.records;
        let stage = &self.stages[index];
        let theme = ui.theme;
        let areas = Areas::new(area);
        frame.render_widget(&top_bar(records, theme), areas.top);
        frame.render_widget(&Map { selected: stage, records, ui }, areas.map);
        self.draw_list(frame, &areas, session, ui);
        draw_details(frame, &areas, stage, records, theme);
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
