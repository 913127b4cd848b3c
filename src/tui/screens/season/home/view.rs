//! Draws the ladder, over either the leagues or the state of the season under way.

use super::{Question, SeasonScreen};
use crate::dice::rally::CarModel;
use crate::dice::season::{League, Season, SeasonState};
use crate::messages;
use crate::rival::Rival;
use crate::tui::prelude::*;
use crate::tui::screens::season::ladder::Ladder;
use crate::tui::screens::season::top_bar;
use crate::tui::session::Session;
use crate::tui::style::Character;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::{Card, Dialog, Panel, middle, split_top, wrap};
use crate::util::named::Named;

const RULES: &str = "Beat five rivals, with three lives.\nYour car gains a part before each rival.";

struct Areas {
    top: Rect,
    ladder: Rect,
    /// The leagues, or the player's parts.
    list: Rect,
    /// Some words, over the buttons.
    card: Rect,
    /// Whether those two are side by side, in frames.
    is_framed: bool,
}

impl Areas {
    fn new(area: Rect) -> Self {
        let is_framed = area.width >= 72 && area.height >= 17;
        let rows = if is_framed { (area.height / 4).max(8) } else { (area.height / 2 + 2).min(11) };
        let [top, ladder, below] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(rows)]));
        let [list, card] = if is_framed {
            below.layout(&Layout::horizontal([Fill(2), Fill(3)]))
        } else {
            split_top(below, to_u16(League::all().len()))
        };
        Self { top, ladder, list, card, is_framed }
    }

    /// Draws the panel if there is room for frames, and returns the room for its contents.
    fn open(&self, frame: &mut Frame, panel: &Panel, area: Rect) -> Rect {
        if !self.is_framed {
            return area.inner(Margin::new(1, 0));
        }
        frame.render_widget(panel, area);
        Panel::inner(area)
    }
}

impl SeasonScreen {
    pub(super) fn render(&self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let theme = ui.theme;
        let areas = Areas::new(area);
        let under_way = self.under_way(session);
        let league = self.league(session);
        let season = &under_way.clone().unwrap_or(Season::new(0, league, CarModel::SALOON));

        frame.render_widget(&top_bar("Season", season, theme), areas.top);
        frame.render_widget(&Ladder { season, ui }, areas.ladder);
        let title = format!("{} league", season.league.name());
        let card = areas.open(frame, &Panel::colored(&title, theme.player, theme), areas.card);
        let width = card.width.min(64);
        let mut lines = if under_way.is_some() {
            let inside = areas.open(
                frame,
                &Panel::new(&format!("Your {}", season.car.title().to_lowercase()), theme),
                areas.list,
            );
            render_parts(season, frame, inside, theme);
            self.next_step(season, width, session, theme)
        } else {
            let inside = areas.open(frame, &Panel::new("Leagues", theme), areas.list);
            self.render_leagues(league, frame, inside, session, ui);
            self.about_league(league, card, session, theme)
        };
        lines.push(Line::default());
        frame.render_widget(&Card { lines, buttons: self.buttons(session).buttons(ui) }, card);
        if let Some(question) = &self.question {
            render_question(question, frame, area, ui);
        }
    }

    fn render_leagues(
        &self,
        selected: League,
        frame: &mut Frame,
        area: Rect,
        session: &Session,
        ui: Ui,
    ) {
        let label = |league: League| {
            let record = session.records.season.league(league);
            let state = match record.played {
                _ if !self.request.is_open(league, &session.records) => "locked".to_owned(),
                0 => String::new(),
                played => format!("won {} of {played}", record.won),
            };
            format!("{} {:9}{state}", league.number(), league.name())
        };
        let gap = u16::from(area.height >= 9);
        let menu = Menu::new(League::all().into_iter().map(label), selected.number() - 1, ui);
        frame.render_widget(
            &menu.gap(gap).on_click(Action::Select),
            middle(area, area.width, (1 + gap) * to_u16(League::all().len()) - gap),
        );
    }

    fn about_league(
        &self,
        league: League,
        area: Rect,
        session: &Session,
        theme: &Theme,
    ) -> Vec<Line<'static>> {
        let width = area.width.min(64);
        if !self.request.is_open(league, &session.records) {
            let highest = session.records.season.highest_open_league();
            return wrap(
                &format!("Win the {} league first.", highest.name()),
                width,
                theme.warning,
            );
        }
        let rules = if area.height > 3 { RULES } else { "Beat five rivals, with three lives." };
        let mut lines = wrap(rules, width, theme.text);
        if league.habit(Rival::Steady) != Rival::Steady {
            let cars = if league.car_of(Rival::Steady) == CarModel::SALOON {
                ""
            } else {
                ", in a special car"
            };
            lines.extend(wrap(&format!("Rivals play perfectly{cars}."), width, theme.accent));
        }
        if let Some(best) = session.records.season.league(league).best() {
            lines.extend(wrap(
                &format!("Best: {}", messages::share::season_result(&best)),
                width,
                theme.muted,
            ));
        }
        lines
    }

    fn next_step(
        &self,
        season: &Season,
        width: u16,
        session: &Session,
        theme: &Theme,
    ) -> Vec<Line<'static>> {
        let character = Character::of(season.rival());
        let name = character.name();
        let progress = self.progress(session);
        let has_begun =
            progress.as_ref().is_some_and(|progress| !progress.saved().answers.to_vec().is_empty());
        let step = match season.state() {
            SeasonState::Picking(_) => format!("Pick a part, and then race {name}."),
            _ if has_begun => format!("Your race with {name} is under way."),
            _ => format!("Next, you race {name}."),
        };
        let mut lines = wrap(&step, width, theme.text.bold());
        if let Some(reason) = progress.and_then(|progress| progress.uncounted(&session.records)) {
            lines.extend(wrap(&format!("Only practice: {reason}"), width, theme.warning));
        }
        let about = wrap(&character.about, width, theme.muted);
        lines.extend(about.into_iter().filter(|_| width > 40));
        lines
    }
}

/// With their rules, if those fit.
fn render_parts(season: &Season, frame: &mut Frame, area: Rect, theme: &Theme) {
    let parts = season.parts();
    let mut lines: Vec<_> = parts
        .iter()
        .flat_map(|&part| wrap(&messages::part_rule(part), area.width, theme.text))
        .collect();
    if lines.is_empty() || lines.len() > area.height.into() {
        lines = wrap(&messages::part_names(parts), area.width, theme.text);
    }
    let place = middle(area, area.width, to_u16(lines.len()));
    frame.render_widget(Paragraph::new(lines), place);
}

fn render_question(question: &Question, frame: &mut Frame, area: Rect, ui: Ui) {
    let width = (area.width - 6).min(44);
    let paragraph =
        |warning: &String| [wrap(warning, width, ui.theme.text), vec![Line::default()]].concat();
    let lines = question.warnings.iter().flat_map(paragraph).collect();
    let card = Card { lines, buttons: question.buttons.buttons(ui) };
    frame.render_widget(&Dialog { card, color: ui.theme.warning, ui }, area);
}
