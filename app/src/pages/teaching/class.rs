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
use crate::features::game::ClassSettings;
use crate::features::game::playable;
use crate::pages::head::{ClassStyles, Head};
use crate::request::{asset, set_status, use_fields, use_request};
use crate::text::counted;
use crate::urls::Fields;
use crate::urls::links;
use crate::variants;
use crate::variants::MAX_TOWERS;

/// The form, and the link that it describes.
#[component]
pub fn ClassPage() -> impl IntoView {
    let fields = use_fields();
    let settings = match fields.is_empty() {
        true => ClassSettings::read(&Fields::from_query(FOR_DISCOVERY)),
        false => ClassSettings::read(&fields).map(|settings| settings.projected(false).shared()),
    };
    let reading = playable(fields.puzzle());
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
            title="Run the Tower of Hanoi with your class: a code, a QR code and live results"
            description="Set tasks or homework, see every pupil’s board live, and download the \
             results. Or share one puzzle by link, or embed it. No accounts."
        />
        <ClassStyles />
        <Script src=asset("copy.js") />
        <KitBar />
        <h1 class="unseen">"Your class"</h1>
        <StartClass />
        <div class="pair class-link">
            <form class="card" action="/teaching/class#link" autocomplete="off">
                <h2>"Or just share one puzzle"</h2>
                <p>"A plain link needs no joining, and sends you no results."</p>
                <div class="field-row">
                    {form.line("disks", "Disks", "numeric", "3")}
                    {form.line("from", "Start", "text", "A")}
                    {form.line("to", "Goal", "text", "Last")}
                    {form.rules(MAX_TOWERS)}
                </div>
                <fieldset>
                    <legend>"Hide from pupils"</legend>
                    {settings.clone().unwrap_or_default().switches().map(switch).collect_view()}
                    <p class="warning">{settings.err().map(|error| error.why)}</p>
                </fieldset>
                <button>"Make the link"</button>
                <p class="help">
                    "A page that hides help has no links to the rest of the site. It is not a \
                     lock: a pupil can still type another address."
                </p>
            </form>
            <Printout sheets />
        </div>
    }
}

fn poster(origin: &str, puzzle: &Puzzle, settings: ClassSettings) -> AnyView {
    let query = |settings: ClassSettings| links::query(puzzle) + &settings.query();
    let link = format!("{origin}/{}", query(settings));
    view! {
        <section class="card poster" id="link">
            <h2>
                {format!(
                    "Scan to play with {}{}",
                    counted(puzzle.disks(), "disk"),
                    variants::suffix(puzzle.rules()),
                )}
            </h2>
            {QrCode::of(&link).map(qr_code)}
            <a class="address" href=format!("/{}", query(settings))>{link}</a>
            {warn_if_local(origin)}
            <div class="controls">
                <button type="button" class="needs-script" aria-live="polite" data-copy=".address">
                    "Copy link"
                </button>
                <a class="button" href=format!("/{}", query(settings.projected(true)))>
                    "Open the projector view"
                </a>
            </div>
            <div class="embedding">
                <p class="help">
                    "To put the board in Moodle, Google Sites or a blog, paste this as HTML:"
                </p>
                <code class="embed-code">{links::embed_code(origin, &query(settings))}</code>
                <button
                    type="button"
                    class="needs-script"
                    aria-live="polite"
                    data-copy=".embed-code"
                >
                    "Copy embed code"
                </button>
            </div>
        </section>
    }
    .into_any()
}
