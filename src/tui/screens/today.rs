//! The daily games, with the results of one day and a calendar of the others.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::highway::Road;
use crate::highway::tour::Stage;
use crate::messages::counted;
use crate::profile::records::{DailyRally, RallyResult, Records};
use crate::setup::{DiceSetup, HighwaySetup};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::TitleBackdrop;
use crate::tui::widgets::menu::Choices;
use crate::util::calendar::FIRST_DAY;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Game {
    Rally,
    Puzzles,
    Stage,
    Road,
}

const GAMES: &[(Game, &str)] = &[
    (Game::Rally, "Daily rally"),
    (Game::Puzzles, "Puzzles"),
    (Game::Stage, "Daily stage"),
    (Game::Road, "Daily road"),
];

impl Game {
    /// `None` if the game has not been played on that day.
    fn result(self, day: Date, records: &Records) -> Option<String> {
        Some(match self {
            Self::Rally => match records.rally.daily.get(&day)? {
                DailyRally { result: Some(RallyResult { won, accuracy }), .. } => {
                    format!("{}, {accuracy}% accuracy", if *won { "won" } else { "lost" })
                }
                _ => "under way".to_owned(),
            },
            Self::Puzzles => {
                let answers =
                    Some(records.puzzles.answers(day)).filter(|answers| !answers.is_empty())?;
                format!(
                    "{} of {} right",
                    answers.iter().filter(|answer| answer.right).count(),
                    answers.len()
                )
            }
            Self::Stage => format!("best: {} s", records.daily_stage(day)?.time),
            Self::Road => format!("best: {} points", records.daily_road(day)?.score),
        })
    }
}

pub struct TodayScreen {
    games: Choices<Game>,
    /// A day before today, if the player has picked one.
    past_day: Option<Date>,
    /// The date when the screen was last drawn.
    shown_today: Date,
}

impl TodayScreen {
    pub fn new(session: &Session) -> Self {
        Self { games: Choices::new(GAMES), past_day: None, shown_today: session.today }
    }
}

impl Screen for TodayScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let day = self.past_day.unwrap_or(session.today);
        let picked = match action {
            Action::Back => return Some(Transition::Pop),
            Action::Left => day.saturating_sub(1.day()),
            Action::Right => day.saturating_add(1.day()),
            Action::PageUp => day.saturating_sub(1.month()),
            Action::PageDown => day.saturating_add(1.month()),
            Action::Select(index) => day.first_of_month().series(1.day()).nth(index)?,
            _ => {
                // A computer that slept through midnight still shows yesterday.
                if std::mem::replace(&mut self.shown_today, session.today) != session.today {
                    return None;
                }
                let name = &session.config.highway.name;
                let drive = |road| Route::Drive(HighwaySetup::named(name, road), None);
                return Some(Transition::Push(match self.games.act_numbered(action)? {
                    Game::Rally => Route::Dice(DiceSetup::daily(day), RaceStart::Now),
                    Game::Puzzles => Route::Puzzles(day),
                    Game::Stage => drive(Road::Stage(Stage::daily(day))),
                    Game::Road => drive(Road::Daily(day)),
                }));
            }
        };
        self.past_day = Some(picked.max(FIRST_DAY)).filter(|&picked| picked < session.today);
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        self.shown_today = session.today;
        let (theme, records, day) =
            (ui.theme, &session.records, self.past_day.unwrap_or(session.today));
        let title = format!("{}{day}", if self.past_day.is_some() { "" } else { "Today, " });
        frame.render_widget(&TitleBackdrop { title: &title, description: "", ui }, area);
        let inside = TitleBackdrop::inside(area);
        let calendar_width = if inside.width >= 68 { 28 } else { 0 };
        let [left, calendar] =
            inside.layout(&Layout::horizontal([Fill(1), Length(calendar_width)]));
        let [games, text] =
            middle(left, left.width, 9).layout(&Layout::vertical([Fill(1), Length(2)]));
        let [names, results] = games.layout(&Layout::horizontal([16, 22]).spacing(1));
        let menu = self.games.numbered(ui).gap(1);
        frame.render_widget(&menu, names);
        for (index, row) in menu.rows(results) {
            let result = GAMES[index].0.result(day, records);
            frame.render_widget(
                result.map_or("not played".fg(theme.muted), |result| result.fg(theme.text)),
                row,
            );
        }
        let streak = records.daily_streak(session.today);
        let streak =
            format!("Streak: {} · longest {}", counted(streak.current, "day", "s"), streak.longest);
        let note = match self.past_day {
            Some(_) => "A past day adds nothing to it.".to_owned(),
            None => {
                format!("New games within {} (00:00 UTC)", rounded_up(session.until_midnight()))
            }
        };
        frame.render_widget(
            Paragraph::new(vec![
                streak.fg(theme.accent).bold().into(),
                note.fg(theme.muted).into(),
            ]),
            text,
        );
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
    let (theme, first) = (ui.theme, selected.first_of_month());
    let heading = format!("{}\nMo  Tu  We  Th  Fr  Sa  Su", selected.strftime("%B %Y"));
    Paragraph::new(heading).centered().style(theme.muted).render(area, buffer);
    let days = first.series(1.day()).take_while(|day| day.month() == first.month());
    for ((index, day), place) in
        days.enumerate().zip(u16::from(first.weekday().to_monday_zero_offset().unsigned_abs())..)
    {
        let is_played = GAMES.iter().any(|(game, _)| game.result(day, &session.records).is_some());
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
