//! Draws a race under way, its end and its review.

use super::board::Board;
use super::choices::Choices;
use super::ending::{self, Next};
use super::layout::{Areas, MainPanel};
use super::lesson::Lesson;
use super::race::{Phase, RaceScreen};
use super::scene::Scene;
use super::summary;
use super::view::View;
use crate::dice::solver::Advice;
use crate::dice::{Answer, Contest, Outcome, Position, Question, QuestionKind, Rules, Seat};
use crate::messages::{self, whole_percent};
use crate::profile::counting::Uncounted;
use crate::profile::stakes::Stakes;
use crate::setup::Players;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::end_menu::EndMenu;
use crate::tui::widgets::{Scroll, lives};

const OTHER_WINDOW: &str = "Another window has played on, so this attempt does not count.";

/// Returns how far the log is now scrolled.
pub fn draw(
    screen: &RaceScreen,
    frame: &mut Frame,
    area: Rect,
    session: &Session,
    ui: Ui,
) -> Scroll {
    let race = &screen.race;
    let shown = shown_contest(screen);
    let scene = &match &screen.phase {
        Phase::Animating(animation) => animation.scene(&race.setup, &race.contest.game, ui.theme),
        _ => Scene::still(&race.setup, &shown.game, ui.theme),
    };
    let is_over = matches!(screen.phase, Phase::Over(_));
    let areas = Areas::new(area, if is_over { MainPanel::Card } else { MainPanel::Choices });
    let view = View { setup: &race.setup, seed: race.seed, scene, areas, ui };
    let mut log = screen.log;

    render_top_bar(view, frame, race);
    view.render_log(frame, &mut log);
    match &screen.phase {
        Phase::Asking | Phase::Animating(_) => render_question(view, frame, screen, session),
        Phase::Explaining => render_coachs_reason(view, frame, screen),
        Phase::Paused(pause) => {
            render_question(view, frame, screen, session);
            frame.render_widget(&pause.dialog(ui), area);
        }
        Phase::Over(menu) => render_ending(view, frame, menu, race, |outcome, width| {
            summary::lines(race, outcome, width, session)
        }),
        Phase::Reviewing(review) => review.render(view, frame),
    }
    log
}

/// The race at the latest question that the player has seen.
fn shown_contest(screen: &RaceScreen) -> &Contest {
    match &screen.phase {
        Phase::Animating(animation) => &animation.before,
        Phase::Reviewing(review) => &review.lesson().contest,
        _ => &screen.race.contest,
    }
}

fn render_top_bar(view: View, frame: &mut Frame, race: &Race) {
    let title = if let Stakes::Practice(_) = race.stakes { "Practice" } else { view.title() };
    let mut details = view.details();
    // The score holds a race's result before the player has seen it.
    if let (Stakes::Cup(cup), None) = (&race.stakes, race.contest.game.outcome()) {
        details.push(format!("Match {}-{}", cup.score().won, cup.score().lost));
    }
    if let Stakes::Season(stakes) = &race.stakes {
        let is_loss_unseen = view.scene.game.outcome().is_none()
            && race.contest.game.outcome() == Some(Outcome::Loss);
        let lives = lives(stakes.season().lives() + usize::from(is_loss_unseen));
        let title = if view.areas.top.width < 60 { lives } else { format!("{title} {lives}") };
        return view.render_top_bar(frame, &title, details);
    }
    view.render_top_bar(frame, title, details);
}

/// `summary` gives the card's lines for a width.
pub fn render_ending(
    view: View,
    frame: &mut Frame,
    menu: &EndMenu<Next>,
    race: &Race,
    summary: impl FnOnce(Outcome, u16) -> Vec<Line<'static>>,
) {
    let View { areas, ui, .. } = view;
    let theme = ui.theme;
    let Some(outcome) = race.contest.game.outcome() else {
        return;
    };
    let banner = ending::banner(race, outcome, menu.celebration(), theme);
    frame.render_widget(&Board { banner: Some(banner), ..view.board() }, areas.board);
    frame.render_widget(menu.confetti(theme).as_ref(), areas.board);

    let headline = messages::outcome(race.setup.players, outcome);
    let mut inside = areas.open(frame, &Panel::colored(headline, banner.color, theme), areas.main);
    let mut lines = summary(outcome, inside.width.min(64));
    if !areas.is_framed {
        lines.insert(0, headline.fg(banner.color).bold().into());
        // On the smallest screens the result takes rows from the board.
        let height = inside.height.max(to_u16(lines.len()) + 1);
        inside = Rect { y: inside.bottom() - height, height, ..areas.main };
        frame.render_widget(&Blank(theme.on(theme.background)), inside);
    }
    lines.push(Line::default());
    frame.render_widget(&Card { lines, buttons: menu.choices.buttons(ui) }, inside);
}

