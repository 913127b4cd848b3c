//! Both sides of the protocol, with no sockets between them.

mod faults;
mod invites;
mod races;
mod reconnecting;
mod scores;

use std::collections::VecDeque;

use super::chain::{Hash, Secret};
use super::message::{Message, Refusal, Role};
use super::peer::Peer;
use super::*;
use crate::dice::{Game, Seat};
use crate::profile::records::Update;

pub use super::message::Role::{Guest, Host};

pub struct Pair {
    host: Peer,
    guest: Peer,
    /// The lines that are on their way, each with its sender.
    wire: VecDeque<(Role, String)>,
    /// Every line that has been sent.
    transcript: String,
}

impl Pair {
    /// Ada hosts, and Bob has joined. The seed makes both secrets.
    pub fn new(game: GameKind, seed: u8) -> Self {
        Self::named(game, seed, "Bob")
    }

    pub fn named(game: GameKind, seed: u8, guest: &str) -> Self {
        let hosting = Hosting { game, ..Hosting::default() };
        let host = Peer::new(plan(Side::Host(hosting), "Ada"), &Secret::new([seed; 32]), window(0));
        let guest = new_guest(&host, guest, !seed);
        let mut pair = Self { host, guest, wire: VecDeque::new(), transcript: String::new() };
        pair.connect().unwrap();
        pair
    }

    fn peer(&mut self, role: Role) -> &mut Peer {
        if role == Host { &mut self.host } else { &mut self.guest }
    }

    pub fn race(&self, role: Role) -> &LiveRace {
        if role == Host { &self.host } else { &self.guest }.race.as_ref().unwrap()
    }

    pub fn snapshot(&mut self, role: Role) -> Snapshot {
        let addresses =
            ["192.168.1.20:7223", "10.0.0.2:7223"].map(|address| address.parse().unwrap()).into();
        let listening =
            Listening { key: self.host.key(), port: 7223, addresses, is_under_wsl: false };
        Snapshot { listening: (role == Host).then_some(listening), ..self.peer(role).snapshot() }
    }

    pub fn take_updates(&mut self, role: Role) -> Vec<Update> {
        self.peer(role).take_updates()
    }

    pub fn connect(&mut self) -> Result<(), Refusal> {
        let line = Message::Hello(self.guest.hello()).to_line();
        self.note(Guest, &line);
        self.host.admit(self.guest.hello())?;
        self.deliver(usize::MAX);
        Ok(())
    }

    /// Whatever is on its way is lost.
    pub fn cut(&mut self) {
        self.collect();
        self.wire.clear();
        self.host.lose_connection();
        self.guest.lose_connection();
    }

    fn note(&mut self, sender: Role, line: &str) {
        self.transcript += if sender == Host { "host:  " } else { "guest: " };
        self.transcript += line;
    }

    fn collect(&mut self) {
        for role in [Host, Guest] {
            for line in self.peer(role).take_outbox().iter().map(Message::to_line) {
                self.note(role, &line);
                self.wire.push_back((role, line));
            }
        }
    }

    /// Passes on at most so many lines.
    fn deliver(&mut self, lines: usize) {
        self.collect();
        for _ in 0..lines {
            let Some((sender, line)) = self.wire.pop_front() else {
                return;
            };
            self.peer(sender.other()).receive(line.as_bytes());
            self.collect();
        }
    }

    pub fn command(&mut self, role: Role, command: Command) {
        self.peer(role).command(command);
        self.deliver(usize::MAX);
    }

    pub fn leave(&mut self, role: Role) {
        self.peer(role).leave();
        self.deliver(usize::MAX);
        self.peer(role).finish_leaving();
    }

    /// Chooses an answer, if the player is asked, and leaves it on the wire.
    fn choose(&mut self, role: Role) {
        let race = self.race(role);
        if race.question().is_some() {
            let turn = race.turn();
            let answers = race.contest.game.answers();
            let answer = answers[(turn / 2 + usize::from(role == Host)) % answers.len()];
            self.peer(role).command(Command::Answer { turn, answer });
        }
    }

    pub fn play(&mut self, role: Role) {
        self.choose(role);
        self.deliver(usize::MAX);
    }

    pub fn finish(&mut self) {
        for _ in 0..500 {
            self.play(Guest);
            self.play(Host);
        }
        assert!(self.race(Host).is_over());
    }

    fn rematch(&mut self) {
        self.command(Host, Command::Rematch);
        self.command(Guest, Command::Rematch);
    }

    fn game(&self, role: Role) -> &Game {
        &self.race(role).contest.game
    }

    #[track_caller]
    fn assert_agree(&self) {
        assert_eq!(self.game(Host).standing(), self.game(Guest).standing().seen_from(Seat::Two));
        assert_eq!([&self.host.connection, &self.guest.connection], [&Connection::Up; 2]);
    }
}

fn invite(host: &Peer) -> Invite {
    Invite { address: "192.168.1.20:7223".to_owned(), key: host.key() }
}

fn new_guest(host: &Peer, name: &str, seed: u8) -> Peer {
    Peer::new(plan(Side::Guest(invite(host)), name), &Secret::new([seed; 32]), window(0))
}

fn window(number: u8) -> Hash {
    Secret::new([number; 32]).derive("window")
}

const GAMES: [GameKind; 2] = [GameKind::Rally, GameKind::Classic];

fn plan(side: Side, name: &str) -> Plan {
    Plan { name: PlayerName::new(name).unwrap(), ..Plan::new(side) }
}
