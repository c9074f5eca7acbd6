//! A review in a few sentences.

use std::sync::Arc;

use hanoi::Review;
use leptos::prelude::*;

use crate::text::{counted, grouped};

const MAX_PATTERNS: usize = 2;

#[component]
pub fn Summary(review: Arc<Review>) -> impl IntoView {
    let patterns = review.patterns().into_iter().take(MAX_PATTERNS);
    let patterns = patterns
        .map(|pattern| pattern.to_string())
        .collect::<Vec<_>>()
        .join(" ");
    let tally = |name: &'static str, is_kind: fn(u128) -> bool| {
        let costs = || review.costs().filter(|&cost| is_kind(cost));
        let price = Some(costs().sum::<u128>()).filter(|&price| price > 0);
        view! {
            <div>
                <dt>{name}</dt>
                <dd>
                    {grouped(costs().count())}
                    {price.map(|price| view! {
                        <small>{format!(" (+{} extra)", grouped(price))}</small>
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
                    tally("Good moves", |cost| cost == 0),
                    tally("Detours", |cost| cost > 0),
                ]}
            </dl>
            {(!patterns.is_empty()).then(|| view! { <p class="notice">{patterns}</p> })}
        </div>
    }
}

fn headline(review: &Review) -> String {
    let (made, extra) = (review.moves().len(), review.costs().sum::<u128>());
    let (moves, minimum) = (counted(made, "move"), grouped(review.distance_after(0)));
    match (review.distance_after(made), extra) {
        _ if made == 0 => "No moves have been made yet.".into(),
        (0, 0) => format!("{moves}, and not one wasted."),
        (0, _) => format!(
            "{moves}: {} more than the minimum of {minimum}.",
            grouped(extra)
        ),
        (_, 0) => format!("{moves} so far, and not one wasted."),
        _ => format!(
            "{moves} so far. Detours have added {} to the minimum of {minimum}.",
            grouped(extra)
        ),
    }
}
