//! `FromStr` for the parts of a puzzle.

use std::str::FromStr;

use super::position::{self, PositionError, Written};
use crate::puzzle::{Move, Position, Rules, Tower};
use crate::words::{listed, quoted};

/// Why text is not a [`Tower`], a [`Position`], a [`Move`] or [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("{} is not a tower. Write one letter, from A to H.", quoted(.0))]
    Tower(String),
    #[error("{} is not a move. Write it like AC, or like A → C.", quoted(.0))]
    Move(String),
    #[error(
        "There are no rules called {}. Use {}, or classic-4 to classic-8 for more towers.",
        quoted(.0),
        listed(Rules::NAMES, "or")
    )]
    Rules(String),
    #[error(transparent)]
    Position(PositionError),
}

/// Reads one letter, in either case.
impl FromStr for Tower {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tower = text.trim().parse().ok().and_then(Self::from_letter);
        tower.ok_or_else(|| ParseError(Cause::Tower(text.into())))
    }
}

/// Reads two letters, with or without an arrow between them.
///
/// ```
/// # use hanoi::{Move, puzzle::Tower};
/// assert_eq!("AC".parse(), Ok(Move::new(Tower::A, Tower::C)));
/// assert_eq!("b → a".parse(), Ok(Move::new(Tower::B, Tower::A)));
/// ```
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_move(text).ok_or_else(|| ParseError(Cause::Move(text.into())))
    }
}

pub(super) fn read_move(text: &str) -> Option<Move> {
    let mut characters = text.trim().chars();
    let from = Tower::from_letter(characters.next()?)?;
    let to = Tower::from_letter(characters.next_back()?)?;
    matches!(characters.as_str().trim(), "" | "→" | "->").then_some(Move { from, to })
}

/// Reads a letter for each disk, smallest first, or each tower's disks. A lone letter is one disk,
/// and blank text is none.
///
/// ```
/// # use hanoi::Position;
/// let position: Position = "A: 3 2 | C: 1".parse()?;
/// assert_eq!(position, "CAA".parse()?);
/// # Ok::<(), hanoi::notation::ParseError>(())
/// ```
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || match text.trim() {
            "" => Ok(Self::new([])?),
            text => match position::read(text)? {
                Written::Whole(tower) => Ok(Self::new([tower])?),
                Written::Exact { position, .. } => Ok(position),
            },
        };
        read().map_err(|error: PositionError| ParseError(Cause::Position(error)))
    }
}

/// Reads a [name](Rules::name). A hyphen and the number of towers may follow, as in a
/// [key](crate::Puzzle::key).
///
/// ```
/// # use hanoi::Rules;
/// assert_eq!("Cyclic".parse(), Ok(Rules::CYCLIC));
/// assert_eq!("classic-4".parse().ok(), Rules::with_towers(4));
/// ```
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (name, towers) = text.split_once('-').unwrap_or((text, "3"));
        let towers = towers.trim().parse().ok();
        (towers.and_then(|towers| Self::named(towers, name.trim())))
            .ok_or_else(|| ParseError(Cause::Rules(text.into())))
    }
}
