//! Why the fewest moves is 2ⁿ − 1.

use hanoi::Disk;
use leptos::prelude::*;

use crate::components::mathml::math;
use crate::pages::examples::fewest_moves;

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

pub fn proof(disks: Disk) -> AnyView {
    let working = |lines: &[(&'static str, &'static str)]| {
        let line = |&(formula, why): &(&str, &'static str)| {
            view! { <li>{math(formula)} <span>{why}</span></li> }
        };
        view! { <ol class="working">{lines.iter().map(line).collect_view()}</ol> }
    };
    let (fewer, moves) = (fewest_moves(disks - 1), fewest_moves(disks));
    view! {
        <p>
            "The smaller stack moves twice and the biggest disk moves once. So each new disk \
             doubles the moves and adds one."
        </p>
        <p class="formula" id="proof-figure">
            {math(&format!("M({disks}) = 2 × {fewer} + 1"))} " "
            {math(&format!("= 2^{disks} − 1 = {moves}"))}
        </p>
        <p>
            "Nothing is shorter. Before the biggest disk first moves, all the others must be \
             stacked on one other tower. After it last moves, they must all move again. That is \
             just what our plan does. It is the best for one disk, so it is the best for two, and \
             so on for ever. "
            "See it grow in the " <a href=format!("/calculator?disks={disks}")>"calculator"</a> "."
        </p>
        <details>
            <summary><h4>"The algebra, step by step"</h4></summary>
            <p>
                "Write " {math("M(n)")} " for the moves that " {math("n")} " disks take, and put \
                 the rule inside itself, over and over:"
            </p>
            {working(&UNFOLDING)}
            <p>
                "Each part of that sum is twice the next. It is called a geometric series, and \
                 there is a trick for adding it up:"
            </p>
            {working(&SUMMING)}
        </details>
    }
    .into_any()
}
