//! Who is asking: a player, by the cookie, or a teacher or pupil, by a bearer token.

pub mod cards;
pub mod class;
pub mod secrets;
pub mod session;
