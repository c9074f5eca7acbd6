//! A recursive function that a learner builds from menus. Nothing that a visitor types is run.

pub mod choices;
mod mistake;
mod narration;
mod run;
mod source;
#[cfg(test)]
mod tests;
pub mod view;

pub use source::Language;
