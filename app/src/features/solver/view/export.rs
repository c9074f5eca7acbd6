//! Copying, printing and downloading the moves.

use hanoi::{Format, Listing};
use leptos::{either::Either, ev::MouseEvent, html, prelude::*};

use super::state::SolverState;
use crate::browser::{clipboard, page};
use crate::features::solver::{Answer, MAX_DOWNLOADED_MOVES};
use crate::text::{counted, each_stack, grouped};
use crate::urls::links;

/// Enough for the classic game at its largest.
const MAX_COPIED_MOVES: u128 = 32_767;
/// Ten disks, on about five sheets.
const MAX_PRINTED_MOVES: u128 = 1023;

#[component]
pub fn ExportMoves(state: SolverState) -> impl IntoView {
    let SolverState {
        playback, puzzle, ..
    } = state;
    let (said, sheet) = (RwSignal::new(String::new()), NodeRef::<html::Pre>::new());
    let copy = move |_| {
        let (text, which) = excerpt(&state.answer.get(), playback.made(), MAX_COPIED_MOVES);
        said.set(match clipboard::copy(&text) {
            true => format!("Copied {which}."),
            false => "This browser would not copy. Try a download.".into(),
        });
    };
    let copy_link = move |_| {
        let link = format!("{}/solver{}", page::origin(), state.query(false));
        said.set(match clipboard::copy(&link) {
            true => "Copied the link.".into(),
            false => "This browser would not copy. The link is in the address bar.".into(),
        });
    };
    Effect::new(move || puzzle.with(|_| said.set(String::new())));
    Effect::new(move || {
        // The browser prints before a signal could update the page, so this sets the text directly.
        page::before_printing(move || {
            let (text, which) = excerpt(&state.answer.get(), playback.made(), MAX_PRINTED_MOVES);
            let ends = ends(&state.answer.get());
            let text = format!("{ends}\nThis list has {which}.\n\n{text}");
            sheet
                .get()
                .into_iter()
                .for_each(|sheet| sheet.set_text_content(Some(&text)));
        });
    });
    // On a phone it is at the foot of the screen, and would open out of sight.
    let reveal = |event| {
        let fold = event_target::<web_sys::Element>(&event);
        let screen = window()
            .inner_height()
            .ok()
            .and_then(|height| height.as_f64());
        if Some(fold.get_bounding_client_rect().bottom()) > screen {
            fold.scroll_into_view_with_bool(false);
        }
    };
    let warn_if_offline = move |event: MouseEvent| {
        if page::is_offline() {
            event.prevent_default();
            said.set("A download needs a connection. Copy and Print work without one.".into());
        }
    };
    let download = move |kind: &'static str, name: &'static str| {
        let address = move || format!("/solver/moves.{kind}{}", state.puzzle_query());
        view! { <a class="button" href=address download on:click=warn_if_offline>{name}</a> }
    };
    let is_small = Memo::new(move |_| playback.length() <= MAX_DOWNLOADED_MOVES);
    let downloads = move || match is_small.get() {
        true => Either::Left([
            download("txt", "Download text"),
            download("csv", "Download CSV"),
        ]),
        false => Either::Right(view! {
            <p class="help">
                {format!("A download holds up to {} moves. ", grouped(MAX_DOWNLOADED_MOVES))}
                "The terminal program lists any number: "
                <code>{move || links::solve_command(&puzzle.get())}</code>
            </p>
        }),
    };
    view! {
        <details class="take-away" hidden=move || playback.length() == 0 on:toggle=reveal>
            <summary>"Keep the moves"</summary>
            <div class="controls">
                <button type="button" class="needs-script" on:click=copy_link>"Copy link"</button>
                <button type="button" class="needs-script" on:click=copy>"Copy moves"</button>
                <button type="button" class="needs-script" on:click=|_| page::print()>
                    "Print"
                </button>
                {downloads}
            </div>
            <p class="help" role="status">{said}</p>
        </details>
        <pre class="sheet" node_ref=sheet></pre>
    }
}

/// The start and the goal in words. The board on screen may be at any step.
fn ends(Answer { puzzle, names, .. }: &Answer) -> String {
    let [start, goal] = [puzzle.start(), puzzle.goal()]
        .map(|end| each_stack(puzzle.rules(), end, names).join(" | "));
    format!("The start is {start}.\nThe goal is {goal}.")
}

/// The whole solution if it is within `max`, else that many moves from the step on the board;
/// and which moves those are.
fn excerpt(answer: &Answer, made: u128, max: u128) -> (String, String) {
    let Answer {
        solution, names, ..
    } = answer;
    let skip = made.min(solution.len().saturating_sub(max));
    let which = match solution.len() {
        length if length <= max => format!("the whole solution, {}", counted(length, "move")),
        _ => format!("moves {} to {}", grouped(skip + 1), grouped(skip + max)),
    };
    (
        Listing::new(solution, Format::Text, skip, Some(max))
            .with_names(names)
            .collect(),
        which,
    )
}
