//! The end of a season: the podium and the car after a win, and the ladder after a loss.

use super::car_card::CarCard;
use super::ladder::Ladder;
use super::rival_card::RivalCard;
use super::workshop::Workshop;
use crate::dice::puzzle::Puzzle;
use crate::dice::rally::CarModel;
use crate::dice::season::{Season, SeasonState};
use crate::dice::{Answer, Rating, Seat};
use crate::messages;
use crate::messages::share::{self, Draft};
use crate::profile::puzzle_set::PuzzleSource;
use crate::profile::records::Form;
use crate::profile::season::SeasonProgress;
use crate::rival::Rival;
use crate::tui::input::Keymap;
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Keyboard, Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::screens::verdict::verdict;
use crate::tui::session::{Session, Work, WorkResult};
use crate::tui::sound::Sound;
use crate::tui::style::Character;
use crate::tui::widgets::end_menu::EndMenu;
use crate::tui::widgets::form_chart::{form_line, rating_color};
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Card, Panel, Podium, split_top, wrap};
use crate::util::named::Named;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Next {
    Leave,
    NewCar(CarModel),
    Share,
    Explain,
    Mistakes,
}

/// The decision that cost the most.
struct Mistake {
    puzzle: Puzzle,
    answer: Answer,
    /// The chance to win that it gave up.
    cost: f64,
}

enum Phase {
    /// The position of the costliest decision is being solved.
    Loading,
    Podium(EndMenu<()>),
    Summary(EndMenu<Next>),
    /// The car that this season has opened.
    NewCar(CarModel),
}

pub struct EndingScreen {
    progress: SeasonProgress,
    season: Season,
    mistake: Option<Mistake>,
    phase: Phase,
}

impl EndingScreen {
    pub fn new(progress: SeasonProgress, session: &mut Session) -> Self {
        let season = progress.season();
        let mut screen = Self { progress, season, mistake: None, phase: Phase::Loading };
        if screen.is_won() {
            session.play([Sound::Medal]);
            screen.phase = Phase::Podium(EndMenu::new(&[((), "")], session.config.animation));
        } else if let Some(costliest) = &screen.progress.saved().costliest {
            session
                .start(Work::LoadPuzzles(PuzzleSource::Mistakes(vec![costliest.position.clone()])));
        } else {
            screen.show_summary(session);
        }
        screen
    }

    fn is_won(&self) -> bool {
        self.season.state() == SeasonState::Won
    }

    fn show_summary(&mut self, session: &Session) {
        let has_counted = self.progress.uncounted(&session.records).is_none();
        let has_next = self.is_won() && has_counted && self.season.league.next().is_some();
        let first = match session.records.season.newest_car() {
            Some(car) => (Next::NewCar(car), "New car"),
            None => (Next::Leave, if has_next { "Next league" } else { "Again" }),
        };
        let mut buttons = vec![first, (Next::Share, "Share")];
        buttons.extend(self.mistake.is_some().then_some((Next::Explain, "See why")));
        if !session.records.puzzles.mistakes_due(session.today).is_empty() {
            buttons.push((Next::Mistakes, "Practise"));
        }
        self.phase = Phase::Summary(EndMenu::new(&buttons, false));
    }

    fn follow(&mut self, next: Next, session: &Session) -> Option<Transition> {
        let route = match next {
            Next::Leave => return Some(Transition::Pop),
            Next::NewCar(car) => {
                self.phase = Phase::NewCar(car);
                return None;
            }
            Next::Share => {
                let is_coached = self.progress.saved().coached;
                Route::Share(Draft::Ready(share::season(
                    &self.season,
                    is_coached,
                    session.symbols(),
                )))
            }
            Next::Explain => {
                let mistake = self.mistake.as_ref()?;
                Route::Lesson(mistake.puzzle.clone().into(), mistake.answer)
            }
            Next::Mistakes => Route::Mistakes,
        };
        Some(Transition::Push(route))
    }

    fn mistake_sentence(&self) -> Option<String> {
        let Mistake { puzzle, answer, cost } = self.mistake.as_ref()?;
        let position = puzzle.contest.game.position()?;
        Some(format!(
            "Your costliest decision was \"{}\" on spot {} against {}.\nIt cost {} of win chance.",
            messages::answer_name(position.question, *answer),
            position.standing.positions[Seat::One],
            self.progress.saved().costliest.as_ref()?.position.rival().driver(),
            messages::points(*cost),
        ))
    }

