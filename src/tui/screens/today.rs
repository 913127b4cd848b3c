//! The daily games, with the results of one day and a calendar of the others.

use std::sync::Arc;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;

use super::daily_game::DailyGame;
use crate::highway::tour::{Medal, Stage};
use crate::messages::counted;
use crate::tui::input::{Keymap, LEFT_RIGHT, PAGES, UP_DOWN};
use crate::tui::prelude::*;
use crate::tui::screen::{Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::{Session, Work, WorkResult};
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{TitleBackdrop, middle, split_bottom};
use crate::util::calendar::FIRST_DAY;

const CALENDAR_WIDTH: u16 = 28;
const NAME_WIDTH: u16 = 16;

pub struct TodayScreen {
    games: Choices<DailyGame>,
    /// A day before today, if the player has picked one.
    past_day: Option<Date>,
    /// The date when the screen was last drawn.
    shown_today: Date,
    /// The stage of the day in view. Its medal times are worked out in the background.
    stage: Arc<Stage>,
    is_simulating: bool,
}

impl TodayScreen {
    pub fn new(session: &mut Session) -> Self {
        let mut screen = Self {
            games: Choices::new(&DailyGame::ALL.map(|game| (game, game.name()))),
            past_day: None,
            shown_today: session.today,
            stage: Stage::daily(session.today),
            is_simulating: false,
        };
        screen.update_stage(session);
        screen
    }

    fn day(&self, session: &Session) -> Date {
        self.past_day.unwrap_or(session.today)
    }

    /// Only one stage is simulated at a time, however fast the player goes through the days.
    fn update_stage(&mut self, session: &mut Session) {
        if self.stage.day() != Some(self.day(session)) {
            self.stage = Stage::daily(self.day(session));
        }
        if !self.stage.are_rivals_ready() && !self.is_simulating {
            self.is_simulating = true;
            session.start(Work::SimulateRivals(self.stage.clone()));
        }
    }

    fn play(&mut self, action: Action, session: &Session) -> Option<Transition> {
        // A computer that slept through midnight still shows yesterday.
        if std::mem::replace(&mut self.shown_today, session.today) != session.today {
            return None;
        }
        let game = self.games.act_numbered(action)?;

        Some(Transition::Push(game.route(self.day(session), session.config.local_name())))
    }

    /// What the game is.
    fn about(&self, game: DailyGame) -> String {
        match game {
            DailyGame::Rally => "One attempt at a dice race with Regina".to_owned(),
            DailyGame::Puzzles => "Five dice decisions, each explained".to_owned(),
            DailyGame::Stage => format!("Drive \"{}\"", self.stage.title),
        }
    }

    fn medal_times(&self, theme: &Theme) -> Line<'static> {
        let time = |medal: Medal| {
            format!("{} {:.1} ", medal.name(), self.stage.time_for(medal).seconds())
                .fg(theme.medal(Some(medal)))
        };
        Medal::ALL.into_iter().rev().filter(|_| self.stage.are_rivals_ready()).map(time).collect()
    }

    fn render_games(&self, frame: &mut Frame, area: Rect, gap: u16, session: &Session, ui: Ui) {
        let theme = ui.theme;
        let day = self.day(session);
        // A game's second line stands in the gap under its name.
        let menu = self.games.numbered(ui).gap(1 + gap);
        let names = Rect { width: NAME_WIDTH, ..area };
        frame.render_widget(&menu, names);
        for (index, name) in menu.rows(names) {
            let game = DailyGame::ALL[index];
            let result = game
                .result(day, &session.records)
                .map_or("not played".fg(theme.muted), |result| result.fg(theme.good));
            frame.render_widget(
                result,
                Rect { x: name.right() + 1, width: area.width, ..name }.intersection(area),
            );

            let friend =
                game.friends_result(day, &session.records).map(|result| result.fg(theme.accent));
            let mut lines = vec![friend.unwrap_or(self.about(game).fg(theme.muted)).into()];
            if game == DailyGame::Stage {
                lines.push(self.medal_times(theme));
            }
            let below =
                Rect { x: area.x + 2, y: name.bottom(), height: to_u16(lines.len()), ..area };
            frame.render_widget(Paragraph::new(lines), below.intersection(area));
        }
    }

    fn streak_lines(&self, session: &Session, theme: &Theme) -> Vec<Line<'static>> {
        let streak = session.records.daily_streak(session.today);
        let streak =
            format!("Streak: {} · longest {}", counted(streak.current, "day", "s"), streak.longest);
        let note = match self.past_day {
            Some(_) => "A past day adds nothing to it.".to_owned(),
            None => {
                format!("New games within {} (00:00 UTC)", rounded_up(session.until_midnight()))
            }
        };
        vec![streak.fg(theme.accent).bold().into(), note.fg(theme.muted).into()]
    }
}

