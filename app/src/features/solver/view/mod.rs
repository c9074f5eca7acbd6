//! The solver's components.

mod choices;
mod export;
mod large;
mod listing;
mod next_move;
mod options;
mod position_editor;
mod solver;
mod state;

pub use solver::SolverTool;
