//! Telling a tap from a drag.

use hanoi::puzzle::Tower;

use super::Intent;
use crate::components::board::Hover;

/// Pixels a pointer travels before the disk starts to follow it.
const DRAG_START: i32 = 6;
/// Pixels a pointer may wander in what was meant as a tap.
const TAP_SLOP: i32 = 32;

/// A mouse, pen or finger, in window pixels.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub x: i32,
    pub y: i32,
}

/// Where the board is, in window pixels.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    /// Where the disks rest.
    pub floor: i32,
    /// Under the towers' names.
    pub bottom: i32,
    pub towers: u8,
}

impl Frame {
    fn hover(self, pointer: Pointer) -> Hover {
        let width = (self.right - self.left).max(1);
        let inside = (self.left..self.right).contains(&pointer.x)
            && (self.top..self.bottom).contains(&pointer.y);
        let column = (pointer.x - self.left) * i32::from(self.towers) / width;
        Hover::Dragged {
            x: (pointer.x - self.left) * 1000 / width,
            y: (self.floor - pointer.y) * 1000 / (self.floor - self.top).max(1),
            over: Tower::from_index(column as u8).filter(|_| inside),
        }
    }
}

/// The pointers that are down on the board. Two thumbs can overlap, so there may be several.
#[derive(Debug, Default)]
pub struct Gestures {
    presses: Vec<Press>,
}

#[derive(Debug)]
struct Press {
    start: Pointer,
    tower: Tower,
    /// How far it must travel to become a drag, if it can.
    drags_after: Option<i32>,
    farthest: i32,
    dragging: bool,
}

impl Gestures {
    /// `tap_likely` says that a drag from here would refuse, or drop the disk that is held.
    pub fn press(&mut self, start: Pointer, tower: Tower, can_drag: bool, tap_likely: bool) {
        self.presses.retain(|press| press.start.id != start.id);
        self.presses.push(Press {
            start,
            tower,
            drags_after: can_drag.then_some(if tap_likely { TAP_SLOP } else { DRAG_START }),
            farthest: 0,
            dragging: false,
        });
    }

    pub fn is_down(&self, id: i32) -> bool {
        self.presses.iter().any(|press| press.start.id == id)
    }

    pub fn travel(&mut self, pointer: Pointer, frame: Frame) -> Option<Intent> {
        let busy = self.presses.iter().any(|press| press.dragging);
        let press = (self.presses.iter_mut()).find(|press| press.start.id == pointer.id)?;
        let distance = (pointer.x - press.start.x).abs();
        let distance = distance.max((pointer.y - press.start.y).abs());
        press.farthest = press.farthest.max(distance);
        if press.dragging {
            return Some(Intent::Drag(frame.hover(pointer)));
        }
        press.dragging = !busy && distance > press.drags_after?;
        (press.dragging).then(|| Intent::Grab(press.tower, frame.hover(pointer)))
    }

    /// Call [`travel`](Self::travel) first, so that a drag ends where the pointer did.
    pub fn release(&mut self, id: i32) -> Option<Intent> {
        let press = self.take(id)?;
        let nudge = press.farthest <= TAP_SLOP;
        if press.dragging {
            return Some(Intent::Release { nudge });
        }
        nudge.then_some(Intent::Tap(press.tower))
    }

    /// The browser took the pointer, to scroll or to show a menu.
    pub fn abandon(&mut self, id: i32) -> Option<Intent> {
        self.take(id)?.dragging.then_some(Intent::Cancel)
    }

    fn take(&mut self, id: i32) -> Option<Press> {
        let index = self.presses.iter().position(|p| p.start.id == id)?;
        Some(self.presses.remove(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: Frame = Frame {
        left: 100,
        right: 400,
        top: 0,
        floor: 200,
        bottom: 240,
        towers: 3,
    };

    fn at(id: i32, x: i32, y: i32) -> Pointer {
        Pointer { id, x, y }
    }

    #[test]
    fn only_a_point_on_the_board_is_over_a_tower() {
        let over = |x, y| FRAME.hover(at(1, x, y)).over();
        assert_eq!(over(100, 0), Some(Tower::A));
        assert_eq!(over(200, 239), Some(Tower::B));
        assert_eq!(over(399, 100), Some(Tower::C));
        let outside = [over(99, 9), over(400, 9), over(150, -1), over(150, 240)];
        assert_eq!(outside, [None; 4]);
    }

    #[test]
    fn overlapping_thumbs_both_tap() {
        let mut gestures = Gestures::default();
        gestures.press(at(1, 150, 100), Tower::A, true, false);
        gestures.press(at(2, 350, 100), Tower::C, false, true);
        assert_eq!(gestures.release(1), Some(Intent::Tap(Tower::A)));
        assert_eq!(gestures.release(2), Some(Intent::Tap(Tower::C)));
    }

    #[test]
    fn a_wobble_while_placing_is_still_a_tap() {
        let mut gestures = Gestures::default();
        gestures.press(at(1, 250, 100), Tower::B, true, true);
        assert_eq!(gestures.travel(at(1, 270, 110), FRAME), None);
        assert_eq!(gestures.release(1), Some(Intent::Tap(Tower::B)));
    }

    #[test]
    fn a_swipe_that_missed_the_disk_does_nothing() {
        let mut gestures = Gestures::default();
        gestures.press(at(1, 150, 100), Tower::A, false, false);
        assert_eq!(gestures.travel(at(1, 350, 100), FRAME), None);
        assert_eq!(gestures.release(1), None);
    }

    #[test]
    fn a_drag_the_browser_takes_is_cancelled() {
        let mut gestures = Gestures::default();
        gestures.press(at(1, 150, 100), Tower::A, true, false);
        let grab = gestures.travel(at(1, 250, 100), FRAME);
        assert!(matches!(grab, Some(Intent::Grab(Tower::A, _))));
        assert_eq!(gestures.abandon(1), Some(Intent::Cancel));
        assert!(!gestures.is_down(1));
    }
}
