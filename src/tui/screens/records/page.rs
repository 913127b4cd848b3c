//! The pages of the records, and the line that the overview has for each.

use super::runs::Runs;
use crate::dice::season::League;
use crate::highway::tour::Stage;
use crate::messages::share::season_score;
use crate::messages::{counted, rating};
use crate::profile::records::CupRecord;
use crate::rival::Rival;
use crate::tui::session::Session;
use crate::util::named::Named;

pub enum Page {
    Classic,
    Cup,
    Season,
    RecentSeasons,
    Rally,
    Daily,
    Tour(Runs),
    Road(Runs),
}

impl Page {
    /// The pages of the games that have been played, in the order of the title menu.
    pub fn all(session: &Session) -> Vec<Self> {
        let records = &session.records;
        let mut pages =
            vec![Self::Classic, Self::Cup, Self::Season, Self::RecentSeasons, Self::Rally];
        pages.push(Self::Tour(Runs::of_tour(records)));
        pages.extend(Runs::of_roads(records).into_iter().map(Self::Road));
        pages.push(Self::Daily);
        pages.retain(|page| page.summary(session).is_some());
        pages
    }

    pub fn runs(&self) -> Option<&Runs> {
        match self {
            Self::Tour(runs) | Self::Road(runs) => Some(runs),
            Self::Classic
            | Self::Cup
            | Self::Season
            | Self::RecentSeasons
            | Self::Rally
            | Self::Daily => None,
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Classic => "Classic race",
            Self::Cup => "Classic race: the cup",
            Self::Season => "Season",
            Self::RecentSeasons => "Season: the last 20",
            Self::Rally => "All your rallies",
            Self::Daily => "Today",
            Self::Tour(runs) | Self::Road(runs) => &runs.title,
        }
    }

    /// `None` if the game has not been played.
    pub fn summary(&self, session: &Session) -> Option<String> {
        let records = &session.records;
        match self {
            Self::Classic => {
                let [won, tied, lost, ..] =
                    records.dice.figures().map(|(name, value)| format!("{name} {value}"));
                (records.dice.races() > 0).then(|| format!("{won}, {tied}, {lost}"))
            }
            Self::Cup => {
                let beaten =
                    Rival::all().into_iter().filter(|&rival| records.cup(rival).beaten).count();
                let has_begun = Rival::all()
                    .into_iter()
                    .any(|rival| records.cup(rival) != CupRecord::default());
                has_begun.then(|| format!("{beaten} of 5 rivals beaten"))
            }
            Self::Season => {
                let league = League::all()
                    .into_iter()
                    .rfind(|&league| records.season.league(league).played > 0)?;
                let record = records.season.league(league);
                Some(format!("{}: won {} of {}", league.name(), record.won, record.played))
            }
            Self::RecentSeasons => {
                let latest = records.season.recent.first()?.season();
                Some(format!("{}: {}", latest.car.title(), season_score(&latest)))
            }
            Self::Rally => {
                let [won, lost] = records.rally.totals();
                let score = (won > 0 || lost > 0).then(|| format!("won {won}, lost {lost}"));
                let form =
                    records.rally.form().map(|form| format!("form: {}", rating(form.rating())));
                score.into_iter().chain(form).reduce(|score, form| format!("{score}, {form}"))
            }
            Self::Daily => {
                let streak = records.daily_streak(session.today);
                (streak.longest > 0)
                    .then(|| format!("streak {}, longest {}", streak.current, streak.longest))
            }
            Self::Tour(runs) => (!runs.rows.is_empty()).then(|| {
                format!(
                    "{} of {} stages, {}",
                    runs.rows.len(),
                    Stage::tour().len(),
                    counted(records.medals(), "medal", "s")
                )
            }),
            Self::Road(runs) => runs.best_score.map(|score| format!("best {score} points")),
        }
    }
}
