//! Checks on the drawn frames that both cameras show all that the player needs.

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::*;
use crate::highway::autopilot::Autopilot;
use crate::highway::{Car, Difficulty, Keys, Road, Settings};
use crate::setup::HighwaySetup;
use crate::tui::input::Keymap;
use crate::tui::style::{BLACK, DisplayOptions, Graphics, ThemeName};
use crate::tui::tests::RICH;
use crate::tui::widgets::ClickMap;

/// About what the scene gets of 80x24.
const AREA: Rect = Rect::new(0, 0, 70, 20);

fn with_scene<T>(run: &Run, camera: Camera, inspect: impl FnOnce(&Scene) -> T) -> T {
    let ui = Ui {
        theme: ThemeName::Sunset.load(),
        display: RICH,
        keymap: &Keymap::default(),
        clicks: &ClickMap::default(),
    };
    inspect(&Scene {
        run,
        targets: &Targets::default(),
        camera,
        view: run.game.player().viewpoint().view(),
        crash: None,
        ui,
    })
}

/// Calls `check` on moments of hard runs on 1, 2, 5 and 12 lanes.
fn for_moments(camera: Camera, mut check: impl FnMut(&Scene)) {
    for lanes in [1, 2, 5, 12] {
        let settings = Settings {
            lanes,
            difficulty: Difficulty::Hard,
            coins: Some(0.1),
            ..Settings::default()
        };
        let mut run = Run::new(&HighwaySetup::solo(settings, Road::Classic { seed: 1 }));
        let mut autopilot = Autopilot::new();
        for tick in 0..2400 {
            run.tick(autopilot.keys(&run.game));
            if tick % 7 == 0 {
                with_scene(&run, camera, &mut check);
            }
        }
    }
}

fn drawn(scene: &Scene) -> Buffer {
    let mut buffer = Buffer::empty(AREA);
    scene.render(AREA, &mut buffer);
    buffer
}

#[test]
fn no_text_covers_a_car_and_no_car_enters_the_sky() {
    for camera in [Camera::Side, Camera::Chase] {
        let mut labels = 0;
        for_moments(camera, |scene| {
            let buffer = drawn(scene);
            let cars = scene.picture(AREA).cars;
            for at in AREA.positions().filter(|&at| !" ▄".contains(buffer[at].symbol())) {
                let cell = PixelRect::new(at.x.into(), 2 * i32::from(at.y), 1, 2);
                assert!(!cars.iter().any(|car| car.intersects(cell)), "{buffer:?}");
                labels += 1;
            }
            assert!(cars.iter().all(|car| car.y >= 2 * i32::from(scene.sky(AREA).height)));
        });
        assert!(labels > 1000);
    }
}

/// The cars that the player could hit next: the nearest ahead or alongside in each of three lanes.
fn threats<'a>(scene: &'a Scene) -> impl Iterator<Item = &'a Car> {
    let road = scene.run.game.highway();
    let player = scene.run.game.player();
    (player.lane().saturating_sub(1)..=player.lane() + 1).filter_map(move |lane| {
        let cars = road
            .cars()
            .filter(|car| car.lane() == lane && !car.is_player() && car.is_within(&scene.view));
        cars.filter(|car| car.distance() >= player.rear()).last()
    })
}

#[test]
fn every_car_that_could_be_hit_next_shows_from_behind() {
    let mut seen = 0;
    let mut hidden = 0;
    for_moments(Camera::Chase, |scene| {
        let buffer = drawn(scene);
        for car in threats(scene) {
            let mut run = scene.run.clone();
            run.slides.hide(car);
            let without = drawn(&Scene { run: &run, view: scene.view.clone(), ..*scene });
            let cells = buffer
                .content
                .iter()
                .zip(&without.content)
                .filter(|(with, without)| with != without)
                .count();
            *if cells >= 3 { &mut seen } else { &mut hidden } += 1;
        }
    });
    assert!(seen > 1000 && hidden * 100 < seen, "{hidden} hidden, {seen} seen");
}

#[test]
fn the_gap_ahead_of_the_player_is_accurate_to_two_pixels_from_the_side() {
    for_moments(Camera::Side, |scene| {
        let cars: Vec<_> = scene.vehicles().zip(scene.picture(AREA).cars).collect();
        for pair in cars
            .windows(2)
            .filter(|pair| pair[1].0.is_player && pair[0].0.lane.total_cmp(&pair[1].0.lane).is_eq())
        {
            let [(ahead, front), (behind, back)] = pair else { unreachable!() };
            let gap = (ahead.rear - behind.rear - behind.length) * f64::from(AREA.width) / 80.0;
            assert!((f64::from(front.x - back.right()) - gap).abs() < 2.0);
        }
    });
}

