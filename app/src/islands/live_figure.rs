//! A small figure that steps through one idea.

use hanoi::Puzzle;
use leptos::prelude::*;

use super::puzzle_from;
use crate::track::{Line, Slide, Slides};
use crate::widgets::{Playback, Player, Seeker};

/// Up to this many steps play slowly enough to read, and need no slider.
const SHORT: usize = 8;

/// `heading` names the lines beside the board.
pub fn props(puzzle: &Puzzle, heading: &str, slides: &[Slide]) -> String {
    serde_json::to_string(&(puzzle.key(), heading, slides)).expect("slides are text and numbers")
}

pub fn live_figure(props: &str) -> impl IntoView + use<> {
    let (puzzle, heading, slides): (String, String, Vec<Slide>) =
        serde_json::from_str(props).expect("the server wrote it");
    let lines: Vec<Vec<Line>> = slides.iter().map(|slide| slide.lines.clone()).collect();
    let most_lines = lines.iter().map(Vec::len).max().unwrap_or(0);
    let is_long = slides.len() > SHORT;
    let puzzle = puzzle_from(&puzzle);
    let playback = match is_long {
        true => Playback::with_speed(Slides { puzzle, slides }),
        false => Playback::for_reading(Slides { puzzle, slides }),
    };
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
            <div class="beside" style=format!("--lines:{most_lines}")>
                <p>{heading}</p>
                <ul>{move || lines[playback.made() as usize].iter().map(line).collect_view()}</ul>
            </div>
            {is_long.then(|| view! { <div><Seeker playback /></div> })}
        </div>
    }
}
