//! What is wrong with a typed puzzle, in the visitor's language.

use hanoi::Rules;
use hanoi::count::MAX_COUNTED_DISKS;
use hanoi::notation::{
    NamesCause, NamesError, NumberCause, NumberError, ParameterCause, ParameterError,
    ParameterNote, ParsedPuzzle, PositionError, TowerNames,
};
use hanoi::puzzle::{MAX_DISKS, PuzzleError};
use hanoi::solver::SolveError;

use crate::text::{InWords, quoted, t};

/// A sentence for each choice that had to be made in reading a puzzle.
pub fn reading_notes(reading: &ParsedPuzzle) -> Vec<String> {
    reading.notes.iter().map(InWords::in_words).collect()
}

impl InWords for ParameterNote {
    fn in_words(&self) -> String {
        match self {
            Self::StartTopFirst => t!(position_start_top_first).into(),
            Self::GoalTopFirst => t!(position_goal_top_first).into(),
        }
    }
}

impl InWords for ParameterError {
    fn in_words(&self) -> String {
        match self.cause() {
            ParameterCause::NotACount(error) => error.in_words(),
            ParameterCause::TooManyToCount => {
                t!(puzzle_error_too_many_to_count, max = MAX_COUNTED_DISKS)
            }
            &ParameterCause::WrongSize { found, wanted } => t!(position_wrong_size, found, wanted),
            ParameterCause::Towers(text) => t!(puzzle_error_tower_count, text = quoted(text)),
            ParameterCause::Rules(text) => t!(puzzle_error_unknown_rules, text = quoted(text)),
            ParameterCause::NeedsThreeTowers(rules) => {
                t!(puzzle_error_needs_three_towers, rules = rules.name())
            }
            ParameterCause::TooLarge(error) => error.in_words(),
            ParameterCause::Position(error) => error.in_words(),
            ParameterCause::Puzzle(error) => error.in_words(),
        }
    }
}

impl InWords for NumberError {
    fn in_words(&self) -> String {
        number_fault(self.text(), self.cause())
    }
}

pub(super) fn number_fault(typed: &str, cause: NumberCause) -> String {
    let text = quoted(typed);
    match cause {
        NumberCause::NotDigits => t!(number_not_digits, text),
        NumberCause::Negative => t!(number_negative, text),
        NumberCause::Fraction => t!(number_fraction, text),
        NumberCause::Ambiguous => t!(number_ambiguous, text),
        NumberCause::TooLong => t!(number_too_long, text),
    }
}

impl InWords for PositionError {
    fn in_words(&self) -> String {
        match *self {
            Self::Unknown(ref text) => t!(position_unknown_word, text = quoted(text)),
            Self::Unlabelled => t!(position_unlabelled).into(),
            Self::NoSuchDisk(ref disk) => {
                t!(position_no_such_disk, disk = disk.as_str(), max = MAX_DISKS)
            }
            Self::NoSuchTower(ref text) => t!(position_no_such_tower, text = quoted(text)),
            Self::RepeatedTower(tower) => t!(position_repeated_tower, tower),
            Self::RepeatedDisk(disk) => t!(position_repeated_disk, disk),
            Self::MissingDisk(disk) => t!(position_missing_disk, disk),
            Self::OutOfOrder {
                tower,
                upper,
                lower,
            } => t!(position_out_of_order, tower, upper, lower),
            Self::Impossible(error) => error.in_words(),
        }
    }
}

impl InWords for PuzzleError {
    fn in_words(&self) -> String {
        match *self {
            Self::TooManyDisks => t!(puzzle_error_too_many_disks, max = MAX_DISKS),
            Self::TooManyForRules(rules) => {
                let (rules, max) = (rules.name(), rules.max_disks());
                t!(puzzle_error_too_many_for_rules, rules, max)
            }
            Self::DifferentSizes { start, goal } => t!(puzzle_error_different_sizes, start, goal),
            Self::NoSuchTower(tower) => t!(puzzle_error_no_such_tower, tower),
            _ => t!(puzzle_error_impossible).into(),
        }
    }
}

