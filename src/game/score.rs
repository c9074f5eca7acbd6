//! Which of two wins is better.

/// The result of a solved game.
///
/// ```
/// # use hanoi::game::Score;
/// let careful = Score { moves: 7, hinted: false, millis: 60_000 };
/// assert!(careful.beats(Score { moves: 8, millis: 4_000, ..careful }));
/// assert!(careful.beats(Score { hinted: true, millis: 4_000, ..careful }));
/// assert!(careful.beats(Score { millis: 60_001, ..careful }));
/// assert!(!careful.beats(careful));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Moves made, less those undone.
    pub moves: usize,
    /// Whether the player took a hint.
    pub hinted: bool,
    /// Time on the clock, in milliseconds.
    pub millis: u64,
}

impl Score {
    /// Fewer moves come first, then no hint, and then less time.
    pub fn beats(self, other: Self) -> bool {
        (self.moves, self.hinted, self.millis) < (other.moves, other.hinted, other.millis)
    }
}
