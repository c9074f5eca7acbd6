//! `/review`: a game, from its link.

use leptos::{either::Either, prelude::*};

use super::shell::{Bundle, Shell};
use super::{Page, Request};
use crate::islands::LINKED_GAME;

const SHELL: Shell = Shell {
    path: "/review",
    title: "Game review · Tower of Hanoi",
    description: "Replay a Tower of Hanoi game, and see where each extra move went.",
    bundle: Some(Bundle::Tools),
};

/// The review of the puzzle in the query. The browser reads the moves from the fragment.
pub fn review(request: &Request) -> Page {
    let reading = request.fields.puzzle().read();
    let shell = Shell {
        bundle: SHELL.bundle.filter(|_| reading.is_ok()),
        ..SHELL
    };
    shell.render(request, if reading.is_ok() { 200 } else { 400 }, || {
        let game = match reading {
            Ok(reading) => Either::Left(LINKED_GAME.draw(reading.puzzle.key())),
            Err(error) => Either::Right(view! {
                <p class="notice warning" role="alert">
                    {format!(
                        "This link is damaged at “{}”. {error} Ask for it again.",
                        error.parameter(),
                    )}
                </p>
            }),
        };
        view! {
            <header class="tool-header">
                <h1>"Game review"</h1>
                <p class="lead">
                    "Every move takes you closer to the goal, no closer, or farther away. Step \
                     through the game to see where the extra moves went."
                </p>
            </header>
            <noscript>
                <p class="notice">"A review needs JavaScript, which is switched off."</p>
            </noscript>
            {game}
        }
    })
}
