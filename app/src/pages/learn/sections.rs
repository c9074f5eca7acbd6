//! What the lesson says. Ids that no list names are there for links that people have kept.

use hanoi::Disk;
use leptos::prelude::*;

use super::{LESSON_DISKS, fewest_moves, standard};
use crate::components::mathml::math;
use crate::components::table_head::table_head;
use crate::features::calculator::duration;
use crate::islands::Island;
use crate::islands::list::{PracticeIsland, WalkthroughIsland};
use crate::text::grouped;
use crate::variants::MAX_DISKS;

const LEGEND_DISKS: Disk = 64;

pub fn rules() -> AnyView {
    view! {
        <ol class="rules short">
            <li>"Move one disk at a time."</li>
            <li>"Take only the top disk of a tower."</li>
            <li>"Never put a disk on a smaller one."</li>
        </ol>
        <p id="try">"Go on, try to break rule three!"</p>
        <noscript>
            <p class="notice">
                "Moving these disks needs JavaScript. Three coins of different sizes work just as \
                 well!"
            </p>
        </noscript>
        <Island props=PracticeIsland { puzzle: standard(LESSON_DISKS) } />
    }
    .into_any()
}

pub fn walkthrough() -> AnyView {
    view! {
        <p>
            "Watch the biggest disk. The small ones get out of its way, it moves just once, and \
             they climb back on top."
        </p>
        <Island props=WalkthroughIsland { puzzle: standard(LESSON_DISKS) } />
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
    let legend = fewest_moves(LEGEND_DISKS);
    view! {
        <p>
            "Each extra disk doubles the moves you need, and adds one more. The formula "
            {math("2^3 − 1")} " means: multiply three twos together, then take away 1."
        </p>
        <div class="with-story">
            <table class="numbers">
                {table_head(["Disks", "Formula", "Fewest moves", "Try it"])}
                <tbody>{(3..=8).map(row).collect_view()}</tbody>
            </table>
            <div class="story" id="puzzle">
                <h3>"The legend"</h3>
                <p>
                    {format!(
                        "Édouard Lucas invented the puzzle in 1883, and a story to go with it. \
                         Priests in a temple are moving {LEGEND_DISKS} golden disks. When they \
                         finish, the world will end!"
                    )}
                </p>
                <p>
                    {format!(
                        "Don’t worry. They need {} moves. At one a second, that is {}.",
                        grouped(legend),
                        duration(&legend.into()),
                    )}
                </p>
                <p>
                    <a href=format!("/calculator?disks={LEGEND_DISKS}")>
                        "Try it in the calculator"
                    </a>
                </p>
            </div>
        </div>
    }
    .into_any()
}

pub fn questions() -> AnyView {
    let how_many = format!(
        "Three. When you can do it in {} moves, add one more. The game goes up to {MAX_DISKS} \
         disks, and they take {} moves!",
        fewest_moves(3),
        grouped(fewest_moves(MAX_DISKS)),
    );
    let questions = [
        (
            Some("moving"),
            "How do I move a disk?",
            "Tap a tower to pick up its top disk, then tap where it should go. Or drag it there. \
             Once you have clicked the board, the keys 1, 2 and 3 work too.",
        ),
        (
            None,
            "Why was my move refused?",
            "Either the tower was empty, or you tried to put a disk on a smaller one. A refused \
             move doesn’t count.",
        ),
        (
            None,
            "Do I need the middle tower?",
            "Yes, unless you have just one disk. The biggest disk can only go to C when all the \
             others are waiting on B.",
        ),
        (None, "How many disks should I start with?", &how_many),
        (
            None,
            "Can I move a disk straight back?",
            "Yes. It counts as another move, though. Press Undo instead, and neither move counts.",
        ),
        (
            Some("winning"),
            "Have I lost if I take more moves than the minimum?",
            "No! Getting the stack to C is a win, however long it takes. However muddled the disks \
             get, there is always a way to finish, and Hint shows it.",
        ),
    ];
    let fold = |(id, question, answer): (Option<&'static str>, &'static str, &str)| {
        view! {
            <details id=id>
                <summary><h3>{question}</h3></summary>
                <p>{answer.to_owned()}</p>
            </details>
        }
    };
    questions.map(fold).into_any()
}

pub fn next() -> AnyView {
    view! {
        <ul class="onward">
            <li><a href="/course">"Course"</a> "Learn the trick by playing, one tiny level at a time."</li>
            <li>
                <a href="/?disks=4">"Play"</a>
                {format!("Four disks can be done in {} moves.", fewest_moves(4))}
            </li>
            <li><a href="/strategies">"Strategies"</a> "One idea solves any number of disks."</li>
            <li><a href="/solver">"Solver"</a> "Stuck halfway? Get your next move."</li>
        </ul>
    }
    .into_any()
}
