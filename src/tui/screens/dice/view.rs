//! The parts that every screen with a dice board has.

use super::board::{self, Board, Mark};
use super::layout::Areas;
use super::log::LogView;
use super::scene::{Racer, Scene};
use crate::dice::Rules;
use crate::dice::rally::Detour;
use crate::races::Terms;
use crate::setup::{DiceSetup, Players};
use crate::tui::prelude::*;
use crate::tui::style::{Character, Place};
use crate::tui::widgets::bars::TopBar;
use crate::tui::widgets::{Blank, Panel, Scroll, middle, wrap};

/// Longer lines are hard to read.
const MAX_MESSAGE_WIDTH: u16 = 80;
const MIN_MESSAGE_WIDTH: u16 = 36;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub setup: &'a DiceSetup,
    /// It picks the scenery of a generated track.
    pub seed: u64,
    pub scene: &'a Scene<'a>,
    pub areas: Areas,
    pub ui: Ui<'a>,
}

impl<'a> View<'a> {
    /// Draws the top bar of a race, with what its terms add to the round.
    pub fn render_terms(&self, frame: &mut Frame, terms: &Terms) {
        let title = match &terms.badge {
            Some(badge) if self.areas.top.width < 60 => badge.clone(),
            Some(badge) => format!("{} {badge}", terms.title),
            None => terms.title.clone(),
        };
        self.render_top_bar(frame, &title, self.details(terms));
    }

    fn details(&self, terms: &Terms) -> Vec<String> {
        let mut details = vec![format!("Round {}", self.scene.game.round())];
        details.extend(terms.detail.clone());
        let fixed_roll = self.setup.die.unwrap_or_default().fixed_roll();
        details.extend(fixed_roll.map(|roll| format!("Fixed die {roll}")));
        details
    }

    /// Short of room, it leaves out the last details, since the positions matter most.
    pub fn render_top_bar(&self, frame: &mut Frame, title: &str, details: Vec<String>) {
        let theme = self.ui.theme;
        let mut bar = TopBar::new(title, theme);
        bar.right.extend(self.scene.racers.iter().map(|racer| self.score(racer)));
        for (index, detail) in details.into_iter().enumerate() {
            bar.left.push_span(format!("  {detail}").fg(if index == 0 {
                theme.text
            } else {
                theme.muted
            }));
        }
        let room = usize::from(self.areas.top.width).saturating_sub(bar.right.width() + 2);
        while bar.left.width() > room {
            bar.left.spans.pop();
        }
        frame.render_widget(&bar, self.areas.top);
    }

    fn score(&self, racer: &Racer) -> Span<'static> {
        let game = self.scene.game;
        let shifts = match game.rules() {
            Rules::Classic(_) => String::new(),
            Rules::Rally(_) if self.areas.top.width >= 80 => {
                format!(", shifts {}", board::shifts(racer))
            }
            Rules::Rally(_) => format!(" {}", board::shifts(racer)),
        };
        let text = format!("  {} {}/{}{shifts}", racer.name, racer.spot(), game.track().length());
        text.fg(racer.color).bold()
    }

    /// The board, with nothing marked on it.
    pub fn board(&self) -> Board<'a> {
        let theme = self.ui.theme;
        let classic = || Place::classic(theme, theme.lightings[0].clone());
        Board {
            scene: self.scene,
            place: self.place().cloned().unwrap_or_else(classic),
            marks: Vec::new(),
            has_portrait: self.setup.players == Players::One,
            banner: None,
            is_sky_covered: false,
            ui: self.ui,
        }
    }

    /// Draws the board with its marks, and the message over it. The log must be drawn before.
    pub fn render_board(&self, frame: &mut Frame, marks: Vec<Mark>, message: Option<&str>) {
        let board = Board { marks, is_sky_covered: message.is_some(), ..self.board() };
        frame.render_widget(&board, self.areas.board);
        if let Some(message) = message {
            self.render_message(frame, message);
        }
    }

    /// The scenery, unless it is that of the classic race.
    fn place(&self) -> Option<&'static Place> {
        match &self.setup.track {
            Some(track) => Character::at_home_on(track).map(Character::place),
            None => {
                self.setup.is_rally().then(|| Character::scenery(self.setup.detour(), self.seed))
            }
        }
    }

    pub fn render_log(&self, frame: &mut Frame, scroll: &mut Scroll) {
        let Self { scene, areas, ui, .. } = self;
        let inside = areas.inside(areas.aside);
        let log = LogView::new(scene, inside.as_size(), scroll, ui.theme);
        let above = log.has_more_above.then(|| ui.keymap.name(Action::PageUp));
        let below = log.has_more_below.then(|| ui.keymap.name(Action::PageDown));
        let detour = self.setup.detour();
        let panel = Panel::new(detour.map_or("Moves", Detour::title), ui.theme)
            .with_more(above.as_deref(), below.as_deref())
            .with_caption(
                detour.filter(|_| below.is_none()).map(|detour| detour.reminder().to_owned()),
            );
        areas.open(frame, &panel, areas.aside);
        frame.render_widget(Paragraph::new(log.lines), inside);
    }

    /// A message covers only scenery, or on a small screen the log, wherever it fits.
    fn render_message(&self, frame: &mut Frame, message: &str) {
        let theme = self.ui.theme;
        let lines_in = |area: Rect| {
            wrap(message, area.width.min(MAX_MESSAGE_WIDTH).saturating_sub(2), theme.accent)
        };
        let [between_dice, sky] = self.board().scenery_areas(self.areas.board);
        let log = (!self.areas.is_framed).then_some(self.areas.aside);
        let mut places = [between_dice, sky].into_iter().chain(log);
        let room = places.find(|&area| {
            area.width >= MIN_MESSAGE_WIDTH && to_u16(lines_in(area).len()) <= area.height
        });
        let area = room.unwrap_or(self.areas.board);
        let lines = lines_in(area);
        let is_filled = room == log || room == Some(sky) && sky.width <= MAX_MESSAGE_WIDTH;
        let height = to_u16(lines.len());
        let backdrop = match room {
            None => Rect { height: height.min(area.height), ..area },
            Some(_) if is_filled => area,
            Some(_) => middle(area, MAX_MESSAGE_WIDTH, height + 2),
        };
        frame.render_widget(&Blank(theme.on(theme.background)), backdrop);
        frame.render_widget(
            Paragraph::new(lines),
            middle(backdrop, backdrop.width.saturating_sub(2), height),
        );
    }
}
