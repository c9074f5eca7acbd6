//! What the server and the browser both know about a class. `docs/classes.md` describes it.

mod aids;
mod code;
mod nickname;
mod plan;
mod stuck;
mod task;
pub mod wire;

pub use aids::{Aid, Aids};
pub use code::{Card, ClassCode, CodeError, TOKEN_LENGTH, token_from};
pub use nickname::Nickname;
pub use plan::Plan;
pub use stuck::{Struggle, Stuck};
pub use task::Task;

pub const MAX_PUPILS: usize = 200;
pub const MAX_TASKS: usize = 60;
/// What the searches of one class's tasks may take of the server's memory.
pub const MAX_SEARCH_BYTES: usize = 32 << 20;
pub const MAX_GAME_MOVES: usize = 100_000;
/// In all of one pupil's wins. A bound on the class alone would let one pupil use up its room.
pub const MAX_PUPIL_MOVES: usize = 200_000;
/// A class is deleted this long after its last use.
pub const LIFETIME_DAYS: u64 = 90;
