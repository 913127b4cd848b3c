//! The end of a race: its sound, its banner and its card.

use std::time::Duration;

use super::summary;
use crate::dice::Outcome;
use crate::messages;
use crate::races::{Ending, Next, Race, Verdict};
use crate::setup::Players;
use crate::tui::prelude::*;
use crate::tui::screens::dice::board::{Banner, Board};
use crate::tui::screens::dice::view::View;
use crate::tui::session::Session;
use crate::tui::sound::Sound;
use crate::tui::widgets::end_menu::EndMenu;
use crate::tui::widgets::{Blank, Card, Panel};

/// Plays the sound of the result, and returns the buttons.
pub fn begin(race: &Race, session: &mut Session) -> EndMenu<Next> {
    let ending = race.kind.ending(race, &session.records, session.today);
    let sound = match verdict(race, &ending).outcome {
        _ if race.is_flawless(&session.records) => Sound::Medal,
        Outcome::Win => Sound::Win,
        Outcome::Loss if race.setup.players == Players::Two => Sound::Win,
        Outcome::Loss | Outcome::Tie => Sound::Loss,
    };
    session.play([sound]);
    EndMenu::new(&ending.buttons, sound != Sound::Loss && session.config.animation)
}

/// The button that a key picks, if any.
pub fn choose(menu: &mut EndMenu<Next>, action: Action) -> Option<Next> {
    match action {
        Action::Review => menu.shortcut(Next::Review),
        Action::Share => menu.shortcut(Next::Share),
        _ => menu.act(action),
    }
}

/// The keys that [`choose`] adds to those of the menu.
pub fn hints(menu: &EndMenu<Next>) -> Vec<Hint> {
    let share = menu.choices.offers(Next::Share).then_some(Hint::new(&[Action::Share], "share"));
    let review =
        menu.choices.offers(Next::Review).then_some(Hint::new(&[Action::Review], "review"));
    share.into_iter().chain(review).chain([Hint::BACK]).collect()
}

pub fn render(race: &Race, menu: &EndMenu<Next>, view: View, frame: &mut Frame, session: &Session) {
    let View { areas, ui, .. } = view;
    let theme = ui.theme;
    let ending = race.kind.ending(race, &session.records, session.today);
    let Verdict { outcome, headline } = verdict(race, &ending);
    let banner = banner(race, outcome, menu.celebration(), session);
    frame.render_widget(&Board { banner: Some(banner), ..view.board() }, areas.board);
    frame.render_widget(menu.confetti(theme).as_ref(), areas.board);

    let mut inside = areas.open(frame, &Panel::colored(&headline, banner.color, theme), areas.main);
    let mut lines = summary::lines(race, ending, inside.width.min(64), session);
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

/// The kind's own verdict, or else that of the race.
fn verdict(race: &Race, ending: &Ending) -> Verdict {
    ending.verdict.clone().unwrap_or_else(|| {
        let outcome = race.contest.game.outcome().unwrap_or(Outcome::Tie);
        Verdict { outcome, headline: messages::outcome(race.setup.players, outcome).to_owned() }
    })
}

fn banner(race: &Race, outcome: Outcome, cheered_for: Duration, session: &Session) -> Banner {
    let theme = session.config.theme.load();
    let (words, color) = match (race.setup.players, outcome) {
        (_, Outcome::Tie) => ("TIE", theme.text),
        (Players::One, Outcome::Win) if race.is_flawless(&session.records) => {
            ("FLAWLESS!", theme.accent)
        }
        (Players::One | Players::Distant, Outcome::Win) => ("YOU WIN!", theme.accent),
        (Players::One | Players::Distant, Outcome::Loss) => ("YOU LOSE", theme.warning),
        (Players::Two, Outcome::Win) => ("P1 WINS!", theme.player),
        (Players::Two, Outcome::Loss) => ("P2 WINS!", theme.rival),
    };
    Banner { words, color, cheered_for }
}
