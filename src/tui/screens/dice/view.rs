//! Puts the parts of a race in their places.

use super::board::{self, Board};
use super::choices::Choices;
use super::scene::Scene;
use super::{DiceScreen, Phase, Stakes, log, result};
use crate::dice::solver::Advice;
use crate::dice::{Move, Question, Step};
use crate::messages;
use crate::setup::{DiceMode, Players};
use crate::tui::screens::prelude::*;
use crate::tui::style::Place;
use crate::tui::widgets::Scroll;
use crate::tui::widgets::bars::TopBar;

struct Areas {
    top: Rect,
    board: Rect,
    /// The form, the choices or the result.
    main: Rect,
    /// The log, or the review's chart.
    aside: Rect,
    /// Whether those two are side by side, in frames.
    is_framed: bool,
}

impl Areas {
    fn new(area: Rect, phase: &Phase) -> Self {
        let is_framed = area.width >= 80 && area.height >= 17;
        let rows = if is_framed { (area.height / 4).max(7) } else { (area.height * 2 / 5).min(12) };
        let [top, board, below] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(rows)]));
        let [main, aside] = below.layout(&match phase {
            _ if is_framed => Layout::horizontal([Length((area.width * 11 / 20).max(52)), Fill(1)]),
            Phase::Over(_) | Phase::Setup(_) => Layout::vertical([Length(rows.min(7)), Fill(1)]),
            _ => Layout::vertical([Length(if rows >= 8 { 5 } else { 3 }), Fill(1)]),
        });
        Self { top, board, main, aside, is_framed }
    }

    /// Draws the panel if there is room for frames, and returns the room for its contents.
    fn open(&self, frame: &mut Frame, panel: &Panel, area: Rect) -> Rect {
        if self.is_framed {
            frame.render_widget(panel, area);
        }
        self.inside(area)
    }

    fn inside(&self, area: Rect) -> Rect {
        if self.is_framed { Panel::inner(area) } else { area.inner(Margin::new(1, 0)) }
    }
}

/// The question on the screen, its selected answer, and the roll for that answer if it is known.
type Asked = (Question, u32, Option<u32>);

