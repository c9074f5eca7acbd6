-- What has been removed, so that restoring an older backup does not bring it back. Each hash is of
-- something random: a profile's id, a recovery code, a class's key, or a device's or pupil's token.
CREATE TABLE tombstone (
    hash BLOB NOT NULL PRIMARY KEY,
    -- The hash of the secret that took its place, if one did.
    replacement BLOB
) STRICT;
