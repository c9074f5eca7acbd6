//! No text may crash the checker, or get a verdict that its own moves do not bear out.

#![no_main]

use hanoi::checker::{CheckError, Strictness, check_parameters, decode, line_of};
use hanoi::{Outcome, Parameters, SolverCache};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (text, cache) = (decode(bytes), SolverCache::default());
    // The length picks the settings, so that any sample is a good seed as it is.
    let (disks, to, strictness) = match bytes.len() % 4 {
        0 => ("3", "C", Strictness::Forgiving),
        1 => ("", "", Strictness::Strict),
        _ => ("", "", Strictness::Forgiving),
    };
    let parameters = Parameters {
        disks,
        to,
        ..Parameters::default()
    };
    match check_parameters(&parameters, &text, strictness, &cache) {
        Ok(verdict) => {
            let (puzzle, mut moves) = (verdict.puzzle, verdict.moves.iter());
            let end = moves.try_fold(*puzzle.start(), |now, &action| {
                puzzle.rules().after(&now, action)
            });
            assert_eq!(end, Ok(verdict.position));
            assert!(verdict.outcome() != Outcome::Solved || verdict.position == *puzzle.goal());
            if let Some(fault) = verdict.fault {
                assert!(text.get(fault.span.0..fault.span.1).is_some());
                assert!(line_of(&text, fault.line).is_some());
            }
        }
        Err(CheckError::Unreadable(error)) => assert!(line_of(&text, error.line()).is_some()),
        Err(CheckError::Puzzle(error)) => panic!("the parameters are sound: {error}"),
    }
});
