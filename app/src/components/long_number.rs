//! Long numbers that wrap between their groups of digits.

use leptos::prelude::*;

/// `text`, with a place to break the line after each comma.
pub fn breakable(text: &str) -> impl IntoView + use<> {
    let piece = |piece: &str| view! { {piece.to_owned()} <wbr /> };
    text.split_inclusive(',').map(piece).collect_view()
}
