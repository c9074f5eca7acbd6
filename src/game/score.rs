//! Which of two wins is better.

/// The result of a solved game.
///
/// ```
/// # use hanoi::game::Score;
/// let careful = Score { moves: 7, millis: 60_000 };
/// assert!(careful.beats(Score { moves: 8, millis: 4_000 }));
/// assert!(careful.beats(Score { moves: 7, millis: 60_001 }));
/// assert!(!careful.beats(careful));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Moves made, less those undone.
    pub moves: usize,
    /// Time on the clock, in milliseconds.
    pub millis: u64,
}

impl Score {
    /// Fewer moves win; with equal moves, less time wins.
    pub fn beats(self, other: Self) -> bool {
        (self.moves, self.millis) < (other.moves, other.millis)
    }
}
