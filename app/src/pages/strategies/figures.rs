//! Every step of every figure, from the solver.

use hanoi::puzzle::{Disk, Tower};
use hanoi::solver::{Step, Subgoal};
use hanoi::{Position, Puzzle};

use crate::components::playback::Shortest;
use crate::features::figures::{Line, Slide};
use crate::pages::examples::{fewest_moves, standard};
use crate::text::{reason, t};

pub struct Figure {
    pub puzzle: Puzzle,
    pub heading: &'static str,
    pub slides: Vec<Slide>,
}

pub fn whole(disks: Disk) -> Subgoal {
    Subgoal::new(disks, Tower::A, Tower::C).expect("A and C differ")
}

/// The calls that lead to the first move, outermost first.
pub fn levels(disks: Disk) -> Vec<Subgoal> {
    whole(disks).calls_at(1)
}

/// The three towers that disk 1 visits, in order and back to the first: "A → C → B → A".
pub fn circuit(disks: Disk) -> String {
    let first = levels(disks)[usize::from(disks) - 1];
    format!("{0} → {1} → {2} → {0}", first.from, first.to, first.spare)
}

/// What is left after building all but the largest disk on the goal by mistake.
pub fn after_wrong_opening(disks: Disk) -> Shortest {
    let towers = (1..=disks).map(|disk| if disk < disks { Tower::C } else { Tower::A });
    from(towers, disks)
}

pub fn idea(disks: Disk) -> Figure {
    let (timeline, call) = (Shortest::by_formula(standard(disks)), whole(disks));
    let (disk, smaller, half) = (disks, disks - 1, fewest_moves(disks - 1));
    let jobs = [
        t!(strategies_job_aside, smaller, to = call.spare, moves = half),
        t!(strategies_job_biggest, disk, to = call.to),
        t!(strategies_job_on_top, smaller, moves = half),
    ];
    let stages = [
        (0, t!(strategies_biggest_covered, disk, to = call.to)),
        (half, t!(strategies_biggest_free, disk, to = call.to)),
        (half + 1, t!(strategies_biggest_home, disk)),
        (2 * half + 1, t!(strategies_solved, moves = 2 * half + 1)),
    ];
    let slide = |(stage, (made, caption)): (usize, (u128, String))| {
        slide(
            timeline.position(made),
            caption,
            list(jobs.clone(), stage.checked_sub(1)),
        )
    };
    figure(
        disks,
        t!(strategies_three_jobs),
        stages.into_iter().enumerate().map(slide),
    )
}

pub fn shortcut(disks: Disk) -> Figure {
    let turns = [
        t!(strategies_turn_disk_one, circuit = circuit(disks)),
        t!(strategies_turn_other).into(),
    ];
    every_move(
        Shortest::by_formula(standard(disks)),
        t!(strategies_take_turns),
        |step, _| {
            let turn = step.map(|step| usize::from(step.disk > 1));
            (
                step.map_or(t!(strategies_disk_one_first).into(), told),
                list(turns.clone(), turn),
            )
        },
    )
}

pub fn binary(disks: Disk) -> Figure {
    let width = usize::from(disks);
    every_move(
        Shortest::by_formula(standard(disks)),
        t!(strategies_binary_digits),
        |step, _| {
            let number = step.map_or(0, |step| step.number);
            let digit = |disk: Disk| {
                t!(
                    strategies_binary_digit,
                    disk,
                    digit = number >> (disk - 1) & 1
                )
            };
            let digits = format!("{number:0width$b}");
            let caption = match step {
                Some(Step { disk, .. }) => t!(strategies_binary_move, number, digits, disk),
                None => t!(strategies_binary_start, digits),
            };
            (
                caption,
                list(
                    (1..=disks).map(digit),
                    step.map(|step| usize::from(step.disk) - 1),
                ),
            )
        },
    )
}

pub fn lost(disks: Disk) -> Figure {
    const MUDDLE: [Tower; 7] = [
        Tower::C,
        Tower::A,
        Tower::B,
        Tower::B,
        Tower::A,
        Tower::B,
        Tower::A,
    ];
    every_move(
        from(MUDDLE, disks),
        t!(strategies_biggest_first),
        |step, position| {
            let towers: Vec<Tower> = position.towers().rev().collect();
            let settled = towers
                .iter()
                .take_while(|&&tower| tower == Tower::C)
                .count();
            let line = |(place, disk): (usize, Disk)| match place.cmp(&settled) {
                std::cmp::Ordering::Less => t!(strategies_disk_is_home, disk),
                std::cmp::Ordering::Equal => t!(strategies_disk_is_next, disk),
                std::cmp::Ordering::Greater => t!(strategies_disk_can_wait, disk),
            };
            let caption = step.map_or(t!(strategies_muddle).into(), reason);
            (
                caption,
                list((1..=disks).rev().enumerate().map(line), Some(settled)),
            )
        },
    )
}

