//! What makes a component an island.

use hanoi::Puzzle;
use leptos::IntoView;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::urls::Fields;

/// The props of an island. They travel as JSON, so they must hold no `usize` past 32 bits and no
/// float that is not finite.
#[cfg_attr(
    not(feature = "hydrate"),
    expect(dead_code, reason = "the server only renders")
)]
pub trait IslandData: Serialize + DeserializeOwned + 'static {
    /// Its name in the markup.
    const NAME: &'static str;
    /// For a page that works offline, and whose props come from its query. The cache has it only as
    /// it was rendered with no query, so the browser makes the props again with this.
    const FROM_QUERY: Option<fn(&Fields) -> Self> = None;

    fn view(self) -> impl IntoView + 'static;

    /// A puzzle whose solver the view asks for at once. The browser searches it beforehand, in
    /// slices, so that hydrating does not block the page.
    fn puzzle_to_search(&self) -> Option<Puzzle> {
        None
    }
}
