//! What a page that is played on says to a browser with no JavaScript.

use leptos::prelude::*;

use super::layout::has_ways_out;

#[component]
pub fn NeedsScript() -> impl IntoView {
    let instead = has_ways_out().then(|| {
        view! { " You can still " <a href="/learn">"read how the puzzle works"</a> "." }
    });
    view! {
        <noscript>
            <p class="notice">"Playing needs JavaScript, which is switched off." {instead}</p>
        </noscript>
    }
}
