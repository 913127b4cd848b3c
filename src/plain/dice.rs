//! A dice race at the classic prompts.

use serde_json::{Map, Value, json};

use super::console::{Console, View};
use super::odds::coach_line;
use super::prompts::{DiePrompt, TurnPrompt};
use super::saving::Saving;
use super::track;
use crate::dice::{Contest, Die, Game, Outcome, Question, RaceEvent, Seat, Step, Track};
use crate::error::Error;
use crate::messages;
use crate::messages::share::Draft;
use crate::profile::counting::Uncounted;
use crate::races::{Moment, Race, RacePlan};
use crate::setup::{DiceSetup, Players, Seeds};
use crate::util::calendar;

/// Asks for the die first, unless the setup has one.
pub fn play_single(
    setup: DiceSetup,
    seed: u64,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<Option<Draft>, Error> {
    let die = match setup.die {
        Some(die) => die,
        None if setup.is_rally() => Die::RANDOM,
        None => console.ask(&DiePrompt(&setup))?,
    };
    let setup = DiceSetup { die: Some(die), ..setup };
    play(RacePlan::single(setup, seed, &Seeds::new(Some(seed), seed)), console, saving)
}

/// Returns the message to share, if the records are stored.
pub fn play(
    plan: RacePlan,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<Option<Draft>, Error> {
    if let Some(rival) = plan.setup.rival {
        console.say(&format!("The computer {}.", rival.habit()))?;
    }
    let mut reporter = Reporter::new(plan.setup.players);
    let race = race(plan, &mut reporter, console, saving)?;
    reporter.report(&race.contest, console)?;
    if !saving.is_stored() {
        return Ok(None);
    }
    if let Some(reason) = race.kind.uncounted(&saving.records) {
        console.say(&format!("Did not count: {reason}"))?;
    }
    let (draft, updates) = race.share(&saving.records);
    saving.record(updates);
    Ok(Some(draft))
}

/// Plays a race, or the rest of a saved one, and reports all but its end.
pub fn race(
    plan: RacePlan,
    reporter: &mut Reporter,
    console: &mut Console,
    saving: &mut Saving,
) -> Result<Race, Error> {
    let contest = plan.setup.contest(plan.seed)?;
    let mut race = plan.start(contest);
    saving.record(race.on(Moment::Start));
    let mut has_warned = false;
    while let Some(question) = race.contest.game.question() {
        let Race { setup, contest, .. } = &race;
        reporter.report(contest, console)?;
        let coach = coach_line(contest).filter(|_| setup.coach).map(|line| line + "\n");
        let preface = coach.unwrap_or_default() + &messages::address(setup.players, question.seat);
        let answer = console.ask(&TurnPrompt { game: &contest.game, question, preface })?;
        saving.record(race.answer(answer, &saving.records, calendar::today()));
        if !has_warned && race.kind.uncounted(&saving.records) == Some(Uncounted::OtherWindow) {
            console.say(messages::OTHER_WINDOW)?;
            has_warned = true;
        }
    }
    Ok(race)
}

/// Prints what has happened in a race since it last printed.
pub struct Reporter {
    players: Players,
    pub names: [String; 2],
    /// How many events it has told. `None` until it has shown the start.
    told: Option<usize>,
    /// Fields that each line of JSON has besides those of a rally.
    pub extra_fields: Map<String, Value>,
}

impl Reporter {
    pub fn new(players: Players) -> Self {
        let names = Seat::BOTH.map(|seat| players.driver(seat).to_owned());
        Self { players, names, told: None, extra_fields: Map::new() }
    }

    /// For a live race.
    pub fn against(friend: String) -> Self {
        let mut reporter = Self::new(Players::Distant);
        reporter.names[Seat::Two] = friend;
        reporter
    }

    /// For a race that starts in the middle of a turn, where `report` would leave out the cars.
    pub fn report_position(
        &mut self,
        contest: &Contest,
        console: &mut Console,
    ) -> Result<(), Error> {
        if let Some(roll) = contest.game.question().and_then(Question::roll) {
            for line in self.standing(&contest.game, console.transcript.view) {
                console.say(&line)?;
            }
            console.say(&format!("You chose a {} move.", messages::move_name(roll.choice)))?;
        }
        self.report(contest, console)
    }

    pub fn report(&mut self, contest: &Contest, console: &mut Console) -> Result<(), Error> {
        if console.is_json() {
            let mut state = state(contest);
            for (name, value) in &self.extra_fields {
                state[name] = value.clone();
            }
            return Ok(writeln!(console.output, "{state}")?);
        }
        let game = &contest.game;
        let told = self.told.replace(game.events().len());
        if told == self.told {
            return Ok(());
        }
        let new_events = game.events()[told.unwrap_or(0)..].iter();
        let mut lines: Vec<_> = new_events.filter_map(|&event| self.sentence(event)).collect();
        let view = console.transcript.view;
        match game.question().and_then(|question| Some((question.seat, question.roll()?))) {
            None => {
                lines.extend(self.standing(game, view));
                lines.extend(self.ending(contest));
            }
            Some((seat, roll)) if !self.players.is_at_keyboard(seat) => {
                let choice = messages::move_name(roll.choice);
                lines.push(format!("{} rolled {} on a {choice} move", self.names[seat], roll.face));
            }
            Some(_) if view == View::Words => lines.extend(track::describe_faces(game)),
            Some(_) => {}
        }
        lines.iter().try_for_each(|line| console.say(line))
    }

    fn sentence(&self, RaceEvent { seat, step }: RaceEvent) -> Option<String> {
        // The classic sentences of a move say "you" to each of two players.
        if self.players == Players::Two && matches!(step, Step::Drive { .. }) {
            return Some(messages::address(self.players, seat) + &messages::step("You", step)?);
        }
        messages::step(&self.names[seat], step)
    }

    fn standing(&self, game: &Game, view: View) -> Vec<String> {
        let mut lines = match view {
            View::Words => track::describe(game, self.players, &self.names[Seat::Two]),
            View::Drawing | View::AlignedDrawing | View::Json => track::drawing(game, view),
        };
        if game.rules().rally().is_some() {
            let [first, second] = Seat::BOTH
                .map(|seat| format!("{} {}", self.names[seat], game.standing().shifts[seat]));
            lines.push(format!("Shifts: {first}, {second}"));
        }
        lines.extend(track::special_rules(game, self.players));
        lines
    }

    fn ending(&self, contest: &Contest) -> Vec<String> {
        let Some(outcome) = contest.game.outcome() else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        if contest.game.rules().rally().is_some() && self.players != Players::Two {
            lines.push(messages::luck_and_skill(contest.analysis, outcome));
        }
        lines.push(messages::outcome(self.players, outcome).to_owned());
        lines
    }
}

/// A rally as it stands for the driver who is asked, or at the end for car 1.
pub fn state_of(game: &Game) -> Value {
    let seat = game.question().map_or(Seat::One, |question| question.seat);
    let roll = game.question().and_then(Question::roll);
    let standing = game.standing().seen_from(seat);
    let result = |outcome| match outcome {
        Outcome::Win => "win",
        Outcome::Tie => "tie",
        Outcome::Loss => "loss",
    };
    json!({
        "track": track_json(game.track()),
        "car": seat.number(),
        "positions": standing.positions,
        "shifts": standing.shifts,
        "move": roll.map(|roll| messages::move_name(roll.choice)),
        "roll": roll.map(|roll| roll.face),
        "result": game.outcome().map(result),
    })
}

pub fn track_json(track: &Track) -> Value {
    json!({ "length": track.length(), "jumps": track.jumps().collect::<Vec<_>>() })
}

/// At the end, it has the figures of luck and skill too.
fn state(contest: &Contest) -> Value {
    let Contest { game, analysis, .. } = contest;
    let mut state = state_of(game);
    if game.outcome().is_some() {
        state["accuracy"] = analysis.grade.accuracy().into();
        state["luck"] = (100.0 * analysis.luck).into();
        state["errors"] = json!(analysis.errors.map(|error| 100.0 * error));
    }
    state
}
