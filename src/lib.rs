//! The rules and mathematics of the Tower of Hanoi, with no I/O.
//!
//! A [`Puzzle`] is a set of [`Rules`] and two [`Position`]s. A [`Game`] is a puzzle and the moves
//! made so far. A [`Solver`] knows the shortest way to the goal from anywhere, a [`Count`] gives
//! its length for any number of disks, and [`check`] judges a list of moves written as text.
//! A [`Review`] shows where a game lost its moves.
//!
//! ```
//! use hanoi::{Game, Puzzle, Solver};
//!
//! let puzzle = Puzzle::standard(3)?;
//! let mut game = Game::new(puzzle);
//! for step in Solver::new(&puzzle)?.solve(puzzle.start()).steps() {
//!     game.play(step.action)?;
//! }
//! assert!(game.is_solved());
//! assert_eq!(game.moves().len(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod amount;
mod check;
mod count;
mod game;
mod illegal;
mod map;
mod notation;
mod position;
mod puzzle;
mod review;
mod rules;
mod score;
mod solver;
#[doc(hidden)]
pub mod words;

pub use amount::Amount;
pub use check::{CheckError, Fault, Outcome, Verdict, check};
pub use count::{Count, MAX_COUNTED_DISKS};
pub use game::{Game, MAX_MOVES};
pub use illegal::IllegalMove;
pub use map::Map;
pub use notation::{
    Format, Listing, NumberError, ParameterError, Parameters, ReadError, Reading, UnpackError,
    decode, line_of, pack_moves, unpack_moves, whole_number,
};
pub use position::{Disk, MAX_DISKS, Position, Tower};
pub use puzzle::{Puzzle, PuzzleError};
pub use review::{Judgement, Pattern, Review, ReviewError};
pub use rules::{Move, Rules};
pub use score::Score;
pub use solver::{Moves, Purpose, Search, Solution, SolveError, Solver, Step, Subgoal};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Readme;
