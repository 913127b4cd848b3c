//! The season's screens: the ladder, the showroom, the garage and the end. The races are in `dice`.

mod car_card;
mod ending;
mod garage;
mod home;
mod ladder;
mod rival_card;
mod showroom;
mod workshop;

use std::cmp::Ordering;

use crate::dice::season::Season;
use crate::messages::lives;
use crate::tui::pixels::parts::Build;
use crate::tui::prelude::*;
use crate::tui::style::Character;
use crate::tui::widgets::bars::TopBar;
use crate::util::named::Named;
pub use ending::EndingScreen;
pub use garage::GarageScreen;
pub use home::SeasonScreen;
pub use showroom::ShowroomScreen;

fn top_bar<'a>(title: &'a str, season: &Season, theme: &'a Theme) -> TopBar<'a> {
    let right = Line::from_iter([
        format!("{}  Lives ", season.league.name()).fg(theme.muted),
        lives(season.lives()).fg(theme.danger.mix(theme.text, 0.3)).bold(),
    ]);
    TopBar { right, ..TopBar::new(title, theme) }
}

fn build(season: &Season) -> Build<'_> {
    Build { model: season.car, parts: season.parts() }
}

/// The ladder in one line, as in `★Mabel ▸Ace Dash Nils Regina`.
fn ladder_line(season: &Season, theme: &Theme) -> Vec<Span<'static>> {
    let rung = |(index, character): (usize, &Character)| match index.cmp(&season.rivals_beaten()) {
        Ordering::Less => format!(" ★{}", character.name()).fg(theme.good),
        Ordering::Equal => format!(" ▸{}", character.name()).fg(character.color).bold(),
        Ordering::Greater => format!(" {}", character.name()).fg(theme.muted),
    };
    Character::all().iter().enumerate().map(rung).collect()
}
