//! Moves at one character each, for saves.

use crate::puzzle::{Move, Tower};

/// The URL-safe base64 digits. The one at `8 × from + to` stands for a move.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Packed moves held a character that stands for no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Character {place} of the packed moves is not a move.")]
pub struct UnpackError {
    place: usize,
}

impl UnpackError {
    /// Which character it was, counting from 1.
    pub fn place(&self) -> usize {
        self.place
    }
}

/// Writes each move as one URL-safe character.
///
/// ```
/// # use hanoi::{Move, notation::{pack_moves, unpack_moves}, puzzle::Tower};
/// let moves = [Move::new(Tower::A, Tower::C), Move::new(Tower::C, Tower::B)];
/// assert_eq!(pack_moves(&moves), "CR");
/// assert_eq!(unpack_moves("CR")?, moves);
/// # Ok::<(), hanoi::notation::UnpackError>(())
/// ```
pub fn pack_moves(moves: &[Move]) -> String {
    let digit = |action: &Move| DIGITS[usize::from(8 * action.from.index() + action.to.index())];
    moves.iter().map(digit).map(char::from).collect()
}

/// Reads what [`pack_moves`] wrote. Whether the moves are legal is for a replay to say.
pub fn unpack_moves(packed: &str) -> Result<Vec<Move>, UnpackError> {
    let unpack = |byte: u8| {
        let value = DIGITS.iter().position(|&digit| digit == byte)? as u8;
        let (from, to) = (Tower::from_index(value / 8)?, Tower::from_index(value % 8)?);
        Some(Move { from, to })
    };
    (packed.bytes().zip(1..))
        .map(|(byte, place)| unpack(byte).ok_or(UnpackError { place }))
        .collect()
}
