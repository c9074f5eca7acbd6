//! Towers, positions, moves and rules, and the [`Puzzle`] that they make.
//!
//! A [`Position`] cannot be illegal, and a [`Puzzle`]'s parts always fit one another, so nothing
//! that takes one needs to check it again.

mod illegal;
mod moves;
mod position;
mod rules;

pub use illegal::IllegalMove;
pub use moves::{MAX_MOVES, Move};
pub(crate) use position::MAX_TOWERS;
pub use position::{Disk, MAX_DISKS, Position, Tower};
pub(crate) use rules::Routing;
pub use rules::Rules;

/// Rules, a start and a goal that fit one another.
///
/// ```
/// # use hanoi::Puzzle;
/// let puzzle = Puzzle::standard(3)?;
/// assert_eq!(puzzle.goal().to_string(), "CCC");
/// assert_eq!(puzzle.key(), "classic-3-AAA-CCC");
/// assert_eq!(Puzzle::from_key("classic-3-AAA-CCC"), Some(puzzle));
/// # Ok::<(), hanoi::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    start: Position,
    goal: Position,
}

/// Why a position or a puzzle cannot exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are more than [`MAX_DISKS`].
    #[error("A puzzle can’t have more than {MAX_DISKS} disks.")]
    TooManyDisks,
    /// There are more than 64, under adjacent or cyclic rules.
    #[error("Under {} rules, a puzzle can’t have more than {} disks.", .0.name(), .0.max_disks())]
    TooManyForRules(Rules),
    /// The start and the goal differ in size.
    #[error("The start has {start} disks but the goal has {goal}.")]
    DifferentSizes {
        /// Disks in the start.
        start: Disk,
        /// Disks in the goal.
        goal: Disk,
    },
    /// A disk is on a tower that the rules do not have.
    #[error("There is no tower {0} in this puzzle.")]
    NoSuchTower(Tower),
}

impl Puzzle {
    /// The puzzle of getting from `start` to `goal`.
    ///
    /// ```
    /// # use hanoi::{Position, Puzzle, Rules, Solution, puzzle::Tower};
    /// let muddle = Position::from_letters("CAB").unwrap();
    /// let puzzle = Puzzle::new(Rules::CLASSIC, muddle, Position::stacked(3, Tower::C)?)?;
    /// assert_eq!(Solution::of(&puzzle)?.len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: Rules, start: Position, goal: Position) -> Result<Self, PuzzleError> {
        if start.disks() != goal.disks() {
            return Err(PuzzleError::DifferentSizes {
                start: start.disks(),
                goal: goal.disks(),
            });
        }
        if start.disks() > rules.max_disks() {
            return Err(PuzzleError::TooManyForRules(rules));
        }
        let mut used = start.towers().chain(goal.towers());
        match used.find(|&tower| !rules.has(tower)) {
            Some(tower) => Err(PuzzleError::NoSuchTower(tower)),
            None => Ok(Self { rules, start, goal }),
        }
    }

    /// The usual puzzle: a full stack from A to C, under classic rules.
    pub fn standard(disks: Disk) -> Result<Self, PuzzleError> {
        Self::usual(Rules::CLASSIC, disks)
    }

    /// A full stack from the first tower to the last, under any rules.
    pub fn usual(rules: Rules, disks: Disk) -> Result<Self, PuzzleError> {
        Self::new(
            rules,
            Position::stacked(disks, Tower::A)?,
            Position::stacked(disks, rules.last_tower())?,
        )
    }

    /// Whether it is the [usual](Self::usual) one for its rules and disks.
    pub fn is_usual(&self) -> bool {
        Self::usual(self.rules, self.disks()) == Ok(*self)
    }

    /// The same rules with another number of disks. A full stack stays on its tower at each end;
    /// if either end is scattered, the new puzzle runs from the first tower to the last.
    pub fn with_disks(&self, disks: Disk) -> Result<Self, PuzzleError> {
        let ends = self.start.single_tower().zip(self.goal.single_tower());
        let (from, to) = ends.unwrap_or((Tower::A, self.rules.last_tower()));
        Self::new(
            self.rules,
            Position::stacked(disks, from)?,
            Position::stacked(disks, to)?,
        )
    }

    /// The same rules and goal, from somewhere else.
    pub fn with_start(&self, start: Position) -> Result<Self, PuzzleError> {
        Self::new(self.rules, start, self.goal)
    }

    /// The rules it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the disks begin.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Where the disks must end.
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// How many disks it has.
    pub fn disks(&self) -> Disk {
        self.start.disks()
    }

    /// The name that saves and scores are filed under: rules, tower count, start and goal.
    pub fn key(&self) -> String {
        let Self { rules, start, goal } = self;
        format!("{}-{}-{start}-{goal}", rules.name(), rules.tower_count())
    }

    /// The puzzle with this [key](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        let [name, tower_count, start, goal] = key.split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let rules = Rules::named(tower_count.parse().ok()?, name)?;
        Self::new(
            rules,
            Position::from_letters(start)?,
            Position::from_letters(goal)?,
        )
        .ok()
    }
}
