//! One side of the protocol, from the first hello to the last race. It does no I/O.

use std::time::Duration;

use super::chain::{Hash, Secret};
use super::ending::{Ending, Fault};
use super::invite::Key;
use super::message::{Entry, Hello, Message, Refusal, Role, Start, Step};
use super::{Command, Connection, LiveRace, Plan, Side, Snapshot};
use crate::dice::rally::generate_track;
use crate::dice::{Outcome, Seat, Track};
use crate::profile::records::Update;
use crate::setup::GameKind;

/// How long a lost friend is waited for, in timeouts. The default timeout makes that ten minutes
/// during a race, and one minute after it.
const PATIENCE_IN_RACE: u32 = 100;
const PATIENCE_AFTER_RACE: u32 = 10;
const MAX_TIMEOUT_FOR_PATIENCE: Duration = super::DEFAULT_TIMEOUT;

pub struct Peer {
    plan: Plan,
    secret: Secret,
    pub connection: Connection,
    pub race: Option<LiveRace>,
    /// Tells this process from any other of the same guest.
    window: Hash,
    /// The hello of the guest who has the seat.
    seated: Option<Hello>,
    /// The windows that the guest has left for another.
    replaced: Vec<Hash>,
    /// Whether this player has said goodbye, after which this side only listens.
    is_leaving: bool,
    /// The race and its outcome, as they were last handed to the records.
    kept: Option<(u64, Option<Outcome>)>,
    results: Vec<Update>,
    outbox: Vec<Message>,
}

/// Differs whenever the player would see a difference.
#[derive(PartialEq, Eq)]
pub struct Progress {
    connection: Connection,
    race: Option<u64>,
    steps: usize,
    is_asked: bool,
}

impl Peer {
    pub fn new(plan: Plan, secret: &Secret, window: Hash) -> Self {
        let secret = secret.narrowed(&match &plan.side {
            Side::Host(_) => "host".to_owned(),
            Side::Guest(invite) => format!("guest {} {}", invite.key, plan.name),
        });
        Self {
            plan,
            secret,
            connection: Connection::Waiting,
            race: None,
            window,
            seated: None,
            replaced: Vec::new(),
            is_leaving: false,
            kept: None,
            results: Vec::new(),
            outbox: Vec::new(),
        }
    }

    pub fn key(&self) -> Key {
        match &self.plan.side {
            Side::Host(_) => Key::new(self.secret.derive("key").number()),
            Side::Guest(invite) => invite.key,
        }
    }

    pub fn progress(&self) -> Progress {
        let race = self.race.as_ref();
        Progress {
            connection: self.connection.clone(),
            race: race.map(LiveRace::id),
            steps: race.map_or(0, |race| race.history.len()),
            is_asked: race.and_then(LiveRace::question).is_some(),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            listening: None,
            connection: self.connection.clone(),
            race: self.race.clone(),
            patience: self.patience(),
        }
    }

    /// How long to wait for a friend whose connection is lost.
    pub fn patience(&self) -> Duration {
        let is_over = self.race.as_ref().is_some_and(LiveRace::is_over);
        let timeouts = if is_over { PATIENCE_AFTER_RACE } else { PATIENCE_IN_RACE };
        timeouts * self.plan.timeout.min(MAX_TIMEOUT_FOR_PATIENCE)
    }

    /// What to add to the records now.
    pub fn take_updates(&mut self) -> Vec<Update> {
        self.note_result();
        std::mem::take(&mut self.results)
    }

    fn note_result(&mut self) {
        if let Some(race) = self.race.as_ref().filter(|race| race.turn() > 0) {
            let state = Some((race.id(), race.outcome()));
            if std::mem::replace(&mut self.kept, state) != state {
                self.results.push(race.result());
            }
        }
    }

