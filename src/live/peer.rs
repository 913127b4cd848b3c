//! One side of the protocol, from the first hello to the last race. It does no I/O.

use super::chain::{Hash, Secret};
use super::ending::{Ending, Fault};
use super::invite::Key;
use super::message::{self, Entry, Hello, Message, Refusal, Role, Start, Step, VERSION};
use super::{Command, Connection, LiveRace, Plan, Side};
use crate::dice::rally::generate_track;
use crate::dice::{Seat, Track};
use crate::setup::GameKind;

pub struct Peer {
    plan: Plan,
    secret: Secret,
    pub connection: Connection,
    pub race: Option<LiveRace>,
    /// That of the guest who has the seat.
    guest_token: Option<Hash>,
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
    pub fn new(plan: Plan, secret: Secret) -> Self {
        Self {
            plan,
            secret,
            connection: Connection::Waiting,
            race: None,
            guest_token: None,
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

    /// The messages to send now.
    pub fn take_outbox(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outbox)
    }

    /// The guest's first message on each connection.
    pub fn hello(&self) -> Hello {
        Hello {
            version: VERSION,
            key: self.key().to_string(),
            name: self.plan.name.clone(),
            token: self.secret.derive("token"),
        }
    }

    /// The host gives the seat to a guest who has the key, unless the seat is someone else's.
    pub fn admit(&mut self, hello: Hello) -> Result<(), Refusal> {
        let is_free = self
            .race
            .as_ref()
            .is_none_or(|race| self.connection == Connection::Lost && race.friend == *hello.name);
        if !is_free && self.guest_token.as_ref() != Some(&hello.token) {
            return Err(Refusal::Full);
        }
        self.guest_token = Some(hello.token);
        if self.race.is_none() {
            self.host_race(1, &hello.name);
        }
        let history = self.race.iter().flat_map(|race| race.history.clone()).collect();
        let name = self.plan.name.clone();
        self.outbox = vec![Message::Welcome { version: VERSION, name, history }];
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
            Command::Answer { .. } => {}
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
        let ending = match (message::other_version(line), Message::parse(line)) {
            (Some(version), _) => Ending::Version(version),
            (_, Some(Message::Welcome { name, history, .. })) => {
                return self.catch_up(&name, history);
            }
            (_, Some(Message::Refused { reason: Refusal::Key, .. })) => Ending::WrongKey,
            (_, Some(Message::Refused { reason: Refusal::Full, .. })) => Ending::Full,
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
            Message::Bye => self.end(Ending::FriendLeft(self.friend())),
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
        // Only a new process takes the host's word for what the guest has done.
        let is_new = self.race.is_none();
        if self.race.as_ref().is_none_or(|race| race.start != *start) {
            self.start_race(start.clone(), host).map_err(|fault| match fault {
                Fault::OutOfTurn => Fault::ChangedHistory,
                other => other,
            })?;
        }
        let race = self.race.as_mut().ok_or(Fault::OutOfTurn)?;
        if is_new {
            history.into_iter().skip(1).try_for_each(|entry| race.apply(entry))?;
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