pub fn draw(race: &mut DiceScreen, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
    let (areas, theme, players) = (Areas::new(area, &race.phase), ui.theme, race.setup.players);
    let (contests, age, selected) = match &race.phase {
        Phase::Animating(before, age) => ([before, &race.contest], *age, race.selected),
        Phase::Reviewing(review) => {
            ([&review.moment().contest; 2], Duration::MAX, review.moment().answer)
        }
        _ => ([&race.contest; 2], Duration::MAX, race.selected),
    };
    let scene = &Scene::new(&race.setup, contests, age, theme);
    let asked = asked(scene, selected, players).filter(|_| !matches!(race.phase, Phase::Setup(_)));
    let ending = if let Phase::Over(ending) = &race.phase {
        Some(ending).zip(race.contest.outcome())
    } else {
        None
    };
    let banner = ending.map(|(ending, outcome)| {
        let (words, color) = result::banner(players, outcome, theme);
        (words, color, ending.celebration())
    });
    let classic = Place::classic(theme, theme.lightings[0].clone());
    let board = Board {
        scene,
        place: host(race).map_or(&classic, |host| host.place()),
        landings: asked.map(|asked| landings(scene, asked)).unwrap_or_default(),
        has_portrait: players == Players::One,
        banner,
        ui,
    };
    frame.render_widget(&top_bar(race, scene, area.width, theme), areas.top);
    frame.render_widget(&board, areas.board);

    let mut message = race.message.clone();
    if ending.is_none() && race.stakes.is_overtaken(&session.records) {
        message = Some("Another window has played on, so this attempt does not count.".to_owned());
    }
    if let Phase::Setup(form) = &race.phase {
        let inside =
            areas.open(frame, &Panel::colored("New race", theme.player, theme), areas.main);
        form.draw(&race.setup, inside, frame.buffer_mut(), ui);
    } else if let Some((ending, outcome)) = ending {
        let (headline, color) =
            (messages::outcome(players, outcome), result::banner(players, outcome, theme).1);
        frame.render_widget(ending.confetti(theme).as_ref(), areas.board);
        let mut inside = areas.open(frame, &Panel::colored(headline, color, theme), areas.main);
        let mut lines = race.summary(outcome, inside.width.min(64), session);
        if !areas.is_framed {
            lines.insert(0, headline.fg(color).bold().into());
            // On the smallest screens the result takes rows from the board.
            let height = inside.height.max(to_u16(lines.len()) + 1);
            inside = Rect { y: inside.bottom() - height, height, ..areas.main };
            frame.render_widget(&Blank(theme.on(theme.background)), inside);
        }
        lines.push(Line::default());
        frame.render_widget(&Card { lines, buttons: ending.choices.buttons(ui) }, inside);
    } else if let Some(asked) = asked {
        let comment = draw_choices(race, scene, asked, &areas, frame, ui);
        message = message.or(comment);
    }

    if let Phase::Reviewing(review) = &race.phase {
        let inside = areas.open(frame, &Panel::new("Win chance (× mistake)", theme), areas.aside);
        frame.render_widget(review.chart(inside, theme), inside);
    } else {
        let lines = log::lines(scene, areas.inside(areas.aside).width.max(20), theme);
        let is_intro = log::is_intro(scene);
        let mut scroll = if is_intro { Scroll::default() } else { race.log };
        let shown = scroll.settle(lines.len(), areas.inside(areas.aside).height);
        let [above, below] = [
            (shown.start > 0, Action::PageUp),
            (shown.end < lines.len() && !is_intro, Action::PageDown),
        ]
        .map(|(is_cut, key)| is_cut.then(|| ui.keymap.name(key)));
        let inside = areas.open(
            frame,
            &Panel::new("Moves", theme).with_more(above.as_deref(), below.as_deref()),
            areas.aside,
        );
        frame.render_widget(Paragraph::new(lines[shown].to_vec()), inside);
        race.log = if is_intro { Scroll::END } else { scroll };
    }
    if let Some(message) = message {
        let lines = wrap(&message, area.width - 2, theme.accent.bold());
        let height = to_u16(lines.len());
        // With no frames, the bottom rows may hold buttons.
        let y = if areas.is_framed || areas.aside.height >= height {
            area.bottom() - height
        } else {
            area.y
        };
        let place = Rect { y, height, ..area };
        frame.render_widget(&Blank(theme.on(theme.bar)), place);
        frame.render_widget(Paragraph::new(lines), place.inner(Margin::new(1, 0)));
    }
    if let Phase::Paused(pause) = &race.phase {
        frame.render_widget(&pause.dialog(ui), area);
    }
}

/// Once a person's die has settled, the table is that of this roll.
fn asked(scene: &Scene, selected: u32, players: Players) -> Option<Asked> {
    let rolled = scene.new_events().iter().rev().find_map(|event| match event.step {
        Step::Roll { choice, roll } if event.seat == 0 || players == Players::Two => {
            Some((Question { seat: event.seat, roll: None }, choice.number(), Some(roll)))
        }
        _ => None,
    });
    rolled.or(scene.contest.question.map(|question| (question, selected, None)))
}

/// The spots that the selected answer can land on.
fn landings(scene: &Scene, (question, selected, roll): Asked) -> Vec<u32> {
    let (contest, from) = (scene.contest, scene.contest.standing().positions[question.seat]);
    let (choice, faces) = match question.roll {
        Some((choice, _)) => (choice, selected..=selected),
        None => (Move::numbered(selected), roll.map_or(contest.die.faces(), |roll| roll..=roll)),
    };
    faces
        .map(|face| (from + choice.spaces(face)).min(contest.track.length()))
        .filter(|&spot| spot != from)
        .collect()
}

