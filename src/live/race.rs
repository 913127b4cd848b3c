//! One live race: which step may come next, and what it does to the game.

use serde::Serialize;

use super::chain::{Hash, Secret};
use super::ending::Fault;
use super::message::{Entry, Role, Start, Step};
use crate::dice::solver::Solver;
use crate::dice::{
    Answer, Contest, Die, Game, Help, Move, NamedTrack, Outcome, Position, Question, Rolls, Rules,
    Seat, Track, classic, rally,
};
use crate::profile::records::{FriendUpdate, Update};
use crate::setup::{DiceSetup, GameKind, Players};
use crate::util::text;

/// In columns. Two names and their positions must fit the top of the screen.
const MAX_LABEL: usize = 12;
const MAX_TRACK_NAME: usize = 24;

/// Seat one is the player at this keyboard, on both sides.
#[derive(Debug, Clone)]
pub struct LiveRace {
    pub setup: DiceSetup,
    pub contest: Contest,
    /// The friend's whole name.
    pub friend: String,
    pub(super) start: Start,
    pub(super) history: Vec<Entry>,
    role: Role,
    /// Stands for all the steps so far. Up to the finish, their order is the same on both sides.
    digest: Hash,
    /// Who has left the race on purpose.
    conceded_by: Option<Seat>,
    /// That of the next link.
    promise: Hash,
    /// How many links have been revealed.
    rolls: usize,
    roll: PendingRoll,
    /// This player's answer, from when it is chosen until it is played.
    choice: Option<Answer>,
    has_seen_result: [bool; 2],
    pub wants_rematch: [bool; 2],
}

/// What has been sent for the next roll.
#[derive(Debug, Clone, Default)]
struct PendingRoll {
    seal: Option<Hash>,
    moves: [Option<Move>; 2],
    nonce: Option<Hash>,
}

impl LiveRace {
    /// `names` has this player's first. Solving the race takes some milliseconds.
    pub(super) fn new(start: Start, role: Role, names: [&str; 2]) -> Result<Self, Fault> {
        let track = Track::new(start.length, &start.jumps).map_err(|_| Fault::BadTrack)?;
        let with_name = |name: &String| NamedTrack {
            name: text::fitted(name, MAX_TRACK_NAME).trim().to_owned(),
            track: track.clone(),
        };
        let setup = DiceSetup {
            game: start.game,
            players: Players::Distant,
            track: start.track_name.as_ref().map(with_name),
            names: Some(labels(names)),
            ..DiceSetup::default()
        };
        let first = if start.race % 2 == 1 { Role::Host } else { Role::Guest };
        let game = new_game(start.game, track, if first == role { Seat::One } else { Seat::Two });
        let solver = Solver::new(game.rules(), None).map_err(|_| Fault::BadTrack)?;
        Ok(Self {
            setup,
            contest: Contest::new(game, solver),
            friend: names[Seat::Two].to_owned(),
            history: vec![Entry { by: Role::Host, step: Step::Start(start.clone()) }],
            role,
            digest: start.promise.then(&json(&start)),
            conceded_by: None,
            promise: start.promise.clone(),
            start,
            rolls: 0,
            roll: PendingRoll::default(),
            choice: None,
            has_seen_result: [false; 2],
            wants_rematch: [false; 2],
        })
    }

    /// Differs from that of any other race, and is the same on both sides.
    pub fn id(&self) -> u64 {
        self.start.promise.number()
    }

    /// Stands in for a seed, to pick the scenery.
    pub fn scenery(&self) -> u64 {
        self.start.scenery.into()
    }

    /// The friend's name as it is shown.
    pub fn friend_label(&self) -> String {
        self.setup.name(Seat::Two)
    }

    /// How many answers have been played.
    pub fn turn(&self) -> usize {
        self.contest.answers.len()
    }

    pub fn is_over(&self) -> bool {
        self.contest.game.outcome().is_some()
    }

    /// Whether leaving would lose the race.
    pub fn is_under_way(&self) -> bool {
        self.turn() > 0 && !self.is_over()
    }

