//! A list's own name for a tower.

use super::words::{self, Code};

#[derive(Clone, Debug)]
pub(crate) struct Name {
    /// If it is a letter, a digit, a side or a role.
    pub code: Option<Code>,
    pub text: String,
    /// Equal for two spellings of one name.
    pub(super) stem: String,
}

impl Name {
    pub fn of(code: Code) -> Self {
        Self {
            code: Some(code),
            text: words::spelled(code),
            stem: String::new(),
        }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        (self.code, &self.stem) == (other.code, &other.stem)
    }
}
