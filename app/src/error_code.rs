//! Why the API refused a request. The server sends these, and the browser acts on them.

use serde::{Deserialize, Serialize};

/// The `code` of an error in `docs/api.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    BadParameter,
    BadJson,
    BadBody,
    UnreadableMoves,
    SignedOut,
    WrongCode,
    WrongKey,
    WrongCard,
    NotAPupil,
    CrossSite,
    ClassClosed,
    NotFound,
    NoClass,
    WrongMethod,
    TooSlow,
    ProfileFull,
    ClassFull,
    PupilFull,
    NamesChanged,
    TooLarge,
    NotSolved,
    IllegalMove,
    GameTooLong,
    TooMany,
    Internal,
    StoreUnavailable,
    Busy,
}

#[cfg(feature = "ssr")]
impl ErrorCode {
    pub fn status(self) -> http::StatusCode {
        use ErrorCode::*;
        use http::StatusCode;
        match self {
            BadParameter | BadJson | BadBody | UnreadableMoves => StatusCode::BAD_REQUEST,
            SignedOut | WrongCode | WrongKey | WrongCard | NotAPupil => StatusCode::UNAUTHORIZED,
            CrossSite | ClassClosed => StatusCode::FORBIDDEN,
            NotFound | NoClass => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            TooSlow => StatusCode::REQUEST_TIMEOUT,
            ProfileFull | ClassFull | PupilFull | NamesChanged => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            NotSolved | IllegalMove | GameTooLong => StatusCode::UNPROCESSABLE_ENTITY,
            TooMany => StatusCode::TOO_MANY_REQUESTS,
            Internal => StatusCode::INTERNAL_SERVER_ERROR,
            StoreUnavailable | Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}
