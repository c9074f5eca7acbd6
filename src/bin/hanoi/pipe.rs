//! Pouring text into a pipe on Linux, where copying it there is nearly all of the cost.

use std::fs::File;
use std::io::{self, Write};

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::pipe::{SpliceFlags, fcntl_setpipe_size, splice};

/// The usual 64 KiB makes the two ends take turns.
const PIPE_BYTES: usize = 1 << 20;
/// A list of pairs has fewer different pieces than this.
const MOST_KEPT: usize = 32;

/// Standard output. A piece that comes again is lent to the pipe from a file in memory.
pub struct Pipe {
    /// It only grows, so pages that the reader has yet to take never change.
    file: File,
    /// Each piece in the file, and where it starts.
    kept: Vec<(String, u64)>,
}

impl Pipe {
    /// None if standard output is not a pipe.
    pub fn open() -> Option<Self> {
        fcntl_setpipe_size(io::stdout(), PIPE_BYTES).ok()?;
        let file = memfd_create("moves", MemfdFlags::CLOEXEC).ok()?.into();
        let kept = Vec::new();
        Some(Self { file, kept })
    }

    /// Sends as much of `piece` as it can, and gives the rest. An ordinary write of that will
    /// meet any real error again.
    pub fn lend<'a>(&mut self, piece: &'a str) -> &'a [u8] {
        let mut rest = piece.as_bytes();
        if let Some(mut place) = self.place_of(piece)
            && io::stdout().flush().is_ok()
        {
            let (out, flags) = (io::stdout(), SpliceFlags::empty());
            while !rest.is_empty() {
                match splice(&self.file, Some(&mut place), &out, None, rest.len(), flags) {
                    Ok(sent @ 1..) => rest = &rest[sent..],
                    _ => break,
                }
            }
        }
        rest
    }

    fn place_of(&mut self, piece: &str) -> Option<u64> {
        if let Some((_, place)) = self.kept.iter().find(|(text, _)| text == piece) {
            return Some(*place);
        } else if self.kept.len() == MOST_KEPT {
            return None;
        }
        let place = self.file.metadata().ok()?.len();
        self.file.write_all(piece.as_bytes()).ok()?;
        self.kept.push((piece.into(), place));
        Some(place)
    }
}
