//! Why the fewest moves is 2ⁿ − 1.

use leptos::prelude::*;

use super::{SectionContext, figures};
use crate::pages::mathml::math;

const UNFOLDING: [(&str, &str); 5] = [
    ("M(n) = 2 M(n−1) + 1", "The three jobs."),
    ("= 2^2 M(n−2) + 2 + 1", "Swap M(n − 1) for 2M(n − 2) + 1."),
    ("= 2^3 M(n−3) + 2^2 + 2 + 1", "Do it again."),
    ("= 2^n−1 M(1) + ⋯ + 2 + 1", "Keep going, down to one disk."),
    ("= 2^n−1 + ⋯ + 2^2 + 2 + 1", "One disk takes one move."),
];

const SUMMING: [(&str, &str); 3] = [
    ("2 M(n) = 2^n + 2^n−1 + ⋯ + 2", "Double every part."),
    (
        "2 M(n) − M(n) = 2^n − 1",
        "Take the first sum away. The middle all cancels.",
    ),
    ("M(n) = 2^n − 1", "And there it is."),
];

pub fn proof(place: SectionContext) -> AnyView {
    let working = |lines: &[(&'static str, &'static str)]| {
        let line = |&(formula, why): &(&str, &'static str)| {
            view! { <li>{math(formula)} <span>{why}</span></li> }
        };
        view! { <ol class="working">{lines.iter().map(line).collect_view()}</ol> }
    };
    view! {
        <p>
            "Write " {math("M(n)")} " for the moves that " {math("n")} " disks take. "
            "The smaller stack moves twice and the biggest disk moves once. "
            "So each new disk doubles the moves and adds one."
        </p>
        {place.figure(figures::doubling)}
        <p>"Now put that rule inside itself, over and over:"</p>
        {working(&UNFOLDING)}
        <p>
            "Each part of that sum is twice the next. It is called a geometric series, and there \
             is a trick for adding it up:"
        </p>
        {working(&SUMMING)}
        <h3>"Could anything be shorter?"</h3>
        <p>
            "No. The biggest disk has to move at least once. Before its first move, all the other \
             disks must be "
            "stacked on one other tower. After its last move, that whole stack must move again, \
             to go on top of it."
        </p>
        <p>
            "So every solution moves the smaller stack at least twice, with at least one move in \
             between. "
            "That is just what our plan does. It is the best for one disk, so it is the best for \
             two, "
            "so it is the best for three, and so on for ever."
        </p>
        <p>
            "See how quickly it grows in the " <a href="/calculator?disks=64">"calculator"</a> "."
        </p>
    }
    .into_any()
}
