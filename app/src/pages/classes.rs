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
use crate::islands::Island;
use crate::islands::list::{ClassListIsland, JoinIsland, PupilIsland, TeacherIsland};
use crate::request::{redirect, set_status, use_fields, use_request};
use crate::text::{InWords, message, t};
use crate::urls::Fields;

/// The page for any class's address. With no connection, one stored copy serves them all.
const ANY_CLASS: &str = "/join/-";

pub(super) fn pages() -> [Page; 5] {
    let bare = |_: &Fields| Frame::Bare;
    [
        Page::new(path!("/join"), || {
            let fields = use_fields();
            join_page(
                fields
                    .names()
                    .any(|name| name == "code")
                    .then(|| fields.get("code")),
            )
        })
        .offline()
        .footer(message!(classes_join_footer))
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
    let why = match typed.map(ClassCode::in_link) {
        Some(Ok(code)) => {
            redirect(&code.join_address());
            None
        }
        Some(Err(error)) => {
            set_status(StatusCode::BAD_REQUEST);
            Some(error.in_words())
        }
        None => None,
    };
    let typed = typed.unwrap_or_default().to_owned();
    view! {
        <Head
            title=t!(classes_join_title)
            description=t!(classes_join_description)
        />
        <ClassStyles />
        <Island props=JoinIsland { typed, why } />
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
            title=t!(classes_pupil_title)
            description=t!(classes_pupil_description)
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
    let props = TeacherIsland {
        code: code.to_string(),
        origin,
        is_projected,
    };
    Either::Right(view! {
        <Head
            title=t!(classes_teacher_title, code = code.spaced())
            description=t!(classes_teacher_description)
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
            title=t!(classes_list_title)
            description=t!(classes_list_description)
        />
        <ClassStyles />
        <header class="tool-header">
            <h1>{t!(classes_your_classes)}</h1>
            <p class="lead">{t!(classes_list_lead)}</p>
        </header>
        <ClassNeedsScript />
        <Island props=ClassListIsland {} />
    }
}

#[component]
fn ClassNeedsScript() -> impl IntoView {
    view! {
        <noscript>
            <p class="notice">{t!(classes_needs_script)}</p>
        </noscript>
    }
}
