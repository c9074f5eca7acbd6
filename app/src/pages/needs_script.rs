//! What a page that is played on says to a browser with no JavaScript.

use leptos::prelude::*;

use super::layout::has_ways_out;
use crate::text::{href, html};

#[component]
pub fn NeedsScript() -> impl IntoView {
    let notice = match has_ways_out() {
        true => html!(play_needs_script_but_read, guide = href("/learn")),
        false => html!(play_needs_script),
    };
    view! { <noscript><p class="notice" inner_html=notice /></noscript> }
}
