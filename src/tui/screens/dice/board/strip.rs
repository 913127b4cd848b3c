//! The numbered spots between the lanes, and the tilde track under them.

use super::{Board, Ruler, jump_mark};
use crate::dice::rally::SLIPSTREAM;
use crate::tui::widgets::prelude::*;

/// Each points from the strip to its car's lane.
const POINTERS: [char; 2] = ['▲', '▼'];

impl Board<'_> {
    /// The first row has the numbers, and the second says where the jumps lead.
    pub(super) fn draw_strip(&self, strip: &mut Surface, ruler: Ruler) {
        let (theme, contest, racers) = (self.ui.theme, self.scene.contest, &self.scene.racers);
        let (track, other_car) = (&contest.track, &racers[1 - self.scene.views[0].1]);
        let filled = |color: Rgb| color.bold().bg(theme.background.into()).reversed();
        strip.run(0..strip.width, 0, ' ', theme.on(theme.bar));
        // A number that is cut off by the edge would read as another number.
        let width = strip.width;
        for spot in (0..=track.length())
            .filter(|&spot| ruler.spot(spot).start >= 0 && ruler.spot(spot).end <= width)
        {
            let (columns, jump) = (ruler.spot(spot), track.jump(spot));
            let is_landing = self.landings.contains(&spot);
            let is_slipstream = contest.is_rally()
                && contest.question.is_some()
                && SLIPSTREAM.contains(&other_car.spot().saturating_sub(spot));
            let ground = if is_slipstream {
                theme.bar.mix(other_car.color, 0.35)
            } else {
                [theme.bar, theme.background][spot as usize % 2]
            };
            let (mut sign, mut style) = match jump.map(|end| jump_mark([spot, end], theme)) {
                Some((sign, color)) => (sign, filled(color)),
                None if spot == track.length() => (' ', filled(theme.text)),
                None => (
                    if is_slipstream { '●' } else { ' ' },
                    if is_landing {
                        theme.accent.bold()
                    } else {
                        theme.text.mix(theme.muted, 0.5).into()
                    }
                    .bg(ground.into()),
                ),
            };
            for (racer, pointer) in
                racers.iter().zip(POINTERS).rev().filter(|(racer, _)| racer.spot() == spot)
            {
                (sign, style) = (pointer, filled(racer.color));
            }
            let text = format!("{:^width$}", format!("{sign}{spot}"), width = columns.len());
            strip.label(
                columns.start,
                0,
                &text,
                if is_landing { style.underlined() } else { style },
            );

            if let Some(end) = jump {
                let is_crowded = ruler.pitch < 6
                    && [spot - 1, spot + 1].iter().any(|&next| track.jump(next).is_some());
                let label = if is_crowded { format!("→{end}") } else { format!("to {end}") };
                let length = to_i32(label.chars().count());
                let x = (columns.start + (ruler.pitch - length) / 2).min(width - length).max(0);
                strip.label(
                    x,
                    1,
                    &label,
                    jump_mark([spot, end], theme)
                        .1
                        .mix(theme.text, 0.3)
                        .bold()
                        .bg(self.label_ground().into()),
                );
            }
        }
        // Car 1's pointer hides that of car 2 on the same spot.
        if racers[0].spot() == racers[1].spot() {
            strip.put(
                ruler.spot(racers[1].spot()).start + (ruler.pitch - 1) / 2,
                1,
                POINTERS[1],
                racers[1].color.bold(),
            );
        }
    }

    pub(super) fn draw_map(&self, map: &mut Surface) {
        let (theme, track) = (self.ui.theme, &self.scene.contest.track);
        let scale = f64::from(map.width - 5) / f64::from(track.length());
        let column = |position: f64| 2 + round(position * scale);
        let finish = column(track.length().into());
        map.fill(theme.on(theme.background.mix(theme.good, 0.16)));
        map.run(1..finish, 0, '~', theme.good.mix(theme.text, 0.3));
        map.put(finish, 0, '#', theme.text.bold().reversed());
        for jump in track.jumps() {
            let (sign, color) = jump_mark(jump, theme);
            map.put(column(jump[0].into()), 0, sign, color.bold().bg(theme.background.into()));
        }
        let [first, second] = self.scene.racers.each_ref().map(|racer| column(racer.position));
        for ((racer, pointer), x) in
            self.scene.racers.iter().zip(POINTERS).zip([first, second + i32::from(first == second)])
        {
            map.put(x, 0, pointer, racer.color.bold().bg(theme.background.into()).reversed());
        }
    }
}
