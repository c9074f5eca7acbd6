//! The same page in the other languages.

use leptos::prelude::*;
use leptos_meta::Link;

use super::check::CheckForm;
use crate::request::{asset, use_fields, use_request};
use crate::text::{Language, t};

/// Of a posted form, a longer field would make too long an address.
const MAX_POSTED_BYTES: usize = 2000;

/// Tells search engines where the page at `path` is in each language.
#[component]
pub fn Alternates(path: String) -> impl IntoView {
    let origin = use_request().origin;
    let languages = Language::listed().map(|language| (language.tag(), language));
    let link = |(hreflang, language): (&'static str, Language)| {
        let href = format!("{origin}{}", language.address(&path));
        view! { <Link rel="alternate" hreflang href /> }
    };
    (languages.chain([("x-default", Language::english())]))
        .map(link)
        .collect_view()
}

/// A link to the page at `path` in each language. `public/language.js` keeps them up to date as the
/// address changes, and makes the offer from their words.
#[component]
pub fn Switcher(path: String) -> impl IntoView {
    let query = query();
    let current = Language::current();
    let link = |language: Language| {
        let is_other = language != current;
        let (name, accept, decline) = language.scope(|| {
            (
                t!(language_name),
                t!(language_offer),
                t!(language_offer_decline),
            )
        });
        view! {
            <a
                href=language.address(&path) + &query
                hreflang=language.tag()
                lang=language.tag()
                aria-current=(!is_other).then_some("true")
                data-accept=is_other.then_some(accept)
                data-decline=is_other.then_some(decline)
            >
                {name}
            </a>
        }
    };
    view! {
        <nav class="languages" aria-label=t!(footer_languages) translate="no">
            {Language::listed().map(link).collect_view()}
        </nav>
        <script src=asset("language.js") type="module"></script>
    }
}

/// The page's query, or what was posted to the checker.
fn query() -> String {
    let (fields, limit) = match use_context::<CheckForm>() {
        Some(form) => (form.fields, MAX_POSTED_BYTES),
        None => (use_fields().into(), usize::MAX),
    };
    let names = (fields.names()).filter(|name| (1..=limit).contains(&fields.get(name).len()));
    match names.collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        names => fields.query(names),
    }
}
