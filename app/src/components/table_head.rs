//! The row of headings above a table.

use leptos::prelude::*;

pub fn table_head<const COLUMNS: usize>(names: [&'static str; COLUMNS]) -> impl IntoView {
    view! { <thead><tr>{names.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead> }
}
