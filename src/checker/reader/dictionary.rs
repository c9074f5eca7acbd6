//! What a word means: in English, or else in one of the other [`languages`].

use super::languages;
use super::words::{ROLES, SIDES, Size, Word};

const MAX_WORD_BYTES: usize = 16;

pub(super) fn meaning(word: &str) -> Word {
    let mut buffer = [0; MAX_WORD_BYTES];
    let lower = match buffer.get_mut(..word.len()) {
        _ if !word.is_ascii() => {
            return languages::meaning(&word.to_lowercase()).unwrap_or(Word::Other);
        }
        None => return jumble(word.as_bytes()),
        Some(lower) => lower,
    };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    let lower = str::from_utf8(lower).unwrap_or_default();
    (english(lower).or_else(|| languages::meaning(lower)))
        .unwrap_or_else(|| jumble(lower.as_bytes()))
}

fn english(word: &str) -> Option<Word> {
    const COUNTS: [&str; 10] = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    const ORDINALS: [&str; 6] = ["second", "third", "fourth", "fifth", "sixth", "seventh"];
    let place = |words: &[&str]| {
        words
            .iter()
            .position(|&known| known == word)
            .map(|index| index as u8)
    };
    Some(match word {
        "from" | "off" => Word::From,
        "to" | "on" | "onto" | "into" | "rightarrow" => Word::To,
        "move" => Word::Move,
        "disk" | "disc" | "ring" | "plate" => Word::Disk,
        "tower" | "peg" | "rod" | "pole" | "post" | "stack" | "pillar" | "column" | "needle"
        | "stick" | "spindle" | "pin" => Word::Tower,
        "left" => Word::Place(SIDES[0]),
        "middle" | "mid" | "centre" | "center" => Word::Place(SIDES[1]),
        "right" => Word::Place(SIDES[2]),
        "source" | "src" | "start" | "origin" => Word::Place(ROLES[0]),
        "auxiliary" | "auxillary" | "aux" | "spare" | "helper" | "temp" | "tmp" | "temporary"
        | "buffer" | "intermediate" => Word::Place(ROLES[1]),
        "destination" | "dest" | "dst" | "target" | "goal" | "end" => Word::Place(ROLES[2]),
        "clockwise" | "anticlockwise" | "counterclockwise" | "cw" | "ccw" | "forward"
        | "backward" | "east" | "west" => Word::Direction,
        "between" => Word::Between,
        "via" | "using" => Word::Via,
        "moving" | "moved" | "goes" | "go" | "take" | "put" | "place" | "transfer" | "shift"
        | "shifted" | "transferred" => Word::Verb,
        "moves" => Word::Moves,
        "step" | "turn" => Word::Step,
        "the" | "top" | "topmost" | "upper" | "then" | "and" | "now" | "next" | "first"
        | "finally" | "is" | "was" | "it" | "back" | "number" | "no" | "id" | "size" | "of"
        | "i" | "we" | "ok" | "smaller" | "larger" | "bigger" => Word::Filler,
        "smallest" => Word::Size(Size::Smallest(1)),
        "largest" | "biggest" => Word::Size(Size::Largest(1)),
        "small" | "little" => Word::Size(Size::Small),
        "medium" => Word::Size(Size::Medium),
        "large" | "big" => Word::Size(Size::Large),
        "disks" | "discs" | "rings" | "plates" | "blocks" => Word::Disks,
        "all" | "entire" | "whole" | "everything" => Word::All,
        "hanoi" | "puzzle" | "task" | "problem" | "example" => Word::Title,
        "total" | "count" | "minimum" | "optimal" | "steps" | "time" | "seconds" => Word::Total,
        _ => {
            let count = place(&COUNTS).map(|index| Word::Count(index + 1));
            return count.or(place(&ORDINALS).map(|index| Word::Ordinal(index + 2)));
        }
    })
}

fn jumble(word: &[u8]) -> Word {
    let is_tower = |letter: &u8| matches!(letter, b'a'..=b'd' | b'A'..=b'D');
    match word {
        [first, second] if is_tower(first) || is_tower(second) => Word::Letters,
        _ if word.iter().all(is_tower) => Word::Letters,
        _ => Word::Other,
    }
}
