//! What follows the `#` of a private link.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrivateLink {
    pub key: String,
    /// It decrypts the names, and is never sent.
    pub secret: Option<String>,
}

impl PrivateLink {
    /// A link at the end of a sentence often takes the full stop with it.
    pub fn read(fragment: &str) -> Option<Self> {
        let parts = fragment.split('/').next()?.split('.');
        let parts = parts.map(|part| {
            part.chars()
                .filter(char::is_ascii_alphanumeric)
                .collect::<String>()
        });
        let mut parts = parts.filter(|part| !part.is_empty());
        // The skip link leads to `#content`.
        let key = parts.next().filter(|key| key != "content")?;
        let secret = parts.next();
        Some(Self { key, secret })
    }
}

impl fmt::Display for PrivateLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.key)?;
        self.secret
            .iter()
            .try_for_each(|secret| write!(f, ".{secret}"))
    }
}
