//! The settings of a site.

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

/// What the host chooses.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The folder that holds the database.
    pub data: PathBuf,
    /// Where visitors reach the site, as in `https://example.org`, with no final slash.
    pub public_url: Option<String>,
    /// Whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// The longest that a request may go without progress, or a wait for one may take.
    pub timeout: Duration,
}
