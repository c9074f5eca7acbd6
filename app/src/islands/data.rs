//! What makes a component an island.

use hanoi::Puzzle;
use leptos::IntoView;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The props of an island. They travel as JSON, so they must hold no `usize` past 32 bits and no
/// float that is not finite.
#[cfg_attr(
    not(feature = "hydrate"),
    expect(dead_code, reason = "the server only renders")
)]
pub trait IslandData: Serialize + DeserializeOwned + 'static {
    /// Its name in the markup.
    const NAME: &'static str;
    const BUNDLE: &'static str;
    /// Whether its props come from the query of a page that works offline. If so, `offline.rs`
    /// must list it.
    const READS_QUERY: bool = false;
    /// A puzzle whose solver the view asks for at once. The browser searches it beforehand, in
    /// slices, so that hydrating does not block the page.
    const SEARCHES: fn(&Self) -> Option<Puzzle> = |_| None;

    fn view(self) -> impl IntoView + 'static;
}
