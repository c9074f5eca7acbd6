//! The integration tests, in one binary so that they link once.

mod cache;
mod check;
mod count;
mod diagnosis;
mod exercise;
mod fairness;
mod game;
mod parameters;
mod parse;
mod review;
mod solver;
mod soundness;
mod support;
#[cfg(feature = "cli")]
mod terminal;
mod variants;
mod wordings;
