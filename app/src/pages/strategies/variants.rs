//! What changes with more towers, or fewer open routes.

use hanoi::{Count, Puzzle, Rules};
use leptos::prelude::*;

use super::SectionContext;
use crate::pages::mathml::math;
use crate::text::grouped;
use crate::urls::links;
use crate::variants;
use crate::variants::Variant;

pub fn variants(place: SectionContext) -> AnyView {
    let moves = |rules, disks| grouped(Count::new(rules, disks).moves());
    let [_, four, ..] = variants::all();
    let row = |Variant { rules, name, .. }: Variant| {
        let play =
            Puzzle::usual(rules, place.disks).map(|puzzle| format!("/{}", links::query(&puzzle)));
        view! {
            <tr>
                <th scope="row"><a href=play.ok()>{name}</a></th>
                {[3, 5, 8].map(|disks| view! { <td>{moves(rules, disks)}</td> })}
            </tr>
        }
    };
    view! {
        <h3>"More towers"</h3>
        <p>
            "Park some of the small disks on one spare tower. Move the big disks to the goal \
             without using that tower. Then put the small ones on top. "
            "The trick is choosing how many to park. This is the Frame–Stewart method. "
            {format!("With four towers, 64 disks take just {} moves. ", moves(four.rules, 64))}
            "In 2014, Thierry Bousch proved that nothing beats it with four towers. With five or \
             more, it is the best known."
        </p>
        <h3>"Adjacent"</h3>
        <p>
            {Rules::ADJACENT.extra_rule()} " The biggest disk now needs two hops, so the smaller \
             stack crosses over three times. That makes "
            {math("3^n − 1")} " moves, and on the way you pass through every position there is. "
            "Never undo your last move, and you can’t go wrong!"
        </p>
        <h3>"Cyclic"</h3>
        <p>
            {Rules::CYCLIC.extra_rule()} " Clear the way for the biggest disk, as always. "
            "But take care: no move can be taken straight back, so one slip can cost a long trip \
             round."
        </p>
        <table class="numbers">
            <thead>
                <tr>
                    <th scope="col">"Play it"</th>
                    {[3, 5, 8].map(|disks| view! {
                        <th scope="col">{format!("{disks} disks")}</th>
                    })}
                </tr>
            </thead>
            <tbody>{variants::all().map(row)}</tbody>
        </table>
    }
    .into_any()
}
