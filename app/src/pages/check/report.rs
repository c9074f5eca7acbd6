//! The verdict on one list.

use hanoi::checker::Fault;
use hanoi::{Outcome, Verdict};
use leptos::prelude::*;

use crate::components::board::{Board, Scene};
use crate::islands::Island;
use crate::islands::list::VerdictIsland;
use crate::text::{InWords, href, t};
use crate::urls::links;

/// How much of a long line is quoted on each side of its wrong move, and of the move itself.
const CONTEXT_CHARS: usize = 24;
const MOVE_CHARS: usize = 60;

/// `form` goes beside the verdict, and the replay under both.
pub fn report(verdict: &Verdict, text: &str, form: AnyView) -> AnyView {
    let (outcome, puzzle) = (verdict.outcome(), verdict.puzzle);
    let headline = match outcome {
        Outcome::Solved => t!(checker_headline_solved),
        Outcome::Unfinished => t!(checker_headline_unfinished),
        Outcome::Illegal => t!(checker_headline_illegal),
    };
    let finish = (verdict.remaining > Some(0)).then(|| {
        let address = format!("/solver{}", links::onward(&puzzle, &verdict.position));
        let name = match verdict.is_guess {
            true => t!(checker_finish_if_guessed),
            false => t!(checker_finish),
        };
        view! { <p><a href=href(&address)>{name}</a></p> }
    });
    let notes = verdict
        .notes
        .iter()
        .map(|note| view! { <li>{note.in_words()}</li> });
    let place = verdict.fault.map(|_| {
        let moves = verdict.moves.len();
        view! { <p class="help">{t!(checker_replay_stops, moves)}</p> }
    });
    // A review rests on the true distances to a goal that is known.
    let replay = match verdict.remaining.filter(|_| !verdict.is_guess) {
        None => view! { <Board scene=Scene::still(&puzzle, verdict.position) /> }.into_any(),
        Some(_) => view! {
            <noscript>
                <p class="notice">{t!(checker_replay_needs_script)}</p>
            </noscript>
            <Island props=VerdictIsland::new(verdict) />
        }
        .into_any(),
    };
    view! {
        <section class=format!("verdict {outcome}") aria-labelledby="verdict">
            <header class="card">
                <h2 id="verdict">{headline}</h2>
                <p>{verdict.in_words()}</p>
                {verdict.fault.map(|fault| culprit(&fault, text))}
                {verdict.diagnosis.as_ref().map(super::diagnosis::panel)}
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
    let rest = hanoi::checker::line_of(rest, 1).unwrap_or_default();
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
    let (open, close) = (t!(checker_culprit_open), t!(checker_culprit_close));
    view! {
        <p class="culprit">
            {t!(checker_culprit_line, line = fault.line)}
            <code>
                {format!("{open}{before}")} <mark>{first(wrong, MOVE_CHARS)}</mark>
                {format!("{}{close}", first(after, CONTEXT_CHARS))}
            </code>
        </p>
    }
    .into_any()
}
