//! The review of a race, which shows each mistake on the board.

use ratatui::widgets::{Bar, BarChart};

use crate::dice::{Contest, Decision};
use crate::messages;
use crate::tui::widgets::prelude::*;

/// One of car 1's decisions.
pub struct Moment {
    /// The race at the time of the question.
    pub contest: Contest,
    pub answer: u32,
    pub decision: Decision,
}

pub fn decisions(finished: &Contest) -> Vec<Moment> {
    let (mut contest, mut moments) = (finished.restarted(), Vec::new());
    for &answer in &finished.answers {
        if let Some(advice) =
            contest.advice().filter(|_| contest.question.is_some_and(|question| question.seat == 0))
        {
            moments.push(Moment {
                contest: contest.clone(),
                answer,
                decision: advice.decision(answer),
            });
        }
        contest.answer(answer);
    }
    moments
}

pub struct Review {
    moments: Vec<Moment>,
    /// The indexes of the moments to show: the mistakes with the worst first, or else every decision.
    stops: Vec<usize>,
    selected: usize,
}

impl Review {
    pub const HINTS: [Hint; 3] = [
        Hint::new(LEFT_RIGHT, "next"),
        Hint::new(&[Action::Confirm], "practise from here"),
        Hint::BACK,
    ];

    pub fn new(finished: &Contest) -> Self {
        let moments = decisions(finished);
        let is_perfect = !moments.iter().any(|moment| moment.decision.is_mistake);
        let mut stops: Vec<_> = (0..moments.len())
            .filter(|&index| is_perfect || moments[index].decision.is_mistake)
            .collect();
        stops.sort_by(|&a, &b| moments[b].decision.error().total_cmp(&moments[a].decision.error()));
        Self { moments, stops, selected: 0 }
    }

    pub fn moment(&self) -> &Moment {
        &self.moments[self.stops[self.selected]]
    }

    /// Returns the answers to play on from, if the player wants to.
    pub fn act(&mut self, action: Action) -> Option<Vec<u32>> {
        let step = match action {
            Action::Confirm => return Some(self.moment().contest.answers.clone()),
            Action::Left | Action::Up => -1,
            Action::Right | Action::Down => 1,
            Action::Scroll(lines) => lines.signum(),
            _ => 0,
        };
        self.selected = self.selected.saturating_add_signed(step).min(self.stops.len() - 1);
        None
    }

    pub fn title(&self) -> String {
        let kind =
            if self.moment().decision.is_mistake { "Mistake" } else { "No mistakes. Decision" };
        format!("{kind} {} of {}", self.selected + 1, self.stops.len())
    }

    pub fn comment(&self) -> Option<String> {
        let Moment { contest, answer, decision } = self.moment();
        let (advice, question) = contest.advice().zip(contest.question)?;
        let [chosen, best] =
            [*answer, advice.best()].map(|option| messages::option_name(question, option));
        let gain = match 100.0 * decision.error() {
            _ if !decision.is_mistake => {
                return Some(format!("You chose \"{chosen}\", which was best."));
            }
            ..=0.0 => "a better chance to tie".to_owned(),
            ..0.05 => "a slightly better chance to win".to_owned(),
            points => format!("{points:.1} points more chance to win"),
        };
        Some(format!("You chose \"{chosen}\", but \"{best}\" had {gain}."))
    }

    /// A bar for the chance to win before each decision.
    pub fn chart(&self, area: Rect, theme: &Theme) -> BarChart<'static> {
        let current = self.stops[self.selected];
        let pitch = (area.width / to_u16(self.moments.len())).clamp(1, 4);
        let shown =
            crate::tui::widgets::menu::in_view(self.moments.len(), current, area.width / pitch);
        let bars = shown.map(|index| {
            let decision = self.moments[index].decision;
            let (mark, color) = match decision.is_mistake {
                _ if index == current => ("▲", theme.accent),
                true => ("×", theme.warning),
                false => (" ", theme.player),
            };
            // Even no chance gets a sliver, so that every decision has a bar.
            Bar::with_label(
                mark.fg(color),
                round(100.0 * decision.best).max(4).unsigned_abs().into(),
            )
            .text_value("")
            .style(color)
        });
        BarChart::new(bars.collect::<Vec<_>>())
            .max(100)
            .bar_width(pitch.max(2) - 1)
            .bar_gap((pitch > 1).into())
    }
}
