//! The spots of a track where a part is most likely to matter. They are a guide, and not odds.

use std::collections::BTreeSet;

use crate::dice::rally::{CarRules, Effect, Part, Rules, Trigger};
use crate::dice::{Move, Roll, Seat, Track};

const ANYWHERE: &str = "This part works anywhere.";

pub struct Hotspots {
    pub spots: Vec<u32>,
    pub caption: String,
}

impl Hotspots {
    /// `rules` are those of the next race, with the part fitted to the player's car.
    pub fn new(part: Part, rules: &Rules) -> Self {
        let track = &rules.track;
        let car = &rules.cars[Seat::One];
        let rival = &rules.cars[Seat::Two];
        let ramps: Vec<_> =
            track.jumps().filter(|[from, to]| to > from).map(|[from, _]| from).collect();
        let ramps = if car.model.has(Effect::IgnoresRamps) { Vec::new() } else { ramps };
        let oil: Vec<_> =
            track.jumps().filter(|[from, to]| to < from).map(|[from, _]| from).collect();
        let jump_ends = track.jumps().map(|[_, to]| to).collect();
        let regular = |face| car.drive(Roll { choice: Move::Regular, face }.kept()).spaces;
        match part.effect() {
            Effect::ShuntDistance(_) | Effect::StealsShift
                if rival.model.has(Effect::IgnoresShunts) =>
            {
                Self::unmarked("This rival cannot be shunted, so this part only helps later.")
            }
            Effect::ShiftRange(_) => Self::marked(
                [ramps, oil].concat(),
                "This part shifts more rolls onto ramps, or past oil.",
            ),
            Effect::ShiftBonus(_) | Effect::RegularBonus(_) => {
                let targets = [ramps, vec![track.length()]].concat();
                Self::marked(
                    before(track, &targets, new_distances(part, car)),
                    "With this part, a ramp or the finish is in reach from here.",
                )
            }
            Effect::FirstFace(face) => Self::marked(
                before(track, &ramps, [regular(face)]),
                "With this part, the new 4 lands on a ramp from here.",
            ),
            Effect::IgnoresOil => {
                Self::marked(oil, "With this part, this oil does not spin you back.")
            }
            Effect::ShuntDistance(_) if rival.part(Effect::IgnoresOil).is_none() => {
                let spots = oil.iter().map(|spot| spot + car.shunt_distance);
                Self::marked(
                    spots.filter(|&spot| can_stand_on(track, spot)).collect(),
                    "With this part, a rival that you shunt here lands on oil.",
                )
            }
            Effect::StealsShift | Effect::EarnsShift(Trigger::Shunted) => {
                Self::marked(jump_ends, "This part acts in a shunt, which is most likely here.")
            }
            Effect::EarnsShift(Trigger::LowRoll(most)) => {
                let low_faces = (1..=most).filter(|face| car.die.contains(face));
                Self::marked(
                    before(track, &ramps, low_faces.map(regular)),
                    "This part pays for low rolls, which reach a ramp from here.",
                )
            }
            Effect::EarnsShift(Trigger::Ramp) => {
                Self::marked(ramps, "With this part, each of these ramps earns a shift.")
            }
            Effect::EarnsShift(Trigger::Oil) => {
                Self::marked(oil, "With this part, landing on this oil earns a shift.")
            }
            Effect::EarnsShift(Trigger::Overtake) => {
                Self::marked(ramps, "This part pays for overtaking, which these ramps help.")
            }
            _ => Self::unmarked(ANYWHERE),
        }
    }

    fn marked(spots: Vec<u32>, meaning: &str) -> Self {
        if spots.is_empty() {
            return Self::unmarked(ANYWHERE);
        }
        Self { spots, caption: format!("▲ {meaning}") }
    }

    fn unmarked(caption: &str) -> Self {
        Self { spots: Vec::new(), caption: caption.to_owned() }
    }
}

/// A car that lands on a ramp or on oil does not stay there.
fn can_stand_on(track: &Track, spot: u32) -> bool {
    spot < track.length() && track.jump(spot).is_none()
}

/// The spots from which one of these distances reaches a target.
fn before(track: &Track, targets: &[u32], distances: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let starts = |distance| targets.iter().filter_map(move |target| target.checked_sub(distance));
    distances.into_iter().flat_map(starts).filter(|&spot| can_stand_on(track, spot)).collect()
}

/// The distances that the car can drive only because it has the part.
fn new_distances(part: Part, car: &CarRules) -> BTreeSet<u32> {
    let others: Vec<_> = car.parts.iter().copied().filter(|&other| other != part).collect();
    &distances(car) - &distances(&CarRules::new(car.model, &others, car.detour))
}

fn distances(car: &CarRules) -> BTreeSet<u32> {
    let rolls = Move::ALL.into_iter().flat_map(|choice| car.die.map(|face| Roll { choice, face }));
    rolls.flat_map(|roll| car.plays(roll)).map(|play| car.drive(play).spaces).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn car(model: &str, parts: &[&str], detour: Option<&str>) -> CarRules {
        let parts: Vec<_> = parts.iter().map(ToString::to_string).collect();
        CarRules::from_ids(Some(model), &parts, detour).unwrap()
    }

    /// For the last of the first car's parts.
    fn hotspots(own: CarRules, rival: CarRules) -> Hotspots {
        let part = *own.parts.last().unwrap();
        let track = Track::new(36, &[[10, 15], [13, 8], [24, 17]]).unwrap();
        Hotspots::new(part, &Rules { track, cars: [own, rival] })
    }

    fn spots(parts: &[&str]) -> BTreeSet<u32> {
        BTreeSet::from_iter(hotspots(car("saloon", parts, None), CarRules::PLAIN).spots)
    }

    #[test]
    fn each_part_marks_the_spots_that_its_rule_is_about() {
        assert_eq!(spots(&["springs"]), [10].into());
        assert_eq!(spots(&["tyres"]), [13, 24].into());
        assert_eq!(spots(&["overdrive"]), [3, 29].into());
        assert_eq!(spots(&["nitro"]), [2, 3, 28, 29].into());
        assert_eq!(spots(&["loaded"]), [6].into());
        assert_eq!(spots(&["flywheel"]), [8, 9].into());
        assert_eq!(spots(&["bullbar"]), [25].into());
        assert_eq!(spots(&["hook"]), [8, 15, 17].into());
    }

    #[test]
    fn the_marks_allow_for_the_parts_already_fitted() {
        assert_eq!(spots(&["overdrive", "loaded"]), [5].into());
        assert_eq!(spots(&["overdrive", "flywheel"]), [7, 8].into());
        assert_eq!(spots(&["loaded", "flywheel"]), [8].into());
    }

    #[test]
    fn the_marks_of_a_shunt_allow_for_the_route_and_the_rival() {
        let bull_bar = |detour| car("saloon", &["bullbar"], detour);
        assert_eq!(hotspots(bull_bar(Some("derby")), CarRules::PLAIN).spots, [31]);
        assert!(hotspots(bull_bar(None), car("saloon", &["tyres"], None)).spots.is_empty());
        for part in ["bullbar", "hook"] {
            let against_truck = hotspots(car("saloon", &[part], None), car("truck", &[], None));
            assert!(against_truck.spots.is_empty());
            assert!(against_truck.caption.contains("cannot be shunted"));
        }
    }
}
