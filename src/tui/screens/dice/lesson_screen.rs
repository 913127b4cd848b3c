//! The costliest decision of a season, on the board and with its reason.

use super::layout::{Areas, MainPanel};
use super::lesson::Lesson;
use super::scene::Scene;
use super::view::View;
use crate::dice::Answer;
use crate::dice::puzzle::Puzzle;
use crate::messages;
use crate::setup::DiceSetup;
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::screen::{Screen, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Panel, wrap};

pub struct LessonScreen {
    puzzle: Puzzle,
    setup: DiceSetup,
    lesson: Option<Lesson>,
}

impl LessonScreen {
    pub fn new(puzzle: Puzzle, answer: Answer) -> Self {
        let lesson = Lesson::new(puzzle.contest.clone(), answer);
        Self { setup: DiceSetup::puzzle(&puzzle), puzzle, lesson }
    }

    fn render_parts(&self, view: View, frame: &mut Frame) {
        let theme = view.ui.theme;
        let inside = view.areas.open(frame, &Panel::new("Your car", theme), view.areas.aside);
        let names = messages::part_names(&self.setup.cars[0].parts);
        frame.render_widget(Paragraph::new(wrap(&names, inside.width, theme.text)), inside);
    }
}

impl Screen for LessonScreen {
    fn act(&mut self, action: Action, _session: &mut Session) -> Option<Transition> {
        match action {
            Action::Inspect => help::show_parts(&self.setup),
            Action::Back | Action::Confirm => Some(Transition::Pop),
            _ => None,
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _session: &Session, ui: Ui) {
        let setup = &self.setup;
        let scene = &Scene::still(setup, &self.puzzle.contest.game, ui.theme);
        let areas = Areas::new(area, setup.game, MainPanel::Answers);
        let view = View { setup, seed: self.puzzle.rival as u64, scene, areas, ui };
        view.render_top_bar(frame, "Your costliest decision", Vec::new());
        self.render_parts(view, frame);
        if let Some(lesson) = &self.lesson {
            let chosen = messages::answer_name(lesson.explanation.position.question, lesson.chosen);
            lesson.render(view, frame, &format!("You chose {chosen}"));
        }
    }

    fn status(&self) -> Status {
        Status::new([Hint::BACK, help::PARTS])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        super::race_help(&self.setup, self.puzzle.contest.game.rules(), keymap)
    }
}
