//! Where the parts of a race go.

use crate::setup::GameKind;
use crate::tui::prelude::*;
use crate::tui::widgets::Panel;

/// A narrower panel gives the columns next to its frame to the text.
const MIN_PADDED_WIDTH: u16 = 28;

/// What the main panel holds. On a small screen a card needs more rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MainPanel {
    Answers,
    Card,
}

#[derive(Debug, Clone, Copy)]
pub struct Areas {
    pub top: Rect,
    pub board: Rect,
    /// The form, the choices or the result.
    pub main: Rect,
    /// The log, or the review's chart.
    pub aside: Rect,
    /// Whether those two are side by side, in frames.
    pub is_framed: bool,
}

impl Areas {
    pub fn new(area: Rect, game: GameKind, panel: MainPanel) -> Self {
        // A rally's table has more words, and a classic race's log has longer sentences.
        let min_width = if game == GameKind::Rally { 56 } else { 52 };
        let is_framed = area.width >= 80 && area.height >= 17;
        let rows = if is_framed { (area.height / 4).max(7) } else { (area.height * 2 / 5).min(12) };
        let [top, board, below] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(rows)]));
        let [main, aside] = below.layout(&match panel {
            _ if is_framed => {
                Layout::horizontal([Length((area.width * 11 / 20).max(min_width)), Fill(1)])
            }
            MainPanel::Card => Layout::vertical([Length(rows.min(7)), Fill(1)]),
            MainPanel::Answers => {
                Layout::vertical([Length(if rows >= 7 { 5 } else { 3 }), Fill(1)])
            }
        });
        Self { top, board, main, aside, is_framed }
    }

    /// Draws the panel if there is room for frames, and returns the room for its contents.
    pub fn open(&self, frame: &mut Frame, panel: &Panel, area: Rect) -> Rect {
        if self.is_framed {
            frame.render_widget(panel, area);
        }
        self.inside(area)
    }

    pub fn inside(&self, area: Rect) -> Rect {
        match area.width {
            _ if !self.is_framed => area.inner(Margin::new(1, 0)),
            ..MIN_PADDED_WIDTH => area.inner(Margin::new(1, 1)),
            _ => Panel::inner(area),
        }
    }
}
