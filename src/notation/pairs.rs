//! Moves as pairs of letters, for programs to exchange.

use super::parse::read_move;
use crate::puzzle::Move;

/// A word in a list of pairs was not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Move {number} is not a pair of tower letters, like AC.")]
pub struct PairsError {
    number: usize,
}

impl PairsError {
    /// The word's place in the list, from 1.
    pub fn number(&self) -> usize {
        self.number
    }
}

/// Writes each move as two letters, with a space between moves.
///
/// ```
/// # use hanoi::notation::{parse_pairs, write_pairs};
/// let moves = parse_pairs("AC\nAB\n")?;
/// assert_eq!(write_pairs(&moves), "AC AB");
/// # Ok::<(), hanoi::notation::PairsError>(())
/// ```
pub fn write_pairs(moves: &[Move]) -> String {
    let pair = |action: &Move| [' ', action.from.letter(), action.to.letter()];
    moves.iter().flat_map(pair).skip(1).collect()
}

/// Reads what [`write_pairs`] and [`Format::Pairs`](super::Format::Pairs) write. It guesses
/// nothing, unlike the [checker](crate::checker), and leaves legality to a replay.
pub fn parse_pairs(text: &str) -> Result<Vec<Move>, PairsError> {
    (text.split_ascii_whitespace().zip(1..))
        .map(|(pair, number)| read_move(pair).ok_or(PairsError { number }))
        .collect()
}
