//! The shortest solution of a puzzle.

use hanoi::{Position, Puzzle, Solution};

use super::{Row, Track};
use crate::board::Scene;
use crate::words::explained;

#[derive(Clone)]
pub struct Shortest {
    pub puzzle: Puzzle,
    pub solution: Solution,
}

impl Shortest {
    /// The caller has seen that it is not [refused](Solution::refusal).
    pub fn new(puzzle: Puzzle) -> Self {
        let solution = Solution::of(&puzzle).expect("the puzzle is within reach");
        Self { puzzle, solution }
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..=self.length()).map(move |made| self.position(made))
    }

    pub fn position(&self, made: u128) -> Position {
        (self.solution.position_after(made)).unwrap_or(*self.puzzle.goal())
    }
}

impl Track for Shortest {
    fn length(&self) -> u128 {
        self.solution.len()
    }

    fn scene(&self, made: u128) -> Scene {
        Scene::still(&self.puzzle, self.position(made))
    }

    fn caption(&self, made: u128) -> String {
        match self.solution.step(made) {
            None if self.solution.is_empty() => "The disks are already at the goal.".into(),
            None => "This is the start. Press Play or Next to see the first move.".into(),
            Some(step) if made == self.length() => format!("{} Solved!", explained(step)),
            Some(step) => explained(step),
        }
    }

    fn row(&self, number: u128) -> Option<Row> {
        self.solution.step(number).map(|step| Row {
            disk: step.disk,
            action: step.action,
            remark: step.reason(),
            is_marked: false,
        })
    }
}
