//! An invite: where the host listens, and the key that lets one guest in.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::challenge::ABOUT_THE_GAME;
use crate::util::text;

/// Crockford's base 32, which has no letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Eleven random characters, which are 55 bits, and one that checks them.
const KEY_LENGTH: usize = 12;
const GROUP: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InviteError {
    #[error("that is no invite. An invite looks like 192.168.1.20:7223/K7QM-3XWD-9FTB")]
    NotFound,
    #[error("the key {} is mistyped. Compare it with the host's screen", text::quoted(.0))]
    Key(String),
    #[error("the address {} is mistyped. It should look like 192.168.1.20:7223", text::quoted(.0))]
    Address(String),
}

/// Holds the value of each character.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key([u8; KEY_LENGTH]);

impl Key {
    pub fn new(random: u64) -> Self {
        let mut values = std::array::from_fn(|index| (random >> (5 * index)).to_le_bytes()[0] % 32);
        values[KEY_LENGTH - 1] = check_value(&values);
        Self(values)
    }

    /// The shared secret of the handshake, which must have 32 bytes.
    pub fn secret(self) -> [u8; 32] {
        Sha256::digest(self.0).into()
    }

    /// Takes either letter case, with or without the dashes.
    pub fn parse(text: &str) -> Option<Self> {
        let value = |c: char| {
            let c = match c.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            (0..).zip(ALPHABET).find_map(|(value, &known)| (c == known.into()).then_some(value))
        };
        let characters = text.chars().filter(|&c| c != '-');
        let values: Vec<u8> = characters.map(value).collect::<Option<_>>()?;
        let values: [u8; KEY_LENGTH] = values.try_into().ok()?;
        (values[KEY_LENGTH - 1] == check_value(&values)).then_some(Self(values))
    }
}

/// The weights are odd, so any one wrong character changes the sum.
fn check_value(values: &[u8; KEY_LENGTH]) -> u8 {
    let weighted = (1..).step_by(2).zip(&values[..KEY_LENGTH - 1]);
    weighted.fold(0_u8, |sum, (weight, value)| sum.wrapping_add(value.wrapping_mul(weight))) % 32
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let character = |&value: &u8| char::from(ALPHABET[usize::from(value)]);
        let groups: Vec<String> =
            self.0.chunks(GROUP).map(|group| group.iter().map(character).collect()).collect();
        f.write_str(&groups.join("-"))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invite {
    /// A host and a port. The key's check leaves it out, so a player can put in that of a tunnel.
    pub address: String,
    pub key: Key,
}

impl Invite {
    /// Finds the first invite in a message.
    pub fn find(message: &str) -> Result<Self, InviteError> {
        let mut error = InviteError::NotFound;
        let message: String = message.chars().map(text::ascii_numeral).collect();
        // Some scripts put no spaces around it.
        for word in message.split(|c: char| !c.is_ascii_graphic()) {
            match Self::parse(word) {
                Ok(invite) => return Ok(invite),
                Err(InviteError::NotFound) => {}
                Err(mistyped) => error = mistyped,
            }
        }
        Err(error)
    }

    /// Whether a message holds an invite, even a mistyped one.
    pub fn is_in(message: &str) -> bool {
        Self::find(message) != Err(InviteError::NotFound)
    }

    fn parse(word: &str) -> Result<Self, InviteError> {
        // A chat may have made a link of it.
        let word = word.rsplit("://").next().unwrap_or(word);
        let word = word.trim_matches(|c: char| !c.is_alphanumeric() && c != '[');
        let (address, key) = word.split_once('/').ok_or(InviteError::NotFound)?;
        let has_groups = key.matches('-').count() == 2 && key.len() >= 2 * GROUP;
        let looks_like_key = has_groups || key.len().abs_diff(KEY_LENGTH) <= 1;
        let address = address.to_owned();
        match (is_address(&address), Key::parse(key)) {
            (true, Some(key)) => Ok(Self { address, key }),
            (true, None) if looks_like_key => Err(InviteError::Key(key.to_owned())),
            (false, Some(_)) => Err(InviteError::Address(address)),
            (_, None) => Err(InviteError::NotFound),
        }
    }

    pub fn command(&self) -> String {
        format!("racegame join {self}")
    }

    /// What the host sends to a friend.
    pub fn message(&self) -> String {
        format!("Race me live in {ABOUT_THE_GAME}:\n{}", self.command())
    }
}

/// Whether it is an IP address or a host's name, and then a port.
pub fn is_address(text: &str) -> bool {
    let Some((host, port)) = text.rsplit_once(':') else {
        return false;
    };
    let is_name = host.len() <= 253
        && host.contains(|c: char| c.is_ascii_alphabetic())
        && host.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_'));
    let has_port = port.parse::<u16>().is_ok_and(|port| port > 0);
    has_port && (is_name || text.parse::<std::net::SocketAddr>().is_ok())
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.address, self.key)
    }
}
