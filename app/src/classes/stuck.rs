//! Whether a pupil needs the teacher, judged from the true distance to the goal.

use hanoi::Review;
use serde::{Deserialize, Serialize};

/// Moves without progress before a pupil is stuck. Putting one slip right takes fewer.
const MOVES_WITHOUT_PROGRESS: usize = 8;
/// A pupil whose last so many moves were all right is no longer stuck.
const MOVES_TO_RECOVER: usize = 3;
/// Restarting a game this short does not count as giving up.
const MOVES_IN_A_TRY: usize = 3;
const TRIES_WITHOUT_PROGRESS: u8 = 3;
/// How many times a pupil may take moves back and get no closer.
const UNDOS_WITHOUT_PROGRESS: u8 = 5;
const REFUSALS_IN_A_ROW: u32 = 6;

/// Why a pupil is stuck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stuck {
    Lost,
    WrongTower,
    Restarts,
    Undos,
    Refusals,
}

/// A pupil's games of one task, as far as they bear on being stuck.
#[derive(Clone, Copy)]
pub struct Struggle {
    /// What this game shows by itself.
    alone: Option<Stuck>,
    moves: usize,
    /// The least distance to the goal in this game.
    closest: u128,
    /// How many games in a row were given up, and the closest that any of them came.
    given_up: Option<(u8, u128)>,
    /// How often moves were taken back since the closest that any game came, and how close that was.
    taken_back: (u8, u128),
    /// Several Undos in a row count once.
    is_going_back: bool,
}

impl Struggle {
    /// `refused` is how many moves in a row have just been refused.
    pub fn new(review: &Review, refused: u32) -> Self {
        let closest = review.distances().min().unwrap_or_default();
        let signs = [
            (Stuck::Refusals, refused >= REFUSALS_IN_A_ROW),
            (Stuck::WrongTower, is_on_wrong_tower(review)),
            (Stuck::Lost, is_lost(review)),
        ];
        Self {
            alone: signs
                .into_iter()
                .find_map(|(why, is_so)| is_so.then_some(why)),
            moves: review.moves().len(),
            closest,
            given_up: None,
            taken_back: (0, closest),
            is_going_back: false,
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
        self.is_going_back =
            self.moves < before.moves || self.moves == before.moves && before.is_going_back;
        let (times, closest) = before.taken_back;
        // After a win, a new game starts with a clean slate.
        if self.closest >= closest && closest > 0 {
            let is_undo = self.is_going_back && !before.is_going_back && !is_restart;
            self.taken_back = (times.saturating_add(is_undo.into()), closest);
        }
        self
    }

    pub fn stuck(self) -> Option<Stuck> {
        let restarts = self
            .given_up
            .filter(|&(tries, _)| tries >= TRIES_WITHOUT_PROGRESS);
        let undos = (self.taken_back.0 >= UNDOS_WITHOUT_PROGRESS).then_some(Stuck::Undos);
        self.alone.or(restarts.map(|_| Stuck::Restarts)).or(undos)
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
            Struggle::new(&Review::new(puzzle, moves).unwrap(), 0)
        };
        let games = games.into_iter().map(struggle);
        games
            .reduce(|before, now| now.after(before))
            .unwrap()
            .stuck()
            .is_some()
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
    fn undoing_over_and_over_is_stuck_but_one_long_retreat_is_not() {
        let undos = |count, then| judged_in_turn([["AB", ""].repeat(count), vec![then]].concat());
        assert!(!undos(4, "") && undos(5, "") && undos(10, "AB") && !undos(10, "AC"));
        let long = "AC AB CB AC BA BC";
        assert!(!judged_in_turn(
            (0..6).map(|undone| &long[..long.len() - 3 * undone])
        ));
    }

    #[test]
    fn a_run_of_refused_moves_is_stuck() {
        let review = Review::new(Puzzle::standard(3).unwrap(), Vec::new()).unwrap();
        let after = |refused| Struggle::new(&review, refused).stuck();
        assert_eq!([5, 6].map(after), [None, Some(Stuck::Refusals)]);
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
