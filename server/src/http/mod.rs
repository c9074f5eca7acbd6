//! What all routes share: connections, limits, headers and errors.

pub mod answers;
pub mod body;
pub mod budget;
pub mod cached_body;
pub mod connections;
pub mod encoding;
pub mod error;
pub mod headers;
pub mod middleware;
pub mod origin;
pub mod query;
pub mod rate_limit;
