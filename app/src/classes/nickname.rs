//! The names that pupils are given, so that they type none.

use std::fmt;

use crate::text::t;

/// The two lengths share no factor, so counting up changes both words and meets every pair.
const COLOURS: [&str; 11] = [
    "Blue", "Green", "Red", "Orange", "Purple", "Pink", "Silver", "Gold", "Teal", "Amber", "Coral",
];
const ANIMALS: [&str; 31] = [
    "Otter",
    "Cheetah",
    "Owl",
    "Panda",
    "Tiger",
    "Koala",
    "Dolphin",
    "Penguin",
    "Hummingbird",
    "Falcon",
    "Seahorse",
    "Meerkat",
    "Lion",
    "Firefly",
    "Albatross",
    "Wombat",
    "Bison",
    "Narwhal",
    "Swan",
    "Puma",
    "Nightingale",
    "Jaguar",
    "Hedgehog",
    "Squirrel",
    "Lark",
    "Eagle",
    "Condor",
    "Lynx",
    "Pelican",
    "Kangaroo",
    "Bee",
];

/// Each animal that a browser may have stored, and the one that now has its number.
const REPLACED: [(&str, &str); 15] = [
    ("Fox", "Cheetah"),
    ("Rabbit", "Hummingbird"),
    ("Turtle", "Seahorse"),
    ("Zebra", "Meerkat"),
    ("Gecko", "Firefly"),
    ("Puffin", "Albatross"),
    ("Badger", "Wombat"),
    ("Deer", "Bison"),
    ("Seal", "Narwhal"),
    ("Wolf", "Puma"),
    ("Robin", "Nightingale"),
    ("Llama", "Jaguar"),
    ("Parrot", "Lark"),
    ("Bear", "Condor"),
    ("Octopus", "Pelican"),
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

    /// Brings a nickname that a browser has stored up to date.
    pub fn renew(english: &mut String) {
        for (old, new) in REPLACED {
            if let Some(colour) = english.strip_suffix(old) {
                *english = format!("{colour}{new}");
            }
        }
    }

    /// The API's English nickname, in the current language. An unknown one stays as it is.
    pub fn translate(english: &str) -> String {
        match english.split_once(' ') {
            Some((colour, animal)) if COLOURS.contains(&colour) && ANIMALS.contains(&animal) => {
                t!(nickname, colour, animal)
            }
            _ => english.into(),
        }
    }
}

/// Always English: the API and browsers' storage hold this, whatever language each reader has.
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
    use crate::text::Language;

    #[test]
    fn a_full_class_has_no_name_twice() {
        let mut taken = HashSet::new();
        for _ in 0..MAX_PUPILS {
            let free = Nickname::first_free(300, |name| taken.contains(&name.to_string()));
            assert!(taken.insert(free.unwrap().to_string()));
        }
        assert_eq!(Nickname(0).to_string(), "Blue Otter");
    }

    fn shown(language: &str, english: &str) -> String {
        Language::named(language)
            .unwrap()
            .scope(|| Nickname::translate(english))
    }

    fn all() -> impl Iterator<Item = String> {
        (0..Nickname::COUNT as u16).map(|number| Nickname(number).to_string())
    }

    #[test]
    fn no_two_are_alike_in_any_language() {
        for language in Language::all() {
            let names: HashSet<_> =
                language.scope(|| all().map(|name| Nickname::translate(&name)).collect());
            assert_eq!(names.len() as u64, Nickname::COUNT, "{}", language.code());
        }
    }

    #[test]
    fn english_and_unknown_names_are_shown_as_they_came() {
        all().for_each(|name| assert_eq!(shown("en", &name), name));
        assert_eq!(shown("es", "Blue Yak"), "Blue Yak");
    }

    #[test]
    fn the_colour_agrees_with_the_animal() {
        assert_eq!(shown("es", "Red Otter"), "Nutria Roja");
        assert_eq!(shown("es", "Red Owl"), "Búho Rojo");
        assert_eq!(shown("pt", "Gold Owl"), "Coruja Dourada");
        assert_eq!(shown("pt", "Blue Owl"), "Coruja Azul");
        assert_eq!(shown("zh", "Gold Owl"), "金色猫头鹰");
    }
}
