## Trouble with the browser’s storage

storage_cannot_save =
    This browser’s storage is full or switched off. You can keep playing, but new games and bests
    last only until you leave this page.
storage_damaged = A saved game or best was damaged, so it has been left out.

## What has become of a profile

storage_profile_revoked =
    This browser was signed out from another device, or the profile was deleted.
storage_profile_deleted = Your profile has been deleted.
storage_profile_not_deleted = Your profile was not deleted. Please try again.
