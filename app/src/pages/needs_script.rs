//! What a page that is played on says to a browser with no JavaScript.

use leptos::prelude::*;

#[component]
pub fn NeedsScript() -> impl IntoView {
    view! {
        <noscript>
            <p class="notice">
                "Playing needs JavaScript, which is switched off. You can still "
                <a href="/learn">"read how the puzzle works"</a> "."
            </p>
        </noscript>
    }
}
