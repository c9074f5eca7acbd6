//! `/teaching/class`: a link and a QR code that open one puzzle for a whole class.

use std::fmt::Write;

use fast_qr::{ECL, QRBuilder};
use hanoi::Puzzle;
use http::StatusCode;
use leptos::prelude::*;

use super::printout::Printout;
use super::{FOR_DISCOVERY, KitBar};
use crate::components::form::Form;
use crate::features::game::ClassSettings;
use crate::features::game::playable;
use crate::pages::head::Head;
use crate::request::{set_status, use_fields, use_request};
use crate::text::counted;
use crate::urls::Fields;
use crate::urls::links;
use crate::variants;
use crate::variants::MAX_TOWERS;

/// The blank border that a scanner needs, in squares.
const QUIET_ZONE: usize = 4;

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
            title="A Tower of Hanoi link and QR code for your class"
            description="Open the same puzzle on every device, with hints, the clock and the \
             minimum hidden if you wish. No accounts."
        />
        <KitBar />
        <h1 class="unseen">"A link for your class"</h1>
        <div class="pair class-link">
            <form class="card" action="/teaching/class#link" autocomplete="off">
                <h2>"Choose the puzzle"</h2>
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
                <button class="main">"Make the link"</button>
                <p class="help">
                    "This hides things from the game’s page. It is not a lock: the rest of \
                     the site stays open."
                </p>
            </form>
            <Printout sheets />
        </div>
    }
}

fn poster(origin: &str, puzzle: &Puzzle, settings: ClassSettings) -> AnyView {
    let path = |settings: ClassSettings| format!("/{}{}", links::query(puzzle), settings.query());
    let link = format!("{origin}{}", path(settings));
    let host = origin.split("//").last().unwrap_or_default();
    let is_local = ["localhost", "127.", "[::1]", "0.0.0.0"]
        .iter()
        .any(|name| host.starts_with(name));
    let warning = "This address works only on this computer. For other devices, open this page at \
                   an address that they can reach.";
    view! {
        <section class="card poster" id="link">
            <h2>
                {format!(
                    "Scan to play with {}{}",
                    counted(puzzle.disks(), "disk"),
                    variants::suffix(puzzle.rules()),
                )}
            </h2>
            {qr_code(&link)}
            <a class="address" href=path(settings)>{link}</a>
            {is_local.then(|| view! { <p class="notice warning">{warning}</p> })}
            <div class="controls">
                <a class="button" href=path(settings.projected(true))>"Open the projector view"</a>
            </div>
        </section>
    }
    .into_any()
}

/// None for a link too long to fit in one.
fn qr_code(link: &str) -> Option<impl IntoView + use<>> {
    let code = QRBuilder::new(link).ecl(ECL::M).build().ok()?;
    let (mut squares, side) = (String::new(), code.size + 2 * QUIET_ZONE);
    for (y, x) in (0..code.size).flat_map(|y| (0..code.size).map(move |x| (y, x))) {
        if code[y][x].value() {
            _ = write!(squares, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    Some(view! {
        <svg
            class="qr"
            role="img"
            aria-label="QR code of the link"
            viewBox=format!("0 0 {side} {side}")
        >
            <rect width=side height=side fill="#fff" />
            <path d=squares fill="#000" shape-rendering="crispEdges" />
        </svg>
    })
}
