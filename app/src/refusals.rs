//! The API's errors, in the visitor's language.

use crate::browser::http::RequestError;
use crate::classes::{LIFETIME_DAYS, MAX_GAME_MOVES, MAX_PUPIL_MOVES, MAX_PUPILS};
use crate::text::t;

impl RequestError {
    /// It is worded only when shown, so that the game's bundle, which never shows it, has none of
    /// this.
    pub fn text(&self) -> String {
        match self.status {
            0 => t!(request_unreachable).into(),
            _ => in_words(&self.code, &self.message),
        }
    }
}

/// English keeps the API's own `message`, which can say more than its `code` does.
fn in_words(code: &str, message: &str) -> String {
    match code {
        _ if t!(language_tag) == "en" => message.into(),
        "busy" => t!(request_busy).into(),
        "internal" => t!(request_internal).into(),
        "store_unavailable" => t!(request_store_unavailable).into(),
        "too_slow" => t!(request_too_slow).into(),
        "too_many" => t!(request_too_many).into(),
        "too_large" => t!(request_too_large).into(),
        "bad_body" => t!(request_bad_body).into(),
        "cross_site" => t!(request_cross_site).into(),
        "signed_out" => t!(request_signed_out).into(),
        "wrong_code" => t!(request_wrong_code).into(),
        "profile_full" => t!(request_profile_full).into(),
        "not_solved" => t!(request_not_solved).into(),
        "no_class" => t!(request_no_class, days = LIFETIME_DAYS),
        "wrong_key" => t!(request_wrong_key).into(),
        "not_a_pupil" => t!(request_not_a_pupil).into(),
        "class_closed" => t!(request_class_closed).into(),
        "class_full" => t!(request_class_full, pupils = MAX_PUPILS),
        "pupil_full" => t!(request_pupil_full, moves = MAX_PUPIL_MOVES),
        "game_too_long" => t!(request_game_too_long, moves = MAX_GAME_MOVES),
        "illegal_move" => t!(request_illegal_move).into(),
        _ => t!(request_refused, code),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    const MESSAGE: &str = "Too many tries from your network. Wait 2 seconds.";

    #[test]
    fn english_keeps_the_message_of_the_api() {
        assert_eq!(in_words("too_many", MESSAGE), MESSAGE);
    }

    #[test]
    fn other_languages_go_by_the_code() {
        for language in Language::listed().skip(1) {
            let text = |code| language.scope(|| in_words(code, MESSAGE));
            assert_eq!(text("too_many"), language.scope(|| t!(request_too_many)));
            assert!(text("class_full").contains(&MAX_PUPILS.to_string()));
            assert!(text("from_a_newer_server").contains("from_a_newer_server"));
        }
    }
}
