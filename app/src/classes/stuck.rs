//! Whether a pupil needs the teacher, judged from the true distance to the goal.

use hanoi::Review;

/// Moves without progress before a pupil is stuck. Putting one slip right takes fewer.
const MOVES_WITHOUT_PROGRESS: usize = 8;
/// A pupil whose last so many moves were all right is no longer stuck.
const MOVES_TO_RECOVER: usize = 3;
/// Restarting a game this short does not count as giving up.
const MOVES_IN_A_TRY: usize = 3;
const TRIES_WITHOUT_PROGRESS: u8 = 3;

/// A pupil's games of one task, as far as they bear on being stuck.
#[derive(Clone, Copy)]
pub struct Struggle {
    is_lost: bool,
    moves: usize,
    /// The least distance to the goal in this game.
    closest: u128,
    /// How many games in a row were given up, and the closest that any of them came.
    given_up: Option<(u8, u128)>,
}

impl Struggle {
    pub fn new(review: &Review) -> Self {
        Self {
            is_lost: is_lost(review) || is_on_wrong_tower(review),
            moves: review.moves().len(),
            closest: review.distances().min().unwrap_or_default(),
            given_up: None,
        }
    }

    /// `before` is how the same task stood when it was last heard of.
    pub fn after(mut self, before: Self) -> Self {
        let is_restart = self.moves <= 1 && before.moves >= MOVES_IN_A_TRY && before.closest > 0;
        self.given_up = match before.given_up {
            Some((tries, closest)) if is_restart => Some((tries.saturating_add(1), closest)),
            None if is_restart => Some((1, before.closest)),
            given_up => given_up.filter(|&(_, closest)| self.closest >= closest),
        };
        self
    }

    pub fn is_stuck(self) -> bool {
        self.is_lost
            || self
                .given_up
                .is_some_and(|(tries, _)| tries >= TRIES_WITHOUT_PROGRESS)
    }
}

/// A pupil who has rebuilt the stack in the wrong place often thinks that they have won.
fn is_on_wrong_tower(review: &Review) -> bool {
    let (puzzle, position) = (review.puzzle(), review.position_after(review.moves().len()));
    let is_elsewhere = ![puzzle.start(), puzzle.goal()].contains(&&position);
    let is_stacked = puzzle.disks() > 1 && position.single_tower().is_some();
    // Under some rules the shortest way passes through such a stack.
    is_stacked && is_elsewhere && review.costs().any(|cost| cost > 0)
}

/// True if the pupil has long come no closer than they have already been, and is not yet
/// recovering.
fn is_lost(review: &Review) -> bool {
    let closest = review.distances().zip(0..).min();
    let Some((1.., reached_at)) = closest else {
        return false;
    };
    let mut latest = review.costs().rev().take(MOVES_TO_RECOVER);
    review.moves().len() - reached_at >= MOVES_WITHOUT_PROGRESS && latest.any(|cost| cost > 0)
}

#[cfg(test)]
mod tests {
    use hanoi::Puzzle;
    use hanoi::notation::parse_pairs;

    use super::*;

    /// Each text is the board at a later moment.
    fn judged_in_turn<'a>(games: impl IntoIterator<Item = &'a str>) -> bool {
        let struggle = |moves| {
            let (puzzle, moves) = (Puzzle::standard(3).unwrap(), parse_pairs(moves).unwrap());
            Struggle::new(&Review::new(puzzle, moves).unwrap())
        };
        let games = games.into_iter().map(struggle);
        games
            .reduce(|before, now| now.after(before))
            .unwrap()
            .is_stuck()
    }

    fn judged(moves: &str) -> bool {
        judged_in_turn([moves])
    }

    #[test]
    fn starting_over_three_times_is_stuck_until_a_game_gets_further() {
        let tries = |count, then: &str| {
            judged_in_turn([["AC AB BA", ""].repeat(count), vec![then]].concat())
        };
        assert!(!tries(2, "") && tries(3, "") && tries(3, "AC AB"));
        assert!(!tries(3, "AC AB CB"));
        assert!(!judged_in_turn(["AC AB CB AC BA BC AC", ""].repeat(3)));
    }

    #[test]
    fn a_stack_on_the_wrong_tower_is_stuck() {
        assert!(judged("AB AC BC AB CA CB AB"));
    }

    #[test]
    fn going_round_in_circles_is_stuck_until_the_way_is_found() {
        let circles = |count| "AB BA ".repeat(count);
        assert!(!judged("") && !judged(&circles(3)));
        assert!(judged(&circles(4)));
        assert!(!judged(&(circles(4) + "AC")));
        assert!(!judged(&(circles(9) + "AC AB CB AC BA BC AC")));
    }

    #[test]
    fn three_right_moves_end_it_even_before_the_ground_is_made_up() {
        let (nearly_there, and_back) = ("AC AB CB AC BA BC", "CB AB CA BC BA CA");
        let drifted = format!("{nearly_there} {and_back}");
        assert!(judged(&format!("{drifted} AC AB")));
        assert!(!judged(&format!("{drifted} AC AB CB")));
    }
}
