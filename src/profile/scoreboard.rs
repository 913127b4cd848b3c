//! How the player stands against each friend, over all the games that they have shared.

use std::cmp::Ordering;

use super::records::{FriendRun, LiveScore, Records, SavedAttempt};
use crate::challenge::{Score, SharedGame};
use crate::highway::RunResult;

/// One game that a friend has sent, with the player's own result if there is one.
#[derive(Debug, Clone)]
pub enum Meeting {
    Drive {
        run: FriendRun,
        own: Option<RunResult>,
    },
    Dice {
        game: SharedGame,
        attempt: SavedAttempt,
        own: Option<Score>,
    },
    /// All the live races against one friend.
    Live {
        friend: String,
        score: LiveScore,
    },
}

impl Meeting {
    pub fn friend(&self) -> &str {
        match self {
            Self::Drive { run, .. } => &run.name,
            Self::Dice { attempt, .. } => &attempt.name,
            Self::Live { friend, .. } => friend,
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Drive { run, .. } => run.title.clone(),
            Self::Dice { game, .. } => game.title(),
            Self::Live { .. } => "Live races".to_owned(),
        }
    }

    /// `Greater` if the player leads. `None` while the game is waiting for the player.
    pub fn lead(&self) -> Option<Ordering> {
        match self {
            Self::Drive { run, own } => Some((*own)?.against(run.result)),
            Self::Dice { attempt, own, .. } => Some((*own)?.against(attempt.score()?)),
            Self::Live { score, .. } => Some(score.won.cmp(&score.lost)),
        }
    }

    pub fn games(&self) -> usize {
        match self {
            Self::Live { score, .. } => {
                score.won as usize
                    + score.tied as usize
                    + score.lost as usize
                    + score.unfinished.len()
            }
            Self::Drive { .. } | Self::Dice { .. } => 1,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Friend {
    pub name: String,
    pub meetings: Vec<Meeting>,
    /// The games that the friend has won.
    pub wins: usize,
    /// The games that the player has won.
    pub losses: usize,
}

#[derive(Debug, Clone, Default)]
pub struct Scoreboard {
    pub friends: Vec<Friend>,
}

impl Scoreboard {
    pub fn of(records: &Records) -> Self {
        let mut board = Self::default();
        for (friend, score) in records.live.clone() {
            board.add(Meeting::Live { friend, score });
        }
        for record in &records.shared_games {
            let Some(game) = record.game() else { continue };
            // Looking each rally up again would take the square of their number.
            let own =
                if game.day().is_some() { records.own_attempt(&game) } else { record.own.clone() };
            let own = own.and_then(|own| own.score());
            for attempt in record.friends.iter().cloned() {
                board.add(Meeting::Dice { game: game.clone(), attempt, own });
            }
        }
        for run in &records.friends {
            board.add(Meeting::Drive { run: run.clone(), own: records.own_result(run) });
        }
        board
    }

    /// The games that the player has yet to play.
    pub fn waiting(&self) -> impl Iterator<Item = &Meeting> {
        self.friends
            .iter()
            .flat_map(|friend| &friend.meetings)
            .filter(|meeting| meeting.lead().is_none())
    }

    fn add(&mut self, meeting: Meeting) {
        let friend = self.friend_mut(meeting.friend());
        if let Meeting::Live { score, .. } = &meeting {
            friend.wins += score.lost as usize;
            friend.losses += score.won as usize;
        } else {
            friend.wins += usize::from(meeting.lead() == Some(Ordering::Less));
            friend.losses += usize::from(meeting.lead() == Some(Ordering::Greater));
        }
        friend.meetings.push(meeting);
    }

    fn friend_mut(&mut self, name: &str) -> &mut Friend {
        let index = self
            .friends
            .iter()
            .position(|friend| friend.name == name)
            .unwrap_or(self.friends.len());
        if index == self.friends.len() {
            self.friends.push(Friend {
                name: name.to_owned(),
                meetings: Vec::new(),
                wins: 0,
                losses: 0,
            });
        }
        &mut self.friends[index]
    }
}
