//! The rules and mathematics of the Tower of Hanoi, with no I/O.
//!
//! A [`Puzzle`] is a set of [`Rules`] and two [`Position`]s. A [`Game`] is a puzzle and the moves
//! made so far. A [`Solver`] knows the shortest way to the goal from anywhere.
//!
//! ```
//! use hanoi::{Game, Puzzle, Solver};
//!
//! let puzzle = Puzzle::standard(3)?;
//! let mut game = Game::new(puzzle);
//! for step in Solver::new(&puzzle).solve(puzzle.start()).steps() {
//!     game.play(step.action)?;
//! }
//! assert!(game.is_solved());
//! assert_eq!(game.moves().len(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod game;
mod notation;
mod position;
mod puzzle;
mod rules;
mod score;
mod solver;

pub use game::{Game, MAX_MOVES};
pub use notation::{ParameterError, Parameters, Reading, UnpackError, pack_moves, unpack_moves};
pub use position::{Disk, MAX_DISKS, Position, Tower};
pub use puzzle::{Puzzle, PuzzleError};
pub use rules::{IllegalMove, Move, Rules};
pub use score::Score;
pub use solver::{Purpose, Solution, Solver, Step};
