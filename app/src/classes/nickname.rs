//! The names that pupils are given, so that they type none.

use std::fmt;

/// The two lengths share no factor, so counting up changes both words and meets every pair.
const COLOURS: [&str; 11] = [
    "Blue", "Green", "Red", "Orange", "Purple", "Pink", "Silver", "Gold", "Teal", "Amber", "Coral",
];
const ANIMALS: [&str; 31] = [
    "Otter", "Fox", "Owl", "Panda", "Tiger", "Koala", "Dolphin", "Penguin", "Rabbit", "Falcon",
    "Turtle", "Zebra", "Lion", "Gecko", "Puffin", "Badger", "Deer", "Seal", "Swan", "Wolf",
    "Robin", "Llama", "Hedgehog", "Squirrel", "Parrot", "Eagle", "Bear", "Lynx", "Octopus",
    "Kangaroo", "Bee",
];

/// The server stores the number, so the lists above must keep their order and their lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nickname(pub u16);

impl Nickname {
    const COUNT: u64 = (COLOURS.len() * ANIMALS.len()) as u64;

    /// The first that is free, counting round from `start`.
    pub fn first_free(start: u64, is_taken: impl Fn(Self) -> bool) -> Option<Self> {
        let all = (start..start + Self::COUNT).map(|number| Self((number % Self::COUNT) as u16));
        all.into_iter().find(|&nickname| !is_taken(nickname))
    }
}

impl fmt::Display for Nickname {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |words: &[&'static str]| words[usize::from(self.0) % words.len()];
        write!(f, "{} {}", word(&COLOURS), word(&ANIMALS))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::classes::MAX_PUPILS;

    #[test]
    fn a_full_class_has_no_name_twice() {
        let mut taken = HashSet::new();
        for _ in 0..MAX_PUPILS {
            let free = Nickname::first_free(300, |name| taken.contains(&name.to_string()));
            assert!(taken.insert(free.unwrap().to_string()));
        }
        assert_eq!(Nickname(0).to_string(), "Blue Otter");
    }
}
