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
//! | [`recursion`] | The recursive solution with its usual mistakes, and which of them prints a list |
//! | [`review`] | Where a game lost its moves |
//! | [`map`] | Every position, drawn as a triangle |
//!
//! The items that most programs start from can also be imported from the root of the crate.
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
pub mod recursion;
pub mod review;
pub mod solver;
#[doc(hidden)]
pub mod words;

pub use checker::{Outcome, Verdict, check};
pub use game::Game;
pub use notation::Parameters;
pub use puzzle::{Move, Position, Puzzle, Rules};
pub use review::Review;
pub use solver::{Solution, Solver, SolverCache};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Readme;
