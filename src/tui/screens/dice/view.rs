//! Puts the parts of the race in their places.

use ratatui::widgets::Wrap;

use super::backdrop::Backdrop;
use super::coach::Coach;
use super::crowd::Mood;
use super::lanes::Lanes;
use super::layout::Areas;
use super::log::{self, Log};
use super::moves::Moves;
use super::playback::Playback;
use super::racer::Racer;
use super::reach::Reach;
use super::review::{Review, Summary};
use super::scale::Scale;
use super::state::{DiceScreen, Phase};
use super::{jumps, result};
use crate::messages;
use crate::setup::Players;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::Portrait;
use crate::tui::widgets::bars::TopBar;

pub fn draw(race: &mut DiceScreen, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
    let (areas, players, theme) =
        (Areas::new(race, area, ui.display), race.setup.players, ui.theme);
    let character = |seat| race.character().filter(|_| seat == 1);
    let racers = &[0, 1].map(|seat| Racer {
        name: character(seat).map_or(messages::driver(players, seat), |character| &character.name),
        rival: character(seat).map(Character::rival),
        car: race.game.cars()[seat],
        color: character(seat).map_or(theme.racer(seat), |character| character.color),
        playback: Playback::of(race, seat),
    });
    frame.render_widget(&top_bar(race, area.width, session, theme), areas.top_bar);
    let reach = matches!(race.phase, Phase::Choosing | Phase::Paused(_)).then(|| {
        let seat = race.chooser();
        Reach::new(seat, race.moves.selected(), &race.game)
    });
    frame.render_widget(&Lanes { track: race.game.track(), racers, reach, ui }, areas.track);
    let from = racers[race.chooser()].playback.spot().unsigned_abs();
    frame.render_widget(jumps::legend(race.game.track(), from, theme), areas.legend);
    let log = Log {
        entries: log::entries(race, racers),
        rival: race.character(),
        framed: areas.framed,
        ui,
    };
    frame.render_stateful_widget(&log, areas.log, &mut race.scroll);
    draw_aside(race, frame, &areas, ui);
    let backdrop = Backdrop {
        host: race.host(),
        mood: Mood::during(racers),
        finish: Scale::new(areas.track, race.game.track()).finish,
        banner: None,
        ui,
    };

    if let Phase::Over(outcome, ending) = &race.phase {
        let (words, color) = result::banner(players, *outcome, theme);
        let mood = Mood::Cheering(floor(7.0 * ending.celebration().as_secs_f64()));
        frame.render_widget(
            &Backdrop { mood, banner: Some((words, color)), ..backdrop },
            areas.backdrop,
        );
        frame.render_widget(ending.confetti(theme).as_ref(), areas.backdrop.union(areas.track));
        let inside = areas.open(frame, &Panel::colored("Result", color, theme), areas.moves);
        frame.render_widget(&result::card(race, *outcome, ending, session, ui), inside);
    } else {
        frame.render_widget(&backdrop, areas.backdrop);
        let chooser = &racers[race.chooser()];
        let title = match players {
            Players::One => "Your move".to_owned(),
            Players::Two => format!("{}'s move", chooser.name),
        };
        let inside = areas.open(frame, &Panel::colored(&title, chooser.color, theme), areas.moves);
        frame.render_widget(&Moves { race, racers, ui }, inside);
    }
    if let Phase::Paused(pause) = &race.phase {
        frame.render_widget(&pause.dialog(ui), area);
    }
}

impl Areas {
    /// Draws the panel if there is room for frames, and returns the room for its contents.
    fn open(&self, frame: &mut Frame, panel: &Panel, area: Rect) -> Rect {
        if !self.framed {
            return area.inner(Margin::new(1, 0));
        }
        frame.render_widget(panel, area);
        Panel::inner(area)
    }
}

fn top_bar<'a>(
    race: &'a DiceScreen,
    width: u16,
    session: &Session,
    theme: &'a Theme,
) -> TopBar<'a> {
    let is_choosing = matches!(race.phase, Phase::Choosing | Phase::Paused(_));
    let mut bar = TopBar {
        right: result::tally(race, session, theme),
        ..TopBar::new(race.setup.track.as_ref().map_or("Dice race", |track| &track.name), theme)
    };
    bar.left.push_span(format!("   Round {}", race.game.rounds().len() + usize::from(is_choosing)));
    if race.setup.players == Players::Two && is_choosing {
        let (seat, name) = (race.chooser(), messages::driver(Players::Two, race.chooser()));
        bar.left.push_span(format!("   {name} picks").fg(theme.racer(seat)).bold());
    }
    if let Some(roll) = race.game.die().fixed_roll()
        && bar.left.width() + 17 <= width.into()
    {
        bar.left.push_span(format!("   Fixed die {roll}").fg(theme.muted));
    }
    bar
}

fn draw_aside(race: &DiceScreen, frame: &mut Frame, areas: &Areas, ui: Ui) {
    let Some(area) = areas.aside else {
        return;
    };
    let mut open = |title| areas.open(frame, &Panel::new(title, ui.theme), area);
    if let (Phase::Over(..), Some(review)) = (&race.phase, Review::of(race)) {
        let inside = open("Your chance to win, by round");
        frame.render_widget(&Summary { review: &review, ui }, inside);
    } else if race.setup.coach {
        let inside = open("Coach");
        frame.render_widget(&Coach { advice: race.advice(), theme: ui.theme }, inside);
    } else if let Some(character) = race.character() {
        let inside = open(&character.name);
        let [face, text] = inside.layout(&Layout::horizontal([Length(16), Fill(1)]).spacing(2));
        frame.render_widget(&Portrait { character, ui }, face);
        let lines = vec![
            Line::default(),
            character.habit().fg(ui.theme.accent).into(),
            Line::default(),
            character.about.as_str().fg(ui.theme.muted).into(),
        ];
        frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: true }), text);
    } else {
        let inside = open("Rules");
        let rules =
            help::dice(&race.setup, ui.keymap).into_iter().filter_map(|entry| match entry {
                Entry::Point(rule) => Some(Line::from(format!("· {rule}"))),
                _ => None,
            });
        let text = Paragraph::new(rules.collect::<Vec<_>>()).wrap(Wrap { trim: true });
        frame.render_widget(text.style(ui.theme.muted), inside);
    }
}
