//! Each move of a game, held against the true distance to the goal.

mod patterns;

pub use patterns::Pattern;

use std::collections::BTreeMap;

use crate::puzzle::{Disk, IllegalMove, Move, Position, Puzzle};
use crate::solver::{SolveError, Solver, SolverCache, Step};

/// The position is stored every this many moves, so any other takes only a short replay.
const STRIDE: usize = 256;

/// A game, finished or not, with a price on every move.
///
/// ```
/// # use hanoi::{Move, Puzzle, Review, puzzle::Tower};
/// let moves = vec![Move::new(Tower::A, Tower::B), Move::new(Tower::B, Tower::C)];
/// let review = Review::new(Puzzle::standard(1)?, moves)?;
/// assert_eq!(review.costs().collect::<Vec<_>>(), [1, 0]);
/// assert_eq!(review.judge(1).unwrap().better.unwrap().action.to, Tower::C);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    puzzle: Puzzle,
    solver: Solver,
    moves: Vec<Move>,
    /// A byte for each move. A cost too large for that, which takes one-way routes, is in
    /// `large_costs`.
    costs: Vec<u8>,
    large_costs: BTreeMap<usize, u128>,
    landmarks: Vec<Position>,
}

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The disk that moved.
    pub disk: Disk,
    /// The move.
    pub action: Move,
    /// 1 plus the change in distance: 0 if it came closer, 1 if no closer, and more if farther.
    pub cost: u128,
    /// The fewest moves to the goal after it.
    pub distance: u128,
    /// A move that would have come closer, if this one did not and the goal was not yet reached.
    pub better: Option<Step>,
    /// The last move before the largest misplaced disk can move. Its reason is the wider aim.
    pub aim: Option<Step>,
}

/// Why there is no review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    /// The move with this number breaks a rule.
    #[error("Move {0} can’t be played. {1}")]
    Illegal(usize, IllegalMove),
    /// The true distances are out of reach.
    #[error(transparent)]
    TooLarge(#[from] SolveError),
}

impl SolverCache {
    /// Judges `moves`, with the solver that is kept for `puzzle`.
    pub fn review(&self, puzzle: Puzzle, moves: Vec<Move>) -> Result<Review, ReviewError> {
        Review::with_solver(self.solver(&puzzle)?, puzzle, moves)
    }
}

impl Review {
    /// Judges `moves`, after a [search](crate::solver#caching) if `puzzle` takes one.
    pub fn new(puzzle: Puzzle, moves: Vec<Move>) -> Result<Self, ReviewError> {
        Self::with_solver(Solver::new(&puzzle)?, puzzle, moves)
    }

    fn with_solver(solver: Solver, puzzle: Puzzle, moves: Vec<Move>) -> Result<Self, ReviewError> {
        let mut position = *puzzle.start();
        let (mut distance, mut landmarks) = (solver.distance(&position), vec![position]);
        let (mut costs, mut large_costs) = (Vec::with_capacity(moves.len()), BTreeMap::new());
        for &action in &moves {
            let after = puzzle.rules().after(&position, action);
            position = after.map_err(|why| ReviewError::Illegal(costs.len() + 1, why))?;
            let before = std::mem::replace(&mut distance, solver.distance(&position));
            let cost = 1 + distance - before;
            large_costs.extend((cost >= u8::MAX.into()).then_some((costs.len(), cost)));
            costs.push(cost.try_into().unwrap_or(u8::MAX));
            landmarks.extend(costs.len().is_multiple_of(STRIDE).then_some(position));
        }
        Ok(Self {
            puzzle,
            solver,
            moves,
            costs,
            large_costs,
            landmarks,
        })
    }

    /// The puzzle that was played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The solver that the moves were judged by.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// The moves that were made.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The [cost](Judgement::cost) of each move. They add up to the moves made, plus the fewest
    /// still to make, less the minimum.
    pub fn costs(&self) -> impl DoubleEndedIterator<Item = u128> + ExactSizeIterator {
        (0..self.costs.len()).map(|index| self.cost(index))
    }

    /// The fewest moves to the goal from the start, and then after each move.
    pub fn distances(&self) -> impl Iterator<Item = u128> {
        let start = self.distance_after(0);
        let later = self.costs().scan(start, |distance, cost| {
            *distance = *distance + cost - 1;
            Some(*distance)
        });
        std::iter::once(start).chain(later)
    }

    /// The start, and then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.positions_from(0)
    }

    /// The position after `made` moves, or after the last if there are fewer.
    pub fn position_after(&self, made: usize) -> Position {
        let made = made.min(self.moves.len());
        let position = self.positions_from(made / STRIDE).nth(made % STRIDE);
        position.expect("there is a position after every move")
    }

    /// The fewest moves to the goal from [that position](Self::position_after).
    pub fn distance_after(&self, made: usize) -> u128 {
        self.solver.distance(&self.position_after(made))
    }

    /// Move `number`, counting from 1.
    pub fn judge(&self, number: usize) -> Option<Judgement> {
        let index = number.checked_sub(1)?;
        let (action, cost) = (*self.moves.get(index)?, self.cost(index));
        let before = self.position_after(index);
        let solution = self.solver.solve(&before);
        Some(Judgement {
            disk: before.top(action.from)?,
            action,
            cost,
            distance: solution.len() + cost - 1,
            better: solution.step(1).filter(|_| cost > 0),
            aim: (solution.turning_point()).and_then(|turn| solution.step(turn.number - 1)),
        })
    }

    fn cost(&self, index: usize) -> u128 {
        match self.costs[index] {
            u8::MAX => self.large_costs[&index],
            cost => cost.into(),
        }
    }

    fn positions_from(&self, landmark: usize) -> impl Iterator<Item = Position> {
        let first = self.landmarks[landmark];
        let later = self.moves[landmark * STRIDE..]
            .iter()
            .scan(first, |position, action| {
                position.put(position.top(action.from)?, action.to);
                Some(*position)
            });
        std::iter::once(first).chain(later)
    }
}
