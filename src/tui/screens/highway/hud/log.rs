//! The log of a run, in words.

use crate::highway::{Event, Kind, Road, TICKS_PER_SECOND};
use crate::setup::RunKind;
use crate::tui::screens::highway::run::{Note, Run};
use crate::tui::widgets::prelude::*;

pub struct Log<'a> {
    pub run: &'a Run,
    pub theme: &'a Theme,
}

impl Log<'_> {
    fn line(&self, tick: u32, note: &Note) -> (String, Rgb) {
        let theme = self.theme;
        let game = &self.run.game;
        let (text, color) = match note {
            Note::Start => {
                let driver = if self.run.kind == RunKind::Autopilot {
                    "The autopilot"
                } else {
                    &game.settings().name
                };
                let text = match &game.road {
                    Road::Stage(stage) => format!("{driver} takes the wheel on {}.", stage.title),
                    Road::Daily(day) => {
                        format!("{driver} takes the wheel on the daily road of {day}.")
                    }
                    Road::Classic { .. } => {
                        format!("{driver} takes the wheel. Coins give points and time.")
                    }
                };
                return (text, theme.muted);
            }
            Note::ShortOfTime if game.tour().is_some() => {
                ("Ten seconds left.".to_owned(), theme.danger)
            }
            Note::Event(Event::CoinTaken(_)) if game.tour().is_some() => {
                ("Coin: more boost.".to_owned(), theme.coin)
            }
            Note::ShortOfTime => ("Ten seconds left. Find a coin!".to_owned(), theme.danger),
            Note::Event(Event::CoinTaken(coin)) => (
                format!("Coin: +{} points, +{:.1}s", coin.score_bonus(), coin.time_bonus()),
                theme.coin,
            ),
            Note::Event(Event::Crash(cars)) => {
                let names: Vec<_> = cars
                    .iter()
                    .filter(|car| car.kind != Kind::Works)
                    .map(|car| car.driver().name())
                    .collect();
                (format!("{} crashed.", names.join(" and ")), theme.danger)
            }
            Note::Boost => ("Boost!".to_owned(), theme.warning),
            Note::Passed(name) => (format!("Passed {name}."), theme.accent),
            Note::Event(Event::NearMiss(1)) => ("Near miss.".to_owned(), theme.good),
            Note::Event(Event::NearMiss(chain)) => {
                (format!("Near miss, {chain} in a chain."), theme.good)
            }
            Note::Event(Event::Checkpoint(index)) => {
                (format!("Checkpoint {}.", index + 1), theme.accent)
            }
            Note::Event(Event::TimeUp) => ("The clock ran out.".to_owned(), theme.danger),
        };
        let seconds = tick / TICKS_PER_SECOND;
        (format!("{}:{:02}  {text}", seconds / 60, seconds % 60), color)
    }
}

impl Widget for &Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let log = &self.run.log;
        let newest = log.iter().skip(log.len().saturating_sub(area.height.into()));
        for ((tick, note), row) in newest.zip(area.inner(Margin::new(1, 0)).rows()) {
            let (text, color) = self.line(*tick, note);
            text.fg(color).render(row, buffer);
        }
    }
}
