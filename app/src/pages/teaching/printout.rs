//! What a form makes for the printer. `public/print.js` keeps it in step with the form.

use leptos::prelude::*;

/// The sheets, or none if the form has a fault. There is always something to read, so that a blank
/// page is never printed.
#[component]
pub fn Printout(sheets: Option<AnyView>) -> impl IntoView {
    let fault = sheets.is_none().then(|| {
        view! { <p class="notice">"There is nothing to print until you fix your choices."</p> }
    });
    view! {
        <div class="printout">
            <p class="notice stale">
                "Your changes haven’t loaded yet. Check your connection, then press Print."
            </p>
            {fault}
            {sheets}
        </div>
    }
}
