//! What changes with more towers, or fewer open routes.

use hanoi::{Count, Disk, Puzzle, Rules};
use leptos::prelude::*;

use crate::components::mathml::math;
use crate::text::grouped;
use crate::urls::links;
use crate::variants;
use crate::variants::Variant;

pub fn variants(disks: Disk) -> AnyView {
    let moves = |rules, disks| grouped(Count::new(rules, disks).moves());
    let [_, four, ..] = variants::all();
    let row = |Variant { rules, name, .. }: Variant| {
        let play = Puzzle::usual(rules, disks).map(|puzzle| format!("/{}", links::query(&puzzle)));
        view! {
            <tr>
                <th scope="row"><a href=play.ok()>{name}</a></th>
                {[disks, 2 * disks].map(|disks| view! { <td>{moves(rules, disks.into())}</td> })}
            </tr>
        }
    };
    view! {
        <table class="numbers">
            <thead>
                <tr>
                    <th scope="col">"Play it"</th>
                    {[disks, 2 * disks].map(|disks| view! {
                        <th scope="col">{format!("{disks} disks")}</th>
                    })}
                </tr>
            </thead>
            <tbody>{variants::all().map(row)}</tbody>
        </table>
        <details>
            <summary><h4>"More towers"</h4></summary>
            <p>
                "Park some of the small disks on one spare tower. Move the big disks to the goal \
                 without using that tower. Then put the small ones on top. "
                "The trick is choosing how many to park. This is the Frame–Stewart method. "
                {format!("With four towers, 64 disks take just {} moves. ", moves(four.rules, 64))}
                "In 2014, Thierry Bousch proved that nothing beats it with four towers. With five or \
                 more, it is the best known."
            </p>
        </details>
        <details>
            <summary><h4>"Adjacent"</h4></summary>
            <p>
                {Rules::ADJACENT.extra_rule()} " The biggest disk now needs two hops, so the smaller \
                 stack crosses over three times. That makes "
                {math("3^n − 1")} " moves, and on the way you pass through every position there is. "
                "Never undo your last move, and you can’t go wrong!"
            </p>
        </details>
        <details>
            <summary><h4>"Cyclic"</h4></summary>
            <p>
                {Rules::CYCLIC.extra_rule()} " Clear the way for the biggest disk, as always. "
                "But take care: no move can be taken straight back, so one slip can cost a long trip \
                 round. The biggest disk needs two hops, and the smaller stack makes two long \
                 trips and one short one. A short trip is two long trips of the stack smaller \
                 still, and one move. That makes "
                {math("M(n) = 2 M(n−1) + 2 M(n−2) + 3")} "."
            </p>
        </details>
    }
    .into_any()
}
