//! The shortest solution of a puzzle.

use hanoi::{Position, Puzzle, Solution};

use super::{Row, Timeline};
use crate::components::board::Scene;
use crate::text::{explained, reason, sentences, t};

#[derive(Clone)]
pub struct Shortest {
    pub puzzle: Puzzle,
    pub solution: Solution,
}

impl Shortest {
    /// For the site's own examples, which never take a search.
    pub fn by_formula(puzzle: Puzzle) -> Self {
        let solution = Solution::by_formula(&puzzle).expect("an example has a formula");
        Self { puzzle, solution }
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..=self.length()).map(move |made| self.position(made))
    }

    pub fn position(&self, made: u128) -> Position {
        (self.solution.position_after(made)).unwrap_or(*self.puzzle.goal())
    }
}

impl Timeline for Shortest {
    fn length(&self) -> u128 {
        self.solution.len()
    }

    fn scene(&self, made: u128) -> Scene {
        Scene::still(&self.puzzle, self.position(made))
    }

    fn caption(&self, made: u128) -> String {
        match self.solution.step(made) {
            None if self.solution.is_empty() => t!(playback_already_at_goal).into(),
            None => t!(playback_at_start).into(),
            Some(step) if made == self.length() => {
                sentences([explained(step).as_str(), t!(playback_solved)])
            }
            Some(step) => explained(step),
        }
    }

    fn row(&self, number: u128) -> Option<Row> {
        self.solution.step(number).map(|step| Row {
            disk: step.disk,
            action: step.action,
            remark: reason(step),
            is_marked: false,
        })
    }
}
