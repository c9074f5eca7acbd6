-- The sessions that a player ended from afar, by deleting their profile or signing out their other
-- devices. Such a device clears its copy of the bests; one whose session is only missing does not.
CREATE TABLE revoked_session (
    token_hash BLOB NOT NULL PRIMARY KEY
) STRICT;
