-- Times are milliseconds since 1970. Hashes are SHA-256.

CREATE TABLE class (
    -- Never used again, since the server's memory knows a class by it.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code_hash BLOB NOT NULL UNIQUE,
    key_hash BLOB NOT NULL,
    -- Its tasks and what it hides, as JSON.
    plan TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    -- Whether the teacher's table shows the minimum.
    is_revealed INTEGER NOT NULL,
    -- How many have ever joined.
    joins INTEGER NOT NULL,
    -- When it was last used, to within an hour.
    used INTEGER NOT NULL
) STRICT;

CREATE INDEX class_by_use ON class (used);

CREATE TABLE pupil (
    class INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
    number INTEGER NOT NULL,
    nickname INTEGER NOT NULL,
    token_hash BLOB NOT NULL UNIQUE,
    PRIMARY KEY (class, number)
) STRICT;

-- Each pupil's best win of each task.
CREATE TABLE result (
    class INTEGER NOT NULL,
    pupil INTEGER NOT NULL,
    task INTEGER NOT NULL,
    count INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    -- One character a move. It comes last, so reading the other columns does not pass over it.
    moves TEXT NOT NULL,
    PRIMARY KEY (class, pupil, task),
    FOREIGN KEY (class, pupil) REFERENCES pupil ON DELETE CASCADE
) STRICT;
