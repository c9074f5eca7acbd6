-- The table is made again, since a column that is added would come after the moves.
CREATE TABLE new_best (
    profile TEXT NOT NULL REFERENCES profile ON DELETE CASCADE,
    -- Rules, towers, start and goal, as in classic-3-AAA-CCC.
    puzzle TEXT NOT NULL,
    count INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    date INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    -- 1 if the puzzle has been won in the course, -1 if only elsewhere, and 0 if that is not known.
    course INTEGER NOT NULL DEFAULT 0,
    -- One character a move. It comes last, so reading the other columns does not pass over it.
    moves TEXT NOT NULL,
    PRIMARY KEY (profile, puzzle)
) STRICT;

INSERT INTO new_best (profile, puzzle, count, millis, date, hinted, moves)
SELECT profile, puzzle, count, millis, date, hinted, moves FROM best;

DROP TABLE best;

ALTER TABLE new_best RENAME TO best;