/// Returns what the coach or the review says of the choices.
fn draw_choices(
    race: &DiceScreen,
    scene: &Scene,
    (question, selected, roll): Asked,
    areas: &Areas,
    frame: &mut Frame,
    ui: Ui,
) -> Option<String> {
    let (contest, racer, is_solo) =
        (scene.contest, &scene.racers[question.seat], race.setup.players == Players::One);
    let review = if let Phase::Reviewing(review) = &race.phase { Some(review) } else { None };
    let advice = (race.setup.coach || review.is_some()).then(|| contest.advice()).flatten();
    let is_rivals_turn = is_solo && scene.has_rival_rolled();
    let title = match (review, question.roll) {
        (Some(review), _) => review.title(),
        _ if is_rivals_turn => format!("{}'s move", scene.racers[1].name),
        (_, Some((choice, roll))) => {
            format!("{} rolled {roll} on a {} move", racer.name, messages::move_name(choice))
        }
        _ if is_solo => "Your move: the spot that each roll leads to".to_owned(),
        _ => format!("{}'s move", racer.name),
    };
    let heading =
        if is_solo { "If you roll" } else { ["If P1 rolls", "If P2 rolls"][question.seat] };
    let color = if is_rivals_turn { scene.racers[1].color } else { racer.color };
    let inside = areas.open(frame, &Panel::colored(&title, color, ui.theme), areas.main);
    frame.render_widget(
        &Choices {
            contest,
            question,
            selected,
            roll,
            advice: advice.as_ref(),
            heading,
            color: racer.color,
            ui,
        },
        inside,
    );

    let from = contest.standing().positions[question.seat];
    let can_finish = Move::ALL.into_iter().any(|choice| {
        contest.track.ends(from, choice, contest.die).any(|end| end == contest.track.length())
    });
    let may_tie = can_finish
        && !contest.is_finish_a_win(question.seat)
        && matches!(race.phase, Phase::Asking(_));
    match (review, advice) {
        (Some(review), _) => review.comment(),
        (_, Some(advice)) => Some(coach(&advice, question)),
        _ => may_tie.then(|| {
            format!(
                "A finish marked ? is a tie if {} also finishes in this round.",
                scene.racers[1 - question.seat].name
            )
        }),
    }
}

fn coach(advice: &Advice, question: Question) -> String {
    let best = messages::option_name(question, advice.best());
    let [win, tie, loss] = advice.chances(advice.best()).shares().map(|share| round(100.0 * share));
    let tie = if tie > 0 { format!(", ties {tie}%") } else { String::new() };
    format!("Coach: \"{best}\" is best. Best play wins {win}%{tie}, loses {loss}%.")
}

/// Whose scenery the track has. A track that the seed made borrows one.
fn host(race: &DiceScreen) -> Option<&'static Character> {
    let cast = Character::all();
    match &race.setup.track {
        Some(track) => Character::at_home_on(track),
        None => cast
            .get(usize::try_from(race.seed % cast.len() as u64).ok()?)
            .filter(|_| race.contest.is_rally()),
    }
}

fn top_bar<'a>(race: &'a DiceScreen, scene: &Scene, width: u16, theme: &'a Theme) -> TopBar<'a> {
    let contest = scene.contest;
    let name = match (&race.stakes, &race.setup.mode, &race.setup.track) {
        (Stakes::Practice(_), ..) => "Practice",
        (_, DiceMode::Daily(_), _) => "Daily rally",
        (.., Some(track)) => &track.name,
        (_, DiceMode::Rally(_), _) => "Rally",
        _ => "Dice race",
    };
    let mut bar = TopBar::new(name, theme);
    for racer in &scene.racers {
        let shifts = if contest.is_rally() {
            format!(
                "{}{}",
                if width >= 80 { ", shifts " } else { " " },
                board::shifts(racer.shifts)
            )
        } else {
            String::new()
        };
        let score = format!("  {} {}/{}{shifts}", racer.name, racer.spot(), contest.track.length());
        bar.right.push_span(score.fg(racer.color).bold());
    }
    let detail = match (&race.stakes, &race.setup.mode) {
        // The score holds a race's result before the player has seen it.
        (Stakes::Cup(_, saved, _), _) if race.contest.question.is_some() => {
            Some(format!("  Match {}-{}", saved.score().won, saved.score().lost))
        }
        (_, DiceMode::Daily(day)) => Some(format!("  {day}")),
        _ => contest.die.fixed_roll().map(|roll| format!("  Fixed die {roll}")),
    };
    bar.left.push_span(format!("  Round {}", contest.round()));
    bar.left.extend(detail.map(|detail| detail.fg(theme.muted)));
    // The positions matter most.
    while bar.left.width() + bar.right.width() + 2 > width.into() && bar.left.spans.pop().is_some()
    {
    }
    bar
}
