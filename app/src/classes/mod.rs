//! What the server and the browser both know about a class. `docs/classes.md` describes it.

mod aids;
mod code;
mod nickname;
mod stuck;
mod task;
pub mod wire;

pub use aids::{Aid, Aids};
pub use code::{ClassCode, CodeError};
pub use nickname::Nickname;
pub use stuck::Struggle;
pub use task::Task;

pub const MAX_PUPILS: usize = 200;
pub const MAX_TASKS: usize = 30;
pub const MAX_GAME_MOVES: usize = 100_000;
/// In all of one pupil's wins. A bound on the class alone would let one pupil use up its room.
pub const MAX_PUPIL_MOVES: usize = 200_000;
/// A class is deleted this long after its last use.
pub const LIFETIME_DAYS: u64 = 90;
