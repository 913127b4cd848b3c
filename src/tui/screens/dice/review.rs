//! The review of a race, which tells bad luck from a bad call.

use std::rc::Rc;

use ratatui::widgets::{Bar, BarChart, Row, Table};

use super::state::DiceScreen;
use crate::dice::solver::Advice;
use crate::dice::{Move, Outcome, Turn};
use crate::messages::{move_name, percent};
use crate::tui::widgets::page::{Entry, Figure, Page};
use crate::tui::widgets::prelude::*;

/// One of the player's choices.
#[derive(Debug)]
struct Call {
    turns: [Turn; 2],
    advice: Advice,
}

impl Call {
    fn choice(&self) -> Move {
        self.turns[0].choice()
    }

    /// The chance to win before the choice was made.
    fn chance(&self) -> f64 {
        self.advice.chances(self.advice.best()).win()
    }

    fn is_mistake(&self) -> bool {
        self.advice.is_mistake(self.choice())
    }

    /// The chance to win that it gave up or, if none, the chance to tie.
    fn cost(&self) -> (String, &'static str) {
        let [best, made] =
            [self.advice.best(), self.choice()].map(|choice| self.advice.chances(choice).shares());
        let (loss, of) =
            if best[0] > made[0] { (best[0] - made[0], "win") } else { (best[1] - made[1], "tie") };
        (if loss < 0.0005 { "<0.1%".to_owned() } else { percent(loss) }, of)
    }
}

#[derive(Debug)]
pub struct Review {
    calls: Vec<Call>,
    won: bool,
}

impl Review {
    /// Only a race against the computer has one.
    pub fn of(race: &DiceScreen) -> Option<Self> {
        let (game, odds) = (&race.game, race.odds.as_ref()?);
        let call = |turns: [Turn; 2]| Call { turns, advice: odds.advice_before(turns) };
        Some(Self {
            calls: game.rounds().iter().map(|round| call(round.turns())).collect(),
            won: game.outcome() == Some(Outcome::Win),
        })
    }

    pub fn page(self) -> Page {
        let review = Rc::new(self);
        let mut entries = vec![Entry::Heading("Your chance to win, before each round")];
        entries.push(Entry::Figure(Rc::new(ChanceChart(review.clone()))));
        entries.push(Entry::Heading("Moves that were not the best"));
        entries.extend(review.mistakes().map(|(number, call)| {
            let ((loss, of), made, best) = (call.cost(), call.choice(), call.advice.best());
            let (made, best) = (move_name(made), move_name(best));
            Entry::Text(format!(
                "Round {number}: {made} instead of {best} cost {loss} of the chance to {of}."
            ))
        }));
        if review.mistakes().next().is_none() {
            entries.push(Entry::Text("None. The rest was up to the die.".to_owned()));
        }
        entries.push(Entry::Heading("What moved your chance to win"));
        entries.push(Entry::Text(
            "Your call moved it first, and then the rolls (yours:theirs).".to_owned(),
        ));
        entries.push(Entry::Figure(Rc::new(LuckTable(review))));
        Page::new("Review", entries)
    }

    fn mistakes(&self) -> impl Iterator<Item = (u32, &Call)> {
        (1..).zip(&self.calls).filter(|(_, call)| call.is_mistake())
    }

    /// A bar for the chance before each round, over the round's number.
    fn chart(&self, area: Rect, theme: &Theme) -> BarChart<'static> {
        // In eighths of a row. Even no chance gets a sliver, so that every round has a bar.
        let most = 8 * area.height.saturating_sub(1);
        let pitch = (area.width / to_u16(self.calls.len())).clamp(1, 4);
        let bars = (1..).zip(&self.calls).map(|(number, call): (u32, _)| {
            let color = if call.is_mistake() { theme.warning } else { theme.player };
            let label = if pitch > 2 { number } else { number % 10 }.to_string();
            let eighths = round(call.chance() * f64::from(most)).max(1).unsigned_abs();
            Bar::with_label(Line::styled(label, color), eighths.into()).text_value("").style(color)
        });
        BarChart::new(bars.collect::<Vec<_>>())
            .max(most.into())
            .bar_width(pitch.max(2) - 1)
            .bar_gap((pitch > 1).into())
    }
}

/// The chart, and beside it as many mistakes as fit.
pub struct Summary<'a> {
    pub review: &'a Review,
    pub ui: Ui<'a>,
}

impl Widget for &Summary<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Ui { theme, keymap, .. } = self.ui;
        let [chart, text] = area.layout(&Layout::horizontal([Fill(1), Length(24)]).spacing(1));
        self.review.chart(chart, theme).render(chart, buffer);
        let line = |(number, call): (u32, &Call)| {
            let (loss, of) = call.cost();
            Line::from(format!("Round {number}: {of} down {loss}").fg(theme.warning))
        };
        let mut lines: Vec<_> = self.review.mistakes().map(line).collect();
        if lines.len() > area.height.into() {
            let more = lines.split_off(area.height.saturating_sub(1).into()).len();
            let key = keymap.name(Action::Review);
            lines.push(format!("{more} more: press {key}").fg(theme.muted).into());
        } else if lines.is_empty() {
            lines.push("Every move was best".fg(theme.good).into());
        }
        Paragraph::new(lines).render(text, buffer);
    }
}

#[derive(Debug)]
struct ChanceChart(Rc<Review>);

impl Figure for ChanceChart {
    fn height(&self) -> u16 {
        6
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: Ui) {
        let [scale, chart] = area.layout(&Layout::horizontal([Length(5), Fill(1)]));
        Paragraph::new("100%\n\n 50%\n\n  0%").style(ui.theme.muted).render(scale, buffer);
        self.0.chart(chart, ui.theme).render(chart, buffer);
    }
}

/// Splits each round's change of the chance to win between the call and the dice.
#[derive(Debug)]
struct LuckTable(Rc<Review>);

impl Figure for LuckTable {
    fn height(&self) -> u16 {
        to_u16(self.0.calls.len()) + 1
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: Ui) {
        let (Review { calls, won }, theme) = (&*self.0, ui.theme);
        let row = |[number, choice, rest @ ..]: [String; 5]| {
            let right = |text| Line::from(text).right_aligned();
            Row::new([right(number), choice.into()].into_iter().chain(rest.map(right)))
        };
        let afterwards = calls.iter().skip(1).map(Call::chance).chain([(*won).into()]);
        let rows = (1..).zip(calls).zip(afterwards).map(|((number, call), after)| {
            let called = call.advice.chances(call.choice()).win();
            let [by_call, by_dice] = [called - call.chance(), after - called]
                .map(|change| format!("{:+.1}%", 100.0 * change));
            let [yours, computers] = call.turns.map(Turn::roll);
            let choice = move_name(call.choice()).to_owned();
            row([format!("{number}"), choice, format!("{yours}:{computers}"), by_call, by_dice])
                .style(if call.is_mistake() { theme.warning } else { theme.text })
        });
        let headings = row(["", "move", "rolls", "call", "dice"].map(str::to_owned));
        Table::new(rows, [2, 7, 7, 8, 8]).header(headings.style(theme.muted)).render(area, buffer);
    }
}
