//! How each widget is used. Every example draws into ratatui's `TestBackend`, and checks what shows.

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::bars::{HintLine, Notice, TopBar};
use super::confetti::Confetti;
use super::end_menu::EndMenu;
use super::form::{Field, Form};
use super::form_chart::FormChart;
use super::menu::{Choices, Menu};
use super::page::{Entry, Page, PageView};
use super::pause::{Pause, PauseChoice};
use super::{
    ClickMap, Countryside, Podium, Portrait, Scroll, Sidebar, Skyline, TextField, TitleBackdrop,
    TooSmall,
};
use crate::rival::Rival;
use crate::tui::input::Keymap;
use crate::tui::pixels::{HALF_BLOCK, PixelRect, Pixels};
use crate::tui::prelude::*;
use crate::tui::style::{Place, ThemeName};
use crate::tui::tests::RICH;
use crate::tui::widgets::{BigText, Blank, Card, Dialog, Panel, Surface, split_bottom, split_top};

/// Draws one frame of 80x24, and returns its text.
fn drawn(draw: impl FnOnce(&mut Frame, Rect, Ui)) -> String {
    let ui = Ui {
        theme: ThemeName::Sunset.load(),
        display: RICH,
        keymap: &Keymap::default(),
        clicks: &ClickMap::default(),
    };
    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    terminal.draw(|frame| draw(frame, frame.area(), ui)).unwrap();
    terminal.backend().to_string()
}

#[test]
fn a_panel_frames_a_paragraph_that_scrolls() {
    let lines: Vec<Line> = (1..=50).map(|number| format!("move {number}.").into()).collect();
    let mut scroll = Scroll::default();
    scroll.act(Action::PageDown);
    let screen = drawn(|frame, area, ui| {
        let inside = Panel::inner(area);
        let shown = scroll.settle(lines.len(), inside.height);
        frame.render_widget(&Panel::new("Moves", ui.theme), area);
        frame.render_widget(Paragraph::new(lines[shown].to_vec()), inside);
    });
    assert!(screen.contains("Moves") && screen.contains("move 30.") && !screen.contains("move 1."));
}

#[test]
fn bars_go_above_and_below_a_screen() {
    let screen = drawn(|frame, area, ui| {
        let [top, _] = split_top(area, 1);
        let [_, bottom] = split_bottom(area, 1);
        let bar = TopBar { right: "3 of 15 stars".into(), ..TopBar::new("The cup", ui.theme) };
        frame.render_widget(&bar, top);
        frame.render_widget(&Notice { message: "Not saved.", ui }, area);
        frame.render_widget(&HintLine { warning: None, hints: &[Hint::BACK], ui }, bottom);
    });
    assert!(
        ["The cup", "3 of 15 stars", "Not saved.", "Esc back"]
            .iter()
            .all(|text| screen.contains(text))
    );
}

#[test]
fn choices_hold_the_state_and_a_menu_shows_it_and_takes_clicks() {
    let mut choices = Choices::new(&[(1, "Easy"), (2, "Hard")]);
    assert_eq!(choices.act(Action::Down), None);
    assert_eq!(choices.act(Action::Confirm), Some(2));
    let screen = drawn(|frame, area, ui| {
        let list = TitleBackdrop::inside(area);
        frame.render_widget(&TitleBackdrop { title: "Level", description: "", ui }, area);
        frame.render_widget(&Menu::new(["Easy", "Hard"], choices.index(), ui), list);
        assert_eq!(ui.clicks.action_at(list.as_position()), Some(Action::Click(0)));
    });
    assert!(screen.contains("▸ Hard"));
}

#[test]
fn a_sidebar_holds_a_form_beside_a_picture() {
    let fields = [Field::plain("Name", "Ada"), Field::stepped("Lanes", 5)];
    let screen = drawn(|frame, area, ui| {
        let form = Form { fields: &fields, selected: 0, value_width: 8, gap: 0, ui };
        frame.render_widget(&Sidebar::new("Settings", "Your name.", fields.len(), 0, ui), area);
        frame.render_widget(&form, Sidebar::list_area(area));
        frame.render_widget(&Skyline { city: 4, scroll: 0, ui }, Sidebar::picture_area(area));
    });
    assert!(screen.contains("Ada") && screen.contains("Your name.") && screen.contains(HALF_BLOCK));
}

