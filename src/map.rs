//! The map of every position on three towers, which is a Sierpiński triangle.

use crate::puzzle::{Disk, Move, Position, Puzzle, Tower};

/// Every position of a small puzzle, laid out so that one move is one step.
///
/// A place is `(across, down)`. Rows run from 0, where every disk is on A, to 2ⁿ − 1, which has
/// them all on B at its left end and all on C at its right. A step along a row is 2 across.
///
/// ```
/// # use hanoi::{Puzzle, map::Map};
/// let puzzle = Puzzle::standard(2)?;
/// let map = Map::new(&puzzle).unwrap();
/// assert_eq!((map.positions().count(), map.roads().count()), (9, 12));
/// assert_eq!(map.place(puzzle.goal()), (6, 3));
/// # Ok::<(), hanoi::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    puzzle: Puzzle,
}

impl Map {
    /// Past this, the points are too close to tell apart.
    pub const MAX_DISKS: Disk = 6;

    /// None unless the puzzle has three towers, and 1 to [`MAX_DISKS`](Self::MAX_DISKS) disks.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let fits = (1..=Self::MAX_DISKS).contains(&puzzle.disks());
        (fits && puzzle.rules().tower_count() == 3).then_some(Self { puzzle: *puzzle })
    }

    /// The number of the bottom row.
    pub fn depth(&self) -> u32 {
        (1 << self.puzzle.disks()) - 1
    }

    /// Every position, once.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let (start, disks) = (*self.puzzle.start(), self.puzzle.disks());
        (0..3_u32.pow(disks.into())).map(move |mut index| {
            let mut position = start;
            for disk in 1..=disks {
                position.put(disk, [Tower::A, Tower::B, Tower::C][index as usize % 3]);
                index /= 3;
            }
            position
        })
    }

    /// Each pair of positions that are one move apart, once.
    pub fn roads(&self) -> impl Iterator<Item = (Position, Position)> + use<> {
        let rules = self.puzzle.rules();
        let is_first =
            move |action: &Move| action.from < action.to || !rules.opens(action.to, action.from);
        self.positions().flat_map(move |here| {
            let there = move |action| rules.after(&here, action).ok();
            rules
                .routes()
                .filter(is_first)
                .filter_map(there)
                .map(move |there| (here, there))
        })
    }

    /// Where `position` is drawn.
    pub fn place(&self, position: &Position) -> (u32, u32) {
        // The largest disk picks a corner. Inside it is the map of the rest, mirrored.
        let (mut corners, mut pulls) = ([0, 1, 2], [0_u32; 3]);
        for tower in position.towers().rev().take(self.puzzle.disks().into()) {
            let tower = usize::from(tower.index()) % 3;
            pulls = pulls.map(|pull| pull * 2);
            pulls[corners[tower]] += 1;
            corners.swap((tower + 1) % 3, (tower + 2) % 3);
        }
        let [top, left, right] = pulls;
        (top + 2 * right, left + right)
    }
}
