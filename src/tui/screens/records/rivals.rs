//! The pages of the cup and of the rally, with a column for each rival.

use crate::messages::stars;
use crate::profile::records::{FORM_RACES, Records};
use crate::rival::Rival;
use crate::tui::prelude::*;
use crate::tui::style::Character;
use crate::tui::widgets::form_chart::{FormChart, form_line};
use crate::tui::widgets::{Portrait, middle};

pub fn draw_cup(records: &Records, area: Rect, buffer: &mut Buffer, ui: Ui) {
    draw_columns(area, buffer, ui, |rival| {
        let record = records.cup(rival);
        let state = match record.current.map(|saved| saved.score()) {
            Some(score) => format!("at {}-{}", score.won, score.lost),
            None => if record.beaten { "beaten" } else { "to beat" }.to_owned(),
        };
        [stars(record.stars), state]
    });
}

pub fn draw_rally(records: &Records, area: Rect, buffer: &mut Buffer, ui: Ui) {
    let theme = ui.theme;
    let record = &records.rally;
    let rows = match area.height {
        ..11 => 3,
        11..20 => 6,
        _ => 11,
    };
    let [rivals, caption, chart] =
        area.layout(&Layout::vertical([Length(rows), Length(1), Fill(1)]));
    draw_columns(rivals, buffer, ui, |rival| {
        let [won, lost] = record.score(rival);
        [format!("won {won}"), format!("lost {lost}")]
    });
    let Some(form) = record.form() else {
        return Line::from("Finish a rally to chart your form".fg(theme.muted))
            .centered()
            .render(middle(chart, chart.width, 1), buffer);
    };
    form_line(form, caption.width, theme).centered().render(caption, buffer);
    let given_away = record.given_away.rchunks(FORM_RACES).next().unwrap_or_default();
    FormChart { given_away, ui }.render(chart, buffer);
}

/// `figures` gives the two lines under a rival's name.
fn draw_columns(area: Rect, buffer: &mut Buffer, ui: Ui, figures: impl Fn(Rival) -> [String; 2]) {
    let columns: [Rect; 5] =
        middle(area, area.width / 5 * 5, 19).layout(&Layout::horizontal([area.width / 5; 5]));
    for (character, column) in Character::all().iter().zip(columns) {
        let (rival, [first, second]) = (character.rival(), figures(character.rival()));
        // One row less, where that makes room for a portrait.
        let figures = if column.height == 6 {
            vec![format!("{first} {second}").into()]
        } else {
            vec![first.into(), second.into()]
        };
        let lines =
            [vec![Line::from(character.name().fg(character.color).bold())], figures].concat();
        let [face, text] = column.layout(&Layout::vertical([Fill(1), Length(to_u16(lines.len()))]));
        if face.height >= 3 && face.width >= 9 {
            Portrait { rival: Some(rival), ui }.render(face, buffer);
        }
        Paragraph::new(lines).centered().render(text, buffer);
    }
}
