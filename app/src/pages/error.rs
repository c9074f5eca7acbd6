//! The page for a request that the server could not answer.

use hanoi::Position;
use hanoi::puzzle::Tower;
use http::StatusCode;
use leptos::prelude::*;

use super::examples::standard;
use super::head::Head;
use crate::components::board::{Board, Scene};
use crate::request::set_status;
use crate::text::{InWords, href, t};

/// Why the server could not answer: it was busy, the request timed out, or something failed.
#[derive(Clone, Debug)]
pub struct PageError {
    pub status: StatusCode,
    pub message: String,
}

/// What can go wrong with a request for a page.
#[derive(Clone, Copy, Debug)]
pub enum Failure {
    Busy,
    Internal,
    TooSlow {
        seconds: u64,
    },
    CutShort,
    TooLarge {
        mebibytes: usize,
    },
    FormTooLarge {
        kibibytes: usize,
    },
    ParameterTooLong {
        name: &'static str,
        kibibytes: usize,
    },
    TooManyClasses {
        seconds: u64,
    },
    StoreUnavailable {
        cause: &'static str,
    },
    CrossSite,
}

impl InWords for Failure {
    fn in_words(&self) -> String {
        match *self {
            Self::Busy => t!(error_busy).into(),
            Self::Internal => t!(error_internal).into(),
            Self::TooSlow { seconds } => t!(error_too_slow, seconds),
            Self::CutShort => t!(error_cut_short).into(),
            Self::TooLarge { mebibytes } => t!(error_too_large, mebibytes),
            Self::FormTooLarge { kibibytes } => t!(error_form_too_large, kibibytes),
            Self::ParameterTooLong { name, kibibytes } => {
                t!(error_parameter_too_long, name, kibibytes)
            }
            Self::TooManyClasses { seconds } => t!(error_too_many_classes, seconds),
            Self::StoreUnavailable { cause } => t!(error_store_unavailable, cause),
            Self::CrossSite => t!(error_cross_site).into(),
        }
    }
}

#[component]
pub fn ErrorPage(error: PageError) -> impl IntoView {
    set_status(error.status);
    let halfway = Position::new([Tower::B, Tower::B, Tower::B, Tower::A]).expect("four disks fit");
    view! {
        <Head title=t!(error_title) description=t!(error_description) />
        <div class="lost">
            <h1>{t!(error_heading)}</h1>
            <Board scene=Scene::still(&standard(4), halfway) />
            <p role="alert">{error.message}</p>
            // A link to this page would lose a review's fragment or a posted
            // form.
            <p>{t!(error_reload)}</p>
            <div class="controls">
                <a class="button main" href=href("/")>{t!(lost_play)}</a>
            </div>
        </div>
    }
}
