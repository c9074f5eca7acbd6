//! Whether a pupil needs the teacher, judged from the true distance to the goal.

use hanoi::Review;

/// A wrong first move and its mending take fewer than this.
const MOVES_WITHOUT_PROGRESS: usize = 8;
/// A pupil whose last moves were all right has found the way back.
const MOVES_TO_RECOVER: usize = 3;

/// True if the pupil has long come no closer than they have already been, and is not on the mend.
pub fn is_stuck(review: &Review) -> bool {
    let closest = review.distances().zip(0..).min();
    let Some((1.., reached_at)) = closest else {
        return false;
    };
    let mut latest = review.costs().rev().take(MOVES_TO_RECOVER);
    review.moves().len() - reached_at >= MOVES_WITHOUT_PROGRESS && latest.any(|cost| cost > 0)
}

#[cfg(test)]
mod tests {
    use hanoi::notation::parse_pairs;
    use hanoi::{Puzzle, SolverCache};

    use super::*;

    fn judged(moves: &str) -> bool {
        let (puzzle, moves) = (Puzzle::standard(3).unwrap(), parse_pairs(moves).unwrap());
        is_stuck(&Review::with_cache(puzzle, moves, &SolverCache::default()).unwrap())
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
