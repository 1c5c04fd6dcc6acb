//! Room codes, which people read out and type.

use std::fmt;

use crate::shell::random_bytes;

/// No two look alike, and without vowels no code spells a word.
const ALPHABET: &[u8; 20] = b"34679CDFHJKMNPRTVWXY";
/// That makes 1,280,000,000 codes.
const LENGTH: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code([u8; LENGTH]);

impl Code {
    pub fn random() -> Self {
        let pick = |_| u32::from_le_bytes(random_bytes()) as usize % ALPHABET.len();
        Code([(); LENGTH].map(pick).map(|index| ALPHABET[index]))
    }

    /// Letter case, spaces and dashes do not matter, also as a phone or a chat app retypes them.
    pub fn parse(text: &str) -> Option<Self> {
        let is_dash = |sign: char| matches!(sign, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}');
        let signs = text.chars().filter(|&sign| !sign.is_whitespace() && !is_dash(sign));
        let bytes = signs.collect::<String>().to_ascii_uppercase().into_bytes();
        let is_spelled = bytes.iter().all(|byte| ALPHABET.contains(byte));
        bytes.try_into().ok().filter(|_| is_spelled).map(Code)
    }

    /// What the relay knows its room by.
    pub fn number(self) -> u64 {
        self.0.iter().fold(0, |number, &sign| number << 8 | u64::from(sign))
    }

    /// The room's name holds its code, so a code outlives a restart. The prefix keeps the lobby out
    /// of the rooms that a backend has opened.
    pub fn room(self) -> String {
        format!("lobby-{self}")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}
