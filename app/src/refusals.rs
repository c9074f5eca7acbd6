//! The API's errors, in the visitor's language.

use crate::browser::http::{Cause, RequestError};
use crate::classes::{LIFETIME_DAYS, MAX_GAME_MOVES, MAX_PUPIL_MOVES, MAX_PUPILS};
use crate::error_code::ErrorCode;
use crate::text::t;

impl RequestError {
    /// It is worded only when shown, so that the game's bundle, which never shows it, has none of
    /// this.
    pub fn text(&self) -> String {
        match self {
            Self::Unreachable => t!(request_unreachable).into(),
            Self::Refused { cause, .. } => in_words(cause),
        }
    }
}

/// English keeps the API's own `message`, which can say more than its `code` does.
fn in_words(cause: &Cause) -> String {
    use ErrorCode::*;
    match cause.known_code() {
        _ if t!(language_tag) == "en" => cause.message.clone(),
        Some(Busy) => t!(request_busy).into(),
        Some(Internal) => t!(request_internal).into(),
        Some(StoreUnavailable) => t!(request_store_unavailable).into(),
        Some(TooSlow) => t!(request_too_slow).into(),
        Some(TooMany) => t!(request_too_many).into(),
        Some(TooLarge) => t!(request_too_large).into(),
        Some(BadBody) => t!(request_bad_body).into(),
        Some(CrossSite) => t!(request_cross_site).into(),
        Some(SignedOut) => t!(request_signed_out).into(),
        Some(WrongCode) => t!(request_wrong_code).into(),
        Some(ProfileFull) => t!(request_profile_full).into(),
        Some(NotSolved) => t!(request_not_solved).into(),
        Some(NoClass) => t!(request_no_class, days = LIFETIME_DAYS),
        Some(WrongKey) => t!(request_wrong_key).into(),
        Some(WrongCard) => t!(request_wrong_card).into(),
        Some(NotAPupil) => t!(request_not_a_pupil).into(),
        Some(ClassClosed) => t!(request_class_closed).into(),
        Some(ClassFull) => t!(request_class_full, pupils = MAX_PUPILS),
        Some(PupilFull) => t!(request_pupil_full, moves = MAX_PUPIL_MOVES),
        Some(GameTooLong) => t!(request_game_too_long, moves = MAX_GAME_MOVES),
        Some(IllegalMove) => t!(request_illegal_move).into(),
        _ => t!(request_refused, code = cause.code.as_str()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    const MESSAGE: &str = "Too many tries from your network. Wait 2 seconds.";

    fn refusal(status: u16, code: &str) -> RequestError {
        let body = serde_json::json!({ "error": { "code": code, "message": MESSAGE } });
        RequestError::from_answer(status, &body.to_string(), false)
    }

    #[test]
    fn english_keeps_the_message_of_the_api() {
        assert_eq!(refusal(429, "too_many").text(), MESSAGE);
    }

    #[test]
    fn other_languages_go_by_the_code() {
        for language in Language::listed().skip(1) {
            let text = |code| language.scope(|| refusal(400, code).text());
            assert_eq!(text("too_many"), language.scope(|| t!(request_too_many)));
            assert!(text("class_full").contains(&MAX_PUPILS.to_string()));
            assert!(text("from_a_newer_server").contains("from_a_newer_server"));
        }
    }

    #[test]
    fn an_unknown_code_is_retried_only_if_its_status_allows() {
        assert!(refusal(503, "from_a_newer_server").is_temporary());
        assert!(!refusal(409, "from_a_newer_server").is_temporary());
        assert!(refusal(401, "not_a_pupil").is(ErrorCode::NotAPupil));
        assert!(!refusal(401, "from_a_newer_server").is(ErrorCode::SignedOut));
    }

    #[test]
    fn an_answer_from_a_proxy_counts_as_no_answer() {
        for (status, body) in [
            (502, "<h1>Bad Gateway</h1>"),
            (401, r#"{"error":"log in"}"#),
        ] {
            let error = RequestError::from_answer(status, body, false);
            assert!(error.is_temporary());
            assert_eq!(error.text(), t!(request_unreachable));
        }
    }
}
