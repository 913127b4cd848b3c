//! The log of a run, in words.

use crate::highway::{Event, Kind, Road, TICKS_PER_SECOND};

use crate::tui::prelude::*;
use crate::tui::screens::highway::run::{LogEntry, Note, Run, boost_seconds};

pub struct Log<'a> {
    pub run: &'a Run,
    pub theme: &'a Theme,
}

impl Log<'_> {
    fn line(&self, LogEntry { tick, note }: &LogEntry) -> Span<'static> {
        let theme = self.theme;
        let is_on_stage = self.run.game.tour().is_some();
        let words = match note {
            Note::Start => return self.start().fg(theme.muted),
            Note::ShortOfTime if is_on_stage => "Ten seconds left.".fg(theme.danger),
            Note::ShortOfTime => "Ten seconds left. Find a coin!".fg(theme.danger),
            Note::Boost => "Boost!".fg(theme.warning),
            Note::Passed(name) => format!("Passed {name}.").fg(theme.accent),
            Note::PassedBy(name) => format!("{name} got ahead.").fg(theme.warning),
            Note::Event(event) => self.event(event),
        };
        let seconds = tick / TICKS_PER_SECOND;
        Span::styled(format!("{}:{:02}  {words}", seconds / 60, seconds % 60), words.style)
    }

    fn start(&self) -> String {
        let game = &self.run.game;
        let driver = if self.run.is_autopilot() { "The autopilot" } else { &game.settings().name };
        match &game.road {
            Road::Stage(stage) => format!("{driver} takes the wheel on {}.", stage.title),
            Road::Daily(day) => format!("{driver} takes the wheel on the daily road of {day}."),
            Road::Classic { .. } => {
                format!("{driver} takes the wheel. Coins give points and time.")
            }
        }
    }

    fn event(&self, event: &Event) -> Span<'static> {
        let theme = self.theme;
        match event {
            Event::CoinTaken(_) if self.run.game.tour().is_some() => {
                "Coin: more boost.".fg(theme.coin)
            }
            Event::CoinTaken(coin) => {
                format!("Coin: +{} points, +{:.1}s", coin.score_bonus(), coin.time_bonus())
                    .fg(theme.coin)
            }
            Event::Crash(cars) => {
                let driven = cars.iter().filter(|car| car.kind != Kind::Works);
                let names: Vec<_> = driven.map(|car| car.driver().name()).collect();
                format!("{} crashed.", names.join(" and ")).fg(theme.danger)
            }
            Event::NearMiss(1) => "Near miss.".fg(theme.good),
            Event::NearMiss(chain) => format!("Near miss, {chain} in a chain.").fg(theme.good),
            Event::Checkpoint(index) => format!("Checkpoint {}.", index + 1).fg(theme.accent),
            &Event::CornerExit(lanes) => {
                format!("Slides earn {} s of boost.", boost_seconds(lanes)).fg(theme.good)
            }
            Event::TimeUp => "The clock ran out.".fg(theme.danger),
        }
    }
}

impl Widget for &Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let log = &self.run.log;
        let newest = log.iter().skip(log.len().saturating_sub(area.height.into()));
        for (entry, row) in newest.zip(area.inner(Margin::new(1, 0)).rows()) {
            self.line(entry).render(row, buffer);
        }
    }
}
