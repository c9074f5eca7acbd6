//! How a win is graded.

/// The stars that a perfect game earns.
pub const MAX_STARS: u8 = 3;

/// Three stars for the minimum, two for a game that is [near it](max_moves_for_two_stars), and one
/// for any other win.
///
/// ```
/// # use hanoi::game::stars;
/// assert_eq!([7, 8, 9, 10].map(|moves| stars(moves, 7)), [3, 2, 2, 1]);
/// assert_eq!([31, 38, 39].map(|moves| stars(moves, 31)), [3, 2, 1]);
/// ```
pub fn stars(moves: usize, minimum: u128) -> u8 {
    match moves as u128 {
        moves if moves <= minimum => MAX_STARS,
        moves if moves <= max_moves_for_two_stars(minimum) => 2,
        _ => 1,
    }
}

/// A quarter more than the minimum, or two moves more if that is larger.
pub fn max_moves_for_two_stars(minimum: u128) -> u128 {
    minimum.saturating_add((minimum / 4).max(2))
}
