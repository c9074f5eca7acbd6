//! The hand that picks disks up. It proposes moves; only the game can make one.

use hanoi::puzzle::{Disk, IllegalMove, Tower};
use hanoi::{Move, Position, Rules};

use crate::components::board::{Held, Hover};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Pick up from this tower, or put down on it.
    Tap(Tower),
    PointAt(Tower),
    Left,
    Right,
    Raise,
    Place,
    Cancel,
    /// Start to drag the top disk of this tower.
    Grab(Tower, Hover),
    Drag(Hover),
    /// End the drag. A nudge is a drag so short that a tap was meant.
    Release {
        nudge: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Nothing,
    Lifted,
    PutBack(Disk, Tower),
    Refused(Tower, IllegalMove),
    Proposed(Move),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    cursor: Tower,
    grip: Option<Grip>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Grip {
    disk: Disk,
    from: Tower,
    drag: Option<Hover>,
    /// The drag began on a disk that was already up.
    lifted_before: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            cursor: Tower::A,
            grip: None,
        }
    }
}

impl Hand {
    pub fn act(&mut self, intent: Intent, rules: Rules, position: &Position) -> Outcome {
        let dragging = self.grip.filter(|grip| grip.drag.is_some());
        match (intent, self.grip) {
            (Intent::Tap(tower), None) => self.lift(tower, rules, position),
            (Intent::Raise, None) => self.lift(self.cursor, rules, position),
            (Intent::Tap(tower), Some(grip)) => {
                self.point_at(Some(tower), rules);
                self.put(grip, Some(tower))
            }
            (Intent::Place, Some(grip)) => self.put(grip, Some(self.cursor)),
            (Intent::Cancel, Some(grip)) => self.put(grip, None),
            (Intent::PointAt(tower), _) => self.point_at(Some(tower), rules),
            (Intent::Left, _) => {
                let index = self.cursor.index().checked_sub(1);
                self.point_at(index.and_then(Tower::from_index), rules)
            }
            (Intent::Right, _) => self.point_at(Tower::from_index(self.cursor.index() + 1), rules),
            (Intent::Grab(tower, hover), before) => {
                let outcome = self.lift(tower, rules, position);
                self.grip = self.grip.map(|grip| Grip {
                    drag: Some(hover),
                    lifted_before: before.is_some_and(|before| before.from == tower),
                    ..grip
                });
                outcome
            }
            (Intent::Drag(hover), Some(grip)) if dragging.is_some() => {
                let drag = Some(hover);
                self.grip = Some(Grip { drag, ..grip });
                Outcome::Nothing
            }
            (Intent::Release { nudge }, Some(grip)) if dragging.is_some() => {
                let over = grip.drag.and_then(Hover::over);
                self.point_at(over, rules);
                if nudge && over == Some(grip.from) && !grip.lifted_before {
                    self.grip = Some(Grip { drag: None, ..grip });
                    return Outcome::Nothing;
                }
                self.put(grip, over)
            }
            _ => Outcome::Nothing,
        }
    }

    /// Lets go of any disk, as when the board changes under it.
    pub fn open(&mut self) {
        self.grip = None;
    }

    pub fn cursor(&self) -> Tower {
        self.cursor
    }

    pub fn held(&self, rules: Rules, position: &Position) -> Option<Held> {
        self.grip.map(|grip| Held {
            disk: grip.disk,
            from: grip.from,
            hover: grip.drag.unwrap_or(Hover::Above(self.cursor)),
            legal: rules.destinations(position, grip.from).collect(),
        })
    }

    fn point_at(&mut self, tower: Option<Tower>, rules: Rules) -> Outcome {
        self.cursor = tower.filter(|&t| rules.has(t)).unwrap_or(self.cursor);
        Outcome::Nothing
    }

    fn lift(&mut self, from: Tower, rules: Rules, position: &Position) -> Outcome {
        self.point_at(Some(from), rules);
        let lifted = rules.lift(position, from);
        self.grip = lifted.ok().map(|disk| Grip {
            disk,
            from,
            drag: None,
            lifted_before: false,
        });
        lifted.map_or_else(|why| Outcome::Refused(from, why), |_| Outcome::Lifted)
    }

    fn put(&mut self, grip: Grip, tower: Option<Tower>) -> Outcome {
        self.open();
        match tower.filter(|&tower| tower != grip.from) {
            Some(to) => Outcome::Proposed(Move::new(grip.from, to)),
            None => Outcome::PutBack(grip.disk, grip.from),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Intent::*;
    use super::*;
    use crate::testing::position;

    const A: Tower = Tower::A;
    const B: Tower = Tower::B;
    const C: Tower = Tower::C;

    /// The last outcome, and whether a disk is still held, with disk 1 on C and the rest on A.
    fn after(intents: &[Intent]) -> (Outcome, bool) {
        let (mut hand, position) = (Hand::default(), position("CAA"));
        let mut outcome = Outcome::Nothing;
        for &intent in intents {
            outcome = hand.act(intent, Rules::CLASSIC, &position);
        }
        (outcome, hand.grip.is_some())
    }

    fn at(over: Option<Tower>) -> Hover {
        Hover::Dragged { x: 0, y: 0, over }
    }

    #[test]
    fn taps_keys_and_drags_propose_the_same_move() {
        let proposed = (Outcome::Proposed(Move::new(A, B)), false);
        assert_eq!(after(&[Tap(A), Tap(B)]), proposed);
        assert_eq!(after(&[Raise, Right, Place]), proposed);
        let release = Release { nudge: false };
        assert_eq!(
            after(&[Grab(A, at(None)), Drag(at(Some(B))), release]),
            proposed
        );
    }

    #[test]
    fn a_disk_goes_back_by_a_second_tap_escape_or_a_drop_off_the_board() {
        let back = (Outcome::PutBack(2, A), false);
        assert_eq!(after(&[Tap(A), Tap(A)]), back);
        assert_eq!(after(&[Tap(A), Right, Cancel]), back);
        assert_eq!(after(&[Grab(A, at(None)), Release { nudge: true }]), back);
    }

    #[test]
    fn an_empty_tower_refuses() {
        let refused = (Outcome::Refused(B, IllegalMove::EmptyTower(B)), false);
        assert_eq!(after(&[Tap(B)]), refused);
        assert_eq!(after(&[Tap(A), Grab(B, at(None))]), refused);
    }

    #[test]
    fn a_shaky_click_is_a_tap() {
        let shaky = [Grab(A, at(Some(A))), Release { nudge: true }];
        assert_eq!(after(&shaky), (Outcome::Nothing, true));
        assert_eq!(after(&shaky.repeat(2)), (Outcome::PutBack(2, A), false));
    }

    #[test]
    fn the_cursor_stops_at_the_ends() {
        let proposed = |from, to| (Outcome::Proposed(Move::new(from, to)), false);
        assert_eq!(
            after(&[Left, Raise, Right, Right, Right, Place]),
            proposed(A, C)
        );
    }

    #[test]
    fn the_end_of_a_cancelled_drag_leaves_a_newer_lift_alone() {
        let stale = [Drag(at(Some(B))), Release { nudge: false }];
        let intents = [&[Grab(A, at(None)), Cancel, Tap(C)], &stale[..]].concat();
        assert_eq!(after(&intents), (Outcome::Nothing, true));
    }
}
