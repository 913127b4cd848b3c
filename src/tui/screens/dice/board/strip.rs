//! The numbered spots between the lanes, and the tilde track under them.

use super::{Board, JumpKind, MarkKind, Racer, Ruler};
use crate::dice::Seat;
use crate::dice::rally::Contact;
use crate::tui::prelude::*;
use crate::tui::style::Rgb;
use crate::tui::widgets::Surface;

/// Each points from the strip to its car's lane.
const POINTERS: [char; 2] = ['▲', '▼'];
/// From this width, a jump's label has its sign as well as its arrow.
const WIDE_PITCH: i32 = 6;

impl Board<'_> {
    /// The first row has only the numbers, and the second has the signs of each spot.
    pub(super) fn draw_strip(&self, strip: &mut Surface, ruler: Ruler) {
        let theme = self.ui.theme;
        strip.fill(theme.on(theme.bar));
        // A number that is cut off by the edge would read as another number.
        let width = strip.width;
        let is_whole = |&spot: &u32| ruler.spot(spot).start >= 0 && ruler.spot(spot).end <= width;
        for spot in (0..=self.scene.game.track().length()).filter(is_whole) {
            let columns = ruler.spot(spot);
            let number = format!("{:^width$}", format!("{spot:>2}"), width = columns.len());
            strip.label(columns.start, 0, &number, self.number_style(spot));

            let signs = self.signs(spot, ruler.pitch);
            let length: usize = signs.iter().map(Span::width).sum();
            let mut x = columns.start + (ruler.pitch - to_i32(length)).max(0) / 2;
            for sign in signs {
                strip.label(x, 1, &sign.content, sign.style.bold());
                x += to_i32(sign.width());
            }
        }
    }

    fn number_style(&self, spot: u32) -> Style {
        let theme = self.ui.theme;
        let track = self.scene.game.track();
        let filled = |color: Rgb| color.bold().bg(theme.background.into()).reversed();
        let racer = self.scene.racers.iter().find(|racer| racer.spot() == spot);
        let mark = self.mark_on(spot);
        let ground = [theme.bar, theme.background][spot as usize % 2];
        let ink = match (mark, track.jump(spot)) {
            (_, Some(end)) => JumpKind::of([spot, end]).color(theme).mix(theme.text, 0.3).bold(),
            (Some(mark), None) => mark.color(theme).bold(),
            (None, None) => theme.text.mix(theme.muted, 0.5).into(),
        };
        let style = match (mark, racer) {
            (Some(mark @ (MarkKind::Better | MarkKind::Worse)), _) => filled(mark.color(theme)),
            (_, Some(racer)) => filled(racer.color),
            _ if spot == track.length() => filled(theme.text),
            _ => ink.bg(ground.into()),
        };
        if mark == Some(MarkKind::Landing) { style.underlined() } else { style }
    }

    fn signs(&self, spot: u32, pitch: i32) -> Vec<Span<'static>> {
        let theme = self.ui.theme;
        let racers = &self.scene.racers;
        let here = Seat::BOTH.into_iter().filter(|&seat| racers[seat].spot() == spot);
        let mut signs: Vec<_> = here.map(|seat| POINTERS[seat].fg(racers[seat].color)).collect();
        if let Some(mark) = self.mark_on(spot).filter(|&mark| mark != MarkKind::Landing) {
            signs.push(mark.sign().fg(mark.color(theme)));
        }
        if !signs.is_empty() {
            return signs;
        }
        if let Some(end) = self.scene.game.track().jump(spot) {
            let kind = JumpKind::of([spot, end]);
            let sign =
                if pitch >= WIDE_PITCH { format!("{} ", kind.sign()) } else { String::new() };
            return vec![
                format!("{sign}{}{end}", kind.arrow()).fg(kind.color(theme).mix(theme.text, 0.3)),
            ];
        }
        self.is_slipstream(spot).then(|| '+'.fg(theme.good)).into_iter().collect()
    }

    /// Whether the car on turn would gain a shift by stopping on this spot.
    fn is_slipstream(&self, spot: u32) -> bool {
        let game = self.scene.game;
        let seat = self.scene.pan_from.seat;
        let mut positions = self.scene.racers.each_ref().map(Racer::spot);
        positions[seat] = spot;
        let rules = game.rules().rally().filter(|_| game.question().is_some());
        rules.and_then(|rules| rules.contact(positions, seat)) == Some(Contact::Slipstream)
    }

    pub(super) fn draw_map(&self, map: &mut Surface) {
        let theme = self.ui.theme;
        let track = self.scene.game.track();
        let scale = f64::from(map.width - 5) / f64::from(track.length());
        let column = |position: f64| 2 + round(position * scale);
        let finish = column(track.length().into());
        map.fill(theme.on(theme.background.mix(theme.good, 0.16)));
        map.run(1..finish, 0, '~', theme.good.mix(theme.text, 0.3));
        map.put(finish, 0, '#', theme.text.bold().reversed());
        for jump @ [start, _] in track.jumps() {
            let kind = JumpKind::of(jump);
            map.put(
                column(start.into()),
                0,
                kind.sign(),
                kind.color(theme).bold().bg(theme.background.into()),
            );
        }
        let [first, second] = self.scene.racers.each_ref().map(|racer| column(racer.position));
        let columns = [first, second + i32::from(first == second)];
        for seat in Seat::BOTH {
            let style = self.scene.racers[seat].color.bold().bg(theme.background.into()).reversed();
            map.put(columns[seat], 0, POINTERS[seat], style);
        }
    }
}
