//! Copying, printing and downloading the moves.

use hanoi::notation::{Format, Separator};
use leptos::{either::Either, ev::MouseEvent, html::Pre, prelude::*};

use super::state::SolverState;
use crate::browser::{clipboard, download, page};
use crate::features::solver::{Answer, MAX_DOWNLOADED_MOVES};
use crate::text::{each_stack, href, html, t};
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
    let (said, sheet) = (RwSignal::new(String::new()), NodeRef::<Pre>::new());
    let copy = move |_| {
        let (text, extent) = excerpt(&state.answer.get(), playback.made(), MAX_COPIED_MOVES);
        said.set(match (clipboard::copy(&text), extent) {
            (true, Extent::Whole { moves }) => t!(solver_copied_whole, moves),
            (true, Extent::Part { first, last }) => t!(solver_copied_part, first, last),
            (false, _) => t!(solver_moves_not_copied).into(),
        });
    };
    let copy_link = move |_| {
        let link = page::origin() + &state.address(false);
        said.set(match clipboard::copy(&link) {
            true => t!(solver_copied_link).into(),
            false => t!(solver_link_not_copied).into(),
        });
    };
    Effect::new(move || puzzle.with(|_| said.set(String::new())));
    Effect::new(move || {
        // The browser prints before a signal could update the page, so this sets the text directly.
        page::before_printing(move || {
            let text = printed(&state.answer.get(), playback.made());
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
            said.set(t!(solver_download_offline).into());
        }
    };
    // With no script, only the page's language hints at the visitor's locale.
    let has_decimal_comma = t!(number_decimal_mark) == "," && t!(number_marks_vary) == "no";
    let separator = RwSignal::new(match has_decimal_comma {
        true => Separator::Semicolon,
        false => Separator::Comma,
    });
    Effect::new(move || separator.set(download::separator()));
    let download = move |kind: &'static str, name: &'static str| {
        let address = move || {
            let form = (kind == "csv").then(|| links::spreadsheet(separator.get()));
            href(&format!("/solver/moves.{kind}")) + &state.puzzle_query() + form.unwrap_or("")
        };
        view! { <a class="button" href=address download on:click=warn_if_offline>{name}</a> }
    };
    let is_small = Memo::new(move |_| playback.length() <= MAX_DOWNLOADED_MOVES);
    let limit = move || {
        let command = links::solve_command(&puzzle.get());
        html!(solver_download_limit, max = MAX_DOWNLOADED_MOVES, command)
    };
    let downloads = move || match is_small.get() {
        true => Either::Left([
            download("txt", t!(solver_download_text)),
            download("csv", t!(solver_download_csv)),
        ]),
        false => Either::Right(view! { <p class="help" inner_html=limit /> }),
    };
    view! {
        <details class="take-away" hidden=move || playback.length() == 0 on:toggle=reveal>
            <summary>{t!(solver_keep_moves)}</summary>
            <div class="controls">
                <button type="button" class="needs-script" on:click=copy_link>
                    {t!(solver_copy_link)}
                </button>
                <button type="button" class="needs-script" on:click=copy>
                    {t!(solver_copy_moves)}
                </button>
                <button type="button" class="needs-script" on:click=|_| page::print()>
                    {t!(solver_print)}
                </button>
                {downloads}
            </div>
            <p class="help" role="status">{said}</p>
        </details>
        <pre class="sheet" node_ref=sheet></pre>
    }
}

/// The sheet names the start and the goal, since the board on screen may be at any step.
fn printed(answer: &Answer, made: u128) -> String {
    let Answer { puzzle, names, .. } = answer;
    let stacks = |end| each_stack(puzzle.rules(), end, names).join(" | ");
    let start = t!(solver_printed_start, stacks = stacks(puzzle.start()));
    let goal = t!(solver_printed_goal, stacks = stacks(puzzle.goal()));
    let (text, extent) = excerpt(answer, made, MAX_PRINTED_MOVES);
    let extent = match extent {
        Extent::Whole { moves } => t!(solver_printed_whole, moves),
        Extent::Part { first, last } => t!(solver_printed_part, first, last),
    };
    format!("{start}\n{goal}\n{extent}\n\n{text}")
}

/// Which moves an excerpt holds.
enum Extent {
    Whole { moves: u128 },
    Part { first: u128, last: u128 },
}

/// The whole solution if it is within `max`, else that many moves from the step on the board.
fn excerpt(answer: &Answer, made: u128, max: u128) -> (String, Extent) {
    let moves = answer.solution.len();
    let skip = made.min(moves.saturating_sub(max));
    let (first, last) = (skip + 1, skip + max);
    let extent = match moves <= max {
        true => Extent::Whole { moves },
        false => Extent::Part { first, last },
    };
    let listing = answer.listing(Format::Text, skip, Some(max));
    (listing.collect(), extent)
}
