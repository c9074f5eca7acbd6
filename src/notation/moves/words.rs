//! The words that lists of moves are written in.

/// What a list calls a tower, as one byte: a digit, a capital, or one of [`SIDES`] or [`ROLES`].
pub(crate) type Name = u8;

/// Left, middle and right.
pub(super) const SIDES: [Name; 3] = *b"lmr";
/// Source, auxiliary and destination.
pub(super) const ROLES: [Name; 3] = *b"sad";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Tower,
    Disk,
    Disks,
    /// A tower named by its side or its role.
    Place(Name),
    Direction,
    From,
    To,
    Via,
    /// Both a verb and what goes before a move's number.
    Move,
    Moves,
    Verb,
    Step,
    Filler,
    /// The whole stack is meant.
    All,
    One,
    Title,
    Total,
    /// A jumble of tower letters, as a position or a mistyped move is.
    Letters,
    Other,
}

const MAX_WORD_BYTES: usize = 16;

pub(super) fn meaning(word: &str) -> Word {
    let mut buffer = [0; MAX_WORD_BYTES];
    let Some(lower) = buffer.get_mut(..word.len()) else {
        return jumble(word.as_bytes());
    };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    match &*lower {
        b"from" => Word::From,
        b"to" | b"on" | b"onto" | b"into" | b"rightarrow" => Word::To,
        b"move" => Word::Move,
        b"disk" | b"disc" | b"ring" | b"plate" => Word::Disk,
        b"tower" | b"peg" | b"rod" | b"pole" | b"post" | b"stack" | b"pillar" | b"column"
        | b"needle" | b"stick" | b"spindle" | b"pin" => Word::Tower,
        b"left" => Word::Place(SIDES[0]),
        b"middle" | b"mid" | b"centre" | b"center" => Word::Place(SIDES[1]),
        b"right" => Word::Place(SIDES[2]),
        b"source" | b"src" | b"start" | b"origin" => Word::Place(ROLES[0]),
        b"auxiliary" | b"auxillary" | b"aux" | b"spare" | b"helper" | b"temp" | b"tmp"
        | b"temporary" | b"buffer" | b"intermediate" => Word::Place(ROLES[1]),
        b"destination" | b"dest" | b"dst" | b"target" | b"goal" | b"end" => Word::Place(ROLES[2]),
        b"clockwise" | b"anticlockwise" | b"counterclockwise" | b"cw" | b"ccw" | b"forward"
        | b"backward" | b"east" | b"west" => Word::Direction,
        b"via" | b"using" => Word::Via,
        b"moving" | b"moved" | b"goes" | b"go" | b"take" | b"put" | b"place" | b"transfer"
        | b"shift" | b"shifted" | b"transferred" => Word::Verb,
        b"moves" => Word::Moves,
        b"step" | b"turn" => Word::Step,
        b"the" | b"top" | b"topmost" | b"upper" | b"then" | b"and" | b"now" | b"next"
        | b"first" | b"finally" | b"is" | b"was" | b"it" | b"back" | b"number" | b"no" | b"id"
        | b"size" | b"of" | b"i" | b"we" | b"ok" | b"small" | b"smallest" | b"medium"
        | b"large" | b"largest" | b"big" | b"biggest" => Word::Filler,
        b"disks" | b"discs" | b"rings" | b"plates" => Word::Disks,
        b"all" | b"entire" | b"whole" | b"everything" => Word::All,
        b"one" => Word::One,
        b"hanoi" | b"puzzle" | b"task" | b"problem" | b"example" => Word::Title,
        b"total" | b"count" | b"minimum" | b"optimal" | b"steps" | b"time" | b"seconds" => {
            Word::Total
        }
        lower => jumble(lower),
    }
}

fn jumble(word: &[u8]) -> Word {
    let is_tower = |letter: &u8| matches!(letter, b'a'..=b'd' | b'A'..=b'D');
    match word {
        [first, second] if is_tower(first) || is_tower(second) => Word::Letters,
        _ if word.iter().all(is_tower) => Word::Letters,
        _ => Word::Other,
    }
}

/// A name as its writer would know it.
pub(super) fn spelled(name: Name) -> String {
    const WORDS: [&str; 6] = [
        "left",
        "middle",
        "right",
        "source",
        "auxiliary",
        "destination",
    ];
    match SIDES.iter().chain(&ROLES).position(|&known| known == name) {
        Some(index) => WORDS[index].into(),
        None => char::from(name).into(),
    }
}
