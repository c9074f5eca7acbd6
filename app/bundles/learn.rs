//! The wasm for the first lesson.

app::bundle!(PRACTICE, WALKTHROUGH);