impl InWords for SolveError {
    fn in_words(&self) -> String {
        let (towers, max) = (self.rules().tower_count(), self.max_disks());
        match self.rules() == Rules::CYCLIC {
            true => t!(puzzle_error_goal_too_mixed, towers, max),
            false => t!(puzzle_error_too_mixed, towers, max),
        }
    }
}

impl InWords for NamesError {
    fn in_words(&self) -> String {
        match *self.cause() {
            NamesCause::Count { towers, names } => t!(tower_names_count, towers, names),
            NamesCause::Blank(tower) => t!(tower_names_blank, tower),
            NamesCause::TooLong(ref name) => {
                let (text, max) = (quoted(name), TowerNames::MAX_LENGTH);
                t!(tower_names_too_long, text, max)
            }
            NamesCause::Unprintable(tower) => t!(tower_names_unprintable, tower),
            NamesCause::Repeated(ref name) => t!(tower_names_repeated, text = quoted(name)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Display;

    use hanoi::Puzzle;
    use hanoi::notation::whole_number;

    use super::*;
    use crate::testing::position;
    use crate::text::Language;
    use crate::urls::Fields;

    /// English says what the library says, and every other language says something else.
    fn assert_worded(error: &(impl InWords + Display)) {
        let english = error.to_string();
        assert_eq!(error.in_words(), english);
        for code in ["es", "pt", "zh"] {
            let language = Language::named(code).unwrap();
            assert_ne!(language.scope(|| error.in_words()), english);
        }
    }

    #[test]
    fn bad_parameters_read_as_the_library_words_them() {
        let long = [
            format!("from={}", "A".repeat(101)),
            format!("from=A:{}", "9".repeat(70)),
            format!("rules={}", "é".repeat(70)),
        ];
        let queries = [
            "disks=many",
            "disks=100001",
            "disks=101&from=AB",
            "disks=65&rules=adjacent&from=AB",
            "disks=65&rules=cyclic&from=AB",
            "disks=3&from=AB",
            "disks=0&to=A:1",
            "towers=9",
            "towers=%1B[2J",
            "rules=<b>",
            "towers=4&rules=adjacent",
            "towers=5&rules=Cyclic",
            "towers=4&from=ABABABABABAB",
            "rules=cyclic&to=ABABABABABABAB",
            "from=hello",
            "from=3 2 1",
            "from=A:0",
            "from=9:1",
            "from=A:1|A:2",
            "from=A:1|B:1",
            "from=A:3 1",
            "from=A:3 1 2",
            "to=D",
        ];
        for query in queries.into_iter().chain(long.iter().map(String::as_str)) {
            assert_worded(
                &Fields::from_query(query)
                    .puzzle()
                    .count(&Default::default())
                    .expect_err(query),
            );
        }
        let unequal = Puzzle::new(Rules::CLASSIC, position("AA"), position("CCC"));
        assert_worded(&unequal.unwrap_err());
    }

    #[test]
    fn bad_numbers_read_as_the_library_words_them() {
        for text in ["", " x ", "-1", "2.5", "1.000", "1e999", &"9".repeat(200)] {
            assert_worded(&whole_number(text).expect_err(text));
        }
    }

    #[test]
    fn bad_names_read_as_the_library_words_them() {
        for text in [
            "a",
            "a b",
            "a,,c",
            "a,b,thirteen long",
            "a,b\u{7},c",
            "a,b,A",
        ] {
            assert_worded(&TowerNames::read(text, Rules::CLASSIC).expect_err(text));
        }
    }

    #[test]
    fn notes_read_as_the_library_words_them() {
        let fields = Fields::from_query("from=A:1 2&to=C：1，2");
        let reading = fields.puzzle().read().unwrap();
        assert_eq!(reading.notes.len(), 2);
        let english: Vec<_> = reading.notes.iter().map(ToString::to_string).collect();
        assert_eq!(reading_notes(&reading), english);
    }
}
