//! The verdict on one list.

use hanoi::{Fault, Outcome, Verdict};
use leptos::prelude::*;

use crate::components::board::{Board, Scene};
use crate::islands::Island;
use crate::islands::list::VerdictIsland;
use crate::text::{counted, grouped};
use crate::urls::links;

/// How much of a long line is quoted on each side of its wrong move, and of the move itself.
const CONTEXT_CHARS: usize = 24;
const MOVE_CHARS: usize = 60;

/// `form` goes beside the verdict, and the replay under both.
pub fn report(verdict: &Verdict, text: &str, form: AnyView) -> AnyView {
    let (outcome, puzzle) = (verdict.outcome(), verdict.puzzle);
    let headline = match outcome {
        Outcome::Solved => "✓ Solved",
        Outcome::Unfinished => "… Unfinished",
        Outcome::Illegal => "✕ Illegal move",
    };
    let finish = (verdict.remaining > Some(0)).then(|| {
        let address = format!("/solver{}", links::onward(&puzzle, &verdict.position));
        let name = match verdict.is_guess {
            true => "If the guess is right, see how to finish",
            false => "See how to finish from there",
        };
        view! { <p><a href=address>{name}</a></p> }
    });
    let notes = verdict
        .notes
        .iter()
        .map(|note| view! { <li>{note.clone()}</li> });
    let place = verdict.fault.map(|_| {
        let before = counted(verdict.moves.len(), "legal move");
        view! { <p class="help">{format!("The replay stops at the illegal move, after {before}.")}</p> }
    });
    // A review rests on the true distances to a goal that is known.
    let replay = match verdict.remaining.filter(|_| !verdict.is_guess) {
        None => view! { <Board scene=Scene::still(&puzzle, verdict.position) /> }.into_any(),
        Some(_) => view! {
            <noscript>
                <p class="notice">"Stepping through the moves needs JavaScript."</p>
            </noscript>
            <Island props=VerdictIsland::new(verdict) />
        }
        .into_any(),
    };
    view! {
        <section class=format!("verdict {outcome}") aria-labelledby="verdict">
            <header class="card">
                <h2 id="verdict">{headline}</h2>
                <p>{verdict.to_string()}</p>
                {verdict.fault.map(|fault| culprit(&fault, text))}
                {finish}
                <ul class="help">{notes.collect_view()}</ul>
            </header>
            {form}
            <div class="card replayed">{place} {replay}</div>
        </section>
    }
    .into_any()
}

/// The fault's line, as the text before the move, the move, and the text after it.
pub fn around<'a>(fault: &Fault, text: &'a str) -> [&'a str; 3] {
    let (before, rest) = text.split_at(fault.span.0);
    let rest = hanoi::line_of(rest, 1).unwrap_or_default();
    let wrong = rest[..rest.len().min(fault.span.1 - fault.span.0)].trim_end();
    let before = before
        .rsplit(['\n', '\r', '\u{2028}', '\u{2029}'])
        .next()
        .unwrap_or_default();
    [before, wrong, &rest[wrong.len()..]]
}

fn culprit(fault: &Fault, text: &str) -> AnyView {
    let [before, wrong, after] = around(fault, text);
    let (before, after) = (before.trim_start(), after.trim_end());
    let first = |text: &str, most: usize| match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    };
    let before = match before.char_indices().nth_back(CONTEXT_CHARS) {
        Some((start, _)) => format!("…{}", &before[start..]),
        None => before.into(),
    };
    view! {
        <p class="culprit">
            {format!("Line {}: ", grouped(fault.line))}
            <code>
                {format!("“{before}")} <mark>{first(wrong, MOVE_CHARS)}</mark>
                {format!("{}”", first(after, CONTEXT_CHARS))}
            </code>
        </p>
    }
    .into_any()
}
