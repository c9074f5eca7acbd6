//! The rules and mathematics of the Tower of Hanoi, with no I/O.
//!
//! | Module | What it is for |
//! |---|---|
//! | [`puzzle`] | Towers, positions, moves and rules. A [`Puzzle`] is rules, a start and a goal |
//! | [`game`] | A puzzle and the moves made so far |
//! | [`solver`] | The shortest way to the goal from anywhere |
//! | [`count`] | The length of a solution, for any number of disks |
//! | [`notation`] | Puzzles, moves and numbers as text |
//! | [`checker`] | A verdict on a list of moves that someone wrote |
//! | [`review`] | Where a game lost its moves |
//! | [`map`] | Every position, drawn as a triangle |
//!
//! The main items can also be imported from the root of the crate.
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

pub mod checker;
pub mod count;
pub mod game;
pub mod map;
pub mod notation;
pub mod puzzle;
pub mod review;
pub mod solver;
#[doc(hidden)]
pub mod words;

pub use checker::{CheckError, Fault, Outcome, Verdict, check};
pub use count::{Amount, Count, Formula, MAX_COUNTED_DISKS};
pub use game::{Game, Score};
pub use map::Map;
pub use notation::{
    Format, Listing, NumberError, ParameterError, Parameters, ReadError, Reading, TowerNames,
    UnpackError, decode, line_of, pack_moves, unpack_moves, whole_number,
};
pub use puzzle::{
    Disk, IllegalMove, MAX_DISKS, MAX_MOVES, Move, Position, Puzzle, PuzzleError, Rules, Tower,
};
pub use review::{Judgement, Pattern, Review, ReviewError};
pub use solver::{
    Milestone, Moves, Purpose, Search, Solution, SolveError, Solver, SolverCache, Step, Subgoal,
};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Readme;
