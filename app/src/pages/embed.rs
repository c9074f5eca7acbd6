//! `/embed`: the board alone, for another site to frame.

use http::StatusCode;
use leptos::{either::Either, prelude::*};

use super::head::{ClassStyles, Head};
use super::needs_script::NeedsScript;
use crate::features::game::GameLink;
use crate::islands::Island;
use crate::islands::list::EmbedIsland;
use crate::request::{set_status, use_fields};
use crate::text::{sentences, t};

#[component]
pub fn EmbedPage() -> impl IntoView {
    let GameLink {
        reading,
        settings,
        error,
        ..
    } = GameLink::read(&use_fields());
    let content = match error {
        None => Either::Left(
            view! { <Island props=EmbedIsland { puzzle: reading.puzzle, settings } /> },
        ),
        Some(error) => {
            set_status(StatusCode::BAD_REQUEST);
            let why = sentences([t!(play_embed_fault, field = error.field), error.why]);
            Either::Right(view! { <p class="notice warning" role="alert">{why}</p> })
        }
    };
    view! {
        <Head title=t!(site_name) description=t!(play_embed_description) />
        <ClassStyles />
        <h1 class="unseen">{t!(site_name)}</h1>
        <NeedsScript />
        {content}
    }
}
