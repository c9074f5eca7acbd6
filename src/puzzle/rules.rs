//! Which moves are allowed.

use super::position::MAX_TOWERS;
use super::{Disk, IllegalMove, MAX_DISKS, Move, Position, Tower};

/// The most positions that a search may cover. It takes 4 MiB while it runs.
const MAX_SEARCHED_POSITIONS: u32 = 1 << 20;

/// How many towers there are, and which pairs of them a disk may travel between.
///
/// ```
/// # use hanoi::{Move, Position, Rules, puzzle::{IllegalMove, Tower}};
/// let position = Position::new([Tower::C, Tower::A, Tower::A])?;
/// assert_eq!(Rules::CLASSIC.check(&position, Move::new(Tower::A, Tower::B)), Ok(2));
/// assert_eq!(
///     Rules::CLASSIC.check(&position, Move::new(Tower::A, Tower::C)),
///     Err(IllegalMove::LargerOnSmaller { disk: 2, below: 1 }),
/// );
/// # Ok::<(), hanoi::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    tower_count: u8,
    routing: Routing,
}

/// Which pairs of towers are open. Match on it without a wildcard, so that the compiler finds every
/// place that new rules would change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Routing {
    /// Every pair of towers is open.
    Classic,
    Adjacent,
    Cyclic,
}

impl Rules {
    /// Three towers, and a disk may travel between any two.
    pub const CLASSIC: Self = Self {
        tower_count: 3,
        routing: Routing::Classic,
    };

    /// Three towers, and a disk may only travel to a neighbour: A ↔ B ↔ C.
    pub const ADJACENT: Self = Self {
        tower_count: 3,
        routing: Routing::Adjacent,
    };

    /// Three towers, and a disk may only travel one way round: A → B → C → A.
    pub const CYCLIC: Self = Self {
        tower_count: 3,
        routing: Routing::Cyclic,
    };

    /// Every [name](Self::name), with the default first.
    pub const NAMES: [&'static str; 3] = [
        Self::CLASSIC.name(),
        Self::ADJACENT.name(),
        Self::CYCLIC.name(),
    ];

    /// Classic rules with this many towers, from 3 to 8.
    ///
    /// ```
    /// # use hanoi::Rules;
    /// assert_eq!(Rules::with_towers(3), Some(Rules::CLASSIC));
    /// assert_eq!(Rules::with_towers(5).map(Rules::tower_count), Some(5));
    /// assert_eq!(Rules::with_towers(9), None);
    /// ```
    pub fn with_towers(tower_count: u8) -> Option<Self> {
        (3..=MAX_TOWERS).contains(&tower_count).then_some(Self {
            tower_count,
            routing: Routing::Classic,
        })
    }

