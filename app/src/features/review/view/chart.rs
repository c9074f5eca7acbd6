//! The distance to the goal, move by move.

use std::fmt::Write;
use std::sync::Arc;

use hanoi::Review;
use leptos::prelude::*;

use crate::components::playback::Playback;
use crate::text::t;

/// The drawing is this wide and this tall, and is stretched to fit.
const SIZE: u128 = 1000;

/// Turns moves and distances into places on the drawing.
#[derive(Clone, Copy)]
struct Scale {
    moves: u128,
    low: u128,
    high: u128,
}

impl Scale {
    fn across(self, made: u128) -> u128 {
        made * SIZE / self.moves.max(1)
    }

    fn down(self, distance: u128) -> u128 {
        (self.high - distance) * SIZE / (self.high - self.low).max(1)
    }

    /// The line through every distance, and a dot before each detour. A long game shares columns,
    /// so neither grows past the drawing's width.
    fn paths(self, review: &Review) -> (String, String) {
        let (mut line, mut dots) = (String::from("M"), String::new());
        let mut points = review.distances().zip(review.costs().chain([0]));
        let width = self.moves.div_ceil(SIZE).max(1) as usize;
        for made in (0..=self.moves).step_by(width) {
            let (mut near, mut far, mut detour) = (u128::MAX, 0, None);
            for (distance, cost) in points.by_ref().take(width) {
                (near, far) = (near.min(distance), far.max(distance));
                detour = detour.or((cost > 0).then_some(distance));
            }
            let x = self.across(made);
            _ = write!(line, "{x} {} {x} {} ", self.down(far), self.down(near));
            _ = detour.map(|distance| write!(dots, "M{x} {}h0", self.down(distance)));
        }
        (line, dots)
    }
}

#[component]
pub fn Chart(review: Arc<Review>, playback: Playback) -> impl IntoView {
    let scale = Scale {
        moves: review.moves().len() as u128,
        low: review
            .distance_after(0)
            .saturating_sub(review.moves().len() as u128),
        high: review.distances().max().unwrap_or(0),
    };
    let (line, detours) = scale.paths(&review);
    let start = review.distance_after(0);
    let perfect = format!(
        "M0 {} {} {}",
        scale.down(start),
        scale.across(start - scale.low),
        scale.down(scale.low)
    );
    let distance = Memo::new(move |_| review.distance_after(playback.made() as usize));
    let spot = move || {
        format!(
            "M{} {}h0",
            scale.across(playback.made()),
            scale.down(distance.get())
        )
    };
    let spoken = move || {
        t!(
            review_chart_point,
            step = playback.made(),
            left = distance.get()
        )
    };
    let choose = move |event| playback.go_to(event_target_value(&event).parse().unwrap_or(0));
    view! {
        <figure class="distances">
            <figcaption>{t!(review_chart_caption)}</figcaption>
            <span aria-hidden="true">{t!(review_chart_left, left = scale.high)}</span>
            <div class="plot">
                <span aria-hidden="true">{t!(review_chart_left, left = scale.low)}</span>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                    <path class="perfect-line" d=perfect />
                    <path class="line" d=line />
                    <path class="detours" d=detours />
                    <path
                        class="cursor"
                        d=move || format!("M{} 0v1000", scale.across(playback.made()))
                    />
                    <path class="here" d=spot />
                </svg>
                <input
                    type="range"
                    class="needs-script"
                    aria-label=t!(review_chart_slider)
                    aria-valuetext=spoken
                    max=scale.moves.to_string()
                    value=untrack(|| playback.made().to_string())
                    prop:value=move || playback.made().to_string()
                    on:input=choose
                />
            </div>
            <p class="axis" aria-hidden="true">
                <span>{t!(review_chart_start)}</span>
                <span>{t!(review_chart_end, number = scale.moves)}</span>
            </p>
            <p class="legend">
                <span class="key-perfect">{t!(review_chart_key_perfect)}</span>
                <span class="key-detour">{t!(review_chart_key_detour)}</span>
            </p>
        </figure>
    }
}
