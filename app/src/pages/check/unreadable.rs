//! Why a text is not a list of moves, in the visitor's language.

use hanoi::checker::{ReadCause, ReadError};

use crate::text::{InWords, and_list, t};

impl InWords for ReadError {
    fn in_words(&self) -> String {
        let (line, why) = (self.line().to_string(), self.cause().in_words());
        t!(checker_error_on_line, line, why)
    }
}

impl InWords for ReadCause {
    fn in_words(&self) -> String {
        match self {
            Self::NotAMove(text) => t!(checker_error_not_a_move, text),
            Self::NoMoves(text) => t!(checker_error_no_moves, text),
            Self::SourceCode => t!(checker_error_source_code).into(),
            Self::Columns => t!(checker_error_columns).into(),
            Self::Plan => t!(checker_error_plan).into(),
            Self::OnlyReasoning => t!(checker_error_only_reasoning).into(),
            Self::NoBeginning => t!(checker_error_no_beginning).into(),
            Self::MayBePart => t!(checker_error_may_be_part).into(),
            Self::TooManyPieces(pieces) => t!(checker_error_too_many_pieces, pieces),
            Self::UnknownTower { name, known } => {
                let known = and_list(known.iter().map(InWords::in_words));
                t!(checker_error_unknown_tower, name = name.in_words(), known)
            }
            Self::NotStrict(name) => t!(checker_error_not_strict, name = name.in_words()),
            Self::OneTower { number, tower } => {
                t!(checker_error_one_tower, number, tower = tower.in_words())
            }
            Self::NoDestinationColumn => t!(checker_error_no_destination_column).into(),
            Self::NoDestination => t!(checker_error_no_destination).into(),
            Self::NotText => t!(checker_error_not_text).into(),
            Self::OutOfMemory => t!(checker_error_out_of_memory).into(),
        }
    }
}