    /// The rules with this many towers and this [name](Self::name), if there are any. Classic
    /// rules have 3 to 8 towers.
    ///
    /// ```
    /// # use hanoi::{Puzzle, Rules, Solution};
    /// let four_towers = Rules::named(4, "classic").unwrap();
    /// assert_eq!(Solution::of(&Puzzle::usual(four_towers, 8)?)?.len(), 33);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn named(tower_count: u8, name: &str) -> Option<Self> {
        [
            Self::with_towers(tower_count)?,
            Self::ADJACENT,
            Self::CYCLIC,
        ]
        .into_iter()
        .find(|rules| rules.tower_count == tower_count && rules.name().eq_ignore_ascii_case(name))
    }

    /// What links and saves call these rules.
    pub const fn name(self) -> &'static str {
        match self.routing {
            Routing::Classic => "classic",
            Routing::Adjacent => "adjacent",
            Routing::Cyclic => "cyclic",
        }
    }

    /// What they add to the classic rules, as a sentence.
    pub fn extra_rule(self) -> Option<&'static str> {
        match self.routing {
            Routing::Classic => None,
            Routing::Adjacent => Some("Disks only move next door: A ↔ B ↔ C."),
            Routing::Cyclic => Some("Disks only go one way round: A → B → C → A."),
        }
    }

    /// The most disks in a [`Puzzle`](crate::Puzzle), so that its moves can be numbered.
    pub fn max_disks(self) -> Disk {
        match self.routing {
            Routing::Classic => MAX_DISKS,
            Routing::Adjacent | Routing::Cyclic => 64,
        }
    }

    /// The most disks in a game for a person: few enough to finish, and to search for hints.
    pub const fn most_played_disks(self) -> Disk {
        match (self.routing, self.tower_count) {
            (Routing::Classic, 3) => 15,
            (Routing::Classic, 4) | (Routing::Adjacent | Routing::Cyclic, _) => 10,
            (Routing::Classic, 5) => 8,
            (Routing::Classic, 6 | 7) => 7,
            (Routing::Classic, _) => 6,
        }
    }

    /// The most disks whose positions can all be searched.
    pub(crate) fn max_searched_disks(self) -> u32 {
        MAX_SEARCHED_POSITIONS.ilog(self.tower_count.into())
    }

    pub(crate) fn routing(self) -> Routing {
        self.routing
    }

    /// Whether a disk may travel straight from one tower to another.
    pub(crate) fn opens(self, from: Tower, to: Tower) -> bool {
        match self.routing {
            Routing::Classic => from != to,
            Routing::Adjacent => from.index().abs_diff(to.index()) == 1,
            Routing::Cyclic => (from.index() + 1) % 3 == to.index(),
        }
    }

    /// How many towers there are.
    pub fn tower_count(self) -> u8 {
        self.tower_count
    }

    /// The towers, from A.
    pub fn towers(self) -> impl Iterator<Item = Tower> + Clone {
        Tower::all().take(self.tower_count.into())
    }

    /// Whether `tower` is one of the towers.
    pub fn has(self, tower: Tower) -> bool {
        tower.index() < self.tower_count
    }

    /// Every move over an open route, whatever disks are in the way.
    pub fn routes(self) -> impl Iterator<Item = Move> + Clone {
        let from = move |from| self.towers().map(move |to| Move::new(from, to));
        (self.towers().flat_map(from)).filter(move |route| self.opens(route.from, route.to))
    }

    /// The disk that can be picked up from `tower`.
    pub fn lift(self, position: &Position, tower: Tower) -> Result<Disk, IllegalMove> {
        if !self.has(tower) {
            return Err(IllegalMove::NoSuchTower(tower));
        }
        position.top(tower).ok_or(IllegalMove::EmptyTower(tower))
    }

    /// The disk that `action` would move, if the move is legal.
    pub fn check(self, position: &Position, action: Move) -> Result<Disk, IllegalMove> {
        let Move { from, to } = action;
        let disk = self.lift(position, from)?;
        match position.top(to) {
            _ if !self.has(to) => Err(IllegalMove::NoSuchTower(to)),
            _ if from == to => Err(IllegalMove::SameTower { disk, tower: to }),
            _ if !self.opens(from, to) => Err(match self.routing {
                Routing::Cyclic => IllegalMove::WrongDirection(action),
                Routing::Adjacent => IllegalMove::NotAdjacent(action),
                Routing::Classic => unreachable!("classic rules close no route"),
            }),
            Some(below) if below < disk => Err(IllegalMove::LargerOnSmaller { disk, below }),
            _ => Ok(disk),
        }
    }

    /// The position after `action`, if the move is legal.
    pub fn after(self, position: &Position, action: Move) -> Result<Position, IllegalMove> {
        let mut after = *position;
        after.put(self.check(position, action)?, action.to);
        Ok(after)
    }

    /// The towers that can take the top disk of `from`.
    pub fn destinations(self, position: &Position, from: Tower) -> impl Iterator<Item = Tower> {
        self.towers()
            .filter(move |&to| self.check(position, Move { from, to }).is_ok())
    }

    /// The usual goal.
    pub fn last_tower(self) -> Tower {
        self.towers().last().expect("all rules have towers")
    }
}
