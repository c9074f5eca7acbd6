-- Times are milliseconds since 1970. Hashes are SHA-256.

CREATE TABLE profile (
    id TEXT NOT NULL PRIMARY KEY,
    code_hash BLOB NOT NULL UNIQUE,
    created INTEGER NOT NULL
) STRICT;

CREATE TABLE session (
    token_hash BLOB NOT NULL PRIMARY KEY,
    profile TEXT NOT NULL REFERENCES profile ON DELETE CASCADE,
    created INTEGER NOT NULL
) STRICT;

CREATE INDEX session_of_profile ON session (profile);

CREATE TABLE best (
    profile TEXT NOT NULL REFERENCES profile ON DELETE CASCADE,
    -- Rules, towers, start and goal, as in classic-3-AAA-CCC.
    puzzle TEXT NOT NULL,
    count INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    date INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    -- One character a move. It comes last, so reading the other columns does not pass over it.
    moves TEXT NOT NULL,
    PRIMARY KEY (profile, puzzle)
) STRICT;
