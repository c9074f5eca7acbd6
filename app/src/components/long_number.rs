//! Long numbers that wrap between their groups of digits.

use leptos::prelude::*;

use crate::text::t;

/// `text`, with a place to break the line after each group of digits.
pub fn breakable(text: &str) -> impl IntoView + use<> {
    let piece = |piece: &str| view! { {piece.to_owned()} <wbr /> };
    text.split_inclusive(t!(number_group_mark))
        .map(piece)
        .collect_view()
}
