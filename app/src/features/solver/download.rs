//! The moves that a download's address asks for.

use hanoi::SolverCache;
use hanoi::notation::{Format, Listing};
use hanoi::puzzle::Disk;

use super::{Answer, MAX_DOWNLOADED_MOVES};
use crate::text::{InWords, t};
use crate::urls::{FieldError, Fields, links};

impl Fields {
    /// The number of disks and the text of the file, or why there is none, in the current language.
    pub fn download(&self, format: Format, cache: &SolverCache) -> Result<(Disk, Listing), String> {
        let fault =
            |FieldError { field, why }| t!(solver_download_bad_parameter, parameter = field, why);
        let puzzle = self.read_puzzle().map_err(fault)?.puzzle;
        let names = self.tower_names(puzzle.rules()).map_err(fault)?;
        let solution = cache.solution(&puzzle).map_err(|error| error.in_words())?;
        let (moves, max) = (solution.len(), MAX_DOWNLOADED_MOVES);
        if moves > max {
            let command = links::solve_command(&puzzle);
            return Err(t!(solver_download_too_long, moves, max, command));
        }
        let answer = Answer {
            puzzle,
            solution,
            names,
        };
        let mut listing = answer.listing(format, 0, None);
        if let Some(separator) = links::read_spreadsheet(self).map_err(fault)? {
            listing = listing.for_spreadsheet(separator);
        }
        Ok((puzzle.disks(), listing))
    }
}