fn render_question(view: View, frame: &mut Frame, screen: &RaceScreen, session: &Session) {
    let contest = shown_contest(screen);
    let advice = contest.advice().filter(|_| view.setup.coach);
    let Some(choices) = choices_in_view(view, contest, screen.selected, advice.as_ref()) else {
        return;
    };
    let question = choices.position.question;
    view.render_choices(frame, &question_title(view, question), &choices);

    let is_overtaken =
        screen.race.stakes.uncounted(&session.records) == Some(Uncounted::OtherWindow);
    let is_asking = matches!(screen.phase, Phase::Asking);
    let warning = is_overtaken.then(|| OTHER_WINDOW.to_owned());
    let advice = choices.advice.map(|advice| coach(advice, question, contest, view));
    let tie = (is_asking && choices.may_tie()).then(|| {
        let other = &view.scene.racers[question.seat.other()].name;
        format!("A finish marked ? is a tie if {other} also finishes in this round.")
    });
    let message = warning.or(screen.message.clone()).or(advice).or(tie);
    view.render_board(frame, choices.landings(), message.as_deref());
}

/// The choices to show: the answers to the current question, or while a roll is animated, the moves
/// of the car that rolled.
pub fn choices_in_view<'a>(
    view: View<'a>,
    contest: &'a Contest,
    selected: Answer,
    advice: Option<&'a Advice>,
) -> Option<Choices<'a>> {
    let asked = contest.game.position()?;
    let Some(throw) = view.scene.throw else {
        return Some(Choices {
            selected: Some(selected),
            advice,
            ..Choices::new(view, contest, asked)
        });
    };
    let position = Position { standing: throw.standing, question: Question::of_move(throw.seat) };
    Some(Choices {
        selected: Some(Answer::Move(throw.roll.choice)),
        rolled: throw.has_settled.then_some(throw.roll.face),
        advice: advice.filter(|_| position == asked),
        ..Choices::new(view, contest, position)
    })
}

pub fn question_title(view: View, question: Question) -> String {
    let name = &view.scene.racers[question.seat].name;
    match question.kind {
        QuestionKind::Face(roll) => {
            format!("{name} rolled {} on a {} move", roll.face, messages::move_name(roll.choice))
        }
        QuestionKind::Move if question.seat == Seat::One && view.setup.players != Players::Two => {
            "Your move: the spot that each roll leads to".to_owned()
        }
        QuestionKind::Move => format!("{name}'s move"),
    }
}

fn render_coachs_reason(view: View, frame: &mut Frame, screen: &RaceScreen) {
    if let Some(lesson) = Lesson::new(screen.race.contest.clone(), screen.selected) {
        lesson.render(view, frame, "Coach");
    }
}

fn coach(advice: &Advice, question: Question, contest: &Contest, view: View) -> String {
    let best = messages::answer_name(question, advice.best());
    let [win, tie, loss] = advice.chances(advice.best()).shares().map(whole_percent);
    let other = &view.scene.racers[question.seat.other()].name;
    let odds = match contest.game.rules() {
        Rules::Rally(_) if contest.solver.habit().is_some() => format!("{win} against {other}"),
        Rules::Rally(_) => format!("{win}, if {other} plays perfectly"),
        Rules::Classic(_) if tie == "0%" => format!("{win}, loses {loss}"),
        Rules::Classic(_) => format!("{win}, ties {tie}, loses {loss}"),
    };
    format!("Coach: \"{best}\" is best.\nBest play wins {odds}.")
}
