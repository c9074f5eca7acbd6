//! A solution as the solver tells it: each step is about the move to come.

use hanoi::{Puzzle, Solution, TowerNames};

use crate::components::board::Scene;
use crate::components::playback::{Row, Timeline};
use crate::text::counted;
use crate::variants;

#[derive(Clone)]
pub struct Answer {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub names: TowerNames,
}

impl Answer {
    /// The page's title. It is made of parsed values only, since a title is not escaped.
    pub fn title(&self) -> String {
        let puzzle = variants::puzzle_name(&self.puzzle);
        let moves = counted(self.length(), "move");
        format!("Tower of Hanoi solver: {puzzle}, in {moves}")
    }
}

impl Timeline for Answer {
    fn length(&self) -> u128 {
        self.solution.len()
    }

    fn looks_ahead(&self) -> bool {
        true
    }

    fn scene(&self, made: u128) -> Scene {
        let position = self.solution.position_after(made);
        Scene {
            hint: (self.solution.step(made + 1)).map(|step| (step.disk, step.action)),
            ..Scene::still(&self.puzzle, position.unwrap_or(*self.puzzle.goal()))
        }
    }

    fn caption(&self, made: u128) -> String {
        match self.row(made + 1) {
            Some(row) => row.remark,
            None if self.solution.is_empty() => "The disks are already at the goal.".into(),
            None => "Every disk is home.".into(),
        }
    }

    fn row(&self, number: u128) -> Option<Row> {
        self.solution.step(number).map(|step| Row {
            disk: step.disk,
            action: step.action,
            remark: step.reason_with(|tower| self.names.in_sentence(tower)),
            is_marked: false,
        })
    }
}
