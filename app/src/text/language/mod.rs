//! The languages, and which one is being written.

#[cfg(target_arch = "wasm32")]
mod downloaded;
#[cfg(not(target_arch = "wasm32"))]
mod embedded;

use super::encoding::NEXT_MESSAGE;

/// English has no prefix in its addresses.
const ENGLISH: &str = "en";

/// A folder of `app/locales`, compiled.
#[derive(Clone, Copy)]
pub struct Language {
    code: &'static str,
    patterns: &'static [&'static str],
}

impl Language {
    fn read(catalogue: &'static str) -> Self {
        let parts = &*Vec::from_iter(catalogue.split(NEXT_MESSAGE)).leak();
        Self {
            code: parts[0],
            patterns: &parts[1..],
        }
    }

    /// The name of its folder: `pt`.
    pub fn code(self) -> &'static str {
        self.code
    }

    /// The address of the page at `path` in this language.
    pub fn address(self, path: &str) -> String {
        match self.code {
            ENGLISH => path.into(),
            code => format!("/{code}{path}"),
        }
    }

    /// The reverse of [`address`](Self::address), if `address` is in this language.
    pub fn path(self, address: &str) -> Option<&str> {
        let path = address.strip_prefix(&self.address(""))?;
        (path.is_empty() || path.starts_with('/')).then_some(path)
    }

    pub(super) fn pattern(self, number: usize) -> &'static str {
        self.patterns[number]
    }
}

/// The address of the page at `path`, in the current language. Every link to a page needs this.
pub fn href(path: &str) -> String {
    Language::current().address(path)
}
