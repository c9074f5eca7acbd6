//! Task cards for groups, and their answers.

use hanoi::Rules;
use hanoi::count::Count;
use hanoi::map::Map;
use leptos::prelude::*;

use crate::components::playback::Shortest;
use crate::features::calculator::duration;
use crate::pages::examples::{fewest_moves, standard};
use crate::text::{and_list, html, t};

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
            t!(lesson_card_first_title),
            t!(lesson_card_first_task),
            t!(
                lesson_card_first_answer,
                towers = and_list((1..=4).map(first_tower)),
                tower = first_tower(9)
            ),
        ),
        (
            t!(lesson_card_busiest_title),
            t!(lesson_card_busiest_task),
            t!(lesson_card_busiest_answer, counts = and_list(shares)),
        ),
        (
            t!(lesson_card_smallest_title),
            t!(lesson_card_smallest_task),
            t!(
                lesson_card_smallest_answer,
                numbers = and_list(smallest().map(|step| step.number)),
                towers = and_list(smallest().map(|step| step.action.to))
            ),
        ),
        (
            t!(lesson_card_hour_title),
            t!(lesson_card_hour_task),
            t!(
                lesson_card_hour_answer,
                disks = in_an_hour,
                moves = fewest_moves(20),
                time = duration(&fewest_moves(20).into())
            ),
        ),
        (
            t!(lesson_card_positions_title),
            t!(lesson_card_positions_task),
            t!(
                lesson_card_positions_answer,
                counts = and_list((1..=3).map(positions))
            ),
        ),
        (
            t!(lesson_card_robot_title),
            t!(lesson_card_robot_task),
            t!(lesson_card_robot_answer).into(),
        ),
    ]
}

pub fn cards() -> AnyView {
    let card = |(number, (title, task, _)): (usize, (&str, &'static str, String))| {
        view! { <div><h3>{t!(lesson_card_heading, number, title)}</h3> <p>{task}</p></div> }
    };
    view! { <div class="task-cards">{(1..).zip(tasks()).map(card).collect_view()}</div> }.into_any()
}

pub fn answers() -> AnyView {
    let answer = |(title, _, answer): (&str, &str, String)| {
        view! { <li inner_html=html!(lesson_card_answer, title, answer) /> }
    };
    view! { <ol>{tasks().map(answer)}</ol> }.into_any()
}
