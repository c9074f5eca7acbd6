//! The wasm for every other page.

app::bundle!(
    CALCULATOR,
    CHECKED_MOVES,
    EXPLORER,
    LINKED_GAME,
    LIVE_FIGURE,
    SCORES,
    SOLVER
);
