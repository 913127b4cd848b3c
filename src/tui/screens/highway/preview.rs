//! A moment of a run, to show what the settings do.

use super::run::{Run, Targets};
use super::scene::Scene;
use crate::highway::autopilot::Autopilot;
use crate::highway::{Difficulty, Road, Settings};
use crate::setup::HighwaySetup;
use crate::tui::prelude::*;
use crate::tui::style::Camera;

/// Enough ticks to reach the traffic, with a coin ahead.
const MAX_TICKS: u32 = 600;

pub struct Preview(Run);

impl Preview {
    pub fn new() -> Self {
        let settings = Settings {
            lanes: 4,
            difficulty: Difficulty::Hard,
            coins: Some(0.1),
            ..Settings::default()
        };
        let mut run = Run::new(&HighwaySetup::solo(settings, Road::Classic { seed: 1 }));
        let mut autopilot = Autopilot::new();
        for _ in 0..MAX_TICKS {
            run.tick(autopilot.keys(&run.game));
            let road = run.game.highway();
            let front = run.game.player().distance();
            let ahead = front + 6.0..front + 18.0;
            if road.coins().any(|coin| ahead.contains(&coin.distance()))
                && road.cars().any(|car| car.is_within(&ahead))
            {
                break;
            }
        }
        Self(run)
    }

    pub fn render(&self, camera: Camera, ui: Ui, area: Rect, buffer: &mut Buffer) {
        let run = &self.0;
        let mut view = self.0.game.player().viewpoint().view();
        if camera == Camera::Side || !ui.display.is_rich() {
            // The whole view would make the cars too small.
            let rear = run.game.player().rear();
            view = rear - 6.0..rear + (f64::from(area.width) / 2.5).clamp(24.0, 60.0);
        }
        Scene { run, targets: &Targets::default(), camera, view, crash: None, ui }
            .render(area, buffer);
    }
}
