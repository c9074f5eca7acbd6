//! The solver's components.

mod answer;
mod export;
mod large;
mod position_editor;
mod setup_form;
mod solver;
mod state;

pub use solver::SolverTool;
