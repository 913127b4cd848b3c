//! The winner's podium, at the end of the cup or of a season.

use super::Portrait;
use super::confetti::Confetti;
use crate::tui::pixels::{Palette, PixelRect, Pixels, Sheet, racer};
use crate::tui::prelude::*;
use crate::tui::style::Character;
use crate::tui::widgets::{BigText, Panel, middle};
use crate::util::named::Named;

/// The player on the top step, between the last two rivals.
pub struct Podium<'a> {
    pub caption: &'a str,
    pub confetti: Option<Confetti<'a>>,
    pub ui: Ui<'a>,
}

impl Widget for &Podium<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let theme = ui.theme;
        let [picture, line] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let [_, heading, steps] =
            picture.layout(&Layout::vertical([Length(1), Length(picture.height / 5), Fill(1)]));
        if ui.display.is_rich() && picture.height >= 20 && picture.width >= 60 {
            paint(picture, theme).render(picture, buffer);
        } else {
            GlyphPodium { ui }.render(steps, buffer);
        }
        BigText::new("CHAMPION!", &theme.title, ui.display).render(heading, buffer);
        self.confetti.as_ref().render(picture, buffer);
        self.caption.fg(theme.accent).bold().into_centered_line().render(line, buffer);
    }
}

/// One step of the podium.
struct Step {
    /// 1 for the winner.
    place: u16,
    /// `None` is the player.
    character: Option<&'static Character>,
}

impl Step {
    /// The three steps from the left. The last two rivals of the cup stand beside the player.
    fn all() -> [Self; 3] {
        let mut rivals = Character::all().iter().rev();
        [
            Self { place: 2, character: rivals.next() },
            Self { place: 1, character: None },
            Self { place: 3, character: rivals.next() },
        ]
    }

    fn palette(&self, theme: &Theme) -> Palette {
        Palette::new(self.character.map_or(theme.player, |character| character.color), theme)
    }

    fn paint_block(&self, pixels: &mut Pixels, block: PixelRect, scale: i32, theme: &Theme) {
        let metal = match self.place {
            1 => theme.accent,
            2 => theme.muted,
            _ => theme.warning,
        };
        pixels.fill(block, metal.mix(theme.background, 0.45));
        pixels.fill(PixelRect { height: scale, ..block }, metal);
        let number = Sheet::Racers.nearest(&format!("number {}", self.place), 0);
        let x = block.x + 8 * scale;
        let y = block.y + (block.height - 4 * scale) / 2;
        pixels.sprite(number, PixelRect::new(x, y, 3 * scale, 5 * scale), &self.palette(theme));
    }

    fn paint_driver(&self, pixels: &mut Pixels, block: PixelRect, scale: i32, theme: &Theme) {
        let palette = self.palette(theme);
        let on_block = |x: i32, width: i32, height: i32| {
            PixelRect::new(
                block.x + x * scale,
                block.y - height * scale,
                width * scale,
                height * scale,
            )
        };
        if let Some(character) = self.character {
            let face = Sheet::Rivals.nearest(character.rival().name(), 16);
            pixels.sprite(face, on_block(2, 16, 16), &palette);
        } else {
            pixels.sprite(Sheet::Rivals.nearest("you", 16), on_block(-2, 16, 16), &palette);
            pixels.sprite(Sheet::Rivals.nearest("cup", 0), on_block(9, 14, 12), &palette);
        }
    }
}

fn paint(area: Rect, theme: &Theme) -> Pixels {
    let mut pixels = Pixels::new(area, theme.road);
    let width = pixels.width;
    let height = pixels.height;
    let scale = (height / 40).min(width / 60);
    if let Some(host) = Character::all().last() {
        racer::track(&mut pixels, host.place(), height - 4 * scale, 0, theme);
    }
    for (index, step) in (0..).zip(Step::all()) {
        let x = width / 2 + (20 * index - 30) * scale;
        let block_height = (13 - 2 * i32::from(step.place)) * scale;
        let block = PixelRect::new(x, height - block_height, 20 * scale, block_height);
        step.paint_block(&mut pixels, block, scale, theme);
        step.paint_driver(&mut pixels, block, scale, theme);
    }
    pixels
}

struct GlyphPodium<'a> {
    ui: Ui<'a>,
}

impl Widget for &GlyphPodium<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let theme = self.ui.theme;
        let columns: [Rect; 3] = middle(area, 39, 9).layout(&Layout::horizontal([Fill(1); 3]));
        for (Step { place, character }, column) in Step::all().into_iter().zip(columns) {
            let [_, face, step] =
                column.layout(&Layout::vertical([Fill(1), Length(3), Length(6 - place)]));
            match character {
                Some(character) => {
                    Portrait { rival: Some(character.rival()), ui }.render(face, buffer);
                }
                None => Paragraph::new("(\\_/)\n\\ /\n_|_")
                    .centered()
                    .style(theme.accent.bold())
                    .render(face, buffer),
            }
            Panel::new("", theme).render(step, buffer);
            let name = character.map_or("You", Character::name);
            Line::from(format!("{place} {name}")).centered().render(Panel::inner(step), buffer);
        }
    }
}
