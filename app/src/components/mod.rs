//! Views, and the logic behind them, that more than one feature uses.

pub mod board;
pub mod confirm;
pub mod form;
pub mod long_number;
pub mod mathml;
pub mod playback;
pub mod qr;
pub mod stars;
pub mod state_map;
pub mod table_head;
