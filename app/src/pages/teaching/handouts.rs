//! Task cards for groups, and their answers.

use hanoi::{Count, Map, Rules};
use leptos::prelude::*;

use crate::components::playback::Shortest;
use crate::features::calculator::duration;
use crate::pages::examples::{fewest_moves, standard};
use crate::text::{grouped, listed};

/// A title, the task and its answer.
fn tasks() -> [(&'static str, &'static str, String); 6] {
    let steps = |disks| {
        Shortest::by_formula(standard(disks))
            .solution
            .steps()
            .collect::<Vec<_>>()
    };
    let first_tower = |disks| steps(disks)[0].action.to;
    let smallest = || steps(4).into_iter().filter(|step| step.disk == 1);
    let shares = (1..=4).map(|disk| Count::new(Rules::CLASSIC, 4).moves_of(disk));
    let positions = |disks| Map::new(&standard(disks)).map_or(0, |map| map.positions().count());
    let in_an_hour = Count::within(Rules::CLASSIC, &3600.into()).map_or(0, Count::disks);
    [
        (
            "The first move",
            "Solve 1, 2, 3 and 4 disks in the fewest moves. Each time, where does disk 1 go first? \
             Where should it go with 9 disks?",
            format!(
                "{}. With 9 it goes to {}: odd to the goal, even to the spare.",
                listed((1..=4).map(first_tower), "and"),
                first_tower(9)
            ),
        ),
        (
            "The busiest disk",
            "Solve 4 disks in the fewest moves. Keep a tally for each disk. What do you notice?",
            format!("Disks 1 to 4 move {} times. Each moves half as often as the one \
             before.", listed(shares, "and")),
        ),
        (
            "Follow the smallest",
            "Solve 4 disks in the fewest moves, and watch only disk 1. On which moves does it go? \
             Which towers does it visit?",
            format!(
                "Moves {}. It visits {}, round and round.",
                listed(smallest().map(|step| step.number), "and"),
                listed(smallest().map(|step| step.action.to), "and"),
            ),
        ),
        (
            "One hour",
            "You make one move every second, and never slip. How many disks can you finish in an \
             hour? How long would 20 disks take?",
            format!(
                "{in_an_hour} disks. Twenty take {} moves, which is {}.",
                grouped(fewest_moves(20)),
                duration(&fewest_moves(20).into())
            ),
        ),
        (
            "Every position",
            "How many ways can 1 disk sit on the towers? What about 2 disks, or 3, keeping to the \
             rules? Find a rule, and say why it works.",
            format!(
                "{}. Each new disk has three towers to choose from, and only one place in each \
                 pile.",
                listed((1..=3).map(positions), "and")
            ),
        ),
        (
            "Tell a robot",
            "A robot can move one disk, and can follow any instructions you have already written. \
             Write instructions for 2 disks, then 3, then any number. Test them on a friend.",
            "To move a stack: move all but the biggest to the spare, move the biggest to the goal, \
             then move the rest onto it."
                .into(),
        ),
    ]
}

pub fn cards() -> AnyView {
    let card = |(number, (title, task, _)): (usize, (&str, &'static str, String))| {
        view! { <div><h3>{format!("{number}. {title}")}</h3> <p>{task}</p></div> }
    };
    view! { <div class="task-cards">{(1..).zip(tasks()).map(card).collect_view()}</div> }.into_any()
}

pub fn answers() -> AnyView {
    let answer = |(title, _, answer): (&str, &str, String)| {
        view! { <li><strong>{format!("{title}. ")}</strong> {answer}</li> }
    };
    view! { <ol>{tasks().map(answer)}</ol> }.into_any()
}
