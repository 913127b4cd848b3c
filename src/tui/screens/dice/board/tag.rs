//! The label beside a car.

use super::{Board, Racer, Ruler};
use crate::dice::{Move, Roll, Step};
use crate::tui::prelude::*;
use crate::tui::style::Rgb;
use crate::tui::widgets::Surface;

impl Board<'_> {
    /// Says who drives a car, or what is happening to it. For a car out of view it is a pointer.
    pub(super) fn draw_tag(
        &self,
        lane: &mut Surface,
        racer: &Racer,
        has_parts: bool,
        ruler: Ruler,
    ) {
        let theme = self.ui.theme;
        let car = ruler.car(racer.position);
        let own = racer.color.bold().bg(self.label_ground().into());
        let (text, style) = match racer.step.map(|(step, done)| callout(step, done, theme)) {
            _ if car.end <= 0 => (format!("◂ {} on {}", racer.name, racer.spot()), own),
            _ if car.end > lane.width => (format!("{} on {} ▸", racer.name, racer.spot()), own),
            Some((text, color)) => {
                (format!(" {text} "), color.bold().bg(theme.background.into()).reversed())
            }
            None if has_parts => {
                let room = car.start.max(lane.width - car.end) - 2;
                (racer.name_with_parts(room), own)
            }
            None => (racer.label(), own),
        };
        let width = to_i32(text.chars().count());
        let x = if car.end + 1 + width <= lane.width { car.end + 1 } else { car.start - 1 - width };
        lane.label(x.min(lane.width - width - 1).max(1), 0, &text, style);
    }
}

fn callout(step: Step, done: f64, theme: &Theme) -> (String, Rgb) {
    match step {
        Step::Roll(Roll { choice: Move::Regular, .. }) => ("regular".to_owned(), theme.muted),
        Step::Roll(_) => ("double or nothing".to_owned(), theme.muted),
        Step::Shift { roll, face } => (format!("SHIFT {roll} to {face}"), theme.accent),
        Step::Drive { from, to, .. } if from == to => ("STALLED".to_owned(), theme.danger),
        Step::Drive { choice, from, to } => {
            let count = ceil(done * f64::from(to - from)).max(1);
            match choice {
                Move::Regular => (count.to_string(), theme.text),
                Move::Double => (format!("DOUBLE! {count}"), theme.accent),
            }
        }
        Step::Jump { from, to } if to > from => ("RAMP!".to_owned(), theme.good),
        Step::Jump { .. } => ("OIL!".to_owned(), theme.danger),
        Step::Shunted { .. } => ("SHUNTED!".to_owned(), theme.danger),
        Step::PartActs(part) => (part.name().to_uppercase(), theme.accent),
        Step::RollsOn { .. } => ("ROLLS ON".to_owned(), theme.accent),
        Step::GainsShift { source, .. } => {
            (format!("{} +●", source.name().to_uppercase()), theme.good)
        }
    }
}
