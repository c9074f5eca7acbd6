//! A puzzle being played, and the score of a win.

mod score;
mod stars;

pub use score::Score;
pub use stars::{MAX_STARS, max_moves_for_two_stars, stars};

use crate::puzzle::{Disk, IllegalMove, MAX_MOVES, Move, Position, Puzzle, Tower};

/// A puzzle and the moves made so far. Playing, undoing and redoing take constant time.
///
/// ```
/// # use hanoi::{Game, Move, Puzzle, puzzle::Tower};
/// let mut game = Game::new(Puzzle::standard(3)?);
/// game.play(Move::new(Tower::A, Tower::C))?;
/// assert!(game.play(Move::new(Tower::A, Tower::C)).is_err());
/// assert_eq!(game.position().to_string(), "CAA");
/// game.undo();
/// assert_eq!(game.position().to_string(), "AAA");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    position: Position,
    /// The moves made, then the undone ones.
    history: Vec<Move>,
    made: usize,
}

impl Game {
    /// A game with no moves made.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            position: *puzzle.start(),
            history: Vec::new(),
            made: 0,
        }
    }

    /// The game after `moves`, or the reason the first illegal one was refused.
    pub fn replay(
        puzzle: Puzzle,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, IllegalMove> {
        let mut game = Self::new(puzzle);
        for action in moves {
            game.play(action)?;
        }
        Ok(game)
    }

    /// Makes a move and gives the disk that moved. Undone moves are forgotten.
    /// A refused move changes nothing.
    pub fn play(&mut self, action: Move) -> Result<Disk, IllegalMove> {
        let disk = self.puzzle.rules().check(&self.position, action)?;
        if self.made == MAX_MOVES {
            return Err(IllegalMove::GameTooLong);
        }
        self.history.truncate(self.made);
        self.history.push(action);
        self.made += 1;
        self.position.put(disk, action.to);
        Ok(disk)
    }

    /// Takes back the last move, and gives it with its disk.
    pub fn undo(&mut self) -> Option<(Disk, Move)> {
        let action = *self.moves().last()?;
        let disk = self.position.top(action.to)?;
        self.position.put(disk, action.from);
        self.made -= 1;
        Some((disk, action))
    }

    /// Makes the last undone move again, and gives it with its disk.
    pub fn redo(&mut self) -> Option<(Disk, Move)> {
        let action = *self.undone().first()?;
        let disk = self.position.top(action.from)?;
        self.position.put(disk, action.to);
        self.made += 1;
        Some((disk, action))
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the disks are now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves made and not undone, in order.
    pub fn moves(&self) -> &[Move] {
        &self.history[..self.made]
    }

    /// The moves that [`redo`](Self::redo) would make, in order.
    pub fn undone(&self) -> &[Move] {
        &self.history[self.made..]
    }

    /// Whether the disks are at the goal.
    pub fn is_solved(&self) -> bool {
        self.position == *self.puzzle.goal()
    }

    /// If the whole stack has been rebuilt on the wrong tower: that tower, and the goal.
    pub fn misplaced_stack(&self) -> Option<(Tower, Tower)> {
        let towers = self
            .position
            .single_tower()
            .zip(self.puzzle.goal().single_tower());
        towers.filter(|_| !self.is_solved() && self.position != *self.puzzle.start())
    }
}
