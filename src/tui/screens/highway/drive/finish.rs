//! The card at a stage's finish line: one verdict, one list of the drivers, and one next step.

use super::{DriveScreen, Next, summary};
use crate::highway::RunResult;
use crate::highway::tour::{Medal, Stage, Time};
use crate::messages;
use crate::tui::prelude::*;
use crate::tui::screens::highway::run::{Ghost, Owner};
use crate::tui::screens::verdict;
use crate::tui::session::Session;
use crate::tui::style::Rgb;
use crate::tui::widgets::menu::in_view;
use crate::util::text;

/// The rows of the card's frame, its verdict and its buttons.
const OTHER_ROWS: u16 = 4;

pub struct Finish<'a> {
    pub screen: &'a DriveScreen,
    pub stage: &'a Stage,
    pub time: Time,
    /// The button that Enter presses at first.
    pub next: Next,
    pub session: &'a Session,
    pub theme: &'a Theme,
}

/// A row of the list.
struct Finisher {
    name: String,
    result: RunResult,
    note: String,
    style: Style,
}

impl Finish<'_> {
    /// With few `rows`, the list has only the drivers near the player.
    pub fn lines(&self, rows: u16) -> Vec<Line<'static>> {
        let mut below = Vec::from_iter(
            self.screen.lost_time.clone().map(|text| text.fg(self.theme.warning).into()),
        );
        // This line is blank, unless the run was not saved.
        below.push(verdict::verdict(self.screen.ranking.uncounted, Span::default(), self.session));
        below.push(self.next_step().bold().into());
        below.extend(summary::streak(self.screen, self.session));
        let taken = OTHER_ROWS + to_u16(below.iter().filter(|line| line.width() > 0).count());
        let list = self.list(rows.saturating_sub(taken).max(1));
        [vec![self.verdict(), Line::default()], list, below].concat()
    }

    fn verdict(&self) -> Line<'static> {
        let theme = self.theme;
        let own = RunResult::Time(self.time);
        let (words, color) = match self.screen.targets.challenger() {
            Some(friend) => {
                let has_lost = own.against(friend.result).is_lt();
                let words = messages::verdict(own, &friend.name, friend.result);
                (words, if has_lost { theme.danger } else { theme.good })
            }
            None => self.medal_verdict(),
        };
        Line::from_iter(["FINISHED! ".bold(), words.fg(color).bold()])
    }

    /// The medal that was won and the gap to the next, with their colour.
    fn medal_verdict(&self) -> (String, Rgb) {
        let won = self.stage.medal(self.time);
        let medal = match won {
            Some(Medal::Gold) => "Gold medal",
            Some(Medal::Silver) => "Silver medal",
            Some(Medal::Bronze) => "Bronze medal",
            None => "No medal",
        };
        let words = match self.stage.next_medal(self.time) {
            Some(next) => {
                let gap = self.time.gap(self.stage.time_for(next));
                format!("{medal}, {gap} s short of {}.", next.name())
            }
            None => format!("{medal}!"),
        };
        (words, self.theme.medal(won))
    }

    fn list(&self, rows: u16) -> Vec<Line<'static>> {
        let targets = &self.screen.targets;
        let mut drivers = vec![self.player()];
        drivers.extend(targets.opponents().map(|ghost| self.opponent(ghost)));
        drivers.sort_by(|a, b| b.result.against(a.result));
        let line = |index: usize| {
            let Finisher { name, result, note, style } = &drivers[index];
            let name = text::fitted(name, 9);
            let result = messages::result(*result);
            Span::styled(format!(" {}  {name} {result:>9}  {note:12} ", index + 1), *style).into()
        };
        in_view(drivers.len(), targets.place() - 1, rows).map(line).collect()
    }

    fn player(&self) -> Finisher {
        let ranking = &self.screen.ranking;
        let note = match ranking.best() {
            _ if ranking.uncounted.is_some() => String::new(),
            Some(RunResult::Time(best)) if best <= self.time => format!("best {best}"),
            _ => "new best".to_owned(),
        };
        Finisher {
            name: self.screen.run.driver_name().to_owned(),
            result: RunResult::Time(self.time),
            note,
            style: self.theme.player.bold().reversed(),
        }
    }

    fn opponent(&self, ghost: &Ghost) -> Finisher {
        let note = match (ghost.owner, ghost.result) {
            (Owner::Rival(_), RunResult::Time(time)) => {
                format!("{} rival", Medal::name_of(self.stage.medal(time)))
            }
            _ => "friend".to_owned(),
        };
        Finisher {
            name: ghost.short_name(),
            result: ghost.result,
            note,
            style: ghost.color(self.theme).into(),
        }
    }

    /// What the first button leads to.
    fn next_step(&self) -> String {
        if self.next == Next::Stage {
            return match self.stage.next() {
                Some(next) => format!("Next: stage {}, {}", next.number(), next.title),
                None => "Next: another random stage".to_owned(),
            };
        }
        let targets = &self.screen.targets;
        let ahead = targets.opponents().filter(|ghost| ghost.is_ahead());
        let nearest = ahead.min_by(|a, b| a.result.against(b.result));
        match targets.challenger().filter(|friend| friend.is_ahead()).or(nearest) {
            Some(ghost) => format!("Next: race again, and beat {}", ghost.short_name()),
            None => "Next: race again, and beat this time".to_owned(),
        }
    }
}
