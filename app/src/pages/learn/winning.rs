//! The second half of the lesson: solving it, and solving it well.

use hanoi::Disk;
use leptos::prelude::*;

use super::{LESSON_DISKS, fewest_moves, standard};
use crate::components::table_head::table_head;
use crate::islands::Island;
use crate::islands::list::WalkthroughIsland;
use crate::pages::mathml::math;
use crate::text::grouped;
use crate::variants::MAX_DISKS;

pub fn walkthrough() -> AnyView {
    let moves = fewest_moves(LESSON_DISKS);
    view! {
        <p>
            {format!("Three disks take {moves} moves. ")}
            "Watch the biggest disk: the small ones get out of its way, it moves just once, and \
             they climb back on top. "
            "Choose any row to jump to that move."
        </p>
        <Island props=WalkthroughIsland { puzzle: standard(LESSON_DISKS) } />
    }
    .into_any()
}

pub fn winning() -> AnyView {
    view! {
        <p>
            "You win when every disk is on tower C. The game remembers your best for each number \
             of disks. "
            "Fewer moves is better, and if the moves are equal, the quicker time wins."
        </p>
        <p>"Three buttons can help when you are stuck:"</p>
        <ul>
            <li><strong>"Hint"</strong> " shows the best next move. You can still set a best."</li>
            <li><strong>"Step"</strong> " makes that move for you. That game can’t set a best."</li>
            <li>
                <strong>"Auto Solve"</strong>
                " plays on to the end while you watch. That game can’t set a best either."
            </li>
        </ul>
        <p>
            <strong>"Undo"</strong> " takes a move back, and takes it off your count. "
            <strong>"Restart"</strong> " gives you a fresh try."
        </p>
    }
    .into_any()
}

pub fn minimum() -> AnyView {
    let row = |disks: Disk| {
        view! {
            <tr>
                <th scope="row">{disks}</th>
                <td>{math(&format!("2^{disks} − 1"))}</td>
                <td>{grouped(fewest_moves(disks))}</td>
                <td>
                    <a href=format!("/?disks={disks}") aria-label=format!("Play {disks} disks")>
                        "Play"
                    </a>
                </td>
            </tr>
        }
    };
    view! {
        <p>
            "Each extra disk doubles the moves you need, and adds one more. With " <var>"n"</var>
            " disks, the fewest is " {math("2^n − 1")} ". That means: multiply " <var>"n"</var>
            " twos together, then take away 1. "
            {format!("For three disks, 2 × 2 × 2 − 1 = {}.", fewest_moves(3))}
        </p>
        <table class="numbers">
            {table_head(["Disks", "Formula", "Fewest moves", "Try it"])}
            <tbody>{(3..=8).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn questions() -> AnyView {
    view! {
        <h3>"Why was my move refused?"</h3>
        <p>
            "Either the tower was empty, or you tried to put a disk on a smaller one. "
            "The line under the board says which. A refused move doesn’t count."
        </p>
        <h3>"Do I need the middle tower?"</h3>
        <p>
            "Yes, unless you have just one disk. The biggest disk can only go to C when nothing \
             is on top of it and C is empty. "
            "So all the others must be waiting on B."
        </p>
        <h3>"How many disks should I start with?"</h3>
        <p>
            {format!(
                "Three. When you can do it in {} moves, add one more. The game goes up to \
                 {MAX_DISKS} disks, and they take {} moves!",
                fewest_moves(3),
                grouped(fewest_moves(MAX_DISKS)),
            )}
        </p>
        <h3>"Can I move a disk straight back?"</h3>
        <p>
            "Yes. It counts as another move, though. If it was a mistake, press Undo, and neither \
             move counts."
        </p>
        <h3>"Have I lost if I take more moves than the minimum?"</h3>
        <p>
            "No! Getting the stack to C is a win, however long it takes. The minimum is just \
             something to aim for."
        </p>
    }
    .into_any()
}

pub fn next() -> AnyView {
    view! {
        <ul class="onward">
            <li>
                <a href="/?disks=3">"Play with three disks"</a>
                {format!("Can you match the {} moves you just saw?", fewest_moves(3))}
            </li>
            <li>
                <a href="/?disks=4">"Play with four disks"</a>
                {format!(
                    "It can be done in {}. Careful: the first move is different.",
                    fewest_moves(4),
                )}
            </li>
            <li>
                <a href="/strategies">"Strategies"</a>
                "One idea solves it with any number of disks."
            </li>
            <li><a href="/solver">"Solver"</a> "Stuck halfway? Get every move that is left."</li>
            <li><a href="/calculator">"Calculator"</a> "How long would 64 disks take?"</li>
            <li>
                <a href="/check">"Checker"</a> "Wrote a program that solves it? See if it’s right."
            </li>
            <li><a href="/teaching">"Teaching"</a> "A lesson, a worksheet and a cardboard set."</li>
            <li><a href="/scores">"Your scores"</a> "See your bests, and watch them again."</li>
        </ul>
    }
    .into_any()
}
