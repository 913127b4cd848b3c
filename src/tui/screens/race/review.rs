//! The review of a race, which tells bad luck from a bad call.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::state::Race;
use crate::dice::odds::Advice;
use crate::dice::{Move, Outcome, Turn};
use crate::num::{round, signed, unsigned};
use crate::phrases::{move_name, percent};
use crate::tui::paint::palette::{BLUE, GOLD, MINT, MUTED, ORANGE, TEXT};
use crate::tui::paint::{Surface, cycle};
use crate::tui::widgets::page::{Entry, Page};

/// One of the player's choices.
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

pub struct Review {
    calls: Vec<Call>,
    won: bool,
}

impl Review {
    /// Only a race against the computer has one.
    pub fn of(race: &Race) -> Option<Self> {
        let (game, odds) = (&race.game, race.odds.as_ref()?);
        let call = |turns: [Turn; 2]| Call { turns, advice: odds.advice_before(turns) };
        Some(Self {
            calls: game.rounds().iter().map(|round| call(round.turns())).collect(),
            won: game.outcome() == Some(Outcome::Win),
        })
    }

    /// The chart, and beside it as many mistakes as fit.
    pub fn draw(&self, surface: &mut Surface) {
        const TEXT_WIDTH: i32 = 25;
        let chart = self.chart(surface.width - TEXT_WIDTH, surface.height);
        let left = signed(chart[0].width()).max(surface.width / 2 - 4) + 2;
        for (y, line) in (0..).zip(chart) {
            surface.text(0, y, line);
        }
        let mut lines: Vec<Line> = self
            .mistakes()
            .map(|(number, call)| {
                let (loss, of) = call.cost();
                format!("Round {number}: {of} down {loss}").fg(ORANGE).into()
            })
            .collect();
        if signed(lines.len()) > surface.height {
            let more = lines.split_off(unsigned(surface.height - 1)).len();
            lines.push(format!("{more} more: press v").fg(MUTED).into());
        } else if lines.is_empty() {
            lines.push("Every move was best".fg(MINT).into());
        }
        for (y, line) in (0..).zip(lines) {
            surface.text(left.min(surface.width + 1 - TEXT_WIDTH), y, line);
        }
    }

    pub fn page(&self) -> Page {
        let mut entries = vec![Entry::Heading("Chance to win, round by round")];
        for (line, y) in self.chart(31, 6).into_iter().zip(0..) {
            let scale = cycle(&["100% ", "     ", " 50% ", "     ", "  0% ", "     "], y);
            entries.push(Entry::Line([scale.fg(MUTED)].into_iter().chain(line.spans).collect()));
        }
        entries.push(Entry::Text("! is a round with a worse move, and = is the end.".to_owned()));
        entries.push(Entry::Heading("Moves that were not the best"));
        entries.extend(self.mistakes().map(|(number, call)| {
            let ((loss, of), made, best) = (call.cost(), call.choice(), call.advice.best());
            let (made, best) = (move_name(made), move_name(best));
            Entry::Text(format!(
                "Round {number}: {made} instead of {best} cost {loss} of the chance to {of}."
            ))
        }));
        if self.mistakes().next().is_none() {
            entries.push(Entry::Text("None. The rest was up to the die.".to_owned()));
        }
        entries.push(Entry::Heading("What moved your chance to win"));
        entries.push(Entry::Text(
            "Your call moved it first, and then the rolls (yours:theirs).".to_owned(),
        ));
        entries.extend(self.table().map(Entry::Line));
        Page::new("Review", entries)
    }

    /// Splits each round's change of the chance to win between the call and the dice.
    fn table(&self) -> impl Iterator<Item = Line<'static>> {
        let afterwards = self.calls.iter().skip(1).map(Call::chance).chain([self.won.into()]);
        let rows = (1..).zip(&self.calls).zip(afterwards).map(|((number, call), after)| {
            let called = call.advice.chances(call.choice()).win();
            let [by_call, by_dice] =
                [called - call.chance(), after - called].map(|change| 100.0 * change);
            let [yours, computers] = call.turns.map(Turn::roll);
            let rolls = format!("{yours}:{computers}");
            let text = format!(
                "{number:2} {:7} {rolls:>7} {by_call:+7.1}% {by_dice:+7.1}%",
                move_name(call.choice())
            );
            Line::styled(text, if call.is_mistake() { ORANGE } else { TEXT })
        });
        [Line::styled("   move      rolls     call     dice", MUTED)].into_iter().chain(rows)
    }

    fn mistakes(&self) -> impl Iterator<Item = (u32, &Call)> {
        (1..).zip(&self.calls).filter(|(_, call)| call.is_mistake())
    }

    /// A bar for the chance before each round and one for the end, over a row of
    /// labels: the last digit of the round, `!` for a mistake and `=` for the end.
    fn chart(&self, width: i32, height: i32) -> Vec<Line<'static>> {
        let round_bar = |(number, call): (u32, &Call)| {
            let chance = call.chance();
            if call.is_mistake() {
                (chance, ORANGE, "!".to_owned())
            } else {
                (chance, BLUE, (number % 10).to_string())
            }
        };
        let end = (self.won.into(), GOLD, "=".to_owned());
        let bars: Vec<_> = (1..).zip(&self.calls).map(round_bar).chain([end]).collect();
        let pitch = unsigned((width / signed(bars.len())).clamp(1, 4));
        let cell = |text: &str, color| -> Span { format!("{text:pitch$}").fg(color) };

        let rows = height - 1;
        let row = |level: i32| {
            let spans = bars.iter().map(|&(chance, color, _)| {
                // Even no chance gets a sliver, so that every round has a bar.
                let eighths = (round(chance * f64::from(8 * rows)).max(1) - 8 * level).clamp(0, 8);
                cell(
                    &cycle(&[" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"], eighths)
                        .repeat(pitch.max(2) - 1),
                    color,
                )
            });
            spans.collect()
        };
        let labels = bars.iter().map(|(_, color, label)| cell(label, *color)).collect();
        (0..rows).rev().map(row).chain([labels]).collect()
    }
}
