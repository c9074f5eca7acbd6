//! A small figure that steps through one idea.

use hanoi::Puzzle;
use leptos::prelude::*;

use crate::components::playback::{Playback, Player, SeekBar};
use crate::features::figures::{Line, Slide, Slides};

/// Up to this many steps play slowly enough to read, and need no slider.
const SHORT: usize = 8;

/// `id` tells it from the page's other figures, and `heading` names the lines beside the board.
#[component]
pub fn LiveFigure(
    id: String,
    puzzle: Puzzle,
    heading: String,
    slides: Vec<Slide>,
) -> impl IntoView {
    let lines: Vec<Vec<Line>> = slides.iter().map(|slide| slide.lines.clone()).collect();
    let max_lines = lines.iter().map(Vec::len).max().unwrap_or(0);
    let is_long = slides.len() > SHORT;
    let playback = match is_long {
        true => Playback::with_speed(Slides { puzzle, slides }),
        false => Playback::for_reading(Slides { puzzle, slides }),
    };
    let name = StoredValue::new(format!("{id}.{}", puzzle.key()));
    playback.keep(move || name.get_value());
    let line = |line: &Line| {
        view! {
            <li
                style=format!("--depth:{}", line.depth)
                aria-current=line.is_current.then_some("step")
            >
                {line.text.clone()}
            </li>
        }
    };
    view! {
        <div class="card live-figure scripted">
            <Player playback />
            <div class="beside" style=format!("--lines:{max_lines}")>
                <p>{heading}</p>
                <ul>{move || lines[playback.made() as usize].iter().map(line).collect_view()}</ul>
            </div>
            {is_long.then(|| view! { <div><SeekBar playback /></div> })}
        </div>
    }
}
