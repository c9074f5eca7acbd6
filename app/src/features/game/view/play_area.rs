//! A board that can be played by tap, drag and keys, with its parent's controls around it.

use leptos::{html, prelude::*};

use crate::browser::page;
use crate::components::board::input::{Command, Intent, KeyPress};
use crate::components::board::key_events::Focus;
use crate::components::board::{Scene, key_events, pointer_events};
use crate::features::game::{Message, Session};
use crate::text::t;

/// A session, and the way to command it.
#[derive(Clone, Copy)]
pub struct Controls {
    pub session: RwSignal<Session>,
    pub scene: Memo<Scene>,
    send: Callback<Command>,
    root: NodeRef<html::Div>,
}

impl Controls {
    pub fn new(session: RwSignal<Session>, send: impl Fn(Command) + Send + Sync + 'static) -> Self {
        Self {
            session,
            scene: Memo::new(move |_| session.with(Session::scene)),
            send: Callback::new(send),
            root: NodeRef::new(),
        }
    }

    pub fn send(self, command: Command) {
        self.send.run(command);
    }

    pub fn message(self) -> Memo<Message> {
        Memo::new(move |_| self.session.with(|session| session.message().clone()))
    }

    /// A button for `command`. It never becomes `disabled`, which would drop the keyboard's focus.
    pub fn button(
        self,
        name: &'static str,
        command: Command,
        key: Option<&'static str>,
    ) -> impl IntoView {
        let idle = move || (!self.session.with(|session| session.can(command))).then_some("true");
        let is_suggested =
            move || command == Command::Hint && self.session.with(Session::is_offering_help);
        view! {
            <button
                type="button"
                class=move || is_suggested().then_some("main")
                aria-disabled=idle
                aria-keyshortcuts=key
                on:click=move |_| self.send(command)
            >
                {name}
            </button>
        }
    }

    /// Step and Auto Solve.
    pub fn solving_buttons(self) -> impl IntoView {
        let is_idle = move || self.session.with(Session::is_solved).then_some("true");
        let is_solving = move || self.session.with(Session::is_auto_solving);
        view! {
            {self.button(t!(game_step), Command::Step, None)}
            <button
                type="button"
                class="auto"
                aria-disabled=is_idle
                on:click=move |_| self.send(Command::ToggleAutoSolve)
            >
                {move || if is_solving() { t!(game_pause) } else { t!(game_auto_solve) }}
            </button>
        }
    }

    /// For a control that is about to vanish while it has the focus.
    pub fn focus_board(self) {
        if let Some(root) = self.root.get_untracked() {
            pointer_events::focus_tower(&root, self.session.with_untracked(Session::cursor));
        }
    }

    fn take_key(self, press: &KeyPress, focus: Focus) -> bool {
        let rules = self
            .session
            .with_untracked(|session| session.puzzle().rules());
        let Some(command) = press.command(rules) else {
            return false;
        };
        let scrolls = match command {
            Command::Hand(Intent::Raise) => page::is_scrolled(),
            _ => command == Command::Hand(Intent::Place),
        };
        if scrolls && focus == Focus::Page && self.scene.with_untracked(|s| s.held.is_none()) {
            return false;
        }
        self.send(command);
        // The focus ring is the cursor.
        if matches!(command, Command::Hand(_)) && (focus == Focus::Tower || press.is_arrow()) {
            self.focus_board();
        }
        true
    }
}

#[component]
pub fn PlayArea<V: IntoView + 'static>(
    controls: Controls,
    /// The game is what the page is for, so it takes keys without being focused first.
    #[prop(optional)]
    is_main: bool,
    children: TypedChildren<V>,
) -> impl IntoView {
    Effect::new(move || {
        if let Some(root) = controls.root.get() {
            let send = move |intent| controls.send(Command::Hand(intent));
            pointer_events::listen(&root, controls.scene.into(), send);
            key_events::listen(&root, move |press, focus| {
                (is_main || focus != Focus::Page) && controls.take_key(press, focus)
            });
        }
    });
    // Safari gives a clicked button no focus. This takes it instead, so keys go on working.
    view! {
        <div class="play-area" tabindex="-1" node_ref=controls.root>{children.into_inner()()}</div>
    }
}
