//! Where each spot of the track is on the screen.

use std::ops::Range;

use crate::dice::{Move, RaceEvent, Rules};
use crate::tui::screens::dice::scene::{Focus, Scene};
use crate::util::num::round;

/// The room for two digits and a gap.
const MIN_PITCH: i32 = 3;
/// A track that scrolls shows at least this many spots, where the screen is wide enough.
const MIN_IN_VIEW: i32 = 26;

/// From this width, a track is shown whole if its spots fit.
const WIDE: i32 = 120;

#[derive(Debug, Clone, Copy)]
pub struct Ruler {
    /// The columns of one spot.
    pub pitch: i32,
    /// The columns that have scrolled out of view on the left.
    pub scroll: i32,
    car_width: i32,
}

impl Ruler {
    pub fn new(scene: &Scene, width: i32, car_width: i32) -> Self {
        let length = scene.game.track().length();
        let whole_track = (width - car_width - 2) / length.cast_signed();
        let whole = Self { pitch: whole_track.max(MIN_PITCH), scroll: 0, car_width };
        // On the start line, the cars' tails may be out of view.
        let scroll = (whole.spot(length).end + 1 - width).max(0);
        if width >= WIDE && whole.spot(0).start >= scroll {
            return Self { scroll, ..whole };
        }
        let pitch = whole_track.max((width / MIN_IN_VIEW).min(car_width / 4)).max(MIN_PITCH);
        let ruler = Self { pitch, scroll: 0, car_width };
        let from = ruler.aim(scene.game.rules(), scene.pan_from, width);
        let to = ruler.aim(scene.game.rules(), scene.pan_to, width);
        let eased = scene.pan * scene.pan * (3.0 - 2.0 * scene.pan);
        Self { scroll: from + round(f64::from(to - from) * eased), ..ruler }
    }

    /// The columns of a car whose nose is on this position.
    pub fn car(self, position: f64) -> Range<i32> {
        let tail = 1 + round(position * f64::from(self.pitch)) - self.scroll;
        tail..tail + self.car_width
    }

    pub fn spot(self, spot: u32) -> Range<i32> {
        let nose = self.car(spot.into()).end;
        nose - self.pitch..nose
    }

    /// The scroll that shows the most of what matters to the car in focus.
    fn aim(self, rules: &Rules, Focus { standing, seat }: Focus, width: i32) -> i32 {
        let finish = rules.track().length();
        let [own, other] = standing.seen_from(seat).positions.map(|spot| spot.min(finish));
        let rolls = Move::ALL.into_iter().flat_map(|choice| rules.rolls(seat, choice));
        let turns: Vec<_> = rolls.map(|roll| rules.events(standing, seat, roll.kept())).collect();
        let end_of =
            |event: &RaceEvent| event.step.path().filter(|_| event.seat == seat).map(|[_, to]| to);
        let landings = turns.iter().filter_map(|events| events.iter().find_map(end_of));
        let reach = landings.chain(turns.iter().flatten().filter_map(end_of));
        // The most important come first, and whatever does not fit is left out.
        let wanted = reach.map(|spot| self.spot(spot.min(finish))).chain([
            self.car(own.into()),
            self.spot(other),
            self.car(other.into()),
        ]);
        let view = wanted.fold(self.spot(own), |view, next| {
            let both = view.start.min(next.start)..view.end.max(next.end);
            if both.end - both.start <= width { both } else { view }
        });
        ((view.start + view.end - width) / 2).min(self.spot(finish).end + 1 - width).max(0)
    }
}
