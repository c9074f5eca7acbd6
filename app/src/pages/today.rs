//! `/today`: the puzzle of the day.

use http::StatusCode;
use leptos::prelude::*;

use super::head::Head;
use super::needs_script::NeedsScript;
use crate::features::course::Day;
use crate::islands::Island;
use crate::islands::list::TodayIsland;
use crate::request::{set_status, use_fields, use_request};

#[component]
pub fn TodayPage() -> impl IntoView {
    let fields = use_fields();
    if Day::read(&fields).is_err() {
        set_status(StatusCode::BAD_REQUEST);
    }
    view! {
        <Head
            title="Tower of Hanoi puzzle of the day"
            description="One Tower of Hanoi scramble a day, the same for everyone. It is easy on \
             Monday and hard on Sunday. Can you find the shortest way?"
        />
        <NeedsScript />
        <Island props=TodayIsland::new(&fields, use_request().has_session) />
    }
}
