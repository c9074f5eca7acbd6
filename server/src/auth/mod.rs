//! Who is asking: recovery codes, session tokens and the cookie.

pub mod secrets;
pub mod session;
