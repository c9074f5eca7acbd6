//! `/teaching/class`: a class to start, or a plain link and QR code that open one puzzle.

use hanoi::Puzzle;
use http::StatusCode;
use leptos::prelude::*;
use leptos_meta::Script;

use super::class_form::StartClass;
use super::printout::Printout;
use super::{FOR_DISCOVERY, KitBar};
use crate::components::form::Form;
use crate::components::qr::{QrCode, qr_code, warn_if_local};
use crate::features::game::LinkSettings;
use crate::features::game::playable;
use crate::pages::head::{ClassStyles, Head};
use crate::request::{asset, set_status, use_fields, use_request};
use crate::text::{href, t};
use crate::urls::Fields;
use crate::urls::links;
use crate::variants;
use crate::variants::MAX_TOWERS;

/// The form, and the link that it describes.
#[component]
pub fn ClassPage() -> impl IntoView {
    let fields = use_fields();
    let settings = match fields.is_empty() {
        true => LinkSettings::read(&Fields::from_query(FOR_DISCOVERY)),
        false => LinkSettings::read(&fields).map(|settings| settings.projected(false).shared()),
    };
    let reading = playable(&fields);
    let error = reading.clone().err();
    let chosen = reading.ok().zip(settings.clone().ok());
    if chosen.is_none() {
        set_status(StatusCode::BAD_REQUEST);
    }
    let sheets =
        chosen.map(|(reading, settings)| poster(&use_request().origin, &reading.puzzle, settings));
    let form = Form::server_only(fields.clone(), error);
    let switch = |(name, label, is_hidden): (&'static str, &'static str, bool)| {
        view! {
            <label>
                <input type="checkbox" name=name value="off" checked=is_hidden /> {label}
            </label>
        }
    };
    view! {
        <Head
            title=t!(classes_setup_title)
            description=t!(classes_setup_description)
        />
        <ClassStyles />
        <Script src=asset("copy.js") />
        <KitBar />
        <h1 class="unseen">{t!(classes_your_class)}</h1>
        <StartClass />
        <details class="one-puzzle" open=!fields.is_empty()>
        <summary>{t!(classes_share_heading)}</summary>
            <div class="pair class-link">
                <form class="card" action=href("/teaching/class#link") autocomplete="off">
                    <p>{t!(classes_share_about)}</p>
                    <div class="field-row">
                        {form.line("disks", t!(classes_share_disks), "numeric", "3")}
                        {form.line("from", t!(classes_share_start), "text", "A")}
                        {form.line("to", t!(classes_share_goal), "text", t!(classes_share_last_tower))}
                        {form.rules(MAX_TOWERS)}
                    </div>
                    <fieldset>
                        <legend>{t!(classes_share_hide)}</legend>
                        {settings.clone().unwrap_or_default().switches().map(switch)}
                        <p class="warning">{settings.err().map(|error| error.why)}</p>
                    </fieldset>
                    <button>{t!(classes_share_make_link)}</button>
                    <p class="help">{t!(classes_share_no_lock)}</p>
                </form>
                <Printout sheets />
            </div>
        </details>
    }
}

fn poster(origin: &str, puzzle: &Puzzle, settings: LinkSettings) -> AnyView {
    let query = |settings: LinkSettings| links::query(puzzle) + &settings.query();
    let address = |settings| href(&format!("/{}", query(settings)));
    let link = format!("{origin}{}", address(settings));
    let name = variants::qualified(t!(count_disks, disks = puzzle.disks()), puzzle.rules());
    view! {
        <section class="card poster" id="link">
            <h2>{t!(classes_share_scan, puzzle = name)}</h2>
            {QrCode::of(&link).map(qr_code)}
            <a class="address" translate="no" href=address(settings)>{link}</a>
            {warn_if_local(origin)}
            <div class="controls">
                {copy_button(t!(classes_copy_link), ".address")}
                <a class="button" href=address(settings.projected(true))>
                    {t!(classes_open_projector)}
                </a>
            </div>
            <div class="embedding">
                <p class="help">{t!(classes_share_embed_help)}</p>
                <code class="embed-code">{links::embed_code(origin, &query(settings))}</code>
                {copy_button(t!(classes_copy_embed_code), ".embed-code")}
            </div>
        </section>
    }
    .into_any()
}

/// A button that copies the text of the element that `selector` finds, by `copy.js`.
fn copy_button(name: &'static str, selector: &'static str) -> impl IntoView {
    view! {
        <button
            type="button"
            class="needs-script"
            aria-live="polite"
            data-copy=selector
            data-copied=t!(classes_copied)
            data-failed=t!(classes_copy_failed)
        >
            {name}
        </button>
    }
}
