//! Draws a live race on the usual board.

use super::super::ending::Next;
use super::super::layout::{Areas, MainPanel};
use super::super::race_view::{choices_in_view, question_title, render_ending};
use super::super::scene::Scene;
use super::super::summary;
use super::super::view::View;
use super::race::{Phase, ShownRace};
use crate::dice::{Contest, Seat};
use crate::live::{LiveRace, Snapshot};
use crate::messages;
use crate::tui::screens::prelude::*;
use crate::tui::screens::verdict::verdict;
use crate::tui::widgets::Scroll;
use crate::tui::widgets::end_menu::EndMenu;

const MAX_DIALOG_WIDTH: u16 = 56;

/// Returns how far the log is now scrolled.
pub fn draw(
    race: &ShownRace,
    snapshot: &Snapshot,
    frame: &mut Frame,
    area: Rect,
    session: &Session,
    ui: Ui,
) -> Scroll {
    let LiveRace { setup, contest, .. } = &race.live;
    let shown = shown_contest(race);
    let scene = &match &race.phase {
        Phase::Animating(animation) => animation.scene(setup, &contest.game, ui.theme),
        _ => Scene::still(setup, &shown.game, ui.theme),
    };
    let is_over = matches!(race.phase, Phase::Over(_));
    let areas = Areas::new(area, if is_over { MainPanel::Card } else { MainPanel::Choices });
    let view = View { setup, seed: race.live.scenery(), scene, areas, ui };
    let mut log = race.log;

    view.render_top_bar(frame, &title(view, race), view.details());
    view.render_log(frame, &mut log);
    match &race.phase {
        Phase::Choosing | Phase::Animating(_) | Phase::Abandoned(_) => {
            render_question(view, frame, race, snapshot);
        }
        Phase::Over(menu) => render_result(view, frame, menu, race, snapshot, session),
        Phase::Reviewing(review) => review.render(view, frame),
    }
    render_dialog(race, snapshot, frame, area, ui);
    log
}

/// The race at the latest question that the player has seen.
fn shown_contest(race: &ShownRace) -> &Contest {
    match &race.phase {
        Phase::Animating(animation) => &animation.before,
        Phase::Reviewing(review) => &review.lesson().contest,
        Phase::Choosing | Phase::Over(_) | Phase::Abandoned(_) => &race.live.contest,
    }
}

/// Whose turn it is. This never waits for an animation.
fn title(view: View, race: &ShownRace) -> String {
    if race.question().is_some() {
        "Your turn".to_owned()
    } else if race.live.is_over() || race.is_abandoned() {
        view.title().to_owned()
    } else if is_waiting_for_friend(race) {
        format!("{} turn", messages::possessive(&race.live.friend_label()))
    } else {
        "Rolling".to_owned()
    }
}

fn is_waiting_for_friend(race: &ShownRace) -> bool {
    let asked = race.live.contest.game.question().map(|question| question.seat);
    let has_chosen_first = !race.live.setup.is_rally() && race.question().is_none();
    asked == Some(Seat::Two) || asked.is_some() && has_chosen_first
}

fn render_question(view: View, frame: &mut Frame, race: &ShownRace, snapshot: &Snapshot) {
    let Some(mut choices) = choices_in_view(view, shown_contest(race), race.selected, None) else {
        return;
    };
    let question = choices.position.question;
    let is_still = matches!(race.phase, Phase::Choosing);
    if view.scene.throw.is_none() && is_still && race.question().is_none() {
        choices.selected = race.live.chosen(question.seat);
    } else if view.scene.throw.is_none() && question.seat == Seat::Two {
        choices.selected = None;
    }
    view.render_choices(frame, &question_title(view, question), &choices);

    // A small screen may have no room for the title.
    let is_unclear = is_still && !view.areas.is_framed && is_waiting_for_friend(race);
    let waiting = is_unclear.then(|| messages::live::waiting(&race.live));
    let message = snapshot.lost_notice().or(race.message.clone()).or(waiting);
    let message = message.filter(|_| !race.is_abandoned());
    view.render_board(frame, choices.landings(), message.as_deref());
}

fn render_result(
    view: View,
    frame: &mut Frame,
    menu: &EndMenu<Next>,
    race: &ShownRace,
    snapshot: &Snapshot,
    session: &Session,
) {
    let theme = view.ui.theme;
    let finished = race.as_race();
    render_ending(view, frame, menu, &finished, |outcome, width| {
        let mut lines = summary::driving(&finished, outcome, width, theme);
        let score = messages::live::score(&race.live, &session.records);
        lines.push(verdict(None, score.fg(theme.muted), session));
        lines.extend(rematch_note(&race.live, snapshot).map(|note| note.fg(theme.accent).into()));
        lines
    });
}

fn rematch_note(race: &LiveRace, snapshot: &Snapshot) -> Option<String> {
    let friend = race.friend_label();
    if snapshot.ending().is_some() {
        Some(format!("{friend} has left."))
    } else if snapshot.lost_notice().is_some() {
        Some("The connection is lost.".to_owned())
    } else if race.wants_rematch[Seat::One] {
        Some(messages::live::waiting(race))
    } else {
        race.wants_rematch[Seat::Two].then(|| format!("{friend} wants a rematch!"))
    }
}

fn render_dialog(race: &ShownRace, snapshot: &Snapshot, frame: &mut Frame, area: Rect, ui: Ui) {
    let (text, buttons) = match (&race.leaving, &race.phase, snapshot.ending()) {
        (Some(leaving), ..) => {
            let friend = race.live.friend_label();
            (format!("Leaving ends the race for {friend} too."), leaving.buttons(ui))
        }
        (None, Phase::Abandoned(menu), Some(ending)) => {
            (ending.sentence(), menu.choices.buttons(ui))
        }
        (None, ..) => return,
    };
    let mut lines = wrap(&text, (area.width - 8).min(MAX_DIALOG_WIDTH), ui.theme.text);
    lines.push(Line::default());
    frame.render_widget(
        &Dialog { card: Card { lines, buttons }, color: ui.theme.warning, ui },
        area,
    );
}