impl Screen for TodayScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let day = self.day(session);
        let picked = match action {
            Action::Back => return Some(Transition::Pop),
            Action::Left => day.saturating_sub(1.day()),
            Action::Right => day.saturating_add(1.day()),
            Action::PageUp => day.saturating_sub(1.month()),
            Action::PageDown => day.saturating_add(1.month()),
            Action::Select(index) => day.first_of_month().series(1.day()).nth(index)?,
            _ => return self.play(action, session),
        };
        self.past_day = Some(picked.max(FIRST_DAY)).filter(|&picked| picked < session.today);
        self.update_stage(session);
        None
    }

    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        if let ScreenEvent::Elapsed(_) = event {
            self.update_stage(session);
        }
    }

    fn receive(&mut self, _result: WorkResult, session: &mut Session) -> Option<Transition> {
        self.is_simulating = false;
        self.update_stage(session);
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        self.shown_today = session.today;
        let day = self.day(session);
        let title = format!("{}{day}", if self.past_day.is_some() { "" } else { "Today, " });
        frame.render_widget(&TitleBackdrop { title: &title, description: "", ui }, area);
        let inside = TitleBackdrop::inside(area);
        let calendar_width = if inside.width >= 68 { CALENDAR_WIDTH } else { 0 };
        let [left, calendar] =
            inside.layout(&Layout::horizontal([Fill(1), Length(calendar_width)]));
        let gap = TitleBackdrop::gap(area);
        let [games, streak] = split_bottom(middle(left, left.width, 10 + 3 * gap), 2);
        self.render_games(frame, games, gap, session, ui);
        frame.render_widget(Paragraph::new(self.streak_lines(session, ui.theme)), streak);
        draw_month(day, middle(calendar, calendar.width, 8), frame.buffer_mut(), session, ui);
    }

    fn status(&self) -> Status {
        Status::new([
            Hint::new(&[Action::Confirm], "play"),
            Hint::BACK,
            Hint::new(UP_DOWN, "game"),
            Hint::new(LEFT_RIGHT, "day"),
            Hint::new(PAGES, "month"),
        ])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Today", keymap)
    }
}

/// The screen is still, so its time has to stay true as it gets old.
fn rounded_up(time: Duration) -> String {
    match time.as_secs().div_ceil(60) {
        minutes @ ..60 => format!("{minutes} min"),
        minutes => format!("{} h", minutes.div_ceil(60)),
    }
}

/// A star marks each day that has a result.
fn draw_month(selected: Date, area: Rect, buffer: &mut Buffer, session: &Session, ui: Ui) {
    let theme = ui.theme;
    let first = selected.first_of_month();
    let heading = format!("{}\nMo  Tu  We  Th  Fr  Sa  Su", selected.strftime("%B %Y"));
    Paragraph::new(heading).centered().style(theme.muted).render(area, buffer);
    let days = first.series(1.day()).take_while(|day| day.month() == first.month());
    for ((index, day), place) in
        days.enumerate().zip(u16::from(first.weekday().to_monday_zero_offset().unsigned_abs())..)
    {
        let is_played =
            DailyGame::ALL.iter().any(|game| game.result(day, &session.records).is_some())
                || session.records.daily_road(day).is_some();
        let color = if is_played {
            theme.good
        } else if day > session.today {
            theme.muted
        } else {
            theme.text
        };
        let cell =
            Rect::new(area.x + 4 * (place % 7), area.y + 2 + place / 7, 4, 1).intersection(area);
        let style = if day == selected { theme.accent.bold().reversed() } else { color.into() };
        Span::styled(format!("{:3}{}", day.day(), if is_played { '*' } else { ' ' }), style)
            .render(cell, buffer);
        ui.clicks.add(cell, Action::Select(index));
    }
}
