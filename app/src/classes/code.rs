//! The short codes that pupils type, and the long ones that nobody does.

use std::fmt;
use std::str::FromStr;

use hanoi::notation::half_width;

use crate::text::{InWords, href, t};

/// No two look alike in handwriting, and with no vowels they spell no words.
const ALPHABET: &[u8; 24] = b"0123456789CFHJKMNPRTVWXY";
/// 160 bits.
pub const TOKEN_LENGTH: usize = 32;

/// A token in Crockford's base 32, with five bits of each `random` byte.
pub fn token_from(random: &[u8]) -> String {
    let symbol = |byte: &u8| b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"[usize::from(byte % 32)];
    random.iter().map(symbol).map(char::from).collect()
}

/// A class's code. It lets anyone join, but does not show the results.
pub type ClassCode = ShortCode<7>;
/// The code on a pupil's card. It lets them carry on, on any device.
pub type Card = ShortCode<6>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortCode<const LENGTH: usize>([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Character(char),
    Length { expected: usize, found: usize },
}

impl<const LENGTH: usize> ShortCode<LENGTH> {
    pub fn from_random(mut number: u64) -> Self {
        let base = ALPHABET.len() as u64;
        Self([(); LENGTH].map(|()| {
            let symbol = ALPHABET[(number % base) as usize];
            number /= base;
            symbol
        }))
    }

    /// For reading aloud: "K7M 3PX9".
    pub fn spaced(self) -> String {
        let mut text = self.to_string();
        text.insert(LENGTH / 2, ' ');
        text
    }
}

impl ClassCode {
    /// A pupil may paste the whole link in place of its code.
    pub fn in_link(typed: &str) -> Result<Self, CodeError> {
        let path = typed.split(['?', '#']).next().unwrap_or_default();
        path.trim_end()
            .trim_end_matches('/')
            .rsplit('/')
            .next()
            .unwrap_or_default()
            .parse()
    }

    pub fn join_address(self) -> String {
        href(&format!("/join/{self}"))
    }

    /// The key is in the fragment, which a browser sends to no server and no proxy.
    pub fn teacher_address(self, key: &str) -> String {
        href(&format!("/class/{self}#{key}"))
    }
}

impl<const LENGTH: usize> FromStr for ShortCode<LENGTH> {
    type Err = CodeError;

    /// It forgives case, spaces, dashes and look-alike letters.
    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let characters = typed
            .chars()
            .map(half_width)
            .filter(|character| character.is_alphanumeric());
        let symbols: Vec<u8> = characters.map(symbol).collect::<Result<_, _>>()?;
        let length = CodeError::Length {
            expected: LENGTH,
            found: symbols.len(),
        };
        symbols.try_into().map(Self).map_err(|_| length)
    }
}

fn symbol(typed: char) -> Result<u8, CodeError> {
    let meant = u8::try_from(typed).map(|byte| match byte.to_ascii_uppercase() {
        b'O' | b'Q' | b'D' => b'0',
        b'I' | b'L' => b'1',
        b'Z' => b'2',
        b'S' => b'5',
        b'G' => b'6',
        b'B' => b'8',
        b'U' => b'V',
        other => other,
    });
    (meant.ok().filter(|byte| ALPHABET.contains(byte))).ok_or(CodeError::Character(typed))
}

impl<const LENGTH: usize> fmt::Display for ShortCode<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl InWords for CodeError {
    fn in_words(&self) -> String {
        match *self {
            Self::Character(typed) => t!(classes_code_wrong_character, typed),
            Self::Length { found: 0, .. } => t!(classes_code_empty).into(),
            Self::Length { expected, found } => {
                t!(classes_code_wrong_length, expected, length = found)
            }
        }
    }
}

/// For the API, which answers outside a render and so in English.
impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_code_is_read_however_it_was_copied() {
        for typed in ["015 8VK2", " oisbukz\n", "Q-l-S-B-u-k-2.", "０１５８ｖＫ２"] {
            assert_eq!(typed.parse::<ClassCode>().unwrap().spaced(), "015 8VK2");
        }
        assert_eq!("０１５　８ｖＫ２".parse::<ClassCode>(), "0158VK2".parse());
        assert_eq!(
            "015 8VK".parse::<ClassCode>(),
            Err(CodeError::Length {
                expected: 7,
                found: 6
            })
        );
        assert_eq!(
            ClassCode::in_link("https://example.org/join/0158VK2/?from=a/b#c"),
            "0158VK2".parse()
        );
        assert_eq!("015a".parse::<ClassCode>(), Err(CodeError::Character('a')));
        assert_eq!("01ö".parse::<ClassCode>(), Err(CodeError::Character('ö')));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_code_reads_back_as_itself(number: u64) {
            let code = ClassCode::from_random(number);
            prop_assert_eq!(code.spaced().to_lowercase().parse(), Ok(code));
        }
    }
}
