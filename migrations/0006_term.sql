-- The class's name and its pupils' real names, encrypted by the teacher's browser.
CREATE TABLE names (
    class INTEGER PRIMARY KEY REFERENCES class ON DELETE CASCADE,
    -- It counts the writes, so that two devices cannot overwrite each other unseen.
    version INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;

-- A pupil's devices, and a class's projectors, which have no pupil.
CREATE TABLE class_token (
    class INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
    hash BLOB NOT NULL,
    pupil INTEGER,
    PRIMARY KEY (class, hash),
    FOREIGN KEY (class, pupil) REFERENCES pupil ON DELETE CASCADE
) STRICT;

CREATE INDEX class_token_by_pupil ON class_token (class, pupil);

INSERT INTO class_token SELECT class, token_hash, number FROM pupil;

-- It is random, never changes, and is what a pupil's tombstone holds.
ALTER TABLE pupil RENAME COLUMN token_hash TO identity;

-- Random bytes that the card's code is made from. An older backup gets the same cards as this file.
ALTER TABLE pupil ADD COLUMN card_seed BLOB NOT NULL DEFAULT x'';
UPDATE pupil SET card_seed = substr(identity, 1, 16);

-- Each pupil's latest try at each task that they have not won.
CREATE TABLE attempt (
    class INTEGER NOT NULL,
    pupil INTEGER NOT NULL,
    task INTEGER NOT NULL,
    count INTEGER NOT NULL,
    remaining INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    -- When its last move was made.
    date INTEGER NOT NULL,
    -- The teacher's view of it as JSON, if it is the last thing that the pupil did.
    board TEXT,
    -- One character a move, unless there are too many to keep.
    moves TEXT,
    PRIMARY KEY (class, pupil, task),
    FOREIGN KEY (class, pupil) REFERENCES pupil ON DELETE CASCADE
) STRICT;
