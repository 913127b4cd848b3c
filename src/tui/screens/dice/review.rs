//! The review of a race, which shows each mistake on the board and says why it was one.

use ratatui::widgets::{Bar, BarChart};

use super::lesson::Lesson;
use super::view::View;
use crate::dice::{Contest, Decision, Seat};
use crate::messages;
use crate::tui::input::LEFT_RIGHT;
use crate::tui::prelude::*;
use crate::tui::widgets::menu::in_view;
use crate::tui::widgets::{Panel, split_bottom};

/// A decision that the review stops at.
struct Stop {
    /// Into the review's decisions.
    index: usize,
    lesson: Lesson,
}

pub struct Review {
    /// Those of all the people in the race.
    decisions: Vec<Decision>,
    /// The mistakes with the worst first, and then the decisions that outwitted the rival. With
    /// neither, every decision.
    stops: Vec<Stop>,
    selected: usize,
    luck: f64,
}

fn is_notable(decision: &Decision) -> bool {
    decision.chances.is_mistake() || decision.is_outwitting
}

impl Review {
    pub const HINTS: [Hint; 3] = [
        Hint::new(LEFT_RIGHT, "next"),
        Hint::new(&[Action::Confirm], "practise from here"),
        Hint::BACK,
    ];

    /// `None` if nobody had anything to decide.
    pub fn new(finished: &Contest) -> Option<Self> {
        let decisions = finished.decisions.clone();
        let error = |&index: &usize| decisions[index].chances.error();
        let mut indexes: Vec<_> = (0..decisions.len()).collect();
        if decisions.iter().any(is_notable) {
            indexes.retain(|&index| is_notable(&decisions[index]));
            indexes.sort_by(|one, other| error(other).total_cmp(&error(one)));
        }
        let stop = |index: usize| {
            let decision = &decisions[index];
            Some(Stop { index, lesson: Lesson::new(finished.before(decision), decision.answer)? })
        };
        let stops: Vec<_> = indexes.into_iter().filter_map(stop).collect();
        (!stops.is_empty()).then_some(Self {
            decisions,
            stops,
            selected: 0,
            luck: finished.analysis.luck,
        })
    }

    pub fn lesson(&self) -> &Lesson {
        &self.stops[self.selected].lesson
    }

    /// Returns the numbers of the answers to play on from, if the player wants to.
    pub fn act(&mut self, action: Action) -> Option<Vec<u32>> {
        let step = match action {
            Action::Confirm => return Some(self.lesson().contest.answer_numbers()),
            Action::Left | Action::Up => -1,
            Action::Right | Action::Down => 1,
            Action::Scroll(lines) => lines.signum(),
            _ => 0,
        };
        self.selected = self.selected.saturating_add_signed(step).min(self.stops.len() - 1);
        None
    }

    pub fn render(&self, view: View, frame: &mut Frame) {
        if view.areas.is_framed {
            self.render_chart(view, frame);
        }
        self.lesson().render(view, frame, &self.title(view));
    }

    fn title(&self, view: View) -> String {
        let decision = self.decisions[self.stops[self.selected].index];
        let number = self.selected + 1;
        let name = &view.scene.racers[decision.seat].name;
        let answer =
            messages::answer_name(self.lesson().explanation.position.question, decision.answer);
        if decision.is_outwitting {
            return format!("You outwitted {} with {answer}", view.scene.racers[Seat::Two].name);
        }
        if !decision.chances.is_mistake() {
            return format!("No mistakes. Decision {number} of {}", self.stops.len());
        }
        let count = self.decisions.iter().filter(|decision| decision.chances.is_mistake()).count();
        let place = match (number, count) {
            (_, 1) => "The only mistake".to_owned(),
            (1, _) => format!("Worst of {count} mistakes"),
            _ => format!("Mistake {number} of {count}"),
        };
        format!("{place}: {name} chose {answer}")
    }

    fn render_chart(&self, view: View, frame: &mut Frame) {
        let theme = view.ui.theme;
        let name = &view.scene.racers[Seat::One].name;
        let panel = Panel::new(&format!("Win chance: {name}"), theme);
        let [chart, caption] = split_bottom(view.areas.open(frame, &panel, view.areas.aside), 1);
        frame.render_widget(self.chart(chart, theme), chart);
        let sign = if self.luck < 0.0 { '-' } else { '+' };
        let luck = format!("Luck: {sign}{}", messages::points(self.luck));
        frame.render_widget(luck.fg(theme.muted), caption);
    }

    /// A bar for seat one's chance to win before each decision.
    fn chart(&self, area: Rect, theme: &Theme) -> BarChart<'static> {
        let current = self.stops[self.selected].index;
        let pitch = (area.width / to_u16(self.decisions.len())).clamp(1, 4);
        let bar = |index: usize| {
            let Decision { chances, first_cars_chance, is_outwitting, .. } = self.decisions[index];
            let (mark, color) = if index == current {
                ("▲", theme.accent)
            } else if chances.is_mistake() {
                ("×", theme.warning)
            } else if is_outwitting {
                ("★", theme.good)
            } else {
                (" ", theme.player)
            };
            // Even no chance gets a sliver, so that every decision has a bar.
            let height = round(100.0 * first_cars_chance).max(5).unsigned_abs();
            Bar::with_label(mark.fg(color), height.into()).text_value("").style(color)
        };
        let bars: Vec<_> =
            in_view(self.decisions.len(), current, area.width / pitch).map(bar).collect();
        BarChart::new(bars).max(100).bar_width(pitch.max(2) - 1).bar_gap((pitch > 1).into())
    }
}
