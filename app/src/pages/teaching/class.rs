//! `/teaching/class`: a link and a QR code that open one puzzle for a whole class.

use std::fmt::Write;

use fast_qr::{ECL, QRBuilder};
use hanoi::Puzzle;
use leptos::prelude::*;

use super::{FOR_DISCOVERY, kit_bar};
use crate::fields::Fields;
use crate::pages::shell::{Bundle, Shell};
use crate::pages::{Page, Request};
use crate::play::{MOST_TOWERS, playable};
use crate::room::Room;
use crate::widgets::Form;
use crate::words::counted;
use crate::{kinds, links};

const SHELL: Shell = Shell {
    path: "/teaching/class",
    title: "A Tower of Hanoi link and QR code for your class",
    description: "Open the same puzzle on every device, with hints, the clock and the minimum \
                  hidden if you wish. No accounts.",
    bundle: Some(Bundle::Print),
};

/// The blank border that a scanner needs, in squares.
const QUIET_ZONE: usize = 4;

/// The form, and the link that it describes.
pub fn class(request: &Request) -> Page {
    let room = match request.fields.names().next() {
        None => Room::read(&Fields::from_query(FOR_DISCOVERY)),
        Some(_) => Room::read(&request.fields).map(|room| room.projected(false)),
    };
    let reading = playable(request.fields.puzzle());
    let fault = reading.clone().err();
    let chosen = reading.ok().zip(room.clone().ok());
    SHELL.render(request, if chosen.is_some() { 200 } else { 400 }, || {
        let form = Form::still(request.fields.clone(), fault);
        let switch = |(name, label, is_hidden): (&'static str, &'static str, bool)| {
            view! {
                <label>
                    <input type="checkbox" name=name value="off" checked=is_hidden /> {label}
                </label>
            }
        };
        view! {
            {kit_bar("/teaching/class")}
            <h1 class="unseen">"A link for your class"</h1>
            <div class="pair class-link">
                <form class="card" action="/teaching/class#link">
                    <h2>"Choose the puzzle"</h2>
                    <div class="field-row">
                        {form.line("disks", "Disks", "numeric", "3")}
                        {form.line("from", "Start", "text", "A")}
                        {form.line("to", "Goal", "text", "Last")}
                        {form.rules(MOST_TOWERS)}
                    </div>
                    <fieldset>
                        <legend>"Hide from pupils"</legend>
                        {room.clone().unwrap_or_default().switches().map(switch).collect_view()}
                        {room.err().map(|fault| view! { <p class="warning">{fault.why}</p> })}
                    </fieldset>
                    <button class="main">"Make the link"</button>
                    <p class="help">
                        "This hides things from the game’s page. It is not a lock: the rest of \
                         the site stays open."
                    </p>
                </form>
                {chosen.map(|(reading, room)| poster(&request.origin, &reading.puzzle, room))}
            </div>
        }
    })
}

fn poster(origin: &str, puzzle: &Puzzle, room: Room) -> AnyView {
    let path = |room: Room| format!("/{}{}", links::query(puzzle), room.query());
    let link = format!("{origin}{}", path(room));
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
                    kinds::suffix(puzzle.rules()),
                )}
            </h2>
            <p class="notice stale">"Press “Make the link” to see your changes."</p>
            {qr_code(&link)}
            <a class="address" href=path(room)>{link}</a>
            {is_local.then(|| view! { <p class="notice warning">{warning}</p> })}
            <div class="controls">
                <a class="button" href=path(room.projected(true))>"Open the projector view"</a>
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
