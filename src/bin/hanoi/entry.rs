//! A line typed at the prompt of `hanoi play`.

use hanoi::puzzle::{Disk, IllegalMove, Tower};
use hanoi::words::{listed, quoted};
use hanoi::{Game, Move};

pub const HELP: &str =
    "Type a tower, or a whole move like AC. You can also type hint, undo or quit.";

pub enum Entry {
    Tower(Tower),
    Move(Move),
    Hint,
    Undo,
    Help,
    Quit,
    Blank,
    Unknown(String),
}

pub fn read(line: &str, game: &Game) -> Entry {
    let line = line
        .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .to_lowercase();
    let rules = game.puzzle().rules();
    let tower = |name: char| {
        let numbered = name
            .to_digit(10)
            .and_then(|n| Tower::from_index(n.checked_sub(1)? as u8));
        numbered
            .or(Tower::from_letter(name))
            .filter(|&tower| rules.has(tower))
    };
    let mut words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric()).collect();
    // `solve` and `hint` name the disk, after words or a number that do not matter.
    let mut named: Option<Disk> = None;
    if let Some(at) = words.iter().position(|&word| word == "disk") {
        named = words.get(at + 1).and_then(|number| number.parse().ok());
        words.drain(..=at + usize::from(named.is_some()));
    }
    words.retain(|word| !matches!(*word, "move" | "from" | "to" | "tower"));
    let names: Vec<char> = words.concat().chars().collect();
    if let Some(disk) = named {
        let from = names.first().and_then(|&name| tower(name));
        match from.map(|tower| (tower, game.position().top(tower))) {
            _ if names.len() != 2 => {
                return Entry::Unknown(format!("Name both towers. {HELP}"));
            }
            Some((tower, Some(top))) if top != disk => {
                return Entry::Unknown(IllegalMove::WrongDisk { disk, top, tower }.to_string());
            }
            _ => {}
        }
    }
    match (line.as_str(), &names[..]) {
        ("", _) => Entry::Blank,
        ("hint", _) => Entry::Hint,
        ("h", _) if tower('h').is_none() => Entry::Hint,
        ("undo" | "u", _) => Entry::Undo,
        ("help" | "?", _) => Entry::Help,
        ("quit" | "q" | "exit", _) => Entry::Quit,
        (_, [_] | [_, _]) => match names
            .iter()
            .map(|&name| tower(name).ok_or(name))
            .collect::<Result<Vec<_>, _>>()
        {
            Ok(towers) if towers.len() == 2 => Entry::Move(Move::new(towers[0], towers[1])),
            Ok(towers) => Entry::Tower(towers[0]),
            Err(name) => Entry::Unknown(format!(
                "There is no tower {}. Choose {}.",
                name.to_uppercase(),
                listed(rules.towers(), "or")
            )),
        },
        _ => Entry::Unknown(format!(
            "{} is not a tower or a move. {HELP}",
            quoted(&line)
        )),
    }
}
