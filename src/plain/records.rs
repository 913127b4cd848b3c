//! The records as text.

use std::io::{self, Write};

use crate::dice::rally::{CarModel, Part};
use crate::dice::season::League;
use crate::highway::tour::{Medal, Stage};
use crate::messages;
use crate::messages::share::season_result;
use crate::profile::records::{Entry, Records, StageRecord};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::text;

const NAME_WIDTH: usize = 24;

pub fn print(records: &Records, mut output: impl Write) -> io::Result<()> {
    print_dice(records, &mut output)?;
    print_highway(records, &mut output)?;
    print_tour(records, &mut output)?;
    print_daily_stages(records, &mut output)?;
    print_cup(records, &mut output)?;
    print_rally(records, &mut output)?;
    print_season(records, &mut output)
}

fn print_season(records: &Records, output: &mut impl Write) -> io::Result<()> {
    for league in League::all() {
        let record = records.season.league(league);
        if record.played > 0 {
            writeln!(
                output,
                "\nSeason, {} league\nwon {} of {}",
                league.name(),
                record.won,
                record.played
            )?;
        }
        for best in CarModel::all().into_iter().filter_map(|car| record.best_in(car)) {
            let car = if best.car == CarModel::SALOON {
                String::new()
            } else {
                format!(" in the {}", best.car.title().to_lowercase())
            };
            writeln!(
                output,
                "Best{car}: {} ({})",
                season_result(&best),
                Part::ids(best.parts()).join(", ")
            )?;
        }
    }
    Ok(())
}

fn print_dice(records: &Records, output: &mut impl Write) -> io::Result<()> {
    let figures = records.dice.figures().map(|(name, value)| format!("{name} {value}"));
    writeln!(output, "Dice race\n{}", figures.join(", "))
}

fn print_highway(records: &Records, output: &mut impl Write) -> io::Result<()> {
    for (board, entries) in records.tables() {
        writeln!(output, "\n{}", board.title())?;
        if entries.is_empty() {
            writeln!(output, "No runs yet.")?;
            continue;
        }
        writeln!(output, "  #  {:NAME_WIDTH$}   Score  Distance  Date        Seed", "Name")?;
        for (rank, Entry { name, score, distance, date, seed, .. }) in (1..).zip(entries) {
            writeln!(
                output,
                "{rank:3}  {} {score:7} {distance:9}  {date}  {seed}",
                text::fitted(name, NAME_WIDTH)
            )?;
        }
    }
    Ok(())
}

fn print_tour(records: &Records, output: &mut impl Write) -> io::Result<()> {
    let finished: Vec<_> =
        Stage::tour().iter().filter_map(|stage| Some((stage, records.stage(stage)?))).collect();
    if !finished.is_empty() {
        writeln!(
            output,
            "\nThe tour\n  #  {:14} {:NAME_WIDTH$}     Time  Medal   Date",
            "Stage", "Name"
        )?;
    }
    for (stage, StageRecord { name, time, date, .. }) in finished {
        let name = text::fitted(name, NAME_WIDTH);
        let medal = Medal::name_of(stage.medal(*time));
        writeln!(
            output,
            "{:3}  {:14} {name} {time:>8}  {medal:6}  {date}",
            stage.number(),
            stage.title
        )?;
    }
    Ok(())
}

fn print_daily_stages(records: &Records, output: &mut impl Write) -> io::Result<()> {
    if !records.daily_stages.is_empty() {
        writeln!(output, "\nDaily stage")?;
    }
    for (day, StageRecord { name, time, .. }) in records.daily_stages.iter().rev() {
        writeln!(output, "{day}  {} {time:>8}", text::fitted(name, NAME_WIDTH))?;
    }
    Ok(())
}

fn print_cup(records: &Records, output: &mut impl Write) -> io::Result<()> {
    let cup = Rival::all().into_iter().map(|rival| (rival.driver(), records.cup(rival)));
    let played: Vec<_> = cup.filter(|(_, record)| record.beaten || record.stars > 0).collect();
    if !played.is_empty() {
        writeln!(output, "\nThe cup")?;
    }
    for (name, record) in played {
        let state = if record.beaten { "beaten" } else { "not beaten" };
        writeln!(output, "{name}: {state}, stars {}", record.stars)?;
    }
    Ok(())
}

fn print_rally(records: &Records, output: &mut impl Write) -> io::Result<()> {
    if let Some(accuracy) = records.rally.recent_accuracy() {
        writeln!(output, "\nThe rally")?;
        for rival in Rival::all() {
            let [won, lost] = records.rally.score(rival);
            writeln!(output, "{}: won {won}, lost {lost}", rival.driver())?;
        }
        writeln!(output, "Accuracy in the last ten races: {accuracy:.0}%")?;
    }
    if let Some(form) = records.rally.form() {
        let races = messages::counted(form.races, "race", "s");
        let rating = messages::rating(form.rating());
        writeln!(output, "Form over {races}: {rating}, {}", messages::form(form))?;
    }
    Ok(())
}
