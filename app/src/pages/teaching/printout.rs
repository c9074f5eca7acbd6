//! What a form makes for the printer. `public/print.js` keeps it in step with the form.

use leptos::prelude::*;

use crate::text::t;

/// The sheets, or none if the form has a fault. There is always something to read, so that a blank
/// page is never printed.
#[component]
pub fn Printout(sheets: Option<AnyView>) -> impl IntoView {
    let fault = sheets.is_none().then(|| {
        view! { <p class="notice">{t!(lesson_kit_nothing_to_print)}</p> }
    });
    view! {
        <div class="printout">
            <p class="notice stale">{t!(lesson_kit_stale)}</p>
            {fault}
            {sheets}
        </div>
    }
}
