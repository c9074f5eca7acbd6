//! Recovery codes, and the tokens of sessions, teachers and pupils. Neither type has `Debug` or
//! `Display`, so neither can be logged by accident.

use app::classes::{ClassCode, TOKEN_LENGTH, token_from};
use hanoi::notation::half_width;
use sha2::{Digest, Sha256};

use crate::store::SecretHash;

/// 80 bits.
const CODE_LENGTH: usize = 16;

pub struct Code(String);

pub struct Token(pub String);

impl Code {
    pub fn new() -> Self {
        Self(random(CODE_LENGTH))
    }

    /// Reads a code as someone copied it. The error does not repeat it.
    pub fn read(typed: &str) -> Result<Self, String> {
        let symbol = |(character, place): (char, usize)| match character.to_ascii_uppercase() {
            'O' => Ok('0'),
            'I' | 'L' => Ok('1'),
            'U' => Ok('V'),
            symbol @ ('0'..='9' | 'A'..='Z') => Ok(symbol),
            _ => Err(format!(
                "Character {place} is not one that a code has. Use A to Z and 0 to 9."
            )),
        };
        let symbols = typed
            .chars()
            .map(half_width)
            .filter(|character| character.is_alphanumeric());
        let code: String = symbols.zip(1..).map(symbol).collect::<Result<_, _>>()?;
        match code.len() {
            CODE_LENGTH => Ok(Self(code)),
            length => Err(format!(
                "A code has {CODE_LENGTH} letters and digits. This has {length}."
            )),
        }
    }

    /// In fours: `7K3M-…`.
    pub fn written(&self) -> String {
        let groups: Vec<&str> = (0..CODE_LENGTH)
            .step_by(4)
            .map(|at| &self.0[at..at + 4])
            .collect();
        groups.join("-")
    }

    pub fn hash(&self) -> SecretHash {
        SecretHash(Sha256::digest(&self.0).into())
    }
}

impl Token {
    pub fn new() -> Self {
        Self(random(TOKEN_LENGTH))
    }

    /// The one that a client has made for itself, or else a new one.
    pub fn chosen(text: Option<String>) -> Result<Self, String> {
        match text {
            None => Ok(Self::new()),
            Some(text)
                if text.len() == TOKEN_LENGTH
                    && text.bytes().all(|it| it.is_ascii_alphanumeric()) =>
            {
                Ok(Self(text))
            }
            Some(_) => Err(format!(
                "It must be {TOKEN_LENGTH} random letters and digits."
            )),
        }
    }

    pub fn hash(&self) -> SecretHash {
        SecretHash(Sha256::digest(&self.0).into())
    }
}

/// A profile's id. It is no secret, but being random it does not reveal how many there are.
pub fn profile_id() -> String {
    random(CODE_LENGTH + 4).to_ascii_lowercase()
}

pub fn new_class_code() -> ClassCode {
    ClassCode::from_random(getrandom::u64().expect("the system has a source of randomness"))
}

pub fn class_code_hash(code: ClassCode) -> SecretHash {
    SecretHash(Sha256::digest(code.to_string()).into())
}

fn random(length: usize) -> String {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    token_from(&bytes)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_code_is_read_however_it_was_copied() {
        for typed in [
            "0AB1-1VCD-2345-WXYZ",
            " oabi lucd–2345_wxyz\n",
            "“0ab11vcd2345wxyz”.",
        ] {
            assert_eq!(Code::read(typed).unwrap().written(), "0AB1-1VCD-2345-WXYZ");
        }
        assert!(
            Code::read("0AB1-1VCD-2345-WXY")
                .err()
                .unwrap()
                .contains("has 15")
        );
        assert!(Code::read("0ABé").err().unwrap().contains("Character 4"));
    }

    #[test]
    fn every_place_in_a_code_takes_all_32_symbols() {
        let codes = (0..2000).map(|_| Code::new().0.into_bytes());
        let seen: HashSet<_> = codes
            .flat_map(|code| code.into_iter().enumerate())
            .collect();
        assert_eq!(seen.len(), 16 * 32);
    }
}
