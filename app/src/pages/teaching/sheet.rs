//! What a worksheet asks. A level and a seed must give the same sheet in every release, since a
//! teacher may print the key weeks after the questions.

use std::iter;
use std::ops::RangeInclusive;

use hanoi::map::Map;
use hanoi::puzzle::Disk;

use crate::components::playback::Shortest;
use crate::features::calculator::{compared, duration};
use crate::pages::examples::{fewest_moves, standard};
use crate::text::{Message, and_list, grouped, message, t};

pub const LEVELS: [Message; 3] = [
    message!(worksheet_level_young),
    message!(worksheet_level_middle),
    message!(worksheet_level_older),
];
pub const MAX_SEED: u32 = 999_999_999;
/// The results table runs to this many disks. As in the lesson, the next are predicted.
pub const TABLE_DISKS: Disk = 4;
const PROBLEMS: usize = 4;

pub struct Question {
    pub topic: &'static str,
    pub text: String,
    /// Lines to write on.
    pub lines: usize,
    pub answer: String,
}

pub struct Sheet {
    pub questions: Vec<Question>,
    pub problems: Vec<Shortest>,
    /// The seed that "Another sheet" leads to.
    pub next_seed: u32,
}

/// SplitMix64. A library's numbers may change between its versions, and these may not.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    fn among(&mut self, disks: RangeInclusive<Disk>) -> Disk {
        disks.start() + self.below(disks.len()) as Disk
    }
}

impl Sheet {
    /// `level` is 1, 2 or 3.
    pub fn new(level: u32, seed: u32) -> Self {
        let dice = &mut Dice(u64::from(seed) << 2 | u64::from(level));
        let (fars, temples, disks, distances) = match level {
            1 => (7..=8, 6..=8, 3, 3..=6),
            2 => (7..=8, 11..=16, 4, 6..=12),
            _ => (12..=20, 21..=30, 5, 14..=28),
        };
        let predicted = [TABLE_DISKS + 1, TABLE_DISKS + 2, dice.among(fars)];
        // A stack that was predicted already gives way to one that was not. Rolling again would
        // change the problems too.
        let temple = iter::once(dice.among(temples.clone()))
            .chain(temples)
            .find(|temple| !predicted.contains(temple))
            .expect("each level has a temple that is not predicted");
        let mut questions = vec![prediction(predicted)];
        questions.extend(rule(level));
        questions.extend(legend(level, temple));
        Self {
            questions,
            problems: problems(dice, disks, distances),
            next_seed: (seed + 1) % (MAX_SEED + 1),
        }
    }
}

fn question(
    topic: &'static str,
    text: impl Into<String>,
    lines: usize,
    answer: impl Into<String>,
) -> Question {
    Question {
        topic,
        text: text.into(),
        lines,
        answer: answer.into(),
    }
}

fn prediction(stacks: [Disk; 3]) -> Question {
    let counts = and_list(stacks.map(fewest_moves).map(grouped));
    question(
        t!(worksheet_predict_topic),
        t!(worksheet_predict_question, stacks = and_list(stacks)),
        1,
        t!(worksheet_predict_answer, counts),
    )
}

fn rule(level: u32) -> [Question; 2] {
    let (three, four) = (fewest_moves(3), fewest_moves(4));
    let rule = |text, lines, answer| question(t!(worksheet_rule_topic), text, lines, answer);
    let why = |text, lines| {
        let answer = t!(worksheet_why_answer, three, four);
        question(t!(worksheet_why_topic), text, lines, answer)
    };
    match level {
        1 => [
            rule(t!(worksheet_rule_question), 1, t!(worksheet_rule_answer)),
            why(t!(worksheet_why_question), 2),
        ],
        2 => [
            rule(
                t!(worksheet_formula_question),
                2,
                t!(worksheet_formula_answer),
            ),
            why(t!(worksheet_why_rule_question), 3),
        ],
        _ => [
            rule(
                t!(worksheet_recurrence_question),
                3,
                t!(worksheet_recurrence_answer),
            ),
            question(
                t!(worksheet_proof_topic),
                t!(worksheet_proof_question),
                5,
                t!(worksheet_proof_answer),
            ),
        ],
    }
}

