//! A race against a friend at another computer. The link plays it, and saves its result.

use jiff::civil::Date;

use super::{Coach, Ending, Next, Race, RaceKind, Terms};
use crate::profile::counting::Uncounted;
use crate::profile::records::Records;
use crate::setup::DiceSetup;

/// How the race stands at one moment of the link.
#[derive(Debug, Clone, Default)]
pub struct FriendsRace {
    /// Whose turn it is, while the race goes on.
    pub turn: Option<String>,
    /// The score of all the live races against this friend.
    pub score: String,
    /// What the friend has said about a rematch, if anything.
    pub news: Option<String>,
    pub is_link_open: bool,
}

impl RaceKind for FriendsRace {
    fn terms(&self, setup: &DiceSetup) -> Terms {
        let title = self.turn.as_deref().unwrap_or(setup.title());
        Terms { coach: Coach::Refused("A live race has no coach."), ..Terms::new(title) }
    }

    fn uncounted(&self, _records: &Records) -> Option<Uncounted> {
        None
    }

    fn ending(&self, _race: &Race, _records: &Records, _today: Date) -> Ending {
        let mut buttons = vec![(Next::Review, "Review"), (Next::Leave, "Leave")];
        if self.is_link_open {
            buttons.insert(0, (Next::Again, "Rematch"));
        }
        let ending = Ending::new(&buttons, self.news.clone().unwrap_or_default());
        Ending { score: Some(self.score.clone()), ..ending }
    }
}
