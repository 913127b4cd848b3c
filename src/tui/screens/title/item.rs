//! The items of the title menu: what each is, how it stands, and where it leads.

use crate::dice::season::SeasonState;
use crate::messages::counted;
use crate::profile::records::{MenuUpdate, Records, SeasonSlot, TableId, Update};
use crate::setup::DiceSetup;
use crate::tui::route::Route;
use crate::tui::screens::daily_game::DailyGame;
use crate::tui::session::Session;
use crate::util::named::Named;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Classic,
    Season,
    Rally,
    Tour,
    Highway,
    Today,
    Friends,
    Records,
    Settings,
    Quit,
}

impl Item {
    pub const ALL: [Self; 10] = [
        Self::Classic,
        Self::Season,
        Self::Rally,
        Self::Tour,
        Self::Highway,
        Self::Today,
        Self::Friends,
        Self::Records,
        Self::Settings,
        Self::Quit,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic race",
            Self::Season => "Season",
            Self::Rally => "Quick rally",
            Self::Tour => "The tour",
            Self::Highway => "Classic highway",
            Self::Today => "Today",
            Self::Friends => "Friends",
            Self::Records => "Records",
            Self::Settings => "Settings",
            Self::Quit => "Quit",
        }
    }

    /// If the item is a game, the title's cursor will start on it next time.
    pub fn remember(self, session: &mut Session) {
        let is_game = !matches!(self, Self::Friends | Self::Records | Self::Settings | Self::Quit);
        if is_game && self.name() != session.records.last_picked {
            session.record(Update::Menu(MenuUpdate::Picked(self.name())));
        }
    }

    pub fn description(self, session: &Session) -> &'static str {
        match self {
            Self::Classic if session.records.dice.races() > 0 => {
                "A one-minute dice race to spot 20, alone or with two players. The cup is here too."
            }
            Self::Classic => {
                "Start here: a one-minute dice race to spot 20. Take your roll, or go for double or nothing."
            }
            Self::Season => {
                "The main game: build a car part by part, and race it past five rivals. It takes 15 minutes."
            }
            Self::Rally => {
                "One race by the season's rules: shift your roll, and shunt your rival. Or practise your mistakes."
            }
            Self::Tour => {
                "Steer in real time, and race three rivals for medals over twelve stages."
            }
            Self::Highway => {
                "Steer through the traffic for coins, until you crash or the clock runs out."
            }
            Self::Today => {
                "One rally, five puzzles and one stage, the same for everyone. Play daily for a streak."
            }
            Self::Friends => {
                "Race a friend who is somewhere else, live or by message, and keep the score."
            }
            Self::Records => "How you have done in each game, and your best drives to watch again.",
            Self::Settings => "Your name, your keys, and how the game looks and sounds.",
            Self::Quit => "Back to the shell.",
        }
    }

    /// A few words on how the item stands, if there is anything to say.
    pub fn state(self, session: &Session) -> Option<String> {
        let records = &session.records;
        let if_any = |count: usize, words: &str| (count > 0).then(|| format!("{count} {words}"));
        match self {
            Self::Classic => if_any(records.dice.won as usize, "won"),
            Self::Season => season(records),
            Self::Rally => {
                let has_won = records.rally.totals()[0] > 0;
                has_won.then(|| format!("vs {}", records.rally.next_rival().driver()))
            }
            Self::Tour => Some(records.medals())
                .filter(|&count| count > 0)
                .map(|count| counted(count, "medal", "s")),
            Self::Highway => Some(
                records.entries(&TableId::of(&session.config.highway)).first()?.score.to_string(),
            ),
            Self::Today => {
                let is_open = |game: &DailyGame| !game.is_done(session.today, records);
                Some(
                    if_any(DailyGame::ALL.into_iter().filter(is_open).count(), "to play")
                        .unwrap_or("done".to_owned()),
                )
            }
            Self::Friends => if_any(session.scoreboard().waiting().count(), "waiting"),
            Self::Records | Self::Settings | Self::Quit => None,
        }
    }

    /// `None` quits.
    pub fn route(self, session: &Session) -> Option<Route> {
        Some(match self {
            Self::Classic => Route::RaceForm(DiceSetup::default()),
            Self::Season => Route::Season(session.season_request()),
            Self::Rally => Route::RaceForm(DiceSetup::rally(None)),
            Self::Tour => Route::Tour,
            Self::Highway => Route::HighwayForm,
            Self::Today => Route::Today,
            Self::Friends => Route::Friends,
            Self::Records => Route::Records,
            Self::Settings => Route::Settings,
            Self::Quit => return None,
        })
    }
}

fn season(records: &Records) -> Option<String> {
    let season = records.season.saved(SeasonSlot::Current)?.season();
    match season.state() {
        SeasonState::Picking(_) | SeasonState::Racing => {
            Some(format!("rival {} of 5", season.rivals_beaten() + 1))
        }
        SeasonState::Won => Some(format!("{} won", season.league.name())),
        SeasonState::Lost => None,
    }
}
