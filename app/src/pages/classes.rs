//! `/join` for a class's pupils, and `/class` for its teacher.

use http::StatusCode;
use leptos::{either::Either, prelude::*};
use leptos_meta::Html;
use leptos_router::hooks::use_params_map;
use leptos_router::path;

use super::head::{ClassStyles, Head};
use super::needs_script::NeedsScript;
use super::not_found::NotFoundPage;
use super::page::{Frame, Page};
use crate::classes::ClassCode;
use crate::components::qr::QrCode;
use crate::features::pupil::view::CodeForm;
use crate::features::teacher::view::Invitation;
use crate::islands::Island;
use crate::islands::list::{ClassListIsland, PupilIsland, TeacherIsland};
use crate::request::{redirect, set_status, use_fields, use_request};
use crate::urls::Fields;

/// It stands in for every class when there is no connection.
const ANY_CLASS: &str = "/join/-";

pub(super) fn pages() -> [Page; 5] {
    let bare = |_: &Fields| Frame::Bare;
    [
        Page::new(path!("/join"), || join_page(use_fields().filled("code")))
            .footer("Join a class")
            .framed(bare),
        Page::new(path!("/join/-"), PupilPage)
            .offline()
            .unlisted()
            .framed(bare),
        Page::new(path!("/join/:code"), CodePage)
            .offline_as(ANY_CLASS)
            .framed(bare),
        Page::new(path!("/class"), ClassListPage).unlisted(),
        Page::new(path!("/class/:code"), TeacherPage),
    ]
}

fn use_code() -> String {
    use_params_map()
        .read_untracked()
        .get("code")
        .unwrap_or_default()
}

/// The form, which leads on to the class if `typed` is a code.
fn join_page(typed: Option<&str>) -> impl IntoView + use<> {
    // Some paste the whole link.
    let last_part = typed.and_then(|typed| typed.trim_end_matches('/').rsplit('/').next());
    let why = match last_part.map(str::parse::<ClassCode>) {
        Some(Ok(code)) => {
            redirect(&code.join_address());
            None
        }
        Some(Err(error)) => {
            set_status(StatusCode::BAD_REQUEST);
            Some(error.to_string())
        }
        None => None,
    };
    let typed = typed.unwrap_or_default().to_owned();
    view! {
        <Head
            title="Join your class · Tower of Hanoi"
            description="Type your teacher’s code to play the Tower of Hanoi with your class."
        />
        <ClassStyles />
        <CodeForm typed why />
    }
}

#[component]
fn CodePage() -> impl IntoView {
    let typed = use_code();
    match typed.parse::<ClassCode>() {
        Ok(code) if code.to_string() == typed => Either::Left(PupilPage()),
        _ => Either::Right(join_page(Some(&typed))),
    }
}

#[component]
fn PupilPage() -> impl IntoView {
    view! {
        <Head
            title="Your class’s tasks · Tower of Hanoi"
            description="Play the puzzles that your teacher has set."
        />
        <ClassStyles />
        <NeedsScript />
        <Island props=PupilIsland {} />
    }
}

#[component]
fn TeacherPage() -> impl IntoView {
    let Ok(code) = use_code().parse::<ClassCode>() else {
        return Either::Left(NotFoundPage());
    };
    let (fields, origin) = (use_fields(), use_request().origin);
    let is_projected = fields.get("view") == "projector";
    let qr = QrCode::of(&format!("{origin}{}", code.join_address()));
    let props = TeacherIsland {
        code: code.to_string(),
        invitation: Invitation { origin, qr },
        is_projected,
    };
    Either::Right(view! {
        <Head
            title=format!("Class {} · Tower of Hanoi", code.spaced())
            description="A teacher’s private view of a class."
        />
        <ClassStyles />
        <Html attr:data-settings=is_projected.then_some("&view=projector") />
        <ClassNeedsScript />
        <Island props />
    })
}

#[component]
fn ClassListPage() -> impl IntoView {
    view! {
        <Head
            title="Your classes · Tower of Hanoi"
            description="The classes that you have opened in this browser."
        />
        <ClassStyles />
        <header class="tool-header">
            <h1>"Your classes"</h1>
            <p class="lead">"The ones that you have opened in this browser."</p>
        </header>
        <ClassNeedsScript />
        <Island props=ClassListIsland {} />
    }
}

#[component]
fn ClassNeedsScript() -> impl IntoView {
    view! {
        <noscript>
            <p class="notice">"A class needs JavaScript, which is switched off."</p>
        </noscript>
    }
}
