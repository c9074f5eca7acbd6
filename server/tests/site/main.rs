//! The integration tests, in one binary so that they link once.

mod api;
mod classes;
#[cfg(unix)]
mod connections;
mod delivery;
mod languages;
mod layers;
mod limits;
mod pages;
mod profiles;
#[cfg(unix)]
mod program;
mod restore;
mod scores;
mod store;
mod support;
mod term;
