//! A live race at the classic prompts.

mod inbox;
mod review;

use std::cell::RefCell;
use std::io::{self, BufReader, IsTerminal, Write};
use std::rc::Rc;
use std::sync::Arc;

use serde_json::json;

use super::console::{Console, Prompt, Transcript};
use super::dice::Reporter;
use super::prompts::TurnPrompt;
use super::saving::Saving;
use super::signals::{self, Cause};
use crate::dice::{Question, Seat};
use crate::error::{Error, print_error};
use crate::live::{Command, Ending, Link, LiveRace, Plan, Side, Snapshot, sentences};
use inbox::{Arrival, Inbox, Keyboard};

#[derive(Debug, Clone, Copy)]
pub enum Rematches {
    Ask,
    /// Ask for this many, with no prompt.
    Accept(u32),
}

struct Player<'a> {
    link: &'a Link,
    inbox: Rc<RefCell<Inbox>>,
    console: Console<'a>,
    public_address: Option<String>,
    rematches: Rematches,
}

pub fn play(
    plan: Plan,
    rematches: Rematches,
    transcript: Transcript,
    output: &mut dyn Write,
) -> Result<(), Error> {
    let was_terminal = io::stdin().is_terminal();
    let public_address = match &plan.side {
        Side::Host(hosting) => hosting.public_address.clone(),
        Side::Guest(_) => None,
    };
    let mut saving = Saving::stored();
    let (inbox, arrivals) = Inbox::open().map_err(Error::Input)?;
    let inbox = Rc::new(RefCell::new(inbox));
    let report = move |snapshot: Snapshot| drop(arrivals.send(Arrival::Snapshot(snapshot.into())));
    let link = Arc::new(Link::open(plan, report, move |update| saving.record([update]))?);
    close_on_signal(link.clone())?;
    let keyboard = BufReader::new(Keyboard::new(inbox.clone()));
    let console = Console::new(keyboard, output, transcript);
    let result = Player { link: &link, inbox, console, public_address, rematches }.play();
    // A terminal that has closed ends the input too, and that is no choice of the player's.
    let has_terminal_gone = was_terminal && !io::stdin().is_terminal();
    match result {
        Ok(()) | Err(Error::InputEnded) if !has_terminal_gone => link.leave(),
        _ => link.interrupt(),
    }
    link.wait_until_closed();
    result
}

fn close_on_signal(link: Arc<Link>) -> Result<(), Error> {
    let close = move |cause| {
        match cause {
            Cause::Keyboard => link.leave(),
            Cause::System => link.interrupt(),
        }
        link.wait_until_closed();
    };
    signals::before_ending(close).map_err(Error::Terminal)
}

