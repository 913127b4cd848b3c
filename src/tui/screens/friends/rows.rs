//! The rows of the list of friends.

use std::cmp::Ordering;

use crate::challenge::Score;
use crate::messages::{self, counted};
use crate::profile::scoreboard::{Friend, Meeting, Scoreboard};
use crate::setup::GameKind;
use crate::util::text;

const MAX_TEXT: usize = 32;

#[derive(Clone, Copy)]
pub enum Row<'a> {
    Paste,
    Host(GameKind),
    /// A game that the player has yet to play.
    Waiting(&'a Meeting),
    Friend(&'a Friend),
    /// One of a friend's games, with both results.
    Game(&'a Meeting),
}

/// What is waiting comes first.
pub fn overview(board: &Scoreboard, hosted: GameKind) -> Vec<Row<'_>> {
    let waiting = board.waiting().map(Row::Waiting);
    let friends = board.friends.iter().map(Row::Friend);
    let ways_to_play = [Row::Paste, Row::Host(hosted)];
    waiting.chain(ways_to_play).chain(friends).collect()
}

/// `None` if the friend has no games.
pub fn of_friend<'a>(board: &'a Scoreboard, name: &str) -> Option<Vec<Row<'a>>> {
    let friend =
        board.friends.iter().find(|friend| friend.name == name && !friend.meetings.is_empty())?;
    Some(friend.meetings.iter().map(Row::Game).collect())
}

/// A name or a title from a file, made safe to show.
pub fn shown(text: &str) -> String {
    text::cut(text, MAX_TEXT)
}

impl Row<'_> {
    pub fn label(&self, width: u16) -> String {
        let [left, right] = match self {
            Self::Paste => return "Open a message or an invite...".to_owned(),
            Self::Host(GameKind::Rally) => ["Host a live race", "◂ rally ▸"].map(str::to_owned),
            Self::Host(GameKind::Classic) => {
                ["Host a live race", "◂ classic race ▸"].map(str::to_owned)
            }
            Self::Waiting(meeting) => [
                format!("{}: {}", shown(meeting.friend()), shown(&meeting.title())),
                "your turn".to_owned(),
            ],
            Self::Friend(Friend { name, wins, losses, meetings }) => [
                format!("{} {wins}, you {losses}", shown(name)),
                counted(meetings.iter().map(Meeting::games).sum::<usize>(), "game", "s"),
            ],
            Self::Game(meeting) if width < 60 => {
                [shown(&meeting.title()), lead(meeting).to_owned()]
            }
            Self::Game(meeting) => {
                [shown(&meeting.title()), format!("{} {:>9}", results(meeting), lead(meeting))]
            }
        };
        let room = usize::from(width).saturating_sub(right.chars().count() + 2);
        format!("{} {right} ", text::fitted(&left, room))
    }
}

fn lead(meeting: &Meeting) -> &'static str {
    match meeting.lead() {
        Some(Ordering::Greater) => "you lead",
        Some(Ordering::Less) => "behind",
        Some(Ordering::Equal) => "tie",
        None => "your turn",
    }
}

/// The player's result and the friend's.
fn results(meeting: &Meeting) -> String {
    match meeting {
        Meeting::Live { score, .. } if score.unfinished.is_empty() => {
            format!("you won {}, they {}", score.won, score.lost)
        }
        Meeting::Live { score, .. } => format!(
            "you won {}, they {}, {} unfinished",
            score.won,
            score.lost,
            score.unfinished.len()
        ),
        Meeting::Drive { run, own: Some(own) } => {
            format!("you {}, they {}", messages::result(*own), messages::result(run.result))
        }
        Meeting::Drive { run, own: None } => format!("to beat: {}", messages::result(run.result)),
        Meeting::Dice { attempt, own, .. } => match own.zip(attempt.score()) {
            Some((Score::Rally { given_away: own, .. }, Score::Rally { given_away, .. })) => {
                format!("you gave away {own}, they {given_away}")
            }
            Some((Score::Puzzles { right: own }, Score::Puzzles { right })) => {
                format!("you got {own} right, they {right}")
            }
            _ => String::new(),
        },
    }
}
