//! A hand that may take any disk, and put it on any tower.

use hanoi::{Disk, Position, Tower};

use crate::components::board::input::Intent;
use crate::components::board::{Held, Hover};

/// `position` with `disk` slipped into its place on `tower`.
pub fn with_disk(position: &Position, disk: Disk, tower: Tower) -> Position {
    let towers = (1..).zip(position.towers());
    Position::new(towers.map(|(other, old)| if other == disk { tower } else { old }))
        .expect("it has as many disks as before")
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arranger {
    pub held: Option<Held>,
}

impl Arranger {
    /// Gives the new position when a disk is put down. `pointed` is the disk under the pointer.
    pub fn act(
        &mut self,
        intent: Intent,
        pointed: Option<Disk>,
        position: &Position,
        towers: &[Tower],
    ) -> Option<Position> {
        let held = self.held.take();
        let on = |tower| pointed.filter(|&disk| position.stack(tower).any(|other| other == disk));
        let lift = |disk: Option<Disk>, from, hover| {
            let legal = towers.to_vec();
            disk.map(|disk| Held {
                disk,
                from,
                hover,
                legal,
            })
        };
        self.held = match (intent, held) {
            (Intent::Tap(to), Some(held)) if to != held.from => {
                return Some(with_disk(position, held.disk, to));
            }
            // Another tap on the same tower reaches one disk deeper.
            (Intent::Tap(from), held) => {
                let above = held.map_or(0, |held| held.disk);
                let next = position.stack(from).filter(|&disk| disk > above).last();
                lift(on(from).or(next), from, Hover::Above(from))
            }
            (Intent::Grab(from, hover), held) => {
                let held = held.filter(|held| held.from == from).map(|held| held.disk);
                lift(on(from).or(held).or(position.top(from)), from, hover)
            }
            (Intent::Drag(hover), Some(held)) => Some(Held { hover, ..held }),
            (Intent::Release { nudge }, Some(held)) => match held.hover.over() {
                Some(to) if to != held.from => return Some(with_disk(position, held.disk, to)),
                Some(from) if nudge => lift(Some(held.disk), from, Hover::Above(from)),
                _ => None,
            },
            (Intent::Cancel, _) => None,
            (_, held) => held,
        };
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{position, tower};

    fn after(start: &str, pointed: Option<Disk>, taps: &str) -> String {
        let (mut arranger, mut now) = (Arranger::default(), position(start));
        for letter in taps.chars() {
            let moved = arranger.act(Intent::Tap(tower(letter)), pointed, &now, &[]);
            now = moved.unwrap_or(now);
        }
        now.to_string()
    }

    #[test]
    fn a_large_disk_slips_under_a_small_one() {
        assert_eq!(after("AAA", None, "ACAC"), "CCA");
    }

    #[test]
    fn each_tap_reaches_deeper_and_then_lets_go() {
        assert_eq!(after("AAA", None, "AAAB"), "AAB");
        assert_eq!(after("AAA", None, "AAAAB"), "AAA");
    }

    #[test]
    fn a_pointer_takes_the_disk_it_is_on() {
        assert_eq!(after("AAA", Some(2), "AC"), "ACA");
        assert_eq!(after("ABA", Some(2), "AC"), "CBA");
    }
}
