//! The title menu.

use super::rules;
use crate::setup::{HighwaySetup, Players};
use crate::tui::keys::{self, Action, Hint};
use crate::tui::paint::Surface;
use crate::tui::paint::palette::GOLD;
use crate::tui::scene::{Goto, Scene};
use crate::tui::session::Session;
use crate::tui::widgets::choices::Choices;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::poster;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Dice,
    Highway,
    TwoPlayers,
    Daily,
    Autopilot,
    Records,
    Quit,
}

const ITEMS: &[(Item, &str)] = &[
    (Item::Dice, "Dice race"),
    (Item::Highway, "Highway"),
    (Item::TwoPlayers, "Two players"),
    (Item::Daily, "Daily road"),
    (Item::Autopilot, "Autopilot"),
    (Item::Records, "Records"),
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
            Self::Daily => "The highway, on the road that everyone gets today.",
            Self::Records => "Your wins, your streaks and your best runs.",
            Self::Quit => "Back to the shell.",
        }
    }
}

#[derive(Clone)]
pub struct Title {
    choices: Choices<Item>,
}

impl Title {
    pub fn new() -> Self {
        Self { choices: Choices::new(ITEMS) }
    }
}

impl Scene for Title {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Goto> {
        Some(match self.choices.act_numbered(action)? {
            Item::Dice => Goto::DieChoice(Players::One),
            Item::TwoPlayers => Goto::DieChoice(Players::Two),
            Item::Daily => {
                Goto::Drive(HighwaySetup::daily(session.highway.name.clone(), session.today))
            }
            Item::Records => Goto::Records,
            Item::Highway => Goto::SetupForm,
            Item::Autopilot => Goto::Drive(HighwaySetup {
                autopilot: true,
                ..HighwaySetup::new(session.highway.clone())
            }),
            Item::Quit => Goto::Quit,
        })
    }

    fn draw(&self, surface: &mut Surface, _session: &Session) {
        let blurb = self.choices.selected().blurb();
        poster::draw(surface, "racegame", blurb, |list, spacing| {
            self.choices.draw_numbered(list, spacing, GOLD);
        });
    }

    fn hints(&self) -> Vec<Hint> {
        vec![(keys::CONFIRM, "select"), (keys::UP_DOWN, "choose"), (keys::ONE_TO_SEVEN, "pick")]
    }

    fn rules(&self) -> Vec<Entry> {
        [rules::dice(Players::One), rules::highway()].concat()
    }

    fn is_between_games(&self) -> bool {
        true
    }
}
