//! Whole pages, rendered on the server.

mod learn;
mod not_found;
mod play;
mod shell;

use std::collections::HashMap;

use hanoi::Parameters;

pub use learn::learn;
pub use not_found::not_found;
pub use play::play;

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
    /// The decoded query string.
    pub query: HashMap<String, String>,
}

impl Request {
    fn field(&self, name: &str) -> &str {
        self.query.get(name).map_or("", String::as_str)
    }

    fn puzzle(&self) -> Parameters<'_> {
        Parameters {
            disks: self.field("disks"),
            from: self.field("from"),
            to: self.field("to"),
            towers: self.field("towers"),
            rules: self.field("rules"),
        }
    }
}
