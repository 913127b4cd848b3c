//! The season's screens: the ladder, the garage and the end. The races are in `dice`.

mod ending;
mod garage;
mod home;
mod ladder;
mod rival_card;
mod workshop;

use crate::dice::season::Season;
use crate::messages::lives;
use crate::tui::prelude::*;
use crate::tui::widgets::bars::TopBar;
use crate::util::named::Named;
pub use ending::EndingScreen;
pub use garage::GarageScreen;
pub use home::SeasonScreen;

fn top_bar<'a>(title: &'a str, season: &Season, theme: &'a Theme) -> TopBar<'a> {
    let right = Line::from_iter([
        format!("{}  Lives ", season.league.name()).fg(theme.muted),
        lives(season.lives()).fg(theme.danger.mix(theme.text, 0.3)).bold(),
    ]);
    TopBar { right, ..TopBar::new(title, theme) }
}
