//! Breadth-first search back from the goal, for puzzles that have no formula.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use super::{SolveError, needs_search};
use crate::{Disk, Move, Position, Puzzle, Rules};

/// The most positions that a search may cover.
pub(super) const MOST_POSITIONS: u32 = 1 << 20;
/// A table takes up to 4 MiB.
const TABLES_KEPT: usize = 4;
const UNREACHED: u32 = u32::MAX;

/// The latest tables, newest first, so that a puzzle is searched only once.
static KEPT: Mutex<VecDeque<Arc<Table>>> = Mutex::new(VecDeque::new());

/// The distance to a goal from every position.
#[derive(Debug)]
pub(super) struct Table {
    rules: Rules,
    goal: Position,
    /// By [`index`](Self::index).
    distances: Vec<u32>,
}

impl Table {
    pub fn of(puzzle: &Puzzle) -> Result<Arc<Self>, SolveError> {
        if let Some(table) = Self::kept(puzzle) {
            return Ok(table);
        }
        let mut search = Search::begin(puzzle)?;
        search.visit(usize::MAX);
        Ok(search.keep())
    }

    pub fn distance(&self, position: &Position) -> u32 {
        self.distances[self.index(position) as usize]
    }

    /// Makes a move that comes closer, unless `position` is the goal.
    pub fn improve(&self, position: &mut Position) -> Option<(Disk, Move)> {
        let (rules, wanted) = (self.rules, self.distance(position).checked_sub(1)?);
        let mut onward = rules
            .routes()
            .filter_map(|action| Some((action, rules.after(position, action).ok()?)));
        let (action, after) = onward.find(|(_, after)| self.distance(after) == wanted)?;
        drop(onward);
        *position = after;
        Some((after.top(action.to)?, action))
    }

    /// A position as a number: each disk's tower is a digit, with disk 1 last.
    fn index(&self, position: &Position) -> u32 {
        let base = u32::from(self.rules.tower_count());
        (position.towers().rev()).fold(0, |index, tower| index * base + u32::from(tower.index()))
    }

    fn kept(puzzle: &Puzzle) -> Option<Arc<Self>> {
        let mut kept = lock();
        let is_it =
            |table: &Arc<Self>| table.rules == puzzle.rules() && table.goal == *puzzle.goal();
        let place = kept.iter().position(is_it)?;
        let table = kept.remove(place)?;
        kept.push_front(Arc::clone(&table));
        Some(table)
    }
}

/// How many positions a search of `puzzle` covers.
pub(super) fn size(puzzle: &Puzzle) -> Result<u32, SolveError> {
    let rules = puzzle.rules();
    let size = u32::from(rules.tower_count()).checked_pow(puzzle.disks().into());
    size.filter(|&size| size <= MOST_POSITIONS)
        .ok_or(SolveError { rules })
}

fn lock() -> MutexGuard<'static, VecDeque<Arc<Table>>> {
    KEPT.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// A search that can be run a little at a time, for a program that must not pause.
///
/// ```
/// # use hanoi::{Parameters, Search, Solver};
/// let puzzle = Parameters { towers: "4", disks: "6", ..Parameters::default() }.read()?.puzzle;
/// let mut search = Search::needed_for(&puzzle);
/// while let Some(unfinished) = search {
///     search = unfinished.advance(1000);
/// }
/// assert_eq!(Solver::new(&puzzle)?.distance(puzzle.start()), 17);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Search {
    table: Table,
    frontier: VecDeque<u32>,
}

impl Search {
    /// False if [`Solver::new`](super::Solver::new) would answer at once: by formula, from a recent
    /// search, or with a refusal.
    pub fn is_needed(puzzle: &Puzzle) -> bool {
        needs_search(puzzle) && size(puzzle).is_ok() && Table::kept(puzzle).is_none()
    }

    /// The search, at its beginning, if one [is needed](Self::is_needed).
    pub fn needed_for(puzzle: &Puzzle) -> Option<Self> {
        Self::is_needed(puzzle).then(|| Self::begin(puzzle).ok())?
    }

    /// Visits this many more positions, and gives itself back unless it has finished.
    pub fn advance(mut self, positions: usize) -> Option<Self> {
        self.visit(positions);
        if self.frontier.is_empty() {
            self.keep();
            return None;
        }
        Some(self)
    }

    fn begin(puzzle: &Puzzle) -> Result<Self, SolveError> {
        let rules = puzzle.rules();
        let size = size(puzzle)?;
        let mut table = Table {
            rules,
            goal: *puzzle.goal(),
            distances: vec![UNREACHED; size as usize],
        };
        let goal = table.index(puzzle.goal());
        table.distances[goal as usize] = 0;
        Ok(Self {
            table,
            frontier: [goal].into(),
        })
    }

    fn visit(&mut self, positions: usize) {
        let Table {
            rules,
            goal,
            distances,
        } = &mut self.table;
        let base = u32::from(rules.tower_count());
        // Moves are followed backwards, which matters where routes are one-way.
        let indexes = |Move { from, to }| (from.index().into(), to.index().into());
        let routes: Vec<(usize, usize)> = rules.routes().map(indexes).collect();
        for _ in 0..positions {
            let Some(here) = self.frontier.pop_front() else {
                return;
            };
            // For each tower, the place value of its top disk's digit.
            let (mut tops, mut digits, mut place) = ([UNREACHED; 8], here, 1);
            for _ in 0..goal.disks() {
                let top = &mut tops[(digits % base) as usize];
                (*top, digits, place) = (place.min(*top), digits / base, place * base);
            }
            for &(from, to) in &routes {
                if tops[to] < tops[from] {
                    let before = here + tops[to] * from as u32 - tops[to] * to as u32;
                    if distances[before as usize] == UNREACHED {
                        distances[before as usize] = distances[here as usize] + 1;
                        self.frontier.push_back(before);
                    }
                }
            }
        }
    }

    fn keep(self) -> Arc<Table> {
        let (table, mut kept) = (Arc::new(self.table), lock());
        kept.push_front(Arc::clone(&table));
        kept.truncate(TABLES_KEPT);
        table
    }
}
