//! Checks on the drawn frames that both cameras show all that the player needs.

use super::*;
use crate::highway::autopilot::Autopilot;
use crate::highway::{Car, Difficulty, Keys, Road, Settings};
use crate::setup::HighwaySetup;
use crate::tui::style::ThemeName;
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

#[test]
fn ghosts_that_overlap_show_one_at_a_time_and_in_a_cars_colours() {
    let stage = &Stage::tour()[0];
    let mut run = Run::new(&HighwaySetup::named("Ada", Road::Stage(stage.clone())));
    let mut targets = Targets::default();
    targets.add_rivals(stage);
    let mut shown = 0;
    while run.game.ticks_played() < 120 {
        run.tick(Keys::NONE);
        with_scene(&run, Camera::Chase, |alone| {
            let scene = Scene { targets: &targets, view: alone.view.clone(), ..*alone };
            let Picture { pixels, labels, .. } = scene.picture(AREA);
            let is_ghost =
                |label: &&Label| targets.opponents().any(|ghost| ghost.name == label.text);
            let ghosts: Vec<_> = labels.iter().filter(is_ghost).map(|label| label.owner).collect();
            for (index, ghost) in ghosts.iter().enumerate() {
                assert!(!ghosts[..index].iter().any(|other| other.intersects(*ghost)));
            }
            let without = alone.picture(AREA).pixels;
            let is_tail_light = |(color, before): (Rgb, Rgb)| {
                color != before && color.0[0] > 120 && color.0[1] < 30
            };
            shown += usize::from(pixels.colors().zip(without.colors()).any(is_tail_light));
        });
    }
    assert!(shown > 40, "{shown} frames with a ghost's tail lights");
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

/// Whether a pixel's luminance swings by a tenth, up and down, more than three times.
fn flashes(levels: impl Iterator<Item = f64>) -> bool {
    let mut low = 1.0_f64;
    let mut high = 0.0_f64;
    let mut is_rising = None;
    let mut swings = 0;
    for level in levels {
        low = low.min(level);
        high = high.max(level);
        let has_risen = level - low >= 0.1 && low < 0.8 && is_rising != Some(true);
        if has_risen || high - level >= 0.1 && level < 0.8 && is_rising != Some(false) {
            low = level;
            high = level;
            is_rising = Some(has_risen);
            swings += 1;
        }
    }
    swings > 6
}

/// The largest share of any ninth of the backdrop that flashes in any second of the autopilot's run.
fn worst_flashing(road: Road) -> f64 {
    let mut run = Run::new(&HighwaySetup::named("Ada", road));
    let mut autopilot = Autopilot::new();
    let width = usize::from(AREA.width);
    let height = 2 * usize::from(AREA.height);
    let mut worst = 0;
    for second in 0..40 {
        let mut frames: Vec<Vec<f64>> = Vec::new();
        for _ in 0..TICKS_PER_SECOND {
            run.tick(autopilot.keys(&run.game));
            if second % 3 == 0 {
                let pixels = with_scene(&run, Camera::Chase, |scene| {
                    let lane = run.slides.lane_of(run.game.player());
                    chase::backdrop(scene, AREA, &projection::Projection::new(scene, AREA, lane))
                });
                frames.push(pixels.colors().map(Rgb::luminance).collect());
            }
        }
        let flashing: Vec<_> =
            (0..width * height).map(|at| flashes(frames.iter().map(|frame| frame[at]))).collect();
        for (x, y) in
            (0..=width - width / 3).flat_map(|x| (0..=height - height / 3).map(move |y| (x, y)))
        {
            let rows = flashing.chunks(width).skip(y).take(height / 3);
            worst =
                worst.max(rows.flat_map(|row| &row[x..x + width / 3]).filter(|&&is| is).count());
        }
    }
    to_f64(worst) / to_f64(width / 3 * (height / 3))
}

#[test]
fn the_roadside_flashes_over_at_most_a_quarter_of_any_ninth_of_the_picture() {
    let stages = Stage::tour().iter().cloned().chain((0..3).map(Stage::generate));
    for road in stages.map(Road::Stage).chain([Road::Classic { seed: 1 }]) {
        let share = worst_flashing(road.clone());
        assert!(share <= 0.25, "{}: {share:.2}", road.title());
    }
}
