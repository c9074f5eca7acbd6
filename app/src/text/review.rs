//! What a review finds, and why there may be none.

use hanoi::notation::UnpackError;
use hanoi::review::{Pattern, ReviewError};

use crate::text::{InWords, t};

impl InWords for Pattern {
    fn in_words(&self) -> String {
        match *self {
            Self::WrongFirstMove { disks, better } => match disks % 2 {
                0 => t!(review_wrong_first_move_even, better),
                _ => t!(review_wrong_first_move_odd, better),
            },
            Self::WrongTower {
                disks,
                built,
                needed,
                number,
            } => t!(review_wrong_tower, number, disks, built, needed),
            Self::Undone { times, first } => t!(review_undone, times, first),
            Self::MovedTwice { times, first } => t!(review_moved_twice, times, first),
            // The library may add patterns. They are only advice, so an unknown one is left out.
            _ => String::new(),
        }
    }
}

impl InWords for ReviewError {
    fn in_words(&self) -> String {
        match self {
            Self::Illegal(number, why) => {
                t!(
                    review_unplayable_move,
                    number = *number,
                    why = why.in_words()
                )
            }
            Self::TooLarge(why) => why.in_words(),
        }
    }
}

impl InWords for UnpackError {
    fn in_words(&self) -> String {
        t!(review_not_a_move, place = self.place())
    }
}

#[cfg(test)]
mod tests {
    use hanoi::notation::unpack_moves;
    use hanoi::puzzle::{IllegalMove, Tower};

    use super::*;

    #[test]
    fn english_agrees_with_the_library() {
        let (better, built, needed, first) = (Tower::B, Tower::B, Tower::C, 1200);
        for count in [1, 2] {
            let (disks, times) = (count + 1, count.into());
            for pattern in [
                Pattern::WrongFirstMove { disks, better },
                Pattern::WrongTower {
                    disks,
                    built,
                    needed,
                    number: first,
                },
                Pattern::Undone { times, first },
                Pattern::MovedTwice { times, first },
            ] {
                assert_eq!(pattern.in_words(), pattern.to_string());
            }
        }
        let illegal = ReviewError::Illegal(3, IllegalMove::NoSuchDisk);
        assert_eq!(illegal.in_words(), illegal.to_string());
        let unpacked = unpack_moves("C!").unwrap_err();
        assert_eq!(unpacked.in_words(), unpacked.to_string());
    }
}
