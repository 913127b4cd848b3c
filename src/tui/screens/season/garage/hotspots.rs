//! The spots of a track where a part is most likely to matter. They are a guide, and not odds.

use std::collections::BTreeSet;

use crate::dice::rally::{CarModel, CarRules, Effect, Part, Trigger};
use crate::dice::{Move, Roll, Track};

pub struct Hotspots {
    pub spots: Vec<u32>,
    /// What the marks on those spots mean.
    meaning: &'static str,
}

impl Hotspots {
    /// For a part that is added to a car that has the `fitted` ones.
    pub fn new(part: Part, model: CarModel, fitted: &[Part], track: &Track) -> Self {
        let ramps: Vec<_> =
            track.jumps().filter(|[from, to]| to > from).map(|[from, _]| from).collect();
        let ramps = if model.has(Effect::IgnoresRamps) { Vec::new() } else { ramps };
        let oil: Vec<_> =
            track.jumps().filter(|[from, to]| to < from).map(|[from, _]| from).collect();
        let jump_ends = track.jumps().map(|[_, to]| to).collect();
        let marked = |spots, meaning| Self { spots, meaning };
        match part.effect() {
            Effect::ShiftRange(_) => marked(
                [ramps, oil].concat(),
                "This part shifts more rolls onto these ramps, or past oil.",
            ),
            Effect::ShiftBonus(_) | Effect::RegularBonus(_) => {
                let targets = [ramps, vec![track.length()]].concat();
                marked(
                    before(&targets, new_distances(part, model, fitted)),
                    "With this part, a ramp or the finish is in reach from here.",
                )
            }
            Effect::FirstFace(face) => marked(
                before(&ramps, [face]),
                "With this part, the new 4 lands on a ramp from here.",
            ),
            Effect::IgnoresOil => marked(oil, "With this part, this oil does not spin you back."),
            Effect::ShuntDistance(distance) => {
                let spots =
                    oil.iter().map(|spot| spot + distance).filter(|&spot| spot < track.length());
                marked(spots.collect(), "With this part, a shunt from here ends on oil.")
            }
            Effect::StealsShift | Effect::EarnsShift(Trigger::Shunted) => {
                marked(jump_ends, "This part acts in a shunt, which is most likely here.")
            }
            Effect::EarnsShift(Trigger::LowRoll(most)) => marked(
                before(&ramps, 1..=most),
                "This part pays for low rolls, which reach a ramp from here.",
            ),
            Effect::EarnsShift(Trigger::Ramp) => {
                marked(ramps, "With this part, each of these ramps earns a shift.")
            }
            Effect::EarnsShift(Trigger::Oil) => {
                marked(oil, "With this part, landing on this oil earns a shift.")
            }
            Effect::EarnsShift(Trigger::Overtake) => {
                marked(ramps, "This part pays for overtaking, which these ramps help.")
            }
            _ => marked(Vec::new(), ""),
        }
    }

    pub fn caption(&self) -> String {
        if self.spots.is_empty() {
            "This part works anywhere.".to_owned()
        } else {
            format!("▲ {}", self.meaning)
        }
    }
}

/// The spots that are one of these distances short of a target.
fn before(targets: &[u32], distances: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let starts = |distance| targets.iter().filter_map(move |target| target.checked_sub(distance));
    distances.into_iter().flat_map(starts).collect()
}

/// The distances that the car can drive only once it has the part.
fn new_distances(part: Part, model: CarModel, fitted: &[Part]) -> BTreeSet<u32> {
    &distances(model, &[fitted, &[part]].concat()) - &distances(model, fitted)
}

fn distances(model: CarModel, parts: &[Part]) -> BTreeSet<u32> {
    let car = CarRules::new(model, parts, None);
    let rolls = Move::ALL.into_iter().flat_map(|choice| car.die.map(|face| Roll { choice, face }));
    rolls.flat_map(|roll| car.plays(roll)).map(|play| car.drive(play).spaces).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_marks_the_spots_that_its_rule_is_about() {
        let track = Track::new(30, &[[10, 15], [13, 8], [22, 17]]).unwrap();
        let spots = |id: &str| {
            let part = Part::from_ids(&[id]).unwrap()[0];
            BTreeSet::from_iter(Hotspots::new(part, CarModel::SALOON, &[], &track).spots)
        };
        assert_eq!(spots("springs"), [10].into());
        assert_eq!(spots("tyres"), [13, 22].into());
        assert_eq!(spots("overdrive"), [3, 23].into());
        assert_eq!(spots("nitro"), [2, 3, 18, 22, 23].into());
        assert_eq!(spots("loaded"), [6].into());
        assert_eq!(spots("flywheel"), [8, 9].into());
        assert_eq!(spots("bullbar"), [25].into());
        assert_eq!(spots("hook"), [8, 15, 17].into());
    }
}