#[test]
fn a_card_has_lines_over_buttons_and_a_dialog_puts_it_on_top() {
    let mut menu = EndMenu::new(&[("again", "Play again"), ("menu", "Menu")], false);
    assert_eq!(menu.act(Action::Confirm), None, "an early Enter was meant for the game");
    menu.advance(Duration::from_secs(1));
    assert_eq!(menu.act(Action::Confirm), Some("again"));
    let screen = drawn(|frame, area, ui| {
        let card = Card { lines: vec!["You win!".into()], buttons: menu.choices.buttons(ui) };
        frame.render_widget(&Dialog { card, color: ui.theme.accent, ui }, area);
    });
    assert!(screen.contains("You win!") && screen.contains("▸ Play again"));
}

#[test]
fn a_pause_is_a_ready_made_dialog() {
    let mut pause = Pause::new();
    assert!(
        drawn(|frame, area, ui| frame.render_widget(&pause.dialog(ui), area)).contains("PAUSED")
    );
    assert!(matches!(pause.act(Action::Confirm), Some(PauseChoice::Resume)));
}

#[test]
fn a_page_is_a_stateful_widget_since_drawing_settles_its_scrolling() {
    let mut page = Page::new("Help", vec![Entry::Text("Roll the die.".to_owned())]);
    let screen =
        drawn(|frame, area, ui| frame.render_stateful_widget(&PageView { ui }, area, &mut page));
    assert!(screen.contains("Roll the die."));
}

#[test]
fn a_blank_erases_and_a_surface_clips_what_is_outside() {
    let screen = drawn(|frame, area, ui| {
        frame.render_widget("old", area);
        frame.render_widget(&Blank(ui.theme.on(ui.theme.background)), area);
        Surface::new(area, frame.buffer_mut()).art(-2, 1, "o--o", ui.theme.player);
    });
    assert!(!screen.contains("old") && screen.contains("\"-o "));
}

#[test]
fn a_message_takes_the_place_of_a_screen_that_does_not_fit() {
    let screen = drawn(|frame, area, _| {
        let message =
            TooSmall { min_size: Size::new(90, 30), size: area.as_size(), has_game: true };
        frame.render_widget(&message, area);
    });
    assert!(screen.contains("90x30"));
}

#[test]
fn pixels_are_painted_first_and_then_rendered_like_any_widget() {
    let screen = drawn(|frame, area, ui| {
        let mut pixels = Pixels::new(area, ui.theme.background);
        // Row 1 is the lower half of the first row of cells.
        pixels.fill(PixelRect::new(0, 1, 3, 1), ui.theme.road);
        frame.render_widget(&pixels, area);
    });
    assert!(screen.starts_with("\"▄▄▄ "));
}

#[test]
fn each_picture_is_rendered_like_any_widget() {
    let place = Place::named(&crate::highway::tour::Stage::tour()[0].place);
    let age = Duration::from_millis(500);
    let screens = [
        drawn(|frame, area, ui| {
            frame.render_widget(&BigText::new("GO!", &ui.theme.title, ui.display), area);
        }),
        drawn(|frame, area, ui| {
            frame.render_widget(&Portrait { rival: Some(Rival::Champion), ui }, area);
        }),
        drawn(|frame, area, ui| {
            frame.render_widget(&Podium { caption: "The cup is yours.", confetti: None, ui }, area);
        }),
        drawn(|frame, area, ui| frame.render_widget(&Confetti { age, theme: ui.theme }, area)),
        drawn(|frame, area, ui| frame.render_widget(&FormChart { given_away: &[12, 4], ui }, area)),
        drawn(|frame, area, ui| {
            frame
                .render_widget(&Countryside { place, scroll: 0, fallen: 0, theme: ui.theme }, area);
        }),
    ];
    let empty = drawn(|_, _, _| {});
    assert!(screens.iter().all(|screen| *screen != empty));
}

#[test]
fn a_text_field_shows_the_end_of_a_long_text() {
    let mut field = TextField::default();
    field.append("tunnel.example.org:41234");
    let screen = drawn(|frame, area, ui| frame.render_widget(field.line(10, ui.theme), area));
    assert!(screen.contains("\"org:41234_"));
}
