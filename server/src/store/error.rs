//! Why the store cannot be used.

use sqlx::migrate::MigrateError;

/// Its `Display` is for the host's log. [`in_brief`](Self::in_brief) is for players.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StoreError {
    #[error("it is locked by another program, or too busy")]
    Busy,
    #[error("the disk is full")]
    Full,
    #[error("it is damaged ({0}). It has been left as it is")]
    Damaged(String),
    #[error("it was written by a newer release. It has been left as it is: run that release")]
    Newer,
    #[error("it is another program’s database. It has been left as it is")]
    Foreign,
    #[error("it was removed or replaced while in use. Restart the server")]
    Gone,
    #[error("it cannot be read or written ({0})")]
    Unusable(String),
}

impl StoreError {
    pub fn in_brief(&self) -> &'static str {
        match self {
            Self::Busy => "the database is locked or busy",
            Self::Full => "the server’s disk is full",
            Self::Damaged(_) => "the database is damaged",
            Self::Newer => "the database is from a newer release",
            Self::Foreign => "the database belongs to another program",
            Self::Gone => "the database has been removed",
            Self::Unusable(_) => "the database cannot be read or written",
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        const BUSY: u32 = 5;
        const LOCKED: u32 = 6;
        const CORRUPT: u32 = 11;
        const FULL: u32 = 13;
        const NOT_A_DATABASE: u32 = 26;

        let Some(cause) = error.as_database_error() else {
            return match error {
                sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => Self::Busy,
                other => Self::Unusable(other.to_string()),
            };
        };
        // The low byte of SQLite's code is its kind.
        let code = cause.code().and_then(|code| code.parse::<u32>().ok());
        match code.unwrap_or(0) & 0xff {
            BUSY | LOCKED => Self::Busy,
            FULL => Self::Full,
            CORRUPT | NOT_A_DATABASE => Self::Damaged(cause.message().into()),
            _ => Self::Unusable(cause.message().into()),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            MigrateError::VersionMissing(_) => Self::Newer,
            other => Self::Unusable(other.to_string()),
        }
    }
}