    /// The result that counts. A finish counts once both sides know of it, so that the scores agree.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.conceded_by {
            Some(Seat::One) => Some(Outcome::Loss),
            Some(Seat::Two) => Some(Outcome::Win),
            None => self.contest.game.outcome().filter(|_| self.has_friend_seen_result()),
        }
    }

    /// From its first move until it has an outcome, the records list a race as unfinished.
    pub(super) fn result(&self) -> Update {
        let given_away =
            (self.is_over() && !self.is_classic()).then(|| self.contest.points_given_away());
        Update::Friend(FriendUpdate::LiveRace {
            friend: self.friend.clone(),
            race: self.id(),
            outcome: self.outcome(),
            given_away,
        })
    }

    /// Does nothing unless the race is under way.
    pub(super) fn concede(&mut self, seat: Seat) {
        if self.is_under_way() {
            self.conceded_by.get_or_insert(seat);
        }
    }

    /// The friend has done something that they do only with all the steps in hand.
    pub(super) fn assume_result_seen(&mut self) {
        self.has_seen_result[Seat::Two] = self.is_over();
    }

    /// The question that this player has yet to answer, if any.
    pub fn question(&self) -> Option<Question> {
        let has_chosen = self.chosen(Seat::One).is_some();
        self.contest.game.question().filter(|question| question.seat == Seat::One && !has_chosen)
    }

    /// An answer that is known here, and is not played yet.
    pub fn chosen(&self, seat: Seat) -> Option<Answer> {
        self.roll.moves[seat].map(Answer::Move).or(self.choice.filter(|_| seat == Seat::One))
    }

    /// Whether this player can leave, and the friend will still know the result.
    pub fn has_friend_seen_result(&self) -> bool {
        self.has_seen_result[Seat::Two]
    }

    /// An answer that is not allowed now changes nothing.
    pub(super) fn choose(&mut self, answer: Answer) {
        if self.question().is_some() && self.contest.game.answers().contains(&answer) {
            self.choice = Some(answer);
        }
    }

    /// The step that this side now owes, if any.
    pub(super) fn due(&self, secret: &Secret) -> Option<Step> {
        if self.is_over() {
            return (!self.has_seen_result[Seat::One]).then_some(Step::Seen);
        }
        let value = |roll| secret.for_roll(self.start.race, roll);
        match self.choice {
            Some(Answer::Move(choice)) if self.may_seal(self.role) => {
                Some(Step::Seal { seal: value(self.rolls).seal(choice) })
            }
            Some(answer) if self.may_answer(self.role) => {
                Some(self.own_answer(answer.number(), secret))
            }
            _ if self.may_send_nonce(self.role) => Some(self.own_nonce(secret)),
            _ if self.may_reveal(self.role) => Some(Step::Link {
                link: value(self.rolls),
                promise: value(self.rolls + 1).promise(),
            }),
            _ => None,
        }
    }

    fn own_answer(&self, number: u32, secret: &Secret) -> Step {
        let proof = secret.at(&self.digest, &format!("answer {number}"));
        Step::Answer { number, proof: (self.role == Role::Guest).then_some(proof) }
    }

    fn own_nonce(&self, secret: &Secret) -> Step {
        Step::Nonce { nonce: secret.at(&self.digest, "nonce") }
    }

    /// Like [`apply`](Self::apply), for a step from before this process began.
    pub(super) fn replay(&mut self, entry: Entry, secret: &Secret) -> Result<(), Fault> {
        let is_genuine = entry.by != self.role
            || match entry.step {
                Step::Answer { number, .. } => entry.step == self.own_answer(number, secret),
                Step::Nonce { .. } => entry.step == self.own_nonce(secret),
                _ => true,
            };
        if is_genuine { self.apply(entry) } else { Err(Fault::ForgedMove) }
    }

    /// Checks a step of either side, and plays it. A step that fails changes nothing.
    pub(super) fn apply(&mut self, entry: Entry) -> Result<(), Fault> {
        let by = entry.by;
        let seat = self.seat(by);
        match &entry.step {
            Step::Seen if self.is_over() && !self.has_seen_result[seat] => {}
            Step::Rematch if self.is_over() && !self.wants_rematch[seat] => {
                self.wants_rematch[seat] = true;
            }
            _ if self.is_over() => return Err(Fault::OutOfTurn),
            Step::Seal { seal } if self.may_seal(by) => self.roll.seal = Some(seal.clone()),
            Step::Answer { number, .. } if self.may_answer(by) => self.answer(seat, *number)?,
            Step::Nonce { nonce } if self.may_send_nonce(by) => {
                self.roll.nonce = Some(nonce.clone());
            }
            Step::Link { link, promise } if self.may_reveal(by) => self.reveal(link, promise)?,
            _ => return Err(Fault::OutOfTurn),
        }
        self.has_seen_result[seat] = self.is_over();
        self.digest = self.digest.then(&json(&entry));
        self.history.push(entry);
        Ok(())
    }

    fn seat(&self, player: Role) -> Seat {
        if player == self.role { Seat::One } else { Seat::Two }
    }

    fn is_classic(&self) -> bool {
        self.start.game == GameKind::Classic
    }

    fn may_seal(&self, by: Role) -> bool {
        by == Role::Host && self.is_classic() && self.roll.seal.is_none()
    }

    /// In a classic round, the guest answers once the host is bound, and the host answers last.
    fn may_answer(&self, by: Role) -> bool {
        let seat = self.seat(by);
        let is_due = match (self.start.game, by) {
            (GameKind::Rally, _) => {
                self.contest.game.question().is_some_and(|question| question.seat == seat)
            }
            (GameKind::Classic, Role::Guest) => self.roll.seal.is_some(),
            (GameKind::Classic, Role::Host) => self.roll.nonce.is_some(),
        };
        is_due && self.roll.moves[seat].is_none()
    }

    fn may_send_nonce(&self, by: Role) -> bool {
        let is_chosen = self.roll.moves.iter().any(Option::is_some);
        by == Role::Guest && is_chosen && self.roll.nonce.is_none()
    }

    fn may_reveal(&self, by: Role) -> bool {
        let are_moves_known = !self.is_classic() || self.roll.moves.iter().all(Option::is_some);
        by == Role::Host && self.roll.nonce.is_some() && are_moves_known
    }

    fn answer(&mut self, seat: Seat, number: u32) -> Result<(), Fault> {
        match self.contest.game.answer_numbered(number).ok_or(Fault::IllegalAnswer)? {
            Answer::Move(choice) => self.roll.moves[seat] = Some(choice),
            face @ Answer::Face(_) => {
                self.contest.answer(face, Help::None);
                self.choice = None;
            }
        }
        Ok(())
    }

    fn reveal(&mut self, link: &Hash, promise: &Hash) -> Result<(), Fault> {
        let nonce = self.roll.nonce.clone().ok_or(Fault::OutOfTurn)?;
        if link.promise() != self.promise {
            return Err(Fault::FalseLink);
        }
        let hosts_move = self.roll.moves[self.seat(Role::Host)];
        if self.is_classic() && hosts_move.map(|choice| link.seal(choice)) != self.roll.seal {
            return Err(Fault::BrokenSeal);
        }
        let moves = std::mem::take(&mut self.roll).moves;
        for (seat, player) in Seat::BOTH.into_iter().zip([self.role, self.role.other()]) {
            if let Some(choice) = moves[seat] {
                self.contest.game.give(seat, link.throw(&nonce, player));
                self.contest.answer(Answer::Move(choice), Help::None);
            }
        }
        self.promise = promise.clone();
        self.rolls += 1;
        self.choice = None;
        Ok(())
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

/// Every throw is given, so the seed of the rolls is never used.
fn new_game(kind: GameKind, track: Track, first: Seat) -> Game {
    match kind {
        GameKind::Rally => {
            let start = Position { question: Question::of_move(first), ..rally::START };
            Game::new(Rules::Rally(rally::Rules::plain(track)), start, Rolls::per_car(0))
        }
        GameKind::Classic => {
            let rules = classic::Rules { track, die: Die::RANDOM };
            Game::new(Rules::Classic(rules), classic::START, Rolls::shared(0))
        }
    }
}

fn label(name: &str) -> String {
    text::fitted(name, MAX_LABEL).trim().to_owned()
}

/// The friend's label is never one that could be taken for this player.
fn labels(names: [&str; 2]) -> [String; 2] {
    let [own, friend] = names.map(label);
    let [you, stand_in] = Seat::BOTH.map(|seat| Players::Distant.driver(seat));
    let is_unclear = friend.is_empty() || friend == own || friend == you;
    [own, if is_unclear { stand_in.to_owned() } else { friend }]
}
