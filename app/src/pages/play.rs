//! `/` and `/play`: the game.

use http::StatusCode;
use leptos::prelude::*;
use leptos_meta::Html;

use super::head::Head;
use super::layout::has_ways_out;
use super::needs_script::NeedsScript;
use super::page::Frame;
use crate::features::game::{ClassSettings, GameLink};
use crate::islands::Island;
use crate::islands::list::GameIsland;
use crate::request::{set_status, use_fields, use_request};
use crate::urls::{FieldError, Fields};

/// Each parameter's name and label, and whether the form shows it when it is blank.
const FIELDS: [(&str, &str, bool); 11] = [
    ("disks", "Number of disks", true),
    ("from", "Start", true),
    ("to", "Goal", true),
    ("towers", "Towers", false),
    ("rules", "Rules", false),
    ("hints", "Hints", false),
    ("solve", "Solve", false),
    ("clock", "Clock", false),
    ("minimum", "Minimum", false),
    ("view", "View", false),
    ("begin", "Begin", false),
];

/// A link that hides the answers must not lead to them.
pub(super) fn frame(fields: &Fields) -> Frame {
    match ClassSettings::read(fields) {
        Ok(settings) if !settings.has_answers() => Frame::Bare,
        _ => Frame::Full,
    }
}

/// The game, at the puzzle that the query names.
#[component]
pub fn PlayPage() -> impl IntoView {
    let fields = use_fields();
    let link = GameLink::read(&fields);
    let props = GameIsland::new(&link, use_request().has_session);
    let GameLink {
        reading,
        settings,
        error,
        ..
    } = link;
    if error.is_some() {
        set_status(StatusCode::BAD_REQUEST);
    }
    let note = |text: String| view! { <p class="notice">{text}</p> };
    view! {
        <Head
            title="Tower of Hanoi: play the puzzle, free"
            description="Play the Tower of Hanoi with a finger, a mouse or a keyboard. Hints, \
             undo and a solver are built in. Free, with no ads and no sign-up."
            style_sheet="play.css"
        />
        <Html attr:data-settings=settings.query() />
        <h1 class="unseen">"Play the Tower of Hanoi"</h1>
        {error.map(|error| view! { <FixLink fields error /> })}
        {reading.notes.into_iter().map(note).collect_view()}
        <NeedsScript />
        <Island props />
        <Guide />
    }
}

#[component]
fn FixLink(fields: Fields, error: FieldError) -> impl IntoView {
    let field = |(name, label, always): (&'static str, &'static str, bool)| {
        let (value, is_wrong) = (fields.get(name).to_owned(), name == error.field);
        (always || !value.is_empty()).then(|| {
            view! {
                <label>
                    {label}
                    <input
                        name=name
                        value=value
                        autocapitalize="off"
                        spellcheck="false"
                        aria-invalid=is_wrong.then_some("true")
                        aria-describedby=is_wrong.then_some("fault")
                    />
                </label>
            }
        })
    };
    view! {
        <form class="card fix-link" action="/">
            <h2>"That link needs a small fix"</h2>
            <p id="fault" class="warning" role="alert">{error.why}</p>
            <div class="fields">
                {FIELDS.map(field)} <button class="main">"Open this puzzle"</button>
            </div>
        </form>
    }
}

/// `game.css` hides the words that a class link rules out, so that the offline copy hides them too.
#[component]
fn Guide() -> impl IntoView {
    view! {
        <div class="pair guide">
            <section class="card">
                <h2>"How to play"</h2>
                <ol>
                    <li>"Move one disk at a time."</li>
                    <li>"Take only the top disk of a tower."</li>
                    <li>"Never put a disk on a smaller one."</li>
                </ol>
                <p>
                    "Tap a tower to pick up a disk, then tap where it should go. Or drag it there. "
                    <span class="needs-hints needs-solving">
                        "Help is always there. A game with hints can still be your best, but one \
                         with Step or Auto Solve can’t. "
                    </span>
                    {has_ways_out().then(|| view! {
                        <span class="way-out"><a href="/learn">"Learn it in a minute"</a> "."</span>
                    })}
                </p>
            </section>
            <section class="card key-card">
                <h2>"Keys"</h2>
                <dl class="keys">
                    <dt><kbd>"1"</kbd> <kbd>"2"</kbd> <kbd>"3"</kbd></dt>
                    <dd>"Pick up or put down. Letters work too"</dd>
                    <dt><kbd>"←"</kbd> <kbd>"→"</kbd></dt>
                    <dd>"Choose a tower"</dd>
                    <dt><kbd>"↑"</kbd> <kbd>"↓"</kbd> <kbd>"Esc"</kbd></dt>
                    <dd>"Pick up, put down, put back"</dd>
                    <dt><kbd>"U"</kbd> <kbd>"Y"</kbd> <kbd>"R"</kbd></dt>
                    <dd>"Undo, redo, restart"</dd>
                    <dt class="needs-hints"><kbd>"H"</kbd></dt>
                    <dd class="needs-hints">"Hint"</dd>
                </dl>
            </section>
        </div>
    }
}
