//! Another run, shown as a ghost car. Only its positions are kept, so it collides with nothing.

use std::ops::Range;
use std::rc::Rc;

use super::lead::{Lead, Leader};
use super::slides::slide;
use crate::highway::recording::Recording;
use crate::highway::tour::{SimulatedRun, Time};
use crate::highway::{CarGame, RunResult, TICKS_PER_SECOND};
use crate::rival::Rival;
use crate::tui::prelude::*;
use crate::tui::style::{Character, Rgb};
use crate::util::num::to_f32;

/// Where the ghost is after a tick. The fields are small, since every tick has a step.
#[derive(Debug, Clone, Copy)]
struct Step {
    lane: f32,
    distance: f32,
    /// The greatest distance so far. A crash may have moved the ghost back since.
    furthest: f32,
    score: u32,
}

/// Whose run a ghost is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Player,
    /// The friend whose challenge is being raced.
    Challenger,
    Friend,
    Rival(Rival),
}

#[derive(Debug, Clone)]
pub struct Ghost {
    pub owner: Owner,
    pub name: String,
    pub result: RunResult,
    pub splits: Vec<Time>,
    pub crashes: u32,
    /// Who is in front on a stage.
    pub lead: Lead,
    /// One step for each tick played. The snapshots of a replay share them.
    steps: Rc<Vec<Step>>,
}

impl Ghost {
    pub fn recorded(recording: &Recording, owner: Owner) -> Self {
        let mut steps = Vec::new();
        let end = recording.play(|game| {
            if game.tick_number() > 0 {
                push_step(&mut steps, game.player().lane(), game.player().distance(), game.score());
            }
        });
        let splits = end.tour().map(|tour| tour.splits.clone()).unwrap_or_default();
        let name = if owner == Owner::Player { "Ghost" } else { &recording.settings.name };
        Self {
            owner,
            name: name.to_owned(),
            result: end.result(),
            splits,
            crashes: end.tour().map_or(0, |tour| tour.crashes),
            lead: Lead::default(),
            steps: steps.into(),
        }
    }

    pub fn of_rival(rival: Rival, run: &SimulatedRun) -> Self {
        let mut steps = Vec::new();
        for position in &run.path {
            push_step(&mut steps, position.lane, position.distance, 0);
        }
        Self {
            owner: Owner::Rival(rival),
            name: rival.driver().to_owned(),
            result: RunResult::Time(run.time),
            splits: Vec::new(),
            crashes: run.crashes,
            lead: Lead::default(),
            steps: steps.into(),
        }
    }

    pub fn color(&self, theme: &Theme) -> Rgb {
        match self.owner {
            Owner::Player => theme.text,
            Owner::Challenger | Owner::Friend => theme.friend,
            Owner::Rival(rival) => Character::of(rival).color,
        }
    }

    pub fn is_ahead(&self) -> bool {
        self.lead.leader == Leader::Ghost
    }

    /// The name, cut to fit beside a car or in the status line.
    pub fn short_name(&self) -> String {
        crate::util::text::cut(&self.name, 9)
    }

    /// The lane, which is fractional during a change, and the distance. `None` on the start line,
    /// and once the ghost's run is over.
    pub fn at(&self, ticks: u32) -> Option<(f64, f64)> {
        let step = self.steps.get(ticks.checked_sub(1)? as usize)?;
        Some((step.lane.into(), step.distance.into()))
    }

    /// The latest step after so many ticks, which is the last step once the ghost's run is over.
    fn latest_step(&self, ticks: u32) -> Option<&Step> {
        self.steps.iter().take(ticks as usize).next_back()
    }

    pub fn distance(&self, ticks: u32) -> f64 {
        self.latest_step(ticks).map_or(0.0, |step| step.distance.into())
    }

    /// The player's score minus the ghost's score at the same tick.
    pub fn points_behind(&self, game: &CarGame) -> i128 {
        let step = self.latest_step(game.ticks_played());
        i128::from(game.score()) - i128::from(step.map_or(0, |step| step.score))
    }

    /// How long the ghost takes over a stretch that it reaches the end of.
    pub fn seconds_over(&self, stretch: &Range<f64>) -> f64 {
        let ticks_to =
            |distance| self.steps.partition_point(|step| step.furthest < to_f32(distance));
        to_f64(ticks_to(stretch.end) - ticks_to(stretch.start)) / f64::from(TICKS_PER_SECOND)
    }

    /// How long ago the ghost was where the player is. `None` if it never gets that far.
    pub fn seconds_ahead(&self, game: &CarGame) -> Option<f64> {
        let distance = to_f32(game.player().distance().min(game.tour()?.stage.length));
        let index = self.steps.partition_point(|step| step.furthest < distance);
        let ticks = f64::from(game.ticks_played().max(1)) - to_f64(index + 1);
        (index < self.steps.len()).then_some(ticks / f64::from(TICKS_PER_SECOND))
    }
}

fn push_step(steps: &mut Vec<Step>, lane: usize, distance: f64, score: u64) {
    let shown = steps.last().map_or(to_f64(lane), |last| last.lane.into());
    let furthest = steps.last().map_or(0.0, |last| last.furthest);
    steps.push(Step {
        lane: to_f32(slide(shown, lane)),
        distance: to_f32(distance),
        furthest: furthest.max(to_f32(distance)),
        score: score.try_into().unwrap_or(u32::MAX),
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::highway::{Road, Settings};
    use crate::tui::style::ThemeName;
    use crate::util::named::Named;

    /// The sum of the differences in red, green and blue.
    fn difference(one: Rgb, other: Rgb) -> u32 {
        one.0.into_iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
    }

    #[test]
    fn a_friends_car_is_unlike_every_other_car_in_every_theme() {
        let game = CarGame::on_road(Settings::default(), Road::Classic { seed: 1 });
        for theme in ThemeName::all().into_iter().map(ThemeName::load) {
            let mut others = vec![theme.player, theme.text];
            others.extend(&theme.traffic);
            others.extend(Character::all().iter().map(|rival| rival.color));
            for owner in [Owner::Challenger, Owner::Friend] {
                let color = Ghost::recorded(&Recording::of(&game), owner).color(theme);
                for &other in &others {
                    assert!(difference(color, other) >= 120, "{color:?} is like {other:?}");
                }
            }
        }
    }
}
