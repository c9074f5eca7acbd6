//! The wasm for the game.

app::bundle!(PLAY);
