//! The tasks of a class, and what is hidden while they are played.

use hanoi::Solver;
use serde::{Deserialize, Serialize};

use super::{Aid, MAX_SEARCH_BYTES, MAX_TASKS, Task};
use crate::levels::{CHAPTERS, Chapter};
use crate::text::t;

/// What a teacher has set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub tasks: Vec<Task>,
    pub hide: Vec<Aid>,
}

impl Plan {
    /// Says why a class cannot have these tasks, if it cannot.
    pub fn check(&self) -> Result<(), String> {
        let puzzles = self.tasks.iter().map(|task| task.puzzle);
        let mut searched: Vec<_> = puzzles
            .filter(|it| Solver::by_formula(it).is_none())
            .collect();
        // Puzzles with the same rules and goal share a search.
        searched.sort_by_key(|it| {
            (
                it.rules().name(),
                it.rules().tower_count(),
                it.goal().to_string(),
            )
        });
        searched.dedup_by_key(|it| (it.rules(), *it.goal()));
        // With four towers or more, a position's distance fits in a byte.
        let bytes = searched
            .iter()
            .map(|it| match usize::from(it.rules().tower_count()) {
                3 => 4 * 3_usize.pow(it.disks().into()),
                towers => towers.pow(it.disks().into()),
            });
        match self.tasks.len() {
            count if !(1..=MAX_TASKS).contains(&count) => {
                Err(t!(classes_tasks_too_many, most = MAX_TASKS, count))
            }
            _ if bytes.sum::<usize>() > MAX_SEARCH_BYTES => Err(t!(
                classes_tasks_too_large,
                most = MAX_SEARCH_BYTES / 4_usize.pow(10)
            )),
            _ => Ok(()),
        }
    }

    /// A few words that tell it from a teacher's other classes.
    pub fn title(&self) -> String {
        let slugs = || {
            self.tasks
                .iter()
                .map(|task| task.level().map(|level| level.slug))
        };
        let is_it =
            |chapter: &&Chapter| slugs().eq(chapter.levels.iter().map(|level| Some(level.slug)));
        if let Some(chapter) = CHAPTERS.iter().find(is_it) {
            return chapter.title.text().into();
        }
        match &self.tasks[..] {
            [] => String::new(),
            [only] => only.name(),
            [first, .., last] => {
                let (tasks, first, last) = (self.tasks.len(), first.name(), last.name());
                t!(classes_plan_title, tasks, first, last)
            }
        }
    }
}
