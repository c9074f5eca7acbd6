//! Towers, disks, and where each disk is.

use std::fmt::{self, Write};

use super::PuzzleError;

/// A disk, named by its size: 1 is the smallest.
pub type Disk = u8;

/// The most disks a [`Position`] holds.
pub const MAX_DISKS: Disk = 100;

pub(crate) const MAX_TOWERS: u8 = 8;

/// A tower, lettered from A to H.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tower(u8);

impl Tower {
    /// The first tower.
    pub const A: Self = Self(0);
    /// The second tower.
    pub const B: Self = Self(1);
    /// The third tower.
    pub const C: Self = Self(2);

    /// The tower at `index`, counting A as 0.
    pub fn from_index(index: u8) -> Option<Self> {
        (index < MAX_TOWERS).then_some(Self(index))
    }

    /// The tower with this letter, in either case.
    ///
    /// ```
    /// # use hanoi::puzzle::Tower;
    /// assert_eq!(Tower::from_letter('c'), Some(Tower::C));
    /// assert_eq!(Tower::from_letter('X'), None);
    /// ```
    pub fn from_letter(letter: char) -> Option<Self> {
        let byte = u8::try_from(letter.to_ascii_uppercase()).ok()?;
        Self::from_index(byte.checked_sub(b'A')?)
    }

    /// Its capital letter.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// Its place in the row, counting A as 0.
    pub fn index(self) -> u8 {
        self.0
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MAX_TOWERS).map(Self)
    }

    /// Of three towers, the one that is neither `self` nor `other`.
    pub(crate) fn spare(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}

impl fmt::Display for Tower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// One tower for each disk. Disks on a tower always lie in size order, so every value is legal.
///
/// It prints as one letter a disk, smallest first.
///
/// ```
/// # use hanoi::{Position, puzzle::Tower};
/// let position = Position::new([Tower::C, Tower::A, Tower::A])?;
/// assert_eq!(position.to_string(), "CAA");
/// assert_eq!(position.top(Tower::A), Some(2));
/// assert_eq!(position.stack(Tower::A).collect::<Vec<_>>(), [3, 2]);
/// # Ok::<(), hanoi::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// A set of disks for each tower: bit 0 is disk 1. A move is then constant time.
    stacks: [u128; MAX_TOWERS as usize],
    disks: Disk,
}

impl Position {
    /// The position with each disk, smallest first, on the tower given.
    pub fn new(towers: impl IntoIterator<Item = Tower>) -> Result<Self, PuzzleError> {
        let mut position = Self {
            stacks: Default::default(),
            disks: 0,
        };
        for tower in towers {
            if position.disks == MAX_DISKS {
                return Err(PuzzleError::TooManyDisks);
            }
            position.stacks[usize::from(tower.0)] |= 1 << position.disks;
            position.disks += 1;
        }
        Ok(position)
    }

    /// The position that prints as `letters`, such as `CAA`. [`Parameters`](crate::Parameters)
    /// reads the looser ways that people write one.
    pub fn from_letters(letters: &str) -> Option<Self> {
        let towers: Option<Vec<_>> = letters.chars().map(Tower::from_letter).collect();
        Self::new(towers?).ok()
    }

    /// The position with every disk on one tower.
    pub fn stacked(disks: Disk, tower: Tower) -> Result<Self, PuzzleError> {
        Self::new(std::iter::repeat_n(tower, disks.into()))
    }

    /// How many disks there are.
    pub fn disks(&self) -> Disk {
        self.disks
    }

    /// The tower of each disk, smallest first.
    pub fn towers(&self) -> impl DoubleEndedIterator<Item = Tower> + '_ {
        (1..=self.disks).map(|disk| self.tower_of(disk))
    }

    /// The smallest disk on `tower`.
    pub fn top(&self, tower: Tower) -> Option<Disk> {
        let stack = self.stacks[usize::from(tower.0)];
        (stack != 0).then(|| stack.trailing_zeros() as Disk + 1)
    }

    /// The disks on `tower`, from the bottom up.
    pub fn stack(&self, tower: Tower) -> impl Iterator<Item = Disk> + '_ {
        (1..=self.disks)
            .rev()
            .filter(move |&disk| self.holds(tower, disk))
    }

    /// The tower that holds every disk, if one does.
    pub fn single_tower(&self) -> Option<Tower> {
        let mut used = Tower::all().filter(|&tower| self.top(tower).is_some());
        used.next().filter(|_| used.next().is_none())
    }

    pub(crate) fn tower_of(&self, disk: Disk) -> Tower {
        Tower::all()
            .find(|&tower| self.holds(tower, disk))
            .expect("every disk is on a tower")
    }

    /// The disks on `tower`, a bit each from disk 1.
    pub(crate) fn bits(&self, tower: Tower) -> u128 {
        self.stacks[usize::from(tower.0)]
    }

    /// How many of the smallest disks are piled on `tower`, with none missing.
    pub(crate) fn pile(&self, tower: Tower) -> Disk {
        self.bits(tower).trailing_ones() as Disk
    }

    /// Puts `disk` on `tower`, whatever is in the way.
    pub(crate) fn put(&mut self, disk: Disk, tower: Tower) {
        let bit = 1 << (disk - 1);
        self.stacks.iter_mut().for_each(|stack| *stack &= !bit);
        self.stacks[usize::from(tower.0)] |= bit;
    }

    /// Quicker than [`put`](Self::put), for a disk that is known to be on `from`.
    #[inline]
    pub(crate) fn shift(&mut self, disk: Disk, from: Tower, to: Tower) {
        let bit = 1 << (disk - 1);
        self.stacks[usize::from(from.0)] ^= bit;
        self.stacks[usize::from(to.0)] ^= bit;
    }

    fn holds(&self, tower: Tower, disk: Disk) -> bool {
        self.stacks[usize::from(tower.0)] >> (disk - 1) & 1 == 1
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.towers().try_for_each(|tower| write!(f, "{tower}"))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
