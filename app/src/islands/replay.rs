//! A review, of moves from the checker or from a link.

use std::sync::Arc;

use hanoi::{Outcome, Puzzle, Review, ReviewError, Verdict, pack_moves, unpack_moves};
use leptos::{either::Either, prelude::*};

use super::{puzzle_from, words};
use crate::browser::{page, search};
use crate::links::MOVES_FRAGMENT;
use crate::widgets::{Opening, ReviewView};

pub fn checked_props(verdict: &Verdict) -> String {
    let is_solved = verdict.outcome() == Outcome::Solved;
    let (puzzle, moves) = (verdict.puzzle.key(), pack_moves(&verdict.moves));
    format!("{puzzle} {is_solved} {moves}")
}

pub fn checked_moves(props: &str) -> impl IntoView + use<> {
    let [puzzle, is_solved, moves] = words(props);
    let review = read(puzzle_from(puzzle), moves).ok()?;
    let opening = match is_solved {
        "true" => Opening::FirstDetour,
        _ => Opening::End,
    };
    Some(view! { <ReviewView review opening /> })
}

/// The moves are in the fragment, which never reaches the server and has room for a long game.
pub fn linked_game(puzzle: &str) -> impl IntoView + use<> {
    let (puzzle, packed) = (Puzzle::from_key(puzzle), RwSignal::new(None::<String>));
    let follow = move || match (
        page::fragment().strip_prefix(MOVES_FRAGMENT),
        packed.get_untracked(),
    ) {
        (Some(moves), shown) if shown.as_deref() != Some(moves) => packed.set(Some(moves.into())),
        // The skip link has changed the fragment.
        (_, Some(shown)) => page::replace_query(&format!("{MOVES_FRAGMENT}{shown}")),
        (_, None) => packed.set(Some(String::new())),
    };
    Effect::new(move || {
        let begin = move || {
            follow();
            page::on_fragment_change(follow);
        };
        match puzzle {
            Some(puzzle) => search::when_ready(puzzle, || true, begin),
            None => begin(),
        }
    });
    // Each game gets a review of its own, made afresh.
    let game = move |packed: String| match puzzle
        .ok_or(NO_GAME.into())
        .and_then(|puzzle| read(puzzle, &packed))
    {
        Ok(review) if !packed.is_empty() => {
            Either::Left(view! { <ReviewView review opening=Opening::FirstDetour /> })
        }
        other => Either::Right(view! {
            <div class="no-bests">
                <p role="alert">{other.err().unwrap_or(NO_GAME.into())}</p>
                <a class="button main" href="/">"Play the puzzle"</a>
            </div>
        }),
    };
    view! {
        <div class="linked-game">
            <div class="card">
                <For each=move || packed.get() key=String::clone children=game />
            </div>
        </div>
    }
}

const NO_GAME: &str = "This link has no moves in it. Play a game, then press Review.";

fn read(puzzle: Puzzle, packed: &str) -> Result<Arc<Review>, String> {
    let damaged = |why: String| format!("This link is damaged. {why} Ask for it again.");
    // A link at the end of a sentence often takes the full stop with it.
    let packed = packed.trim_end_matches(['.', ',', ')', '!', '?']);
    let moves = unpack_moves(packed).map_err(|error| damaged(error.to_string()))?;
    match Review::new(puzzle, moves) {
        Ok(review) => Ok(Arc::new(review)),
        Err(ReviewError::TooLarge(_)) => Err("This puzzle is too large to review.".into()),
        Err(illegal) => Err(damaged(illegal.to_string())),
    }
}