    fn lines(&self, width: u16, session: &Session, theme: &Theme) -> Vec<Line<'static>> {
        let season = &self.season;
        let result = format!("You {}.", share::season_result(season));
        let mut lines = wrap(&result, width, theme.accent.bold());
        let story = if self.is_won() {
            format!("Your car: {}", messages::car_with_parts(season.car, season.parts()))
        } else {
            self.mistake_sentence().unwrap_or("You made no mistake on the track.".to_owned())
        };
        lines.extend(wrap(&story, width, theme.text));
        lines.extend(self.form_lines(width, theme));
        let note = match season.league.next() {
            _ if !self.is_won() => format!("Seed {}", season.seed).fg(theme.muted),
            Some(next) => format!("The {} league is open.", next.name()).fg(theme.good),
            None => "You have won the highest league.".fg(theme.good),
        };
        lines.extend([
            verdict(self.progress.uncounted(&session.records), note, session),
            Line::default(),
        ]);
        lines
    }

    /// The form over the whole season, and under it the points given away in each race.
    fn form_lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let given_away = &self.progress.saved().given_away;
        let Some(form) = Form::over(given_away) else {
            return Vec::new();
        };
        // A season that was begun in version 1.2 has the points of only its last races.
        let races = self.season.rivals_raced().into_iter().rev().zip(given_away.iter().rev());
        let race = |(rival, &points): (Rival, &u32)| {
            let color = rating_color(Rating::of(f64::from(points) / 100.0), theme);
            let name = if width >= 72 { rival.driver() } else { &rival.driver()[..1] };
            [format!("  {name} ").fg(theme.muted), format!("{points}").fg(color).bold()]
        };
        let mut races: Vec<_> = races.map(race).collect();
        races.reverse();
        vec![form_line(form, width, theme), races.into_iter().flatten().collect()]
    }

    fn render_podium(&self, menu: &EndMenu<()>, frame: &mut Frame, area: Rect, ui: Ui) {
        let caption = &format!("You have won the {} league!", self.season.league.name());
        frame.render_widget(&Podium { caption, confetti: menu.confetti(ui.theme), ui }, area);
    }

    fn render_new_car(&self, model: CarModel, frame: &mut Frame, area: Rect, ui: Ui) {
        let card = CarCard { model, lock: None, ui };
        let [top, body] = split_top(area, 1);
        let [picture, words] = CarCard::split(body);
        frame.render_widget(&super::top_bar("A new car!", &self.season, ui.theme), top);
        card.render_picture(picture, frame.buffer_mut());
        card.render_words(words, frame.buffer_mut());
    }

    fn render_picture(&self, frame: &mut Frame, area: Rect, ui: Ui) {
        let season = &self.season;
        if !self.is_won() {
            return frame.render_widget(&Ladder { season, ui }, area);
        }
        let character = Character::of(season.rival());
        let [workshop, rival] = RivalCard::beside(area);
        frame.render_widget(
            &Workshop { build: super::build(season), tried: None, outside: character.place(), ui },
            workshop,
        );
        frame.render_widget(&RivalCard { season, remark: &character.when_beaten, ui }, rival);
    }

    fn render_summary(
        &self,
        menu: &EndMenu<Next>,
        frame: &mut Frame,
        area: Rect,
        session: &Session,
        ui: Ui,
    ) {
        let theme = ui.theme;
        let is_framed = area.height >= 20 && area.width >= 60;
        let rows = if is_framed { (area.height / 5).max(9) } else { 9 };
        let [top, picture, mut card] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(rows)]));
        let title = if self.is_won() { "Season won" } else { "Season over" };
        frame.render_widget(&super::top_bar(title, &self.season, theme), top);
        self.render_picture(frame, picture, ui);
        if is_framed {
            frame.render_widget(&Panel::colored("", theme.player, theme), card);
            card = Panel::inner(card);
        }
        let lines = self.lines(card.width.min(96), session, theme);
        frame.render_widget(&Card { lines, buttons: menu.choices.buttons(ui) }, card);
    }
}

impl Screen for EndingScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let next = match (&mut self.phase, action) {
            (Phase::Podium(menu), _) => {
                if action == Action::Back || menu.act(action).is_some() {
                    self.show_summary(session);
                }
                return None;
            }
            (Phase::Loading, _) | (Phase::NewCar(_), Action::Confirm) | (_, Action::Back) => {
                Next::Leave
            }
            (Phase::NewCar(_), _) => return None,
            (Phase::Summary(menu), Action::Share) => menu.shortcut(Next::Share)?,
            (Phase::Summary(menu), _) => menu.act(action)?,
        };
        self.follow(next, session)
    }

    fn handle(&mut self, event: ScreenEvent, _session: &mut Session) {
        match (&mut self.phase, event) {
            (Phase::Podium(menu), ScreenEvent::Elapsed(elapsed)) => menu.advance(elapsed),
            (Phase::Summary(menu), ScreenEvent::Elapsed(elapsed)) => menu.advance(elapsed),
            _ => {}
        }
    }

    fn receive(&mut self, result: WorkResult, session: &mut Session) -> Option<Transition> {
        let WorkResult::PuzzlesLoaded(mut set) = result else {
            return None;
        };
        let costliest = self.progress.saved().costliest.as_ref()?;
        self.mistake = set.puzzles.pop().and_then(|puzzle| {
            let answer = puzzle.contest.game.answer_numbered(costliest.answer)?;
            Some(Mistake { puzzle, answer, cost: f64::from(costliest.cost) / 1e6 })
        });
        self.show_summary(session);
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        match &self.phase {
            Phase::Loading => self.render_picture(frame, area, ui),
            Phase::Podium(menu) => self.render_podium(menu, frame, area, ui),
            Phase::Summary(menu) => self.render_summary(menu, frame, area, session, ui),
            &Phase::NewCar(model) => self.render_new_car(model, frame, area, ui),
        }
    }

    fn status(&self) -> Status {
        match &self.phase {
            Phase::Loading => Status { keyboard: Keyboard::Postponed, ..Status::new([]) },
            Phase::Podium(menu) => Status {
                next_wake: menu.next_wake(),
                ..Status::new([Hint::new(&[Action::Confirm], "go on")])
            },
            Phase::NewCar(_) => Status::new([Hint::new(&[Action::Confirm], "go on")]),
            Phase::Summary(_) => Status::new([
                Hint::SELECT,
                Hint::CHOOSE_COLUMN,
                Hint::new(&[Action::Share], "share"),
                Hint::BACK,
            ]),
        }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("The season", keymap)
    }
}