fn from(towers: impl IntoIterator<Item = Tower>, disks: Disk) -> Shortest {
    let usual = standard(disks);
    let start = Position::new(towers.into_iter().take(disks.into())).expect("it is small");
    Shortest::by_formula(usual.with_start(start).expect("the ends are alike"))
}

/// A slide for the start and for each move. `words` gives its caption and its lines.
fn every_move(
    timeline: Shortest,
    heading: &'static str,
    words: impl Fn(Option<Step>, Position) -> (String, Vec<Line>),
) -> Figure {
    let slides = (0..=timeline.solution.len()).map(|made| {
        let (caption, lines) = words(timeline.solution.step(made), timeline.position(made));
        slide(timeline.position(made), caption, lines)
    });
    figure(timeline.puzzle.disks(), heading, slides)
}

fn told(step: Step) -> String {
    let (disk, from, to) = (step.disk, step.action.from, step.action.to);
    t!(strategies_disk_goes, disk, from, to)
}

fn figure(disks: Disk, heading: &'static str, slides: impl Iterator<Item = Slide>) -> Figure {
    Figure {
        puzzle: standard(disks),
        heading,
        slides: slides.collect(),
    }
}

fn slide(position: Position, caption: String, lines: Vec<Line>) -> Slide {
    Slide {
        position,
        caption,
        lines,
    }
}

fn list(texts: impl IntoIterator<Item = String>, current: Option<usize>) -> Vec<Line> {
    let line = |(index, text)| Line {
        text,
        depth: 0,
        is_current: Some(index) == current,
    };
    texts.into_iter().enumerate().map(line).collect()
}

#[cfg(test)]
mod tests {
    use hanoi::{Move, Rules};

    use super::*;
    use crate::testing::tower;

    /// The moves that the page's shortcut takes to reach the goal, if it ever does.
    fn follow_shortcut(mut position: Position) -> Option<u128> {
        let (rules, disks) = (Rules::CLASSIC, position.disks());
        let circuit: Vec<Tower> = circuit(disks)
            .chars()
            .filter(char::is_ascii_uppercase)
            .map(tower)
            .collect();
        // By then it has been everywhere that it will ever go.
        for made in 0..2 * 3_u128.pow(disks.into()) {
            if position == *standard(disks).goal() {
                return Some(made);
            }
            let moves = rules
                .towers()
                .flat_map(|from| rules.towers().map(move |to| Move::new(from, to)));
            let is_turn = |action: &Move| match rules.check(&position, *action) {
                Ok(1) => {
                    made % 2 == 0
                        && circuit
                            .windows(2)
                            .any(|pair| pair == [action.from, action.to])
                }
                Ok(_) => made % 2 == 1,
                Err(_) => false,
            };
            let choices: Vec<Move> = moves.filter(is_turn).collect();
            assert!(choices.len() <= 1);
            position = rules.after(&position, *choices.first()?).unwrap();
        }
        None
    }

    #[test]
    fn the_shortcut_is_perfect_from_the_start() {
        for disks in 1..=7 {
            assert_eq!(
                follow_shortcut(*standard(disks).start()),
                Some((1 << disks) - 1)
            );
        }
    }

    #[test]
    fn the_shortcut_fails_from_most_positions() {
        let nth = |index: u32| {
            (0..5)
                .map(move |place| Tower::from_index((index / 3_u32.pow(place) % 3) as u8).unwrap())
        };
        let finishes = |&index: &u32| follow_shortcut(Position::new(nth(index)).unwrap()).is_some();
        assert!((0..243).filter(finishes).count() < 243 / 2);
    }

    #[test]
    fn the_first_job_names_the_smaller_disks_and_counts_their_moves() {
        for (disks, job) in [
            (2, "Move disk 1 aside, to B (1 move)"),
            (3, "Move disks 1 and 2 aside, to B (3 moves)"),
            (5, "Move disks 1 to 4 aside, to B (15 moves)"),
        ] {
            assert_eq!(idea(disks).slides[0].lines[0].text, job);
        }
    }

    #[test]
    fn every_figure_that_plays_a_game_ends_solved() {
        for disks in super::super::CHOICES {
            for make in [idea, shortcut, binary, lost] {
                let last = make(disks).slides.pop().unwrap();
                assert_eq!(last.position.to_string(), "C".repeat(disks.into()));
            }
        }
    }
}
