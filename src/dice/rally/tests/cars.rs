//! The five special cars, and the detours.

use super::*;

/// As in `buggy tyres springs`.
fn car(build: &str, detour: Option<&str>) -> CarRules {
    let words: Vec<_> = build.split(' ').map(str::to_owned).collect();
    CarRules::from_ids(Some(&words[0]), &words[1..], detour).unwrap()
}

#[test]
fn the_solver_gives_the_known_chances_of_each_car() {
    for (builds, detour, positions, shifts, expected) in [
        (
            ["buggy tyres springs", "saloon bullbar"],
            None,
            [3, 14],
            [1, 1],
            ["0.573410", "0.584739"],
        ),
        (
            ["truck hook", "saloon bumper springs"],
            Some("derby"),
            [14, 20],
            [1, 2],
            ["0.633417", "0.637477"],
        ),
        (
            ["dragster loaded nitro", "saloon hook"],
            None,
            [19, 25],
            [1, 1],
            ["0.488111", "0.544512"],
        ),
        (
            ["hotrod gearbox nitro", "saloon slingshot"],
            Some("tailwind"),
            [6, 14],
            [2, 0],
            ["0.856521", "0.832231"],
        ),
        (["kart gearbox loaded", "saloon"], None, [0, 0], [3, 1], ["0.758529", "0.786087"]),
    ] {
        let mut rules = Rules { track: example(), cars: builds.map(|build| car(build, detour)) };
        // The truck's chances are known for a shunt that pushes as far as the other car's.
        if builds[0].starts_with("truck") {
            rules.cars[0].shunt_distance = rules.cars[1].shunt_distance;
        }
        let position = Position { standing: Standing { positions, shifts }, ..START };
        let advice = Solution::new(rules).unwrap().advice(position);
        let chance = |choice| format!("{:.6}", advice.chances(Answer::Move(choice)).win());
        assert_eq!(Move::ALL.map(chance), expected, "{builds:?}");
    }
}

#[test]
fn the_car_and_the_route_decide_the_shifts_at_the_start() {
    let shifts = |detour| {
        let rules =
            Rules { track: example(), cars: [car("kart", detour), car("dragster", detour)] };
        rules.start().standing.shifts
    };
    assert_eq!([None, Some("full"), Some("dry")].map(shifts), [[3, 1], [3, 1], [0, 0]]);
    assert_eq!(car("saloon", Some("full")).start_shifts, 3);
}

#[test]
fn a_trucks_shunt_is_short_until_it_has_the_bull_bar() {
    let distance = |(build, detour)| car(build, detour).shunt_distance;
    let cases = [("truck", None), ("truck", Some("derby")), ("truck bullbar", None)];
    assert_eq!(cases.map(distance), [3, 9, 12]);
}

#[test]
fn a_full_dragster_takes_a_shift_with_its_hook_and_still_holds_one() {
    let rules = Rules { track: example(), cars: [car("dragster hook", None), CarRules::PLAIN] };
    let before = Standing { positions: [18, 20], shifts: [1, 2] };
    let events = rules.events(before, Seat::One, Roll { choice: Move::Regular, face: 2 }.kept());
    assert_eq!(before.after(&events).shifts, [1, 1]);
}

#[test]
fn each_detour_has_the_track_that_its_rule_names() {
    for (id, length, ramps, oil) in
        [("ramps", 36, 5, 2), ("oil", 36, 1, 6), ("sprint", 24, 2, 2), ("derby", 36, 3, 4)]
    {
        for seed in 0..200 {
            let track = route_track(Detour::named(id), seed);
            let forward = track.jumps().filter(|[from, to]| to > from).count();
            assert_eq!(
                [track.length() as usize, forward, track.jumps().count() - forward],
                [length, ramps, oil]
            );
        }
    }
}

/// A season expects every generated track to be solved.
#[test]
fn the_slowest_cars_can_finish_the_oil_field() {
    for (seed, builds) in
        (0..).zip([["kart", "buggy"], ["hotrod", "truck"], ["kart bullbar", "kart"]])
    {
        let cars = builds.map(|build| car(build, Some("oil")));
        assert!(
            Solution::new(Rules { track: route_track(Detour::named("oil"), seed), cars }).is_ok()
        );
    }
}
