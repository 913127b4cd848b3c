//! The end of the cup.

use super::total_stars;
use crate::tui::pixels::racer;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::Portrait;
use crate::tui::widgets::end_menu::EndMenu;

pub struct PodiumScreen {
    ending: EndMenu<()>,
}

impl PodiumScreen {
    pub fn new(session: &Session) -> Self {
        Self { ending: EndMenu::new(&[((), "")], session.config.animation) }
    }
}

impl Screen for PodiumScreen {
    fn act(&mut self, action: Action, _session: &mut Session) -> Option<Transition> {
        (action == Action::Back || self.ending.act(action).is_some()).then_some(Transition::Pop)
    }

    fn handle(&mut self, event: Event, _session: &mut Session) {
        if let Event::Elapsed(elapsed) = event {
            self.ending.advance(elapsed);
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let theme = ui.theme;
        let [picture, line] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let [_, heading, steps] =
            picture.layout(&Layout::vertical([Length(1), Length(picture.height / 5), Fill(1)]));
        if ui.display.is_rich() && picture.height >= 20 && picture.width >= 60 {
            frame.render_widget(&paint(picture, ui), picture);
        } else {
            frame.render_widget(&GlyphPodium { ui }, steps);
        }
        frame.render_widget(&BigText::new("CHAMPION!", &theme.title, ui.display), heading);
        frame.render_widget(self.ending.confetti(theme).as_ref(), picture);
        let text = format!("The cup is yours, with {}.", total_stars(&session.records));
        frame.render_widget(text.fg(theme.accent).bold().into_centered_line(), line);
    }

    fn status(&self) -> Status {
        Status {
            next_wake: self.ending.next_wake(),
            ..Status::new([Hint::new(&[Action::Confirm], "back")])
        }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("The cup", keymap)
    }
}

/// From the left: each step's place, and who is on it if not the player.
fn steps() -> [(u16, Option<&'static Character>); 3] {
    let mut last = Character::all().iter().rev();
    [(2, last.next()), (1, None), (3, last.next())]
}

fn paint(area: Rect, Ui { theme, .. }: Ui) -> Pixels {
    let mut pixels = Pixels::new(area, theme.road);
    let (width, height) = (pixels.width, pixels.height);
    let scale = (height / 40).min(width / 60);
    if let Some(host) = Character::all().last() {
        racer::track(&mut pixels, host.place(), height - 4 * scale, 0, theme);
    }
    for (index, (place, character)) in steps().into_iter().enumerate() {
        let tall = (13 - 2 * i32::from(place)) * scale;
        let step = PixelRect::new(
            width / 2 + (20 * to_i32(index) - 30) * scale,
            height - tall,
            20 * scale,
            tall,
        );
        let metal = [theme.accent, theme.muted, theme.warning][usize::from(place) - 1];
        pixels.fill(step, metal.mix(theme.background, 0.45));
        pixels.fill(PixelRect { height: scale, ..step }, metal);
        let (name, color) = character
            .map_or(("you", theme.player), |character| (character.rival().name(), character.color));
        let palette = Palette::new(color, theme);
        let number = PixelRect::new(
            step.x + 8 * scale,
            step.y + (tall - 4 * scale) / 2,
            3 * scale,
            5 * scale,
        );
        pixels.sprite(Sheet::Racers.nearest(&format!("number {place}"), 0), number, &palette);
        pixels.sprite(
            Sheet::Rivals.nearest(name, 16),
            PixelRect::new(
                step.x + if character.is_some() { 2 * scale } else { -2 * scale },
                step.y - 16 * scale,
                16 * scale,
                16 * scale,
            ),
            &palette,
        );
        if character.is_none() {
            pixels.sprite(
                Sheet::Rivals.nearest("cup", 0),
                PixelRect::new(step.x + 9 * scale, step.y - 12 * scale, 14 * scale, 12 * scale),
                &palette,
            );
        }
    }
    pixels
}

struct GlyphPodium<'a> {
    ui: Ui<'a>,
}

impl Widget for &GlyphPodium<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (ui, theme) = (self.ui, self.ui.theme);
        let columns: [Rect; 3] = middle(area, 39, 9).layout(&Layout::horizontal([Fill(1); 3]));
        for ((place, character), column) in steps().into_iter().zip(columns) {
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
