//! The title menu.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::cup::CupScreen;
use super::die_form::DieForm;
use super::help;
use super::highway::HighwayScreen;
use super::highway_form::HighwayForm;
use super::records::RecordsScreen;
use super::settings::SettingsScreen;
use crate::setup::{DiceSetup, HighwaySetup, Players};
use crate::tui::action::{Action, Hint, UP_DOWN};
use crate::tui::keymap::Keymap;
use crate::tui::look::Camera;
use crate::tui::screen::{Screen, Transition};
use crate::tui::session::Session;
use crate::tui::ui::Ui;
use crate::tui::widgets::Poster;
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::page::Entry;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Dice,
    Highway,
    Cup,
    TwoPlayers,
    Daily,
    Autopilot,
    Records,
    Settings,
    Quit,
}

const ITEMS: &[(Item, &str)] = &[
    (Item::Dice, "Dice race"),
    (Item::Highway, "Highway"),
    (Item::Cup, "The cup"),
    (Item::TwoPlayers, "Two players"),
    (Item::Daily, "Daily road"),
    (Item::Autopilot, "Autopilot"),
    (Item::Records, "Records"),
    (Item::Settings, "Settings"),
    (Item::Quit, "Quit"),
];

impl Item {
    fn blurb(self) -> &'static str {
        match self {
            Self::Dice => {
                "Race the computer to spot 20. Take your roll, or go for double or nothing."
            }
            Self::Highway => "Weave through the traffic and grab coins before the clock runs out.",
            Self::Autopilot => {
                "Watch the computer drive the highway, with your keys and your view."
            }
            Self::TwoPlayers => {
                "The dice race for two people at one keyboard. Both choose, then both roll."
            }
            Self::Cup => {
                "The dice race over ramps and oil, against five rivals. Here the choice matters."
            }
            Self::Daily => "The highway, on the road that everyone gets today.",
            Self::Records => "Your wins, your streaks and your best runs.",
            Self::Settings => "Your name, your keys and how the game looks.",
            Self::Quit => "Back to the shell.",
        }
    }
}

pub struct TitleScreen {
    choices: Choices<Item>,
}

impl TitleScreen {
    pub fn new() -> Self {
        Self { choices: Choices::new(ITEMS) }
    }
}

impl Screen for TitleScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let settings = session.config.highway.clone();
        Some(match self.choices.act_numbered(action)? {
            Item::Dice => Transition::to(DieForm::new(Players::One)),
            Item::TwoPlayers => Transition::to(DieForm::new(Players::Two)),
            Item::Cup => Transition::to(CupScreen::new()),
            Item::Highway => Transition::to(HighwayForm::new()),
            Item::Daily => {
                let setup = HighwaySetup::daily(settings.name, session.today);
                Transition::to(HighwayScreen::new(setup, session))
            }
            Item::Autopilot => {
                let setup = HighwaySetup { autopilot: true, ..HighwaySetup::new(settings) };
                Transition::to(HighwayScreen::new(setup, session))
            }
            Item::Records => Transition::to(RecordsScreen::new(session)),
            Item::Settings => Transition::to(SettingsScreen::new()),
            Item::Quit => Transition::Quit,
        })
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _session: &Session, ui: Ui) {
        let blurb = self.choices.selected().blurb();
        frame.render_widget(&Poster { title: "racegame", blurb, ui }, area);
        let menu = self.choices.numbered(ui).gap(Poster::gap(area));
        frame.render_widget(&menu, Poster::list_area(area));
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            Hint::new(&[Action::Confirm], "select"),
            Hint::new(UP_DOWN, "choose"),
            Hint::new(&[Action::Digit(1), Action::Digit(9)], "pick"),
        ]
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        [help::dice(&DiceSetup::default()), help::highway(keymap, Camera::Side)].concat()
    }

    fn is_between_games(&self) -> bool {
        true
    }
}
