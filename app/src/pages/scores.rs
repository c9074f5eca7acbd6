//! `/scores`: your bests, and the profile that keeps them.

use leptos::prelude::*;

use super::shell::{Bundle, Shell};
use super::{Page, Request};
use crate::islands::SCORES;

const SHELL: Shell = Shell {
    path: "/scores",
    title: "Your best scores · Tower of Hanoi",
    description: "Your best Tower of Hanoi games, with a replay of each. Keep them on every \
                  device with a code: no name, e-mail or password.",
    bundle: Some(Bundle::Tools),
};

/// The page holds no scores: the browser has them, and asks the API if `has_cookie`.
pub fn scores(request: &Request, has_cookie: bool) -> Page {
    SHELL.render(request, 200, || {
        view! {
            <header class="tool-header">
                <h1>"Your scores"</h1>
                <p class="lead">
                    "Your best game of each puzzle is kept here, to watch again. The best game \
                     has the fewest moves. If two are equal, the quicker one wins."
                </p>
            </header>
            <noscript>
                <p class="notice">"Your scores need JavaScript, which is switched off."</p>
            </noscript>
            {SCORES.draw(has_cookie.to_string())}
        }
    })
}
