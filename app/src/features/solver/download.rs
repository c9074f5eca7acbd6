//! The moves that a download's address asks for.

use hanoi::SolverCache;
use hanoi::notation::{Format, Listing, TowerNames};
use hanoi::puzzle::Disk;

use super::{Answer, MAX_DOWNLOADED_MOVES};
use crate::text::{InWords, t};
use crate::urls::{Fields, links};

impl Fields {
    /// The number of disks and the text of the file, or why there is none, in the current language.
    pub fn download(&self, format: Format, cache: &SolverCache) -> Result<(Disk, Listing), String> {
        let fault =
            |parameter: &str, why: String| t!(solver_download_bad_parameter, parameter, why);
        let puzzle = (self.puzzle().read())
            .map_err(|error| fault(error.parameter(), error.in_words()))?
            .puzzle;
        let names = TowerNames::read(self.get("names"), puzzle.rules())
            .map_err(|error| fault("names", error.in_words()))?;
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
        Ok((puzzle.disks(), answer.listing(format, 0, None)))
    }
}
