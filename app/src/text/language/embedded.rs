//! The server has every language. Each render says which is current on its thread.

use std::cell::Cell;
use std::fmt;
use std::sync::LazyLock;

use super::Language;

const CATALOGUES: &[&str] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
/// The code that `catalogue` gives the pseudo-language.
const PSEUDO: &str = "qps";

static ALL: LazyLock<Vec<Language>> =
    LazyLock::new(|| CATALOGUES.iter().copied().map(Language::read).collect());

thread_local! {
    static CURRENT: Cell<Language> = Cell::new(Language::english());
}

impl Language {
    pub fn english() -> Self {
        ALL[0]
    }

    /// Every language that has addresses, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().copied()
    }

    /// Those that visitors are offered.
    pub fn listed() -> impl Iterator<Item = Self> {
        Self::all().filter(|language| language.code != PSEUDO)
    }

    pub fn named(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code == code)
    }

    /// The language of `address`, and the rest of it.
    pub fn split(address: &str) -> (Self, &str) {
        let mut others = Self::all().skip(1);
        let found = others.find_map(|language| Some((language, language.path(address)?)));
        found.unwrap_or((Self::english(), address))
    }

    /// English, except inside [`scope`](Self::scope).
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Runs `work` with this as the current language.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        // A thread is used again after a panic, so a guard puts its language back.
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _outer = Restore(CURRENT.replace(self));
        work()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code)
    }
}
