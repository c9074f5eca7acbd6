//! Whole pages, rendered on the server.

mod article;
mod calculator;
mod check;
mod examples;
mod learn;
mod mathml;
mod not_found;
mod play;
mod review;
mod scores;
mod shell;
mod solver;
mod strategies;
pub mod teaching;

pub use crate::fields::Fields;
pub use crate::islands::solver::MOST_DOWNLOADED;
pub use crate::links::solve_command;
pub use calculator::calculator;
pub use check::{check, checked, refused_upload};
pub use learn::learn;
pub use not_found::not_found;
pub use play::play;
pub use review::review;
pub use scores::scores;
pub use solver::solver;
pub use strategies::strategies;

/// A rendered page.
#[derive(Clone, Debug)]
pub struct Page {
    /// The HTTP status to send it with.
    pub status: u16,
    /// The whole document.
    pub html: String,
}

/// What a page needs to know about the request.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The folder that styles and scripts are served from, with no final slash.
    pub assets: &'static str,
    /// Where the site is, as in `https://example.org`. It may be the visitor's own text.
    pub origin: String,
    /// The query, or the form that was sent.
    pub fields: Fields,
}