fn legend(level: u32, temple: Disk) -> [Question; 2] {
    let moves = fewest_moves(temple);
    let (small, small_answer, large) = match level {
        1 => (
            t!(worksheet_temple_days_question, disks = temple),
            t!(worksheet_temple_days_answer, days = moves),
            t!(worksheet_legend_guess_question),
        ),
        _ => (
            t!(worksheet_temple_seconds_question, disks = temple),
            t!(
                worksheet_temple_seconds_answer,
                seconds = moves,
                time = duration(&moves.into())
            ),
            t!(worksheet_legend_estimate_question),
        ),
    };
    let seconds = fewest_moves(64).into();
    let large_answer = t!(
        worksheet_legend_answer,
        moves = fewest_moves(64),
        time = duration(&seconds),
        comparison = compared(&seconds).unwrap_or_default()
    );
    [
        question(t!(worksheet_temple_topic), small, 1, small_answer),
        question(t!(worksheet_legend_topic), large, 1, large_answer),
    ]
}

/// Different scrambled positions, easiest first.
fn problems(dice: &mut Dice, disks: Disk, distances: RangeInclusive<u128>) -> Vec<Shortest> {
    let usual = standard(disks);
    let starts = Map::new(&usual).into_iter().flat_map(|map| map.positions());
    let mut all: Vec<Shortest> = (starts.filter(|start| start.single_tower().is_none()))
        .filter_map(|start| usual.with_start(start).ok())
        .map(Shortest::by_formula)
        .filter(|problem| distances.contains(&problem.solution.len()))
        .collect();
    all.sort_by_cached_key(|problem| problem.puzzle.key());
    let mut chosen: Vec<Shortest> = (0..PROBLEMS)
        .map(|_| all.remove(dice.below(all.len())))
        .collect();
    chosen.sort_by_key(|problem| problem.solution.len());
    chosen
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn starts(level: u32, seed: u32) -> Vec<String> {
        let problems = Sheet::new(level, seed).problems;
        problems
            .iter()
            .map(|problem| problem.puzzle.start().to_string())
            .collect()
    }

    #[test]
    fn the_dice_give_the_published_numbers() {
        // The first output of the reference SplitMix64 from seed 0.
        assert_eq!(Dice(0).below(usize::MAX) as u64, 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn a_seed_gives_the_sheet_that_it_always_has() {
        assert_eq!(
            [1, 2, 3].map(|level| starts(level, 1).join(" ")),
            [
                "AAC BBA CAB ABA",
                "ACAC AAAB CAAB CCBA",
                "CABBC CBBBA AACAB ACCAA"
            ]
        );
    }

    #[test]
    fn the_temple_is_never_a_stack_that_was_predicted() {
        let numbers = |question: &Question| -> Vec<Disk> {
            let words = question.text.split([' ', ',']);
            words.filter_map(|word| word.parse().ok()).collect()
        };
        for level in 1..=3 {
            for seed in 0..60 {
                let questions = Sheet::new(level, seed).questions;
                let (predicted, temple) = (numbers(&questions[0]), numbers(&questions[3]));
                assert_eq!((predicted.len(), temple.len()), (3, 1));
                assert!(!predicted.contains(&temple[0]), "{level} {seed}");
            }
        }
    }

    #[test]
    fn the_next_seed_gives_other_problems_and_none_comes_twice() {
        for level in 1..=3 {
            for seed in 0..30 {
                assert_eq!(
                    starts(level, seed).iter().collect::<HashSet<_>>().len(),
                    PROBLEMS
                );
                assert_ne!(starts(level, seed), starts(level, seed + 1));
            }
        }
    }
}
