//! Draws a puzzle, its explanation and the score.

use super::{Next, Phase, PuzzleScreen};
use crate::dice::puzzle::Puzzle;
use crate::dice::rally::Effect;
use crate::dice::{Answer, Seat};
use crate::messages;
use crate::profile::puzzle_set::{PuzzleSet, PuzzleSource};
use crate::profile::records::Timing;
use crate::setup::DiceSetup;
use crate::tui::prelude::*;
use crate::tui::screens::dice::answers::{AnswerPanel, question_title};
use crate::tui::screens::dice::board::MarkKind;
use crate::tui::screens::dice::layout::{Areas, MainPanel};
use crate::tui::screens::dice::scene::Scene;
use crate::tui::screens::dice::view::View;
use crate::tui::screens::verdict::verdict;
use crate::tui::session::Session;
use crate::tui::widgets::{Card, Panel, TitleBackdrop, menu, wrap};

pub fn draw(screen: &PuzzleScreen, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
    let set = &screen.set;
    let index = match &screen.phase {
        Phase::Loading => {
            return frame
                .render_widget(&TitleBackdrop { title: title(set), description: "", ui }, area);
        }
        Phase::Done(buttons) => return render_score(set, buttons, frame, area, session, ui),
        Phase::Asking(_) => set.answers.len(),
        Phase::Explaining(index, _) => *index,
    };
    let puzzle = &set.puzzles[index];
    let setup = &DiceSetup::puzzle(puzzle);
    let scene = &Scene::still(setup, &puzzle.contest.game, ui.theme);
    let view = View {
        setup,
        seed: puzzle.rival as u64,
        scene,
        areas: Areas::new(area, setup.game, MainPanel::Answers),
        ui,
    };
    view.render_top_bar(frame, title(set), vec![format!("{} of {}", index + 1, set.puzzles.len())]);
    render_progress(view, frame, set, index);
    match &screen.phase {
        &Phase::Asking(selected) => {
            render_question(view, frame, puzzle, selected, screen.message.as_deref());
        }
        Phase::Explaining(_, lesson) => {
            let chosen = messages::answer_name(lesson.explanation.position.question, lesson.chosen);
            let result = if puzzle.is_right(lesson.chosen) { "Right!" } else { "Not the best." };
            lesson.render(view, frame, &format!("{result} You chose {chosen}"));
        }
        Phase::Loading | Phase::Done(_) => {}
    }
}

fn title(set: &PuzzleSet) -> &'static str {
    match set.source {
        PuzzleSource::Daily(_) => "Puzzles",
        PuzzleSource::Mistakes(_) => "Your mistakes",
    }
}

fn render_question(
    view: View,
    frame: &mut Frame,
    puzzle: &Puzzle,
    selected: Answer,
    message: Option<&str>,
) {
    let Some(position) = puzzle.contest.game.position() else {
        return;
    };
    let panel = AnswerPanel {
        selected: Some(selected),
        ..AnswerPanel::new(view, &puzzle.contest, position)
    };
    panel.render_in(view, frame, &question_title(view, position.question));
    let task = match position.question.roll() {
        Some(_) => "Keep the roll, or spend a shift (●)?",
        None => "Regular, or double or nothing?",
    };
    let habit = messages::habit(puzzle.rival, puzzle.habit());
    let task = format!("{task} Pick what gives the best chance to win. {habit}");
    view.render_board(frame, panel.landings(), message.or(Some(&task)));
}

/// The results so far, and the two rules that most puzzles turn on.
fn render_progress(view: View, frame: &mut Frame, set: &PuzzleSet, index: usize) {
    let theme = view.ui.theme;
    let Some(rules) =
        set.puzzles[index].contest.game.rules().rally().filter(|_| view.areas.is_framed)
    else {
        return;
    };
    let inside = view.areas.open(
        frame,
        &Panel::new(&format!("{} right so far", set.solved()), theme),
        view.areas.aside,
    );
    let car = &rules.cars[Seat::One];
    let place = if car.shunt_reach > 0 { "on or next to" } else { "on" };
    let shunt = if rules.cars[Seat::Two].model.has(Effect::IgnoresShunts) {
        "The other car cannot be shunted.".to_owned()
    } else {
        format!("Land {place} a car to shunt it back {}.", car.shunt_distance)
    };
    let reminder = format!(
        "{shunt} Stop {} to {} behind it for a shift.",
        car.slipstream.start(),
        car.slipstream.end()
    );
    let lines =
        [vec![results(set, theme), Line::default()], wrap(&reminder, inside.width, theme.muted)]
            .concat();
    frame.render_widget(Paragraph::new(lines), inside);
}

fn results(set: &PuzzleSet, theme: &Theme) -> Line<'static> {
    let results = set.results();
    let sign = |index: usize| {
        let kind = results
            .get(index)
            .map(|&is_right| if is_right { MarkKind::Better } else { MarkKind::Worse });
        kind.map_or(" · ".fg(theme.muted), |kind| {
            format!(" {} ", kind.sign()).fg(kind.color(theme)).bold()
        })
    };
    (0..set.puzzles.len()).map(sign).collect::<Line>().centered()
}

fn render_score(
    set: &PuzzleSet,
    buttons: &menu::Choices<Next>,
    frame: &mut Frame,
    area: Rect,
    session: &Session,
    ui: Ui,
) {
    let theme = ui.theme;
    frame.render_widget(&TitleBackdrop { title: title(set), description: "", ui }, area);
    let inside = TitleBackdrop::inside(area);
    let mut lines = Vec::new();
    if !set.puzzles.is_empty() {
        lines.push(
            format!("You got {} of {} right", set.solved(), set.puzzles.len())
                .fg(theme.accent)
                .bold()
                .into(),
        );
        lines.extend([results(set, theme), Line::default()]);
    }
    match set.source {
        PuzzleSource::Daily(daily) => {
            let timing = if daily.day == session.today { Timing::OnItsDay } else { Timing::Late };
            lines.push(verdict(
                None,
                messages::streak(timing, &session.records, session.today).into(),
                session,
            ));
        }
        PuzzleSource::Mistakes(_) => {
            lines.extend(wrap(&mistakes_note(session), inside.width.min(60), theme.text));
        }
    }
    lines.push(Line::default());
    frame.render_widget(&Card { lines, buttons: buttons.buttons(ui) }, inside);
}

fn mistakes_note(session: &Session) -> String {
    let left = messages::mistakes_left(&session.records, session.today);
    format!(
        "{left} A rally's large mistake is asked from the next day on, until you get it right on two days."
    )
}
