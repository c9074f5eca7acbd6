//! A game under review, move by move.

mod replay;
pub mod view;

use replay::Replay;
