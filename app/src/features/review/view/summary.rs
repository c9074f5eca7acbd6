//! A review in a few sentences.

use std::sync::Arc;

use hanoi::Review;
use leptos::prelude::*;

use crate::text::{InWords, grouped, sentences, t};

const MAX_PATTERNS: usize = 2;

#[component]
pub fn Summary(review: Arc<Review>) -> impl IntoView {
    let patterns = review.patterns().into_iter().take(MAX_PATTERNS);
    let patterns = sentences(patterns.map(|pattern| pattern.in_words()));
    let tally = |name: &'static str, is_kind: fn(u128) -> bool| {
        let costs = || review.costs().filter(|&cost| is_kind(cost));
        let price = Some(costs().sum::<u128>()).filter(|&price| price > 0);
        view! {
            <div>
                <dt>{name}</dt>
                <dd>
                    {grouped(costs().count())}
                    {price.map(|price| view! {
                        <small>{format!(" {}", t!(review_detours_cost, extra = price))}</small>
                    })}
                </dd>
            </div>
        }
    };
    view! {
        <div class="summary">
            <p class="headline">{headline(&review)}</p>
            <dl class="tally">
                {[
                    tally(t!(review_good_moves), |cost| cost == 0),
                    tally(t!(review_detours), |cost| cost > 0),
                ]}
            </dl>
            {(!patterns.is_empty()).then(|| view! { <p class="notice">{patterns}</p> })}
        </div>
    }
}

fn headline(review: &Review) -> String {
    let (moves, extra) = (review.moves().len(), review.costs().sum::<u128>());
    let minimum = review.distance_after(0);
    match (review.distance_after(moves), extra) {
        _ if moves == 0 => t!(review_not_begun).into(),
        (0, 0) => t!(review_perfect, moves),
        (0, _) => t!(review_over_minimum, moves, extra, minimum),
        (_, 0) => t!(review_perfect_so_far, moves),
        _ => t!(review_over_minimum_so_far, moves, extra, minimum),
    }
}
