//! Every call into the browser. They are made from effects and event handlers, which the server
//! never runs.

pub mod board_events;
pub mod clipboard;
pub mod http;
pub mod json;
pub mod key_events;
pub mod page;
pub mod search;
pub mod storage;
pub mod time;