/// Calls `check` on each tick of the first seconds of a race against the rivals of stage 1.
fn for_race(camera: Camera, mut check: impl FnMut(&Scene)) {
    let stage = &Stage::tour()[0];
    let mut run = Run::new(&HighwaySetup::named("Ada", Road::Stage(stage.clone())));
    let mut targets = Targets::default();
    targets.add_rivals(stage);
    let mut autopilot = Autopilot::new();
    while run.game.ticks_played() < 400 {
        // The late start lets the rivals get ahead.
        let is_late = run.game.ticks_played() < 30;
        run.tick(if is_late { Keys::NONE } else { autopilot.keys(&run.game) });
        with_scene(&run, camera, |alone| {
            check(&Scene { targets: &targets, view: alone.view.clone(), ..*alone });
        });
    }
}

fn ghost_labels(scene: &Scene) -> Vec<Label> {
    let is_ghost = |label: &Label| scene.targets.opponents().any(|ghost| ghost.name == label.text);
    scene.picture(AREA).labels.into_iter().filter(is_ghost).collect()
}

#[test]
fn ghosts_that_overlap_show_one_at_a_time() {
    let mut seen = 0;
    for_race(Camera::Chase, |scene| {
        let ghosts = ghost_labels(scene);
        for (index, ghost) in ghosts.iter().enumerate() {
            assert!(!ghosts[..index].iter().any(|other| other.owner.intersects(ghost.owner)));
            seen += 1;
        }
    });
    assert!(seen > 0);
}

#[test]
fn the_road_shows_through_the_middle_of_a_ghost() {
    for camera in [Camera::Side, Camera::Chase] {
        let mut seen = 0;
        for_race(camera, |scene| {
            let alone = Scene { targets: &Targets::default(), view: scene.view.clone(), ..*scene };
            let [with, without] = [scene, &alone].map(|scene| scene.picture(AREA).pixels);
            for Label { owner, .. } in ghost_labels(scene) {
                let x = owner.x + owner.width / 2;
                let y = owner.y + owner.height / 2;
                let middle = to_usize(y * with.width + x);
                assert_eq!(with.colors().nth(middle), without.colors().nth(middle));
                seen += 1;
            }
        });
        assert!(seen > 40, "{seen} ghosts");
    }
}

#[test]
fn a_ghosts_name_keeps_clear_of_the_players_car() {
    for camera in [Camera::Side, Camera::Chase] {
        let mut seen = 0;
        for_race(camera, |scene| {
            let Picture { pixels, cars, .. } = scene.picture(AREA);
            let mut vehicles: Vec<_> = scene.vehicles().collect();
            if camera == Camera::Chase {
                vehicles.sort_by(|a, b| b.rear.total_cmp(&a.rear));
            }
            let own = cars[vehicles.iter().position(|vehicle| vehicle.is_player).unwrap()];
            for name in
                ghost_labels(scene).iter().filter_map(|name| name.free_place(&pixels, &cars))
            {
                assert!(!name.intersects(own.grown(1)), "{:?}", drawn(scene));
                seen += 1;
            }
        });
        assert!(seen > 0);
    }
}

#[test]
fn a_ghosts_name_in_glyphs_never_touches_the_players_car() {
    let mut names = 0;
    for_race(Camera::Side, |scene| {
        let display = DisplayOptions { graphics: Graphics::Simple, ..RICH };
        let ui = Ui { display, ..scene.ui };
        let buffer = drawn(&Scene { ui, view: scene.view.clone(), ..*scene });
        let is_name = |cell: &Cell| {
            let mut colors = scene.targets.opponents().map(|ghost| ghost.color(ui.theme));
            cell.bg == ui.theme.background.into() && colors.any(|color| cell.fg == color.into())
        };
        for pair in buffer.content.windows(2).filter(|pair| is_name(&pair[1])) {
            let is_car =
                pair[0].fg == ui.theme.player.into() && pair[0].modifier.contains(Modifier::BOLD);
            assert!(!is_car, "{buffer:?}");
            names += 1;
        }
    });
    assert!(names > 100);
}

#[test]
fn the_finish_banner_is_gone_when_the_time_takes_the_sky() {
    let black_cells = |scene: &Scene| {
        let buffer = drawn(scene);
        scene.sky(AREA).positions().filter(|&at| buffer[at].bg == BLACK.into()).count()
    };
    let mut run = Run::new(&HighwaySetup::named("Ada", Road::Stage(Stage::tour()[0].clone())));
    let mut autopilot = Autopilot::new();
    let mut before = run.clone();
    while !run.game.is_game_over() {
        before.clone_from(&run);
        run.tick(autopilot.keys(&run.game));
    }
    // The flags on the posts stay.
    let [banner, flags] = [&before, &run].map(|run| with_scene(run, Camera::Chase, black_cells));
    assert!(2 * flags < banner, "{banner} black cells, and then {flags}");
}
