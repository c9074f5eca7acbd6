//! The parts of pages that come alive in the browser.
//!
//! Leptos's `#[island]` would put every island, and a JSON library, into every wasm file. Here a
//! bundle lists the islands that it needs, and the linker drops the rest.

pub(crate) mod calculator;
mod explorer;
pub(crate) mod live_figure;
pub(crate) mod play;
mod practice;
pub(crate) mod replay;
mod scores;
pub(crate) mod solver;
mod walkthrough;

use hanoi::Puzzle;
use leptos::prelude::*;

/// A view, made from the same line of text on the server and in the browser.
pub struct Island {
    pub(crate) name: &'static str,
    #[cfg(feature = "ssr")]
    view: fn(&str) -> AnyView,
    #[cfg(feature = "hydrate")]
    pub(crate) build: fn(&str) -> Hydrate,
}

/// Joins a view to the HTML that the server drew for it.
#[cfg(feature = "hydrate")]
type Hydrate = Box<dyn FnOnce(&web_sys::Element)>;

macro_rules! island {
    ($name:ident, $view:path) => {
        pub static $name: Island = Island {
            name: stringify!($name),
            #[cfg(feature = "ssr")]
            view: |props| $view(props).into_any(),
            #[cfg(feature = "hydrate")]
            build: |props| {
                let view = $view(props);
                Box::new(|element| std::mem::forget(view.hydrate_from::<true>(element)))
            },
        };
    };
}

island!(CALCULATOR, calculator::calculator);
island!(CHECKED_MOVES, replay::checked_moves);
island!(EXPLORER, explorer::explorer);
island!(LINKED_GAME, replay::linked_game);
island!(LIVE_FIGURE, live_figure::live_figure);
island!(PLAY, play::play);
island!(PRACTICE, practice::practice);
island!(SCORES, scores::scores);
island!(SOLVER, solver::solver);
island!(WALKTHROUGH, walkthrough::walkthrough);

#[cfg(feature = "ssr")]
impl Island {
    pub(crate) fn draw(&self, props: impl Into<String>) -> AnyView {
        let props = props.into();
        let view = (self.view)(&props);
        view! { <leptos-island data-name=self.name data-props=props>{view}</leptos-island> }
            .into_any()
    }
}

/// The first words of `props`. The last takes all that is left.
fn words<const COUNT: usize>(props: &str) -> [&str; COUNT] {
    let mut words = props.splitn(COUNT, ' ');
    std::array::from_fn(|_| words.next().unwrap_or_default())
}

/// Islands take a puzzle by its key, which the server has just written.
fn puzzle_from(key: &str) -> Puzzle {
    Puzzle::from_key(key).expect("the server names a real puzzle")
}