impl Player<'_> {
    fn play(&mut self) -> Result<(), Error> {
        self.inbox.borrow_mut().wait();
        self.print_invites()?;
        let mut race = self.wait_for(|_| true)?;
        self.console.say(&format!(
            "You are racing {}. {}",
            race.friend_label(),
            sentences::LEAVING_LOSES
        ))?;
        loop {
            let finished = self.race(race)?;
            if !self.wants_rematch()? {
                return Ok(());
            }
            self.link.send(Command::Rematch);
            self.console.say(&sentences::waiting(&finished))?;
            race = match self.wait_for(|race| race.id() != finished.id()) {
                Err(Error::Live(left @ Ending::FriendLeft(_))) => {
                    return self.console.say(&format!("{left}."));
                }
                next => next?,
            };
        }
    }

    fn print_invites(&mut self) -> Result<(), Error> {
        let Some(listening) = self.inbox.borrow().latest.listening.clone() else {
            return Ok(());
        };
        let invites = listening.invites(self.public_address.as_deref());
        let (likeliest, others) = invites.split_first().ok_or(Ending::NoNetwork)?;
        if self.console.is_json() {
            writeln!(self.console.output, "{}", json!({ "invite": likeliest.to_string() }))?;
        }
        self.console.say(&format!(
            "Send this to your friend:\n{}",
            textwrap::indent(&likeliest.message(), "  ")
        ))?;
        if self.public_address.is_none() {
            self.console.say(sentences::reach(&listening))?;
            self.console.say(
                "For a friend elsewhere, open a tunnel and give its address with --address.",
            )?;
        }
        if !others.is_empty() {
            self.console.say("If that address cannot be reached, try:")?;
        }
        for invite in others {
            self.console.say(&format!("  {}", invite.command()))?;
        }
        self.console.say("Waiting for your friend to join.")
    }

    /// Fails if the link ends first.
    fn wait_for(&mut self, is_ready: impl Fn(&LiveRace) -> bool) -> Result<LiveRace, Error> {
        self.console.output.flush()?;
        let mut inbox = self.inbox.borrow_mut();
        loop {
            if let Some(race) = inbox.latest.race.as_ref().filter(|race| is_ready(race)) {
                return Ok(race.clone());
            }
            if let Some(ending) = inbox.latest.ending() {
                return Err(ending.clone().into());
            }
            inbox.wait();
        }
    }

    /// Returns the race as it has ended.
    fn race(&mut self, mut race: LiveRace) -> Result<LiveRace, Error> {
        let mut reporter = Reporter::against(race.friend_label());
        while !race.is_over() {
            let question = race.question();
            if question.is_some() || !self.console.is_json() {
                reporter.report(&race.contest, &mut self.console)?;
            }
            if let Some(question) = question {
                self.answer(&race, question)?;
            }
            if is_friends_move(&race) {
                self.console.say(&sentences::waiting(&race))?;
            }
            race = self.wait_for(|later| later.turn() != race.turn())?;
        }
        reporter.report(&race.contest, &mut self.console)?;
        for line in review::lines(&race.contest, &reporter.names) {
            self.console.say(&line)?;
        }
        self.wait_until_result_is_seen(&race)?;
        self.console.say(&sentences::score(&race, &Saving::stored().records))?;
        Ok(race)
    }

    fn answer(&mut self, race: &LiveRace, question: Question) -> Result<(), Error> {
        let prompt = TurnPrompt { game: &race.contest.game, question, preface: String::new() };
        let answer = self.ask(&prompt)?;
        self.link.send(Command::Answer { turn: race.turn(), answer });
        Ok(())
    }

    /// A prompt that the end of the link cuts short fails with that end.
    fn ask<P: Prompt>(&mut self, prompt: &P) -> Result<P::Answer, Error> {
        let answer = self.console.ask(prompt);
        answer.map_err(|error| {
            self.inbox.borrow().latest.ending().cloned().map_or(error, Error::Live)
        })
    }

    fn wants_rematch(&mut self) -> Result<bool, Error> {
        match self.rematches {
            Rematches::Accept(0) => Ok(false),
            Rematches::Accept(left) => {
                self.rematches = Rematches::Accept(left - 1);
                Ok(true)
            }
            Rematches::Ask => match self.ask(&RematchPrompt) {
                Err(Error::InputEnded) => Ok(false),
                Err(Error::Live(ending)) => self.console.say(&ending.sentence()).map(|()| false),
                answer => answer,
            },
        }
    }

    /// The result counts once the friend knows it. The link gives up on them after a time.
    fn wait_until_result_is_seen(&mut self, race: &LiveRace) -> Result<(), Error> {
        match self.wait_for(|later| later.id() != race.id() || later.has_friend_seen_result()) {
            Err(Error::Live(ending)) => {
                print_error(ending);
                Ok(())
            }
            seen => seen.map(drop),
        }
    }
}

/// In a classic round, the friend always has a move to choose.
fn is_friends_move(race: &LiveRace) -> bool {
    !race.setup.is_rally() || race.contest.game.question() == Some(Question::of_move(Seat::Two))
}

struct RematchPrompt;

impl Prompt for RematchPrompt {
    type Answer = bool;

    fn text(&self) -> String {
        "1=rematch, 2=leave? ".to_owned()
    }

    fn check(&self, number: Option<i64>) -> Result<bool, String> {
        match number {
            Some(number @ (1 | 2)) => Ok(number == 1),
            _ => Err("is not a choice. Enter 1 for a rematch or 2 to leave.".to_owned()),
        }
    }
}
