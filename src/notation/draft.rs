//! Parameters that have been read, before the number of disks is settled.

use super::parameter_error::{ParameterCause, ParameterError};
use super::parameter_note::ParameterNote;
use super::position;
use super::position::Written;
use crate::puzzle::{Disk, Position, Puzzle, PuzzleError, Rules, Tower};

#[derive(Clone, Copy)]
pub(crate) struct Draft {
    rules: Rules,
    count: Option<Disk>,
    from: End,
    to: End,
    names_start: bool,
    names_goal: bool,
}

impl Draft {
    pub const USUAL_DISKS: Disk = 3;

    pub(super) fn new(
        rules: Rules,
        count: Option<Disk>,
        from: Option<&str>,
        to: Option<&str>,
    ) -> Result<Self, ParameterError> {
        Ok(Self {
            rules,
            count,
            from: End::read("from", from, Tower::A)?,
            to: End::read("to", to, rules.last_tower())?,
            names_start: from.is_some(),
            names_goal: to.is_some(),
        })
    }

    /// A draft that leaves nothing to be settled.
    pub fn exact(puzzle: &Puzzle) -> Self {
        let end = |parameter, position| End {
            parameter,
            written: Written::Exact {
                position,
                top_first: false,
            },
        };
        Self {
            rules: puzzle.rules(),
            count: Some(puzzle.disks()),
            from: end("from", *puzzle.start()),
            to: end("to", *puzzle.goal()),
            names_start: true,
            names_goal: true,
        }
    }

    /// How many disks the parameters give or show.
    pub fn disks(&self) -> Option<Disk> {
        self.count.or(self.from.disks()).or(self.to.disks())
    }

    pub fn max_disks(&self) -> Disk {
        self.rules.max_disks()
    }

    pub fn names_start(&self) -> bool {
        self.names_start
    }

    pub fn names_goal(&self) -> bool {
        self.names_goal
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The tower that all the disks start on, if there is one.
    pub fn start_tower(&self) -> Option<Tower> {
        self.from.tower()
    }

    pub fn goal_tower(&self) -> Option<Tower> {
        self.to.tower()
    }

    pub fn with_disks(mut self, disks: Disk) -> Self {
        self.count = Some(disks);
        self
    }

    pub fn with_start(mut self, tower: Tower) -> Self {
        (self.from.written, self.names_start) = (Written::Whole(tower), true);
        self
    }

    pub fn with_goal(mut self, tower: Tower) -> Self {
        (self.to.written, self.names_goal) = (Written::Whole(tower), true);
        self
    }

    /// The same rules, with nothing else given.
    pub fn unplaced(&self) -> Self {
        Self::new(self.rules, None, None, None).expect("there is nothing to misread")
    }

    /// With the usual defaults for whatever was not given.
    pub fn settled(mut self) -> Self {
        (self.names_start, self.names_goal) = (true, true);
        self.with_disks(self.disks().unwrap_or(Self::USUAL_DISKS))
    }

    pub fn puzzle(&self, disks: Disk) -> Result<Puzzle, ParameterError> {
        let start = self.from.position(disks, self.rules)?;
        let goal = self.to.position(disks, self.rules)?;
        Puzzle::new(self.rules, start, goal).map_err(|error| ParameterError::new("disks", error))
    }

    pub fn notes(&self) -> impl Iterator<Item = ParameterNote> + use<> {
        let start = (self.from.is_top_first()).then_some(ParameterNote::StartTopFirst);
        let goal = self
            .to
            .is_top_first()
            .then_some(ParameterNote::GoalTopFirst);
        start.into_iter().chain(goal)
    }
}

/// The start or the goal.
#[derive(Clone, Copy)]
struct End {
    parameter: &'static str,
    written: Written,
}

impl End {
    fn read(
        parameter: &'static str,
        text: Option<&str>,
        default: Tower,
    ) -> Result<Self, ParameterError> {
        let written = text
            .map_or(Ok(Written::Whole(default)), position::read)
            .map_err(|error| ParameterError::new(parameter, error))?;
        Ok(Self { parameter, written })
    }

    fn disks(&self) -> Option<Disk> {
        match self.written {
            Written::Whole(_) => None,
            Written::Exact { position, .. } => Some(position.disks()),
        }
    }

    fn tower(&self) -> Option<Tower> {
        match self.written {
            Written::Whole(tower) => Some(tower),
            Written::Exact { position, .. } => position.single_tower(),
        }
    }

    fn position(&self, wanted: Disk, rules: Rules) -> Result<Position, ParameterError> {
        let fault = |cause: ParameterCause| ParameterError::new(self.parameter, cause);
        let position = match self.written {
            Written::Whole(tower) => {
                Position::stacked(wanted, tower).map_err(|e| fault(e.into()))?
            }
            Written::Exact { position, .. } => position,
        };
        let found = position.disks();
        match position.towers().find(|&tower| !rules.has(tower)) {
            Some(tower) => Err(fault(PuzzleError::NoSuchTower(tower).into())),
            None if found != wanted => Err(fault(ParameterCause::WrongSize { found, wanted })),
            None => Ok(position),
        }
    }

    fn is_top_first(&self) -> bool {
        matches!(self.written, Written::Exact { top_first, .. } if top_first)
    }
}