    /// The messages to send now.
    pub fn take_outbox(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outbox)
    }

    /// The guest's first message on each connection.
    pub fn hello(&self) -> Hello {
        Hello {
            name: self.plan.name.clone(),
            token: self.secret.derive("token"),
            window: self.window.clone(),
        }
    }

    /// The host gives the seat to a guest who has the key, unless the seat is someone else's.
    pub fn admit(&mut self, hello: Hello) -> Result<(), Refusal> {
        if self.seated.as_ref().is_some_and(|seated| seated.token != hello.token) {
            return Err(Refusal::Full);
        }
        if self.replaced.contains(&hello.window) {
            return Err(Refusal::Replaced);
        }
        if self.race.is_none() {
            self.host_race(1, &hello.name);
        }
        let window = hello.window.clone();
        let earlier = self.seated.replace(hello).map(|seated| seated.window);
        self.replaced.extend(earlier.filter(|earlier| *earlier != window));
        let history = self.race.iter().flat_map(|race| race.history.clone()).collect();
        let name = self.plan.name.clone();
        self.outbox = vec![Message::Welcome { name, history }];
        self.connection = Connection::Up;
        Ok(())
    }

    pub fn receive(&mut self, line: &[u8]) {
        let result = match self.connection {
            Connection::Up => self.receive_in_race(line),
            Connection::Waiting | Connection::Lost => self.receive_greeting(line),
            Connection::Ended(_) => return,
        };
        match result {
            Ok(()) => self.take_due_steps(),
            Err(fault) => self.reject(fault),
        }
    }

    pub fn command(&mut self, command: Command) {
        let role = self.role();
        let Some(race) = &mut self.race else {
            return;
        };
        match command {
            Command::Answer { turn, answer } if turn == race.turn() => race.choose(answer),
            Command::Answer { .. } | Command::ReadAddresses => {}
            Command::Rematch => {
                if race.apply(Entry { by: role, step: Step::Rematch }).is_ok() {
                    self.send(Message::Step(Step::Rematch));
                }
            }
        }
        self.take_due_steps();
    }

    pub fn lose_connection(&mut self) {
        if self.connection == Connection::Up {
            self.connection = Connection::Lost;
        }
    }

    /// Says goodbye. Call [`finish_leaving`](Self::finish_leaving) once the friend's last steps are in.
    pub fn leave(&mut self) {
        self.is_leaving = self.connection == Connection::Up;
        self.send(Message::Bye);
    }

    /// Leaving a friend who cannot be reached loses nothing, since they cannot be told of their win.
    pub fn finish_leaving(&mut self) {
        if let Some(race) = self.race.as_mut().filter(|_| self.is_leaving) {
            race.concede(Seat::One);
        }
    }

    /// A guest says nothing, and so keeps the seat.
    pub fn interrupt(&mut self) {
        if self.plan.is_host() {
            self.send(Message::Closed);
        }
    }

    /// Ends the link because of what the other side has sent.
    pub fn reject(&mut self, fault: Fault) {
        self.outbox.push(Message::Rejected);
        self.end(Ending::Fault(self.friend(), fault));
    }

    pub fn end(&mut self, ending: Ending) {
        self.connection = Connection::Ended(ending);
    }

    pub fn friend(&self) -> String {
        self.race.as_ref().map_or("the host".to_owned(), LiveRace::friend_label)
    }

    fn role(&self) -> Role {
        if self.plan.is_host() { Role::Host } else { Role::Guest }
    }

    /// A step that is not sent now is sent from the history, once the guest is back.
    fn send(&mut self, message: Message) {
        if self.connection == Connection::Up {
            self.outbox.push(message);
        }
    }

    fn receive_greeting(&mut self, line: &[u8]) -> Result<(), Fault> {
        let Side::Guest(invite) = &self.plan.side else {
            return Err(Fault::OutOfTurn);
        };
        let ending = match Message::parse(line) {
            Some(Message::Welcome { name, history }) => return self.catch_up(&name, history),
            Some(Message::Refused { reason: Refusal::Full }) => Ending::Full,
            Some(Message::Refused { reason: Refusal::Replaced }) => Ending::Replaced,
            _ => Ending::NotAHost(invite.address.clone()),
        };
        self.end(ending);
        Ok(())
    }

    fn receive_in_race(&mut self, line: &[u8]) -> Result<(), Fault> {
        let by = self.role().other();
        let race = self.race.as_mut().ok_or(Fault::OutOfTurn)?;
        match Message::parse(line).ok_or(Fault::Unreadable)? {
            Message::Step(Step::Start(start)) if by == Role::Host => {
                let friend = race.friend.clone();
                self.start_race(start, &friend)?;
            }
            Message::Step(step) => race.apply(Entry { by, step })?,
            Message::Ping => self.send(Message::Pong),
            Message::Pong | Message::Unknown => {}
            Message::Bye if race.is_under_way() && !self.is_leaving => {
                race.concede(Seat::Two);
                self.end(Ending::Conceded(self.friend()));
            }
            Message::Closed if race.is_under_way() => self.end(Ending::HostGone(self.friend())),
            Message::Bye | Message::Closed => {
                race.assume_result_seen();
                self.end(Ending::FriendLeft(self.friend()));
            }
            Message::Rejected => self.end(Ending::Rejected(self.friend())),
            Message::Hello(_) | Message::Welcome { .. } | Message::Refused { .. } => {
                return Err(Fault::OutOfTurn);
            }
        }
        Ok(())
    }

    /// The guest plays the steps that it has missed, and sends those that the host has missed.
    fn catch_up(&mut self, host: &str, history: Vec<Entry>) -> Result<(), Fault> {
        let Some(Entry { step: Step::Start(start), .. }) = history.first() else {
            return Err(Fault::Unreadable);
        };
        let is_new = self.race.is_none();
        if self.race.as_ref().is_none_or(|race| race.start != *start) {
            self.start_race(start.clone(), host).map_err(|fault| match fault {
                Fault::OutOfTurn => Fault::ChangedHistory,
                other => other,
            })?;
        }
        let race = self.race.as_mut().ok_or(Fault::OutOfTurn)?;
        if is_new {
            let replayed =
                history.into_iter().skip(1).try_for_each(|entry| race.replay(entry, &self.secret));
            // Nothing of a forged race may reach the records, or the screen.
            replayed.inspect_err(|_| self.race = None)?;
        } else {
            let missed = steps_after(&history, &race.history, Role::Host)?;
            let unsent = steps_after(&race.history, &history, Role::Guest)?;
            missed.into_iter().try_for_each(|step| race.apply(Entry { by: Role::Host, step }))?;
            self.outbox.extend(unsent.into_iter().map(Message::Step));
        }
        self.connection = Connection::Up;
        Ok(())
    }

    /// Any race but the first must be a rematch that this player has asked for.
    fn start_race(&mut self, start: Start, friend: &str) -> Result<(), Fault> {
        let is_wanted = |race: &LiveRace| {
            race.wants_rematch[Seat::One] && race.start.race.checked_add(1) == Some(start.race)
        };
        if !self.race.as_ref().is_none_or(is_wanted) {
            return Err(Fault::OutOfTurn);
        }
        if let Some(finished) = &mut self.race {
            finished.assume_result_seen();
        }
        self.note_result();
        self.race = Some(LiveRace::new(start, self.role(), [&self.plan.name, friend])?);
        Ok(())
    }

    /// Does nothing on the guest's side.
    fn host_race(&mut self, number: u32, friend: &str) {
        let Side::Host(hosting) = &self.plan.side else {
            return;
        };
        let random_seed = || self.secret.derive(&format!("track {number}")).number();
        let seed = hosting.seed.unwrap_or_else(random_seed);
        let track = match (&hosting.track, hosting.game) {
            (Some(named), _) => named.track.clone(),
            (None, GameKind::Rally) => generate_track(seed),
            (None, GameKind::Classic) => Track::default(),
        };
        let start = Start {
            race: number,
            game: hosting.game,
            length: track.length().into(),
            jumps: track.jumps().map(|jump| jump.map(i64::from)).collect(),
            track_name: hosting.track.as_ref().map(|named| named.name.clone()),
            scenery: seed.to_le_bytes()[0],
            promise: self.secret.for_roll(number, 0).promise(),
        };
        if self.start_race(start.clone(), friend).is_ok() {
            self.send(Message::Step(Step::Start(start)));
        }
    }

    fn take_due_steps(&mut self) {
        if self.is_leaving {
            return;
        }
        let by = self.role();
        while let Some(race) = &mut self.race
            && let Some(step) = race.due(&self.secret)
            && race.apply(Entry { by, step: step.clone() }).is_ok()
        {
            self.send(Message::Step(step));
        }
        if let Some(race) = self.race.as_ref().filter(|race| race.wants_rematch == [true; 2]) {
            let friend = race.friend.clone();
            self.host_race(race.start.race.saturating_add(1), &friend);
        }
    }
}

/// One player's steps in `longer` that are not yet in `shorter`. Fails if the two disagree.
fn steps_after(longer: &[Entry], shorter: &[Entry], by: Role) -> Result<Vec<Step>, Fault> {
    let [longer, shorter] = [longer, shorter].map(|history| {
        let own = history.iter().filter(|entry| entry.by == by);
        own.map(|entry| entry.step.clone()).collect::<Vec<_>>()
    });
    longer.strip_prefix(&shorter[..]).map(<[Step]>::to_vec).ok_or(Fault::ChangedHistory)
}
