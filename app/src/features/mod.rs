//! A folder for each feature: plain Rust at its top, and components in `view`.

pub mod calculator;
pub mod course;
pub mod figures;
pub mod game;
pub mod program;
pub mod pupil;
pub mod review;
pub mod scores;
pub mod solver;
pub mod teacher;
