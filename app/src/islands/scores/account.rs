//! Making a profile, signing in and out, and saying what is saved where.

use leptos::{html, prelude::*};
use wasm_bindgen_futures::spawn_local;

use super::question::{Change, Question};
use crate::browser::clipboard;
use crate::browser::http::Failure;
use crate::fields::{Fault, Fields};
use crate::profile::Profile;
use crate::saves::{Best, Keeper};
use crate::widgets::Form;
use crate::words::counted;

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Guest,
    SignedIn,
    /// The bests here are a profile's, but the server no longer knows this browser.
    Lapsed,
}

#[derive(Clone, Copy)]
struct Panel {
    profile: Profile,
    standing: Memo<Standing>,
    /// A code is shown once, and is never stored.
    code: RwSignal<Option<String>>,
    is_busy: RwSignal<bool>,
    failure: RwSignal<Option<Failure>>,
    asked: RwSignal<Option<Change>>,
    heading: NodeRef<html::H2>,
}

#[component]
pub fn Account(profile: Profile, bests: Signal<Vec<Best>>) -> impl IntoView {
    let id = Memo::new(move |_| profile.keeper.with(Keeper::profile));
    let standing = Memo::new(move |_| match id.get() {
        None => Standing::Guest,
        Some(_) if profile.has_lapsed() => Standing::Lapsed,
        Some(_) => Standing::SignedIn,
    });
    let panel = Panel {
        profile,
        standing,
        code: RwSignal::new(None),
        is_busy: RwSignal::new(false),
        failure: RwSignal::new(None),
        asked: RwSignal::new(None),
        heading: NodeRef::new(),
    };
    Effect::new(move |before: Option<Option<String>>| {
        if before.flatten().is_some() {
            panel.code.set(None);
        }
        id.get()
    });
    let count = Memo::new(move |_| bests.with(Vec::len));
    let unsent = Memo::new(move |_| bests.with(|all| all.iter().filter(|best| !best.sent).count()));
    let unless = move |shown: Standing| move || standing.get() != shown;
    let title = move || match standing.get() {
        Standing::Guest => "Keep them on every device",
        Standing::SignedIn => "You are signed in",
        Standing::Lapsed => "You are no longer signed in",
    };
    let create = move |_| {
        panel.run(async move {
            profile
                .create()
                .await
                .map(|code| panel.code.set(Some(code)))
        });
    };
    let disown = move |_| {
        profile.keeper.write().disown();
        panel.finish(Ok(()));
    };

    view! {
        <div class="pair account">
            <section class="card">
                <h2 tabindex="-1" node_ref=panel.heading>{title}</h2>
                <p role="status">{move || panel.whereabouts(unsent.get())}</p>
                {move || panel.code.get().map(|code| view! { <NewCode panel code /> })}
                <div class="controls" hidden=unless(Standing::Guest)>
                    <button type="button" class="main" on:click=create>"Make a profile"</button>
                    {move || (count.get() > 0).then(|| panel.button(Change::Clear))}
                </div>
                <div class="controls" hidden=unless(Standing::SignedIn)>
                    {[Change::SignOut, Change::NewCode, Change::Delete].map(|c| panel.button(c))}
                </div>
                <div class="controls" hidden=unless(Standing::Lapsed)>
                    {panel.button(Change::SignOut)}
                    <button type="button" on:click=disown>"Keep them with no profile"</button>
                </div>
                <p class="warning" role="alert">
                    {move || panel.failure.get().map(|failure| failure.message)}
                </p>
            </section>
            {move || (standing.get() != Standing::SignedIn).then(|| view! { <SignIn panel count /> })}
        </div>
        <Question asked=panel.asked unsent on_yes=Callback::new(move |change| panel.make(change)) />
    }
}

impl Panel {
    fn whereabouts(self, unsent: usize) -> String {
        let failure = self.profile.failure.get();
        let waiting = format!("Waiting in this browser: {}.", counted(unsent, "best"));
        match (self.standing.get(), failure) {
            (Standing::Guest, _) => "Your bests are saved only in this browser. A profile keeps \
                a copy on this site. It needs no name or e-mail: you get a code, and one cookie."
                .into(),
            (Standing::Lapsed, _) => "This browser’s cookie has gone, or the profile was deleted. \
                New bests stay here until you sign in again. Not your scores? Sign out."
                .into(),
            (_, None) if unsent == 0 => "Every best is saved in your profile, and in this \
                browser. On a shared computer, sign out when you finish."
                .into(),
            (_, None) => format!("{waiting} Sending…"),
            (_, Some(Failure { message, .. })) if unsent == 0 => {
                format!("{message} New bests will wait in this browser.")
            }
            (_, Some(failure)) if failure.may_pass() => {
                format!("{} {waiting} We’ll keep trying.", failure.message)
            }
            (_, Some(failure)) => format!("{} {waiting}", failure.message),
        }
    }

    fn button(self, change: Change) -> impl IntoView {
        view! {
            <button type="button" on:click=move |_| self.asked.set(Some(change))>
                {change.name()}
            </button>
        }
    }

    fn make(self, change: Change) {
        let Self { profile, code, .. } = self;
        match change {
            Change::SignOut => profile.sign_out(),
            Change::Clear => profile.keeper.write().clear(),
            Change::Delete => return self.run(profile.delete()),
            Change::NewCode => {
                let show = move |new| code.set(Some(new));
                return self.run(async move { profile.replace_code().await.map(show) });
            }
        }
        // The dialog holds the focus until it has closed.
        set_timeout(move || self.finish(Ok(())), std::time::Duration::ZERO);
    }

    /// A second press while it runs does nothing, so a double click makes one profile.
    fn run(self, action: impl Future<Output = Result<(), Failure>> + 'static) {
        if !self.is_busy.get_untracked() {
            self.is_busy.set(true);
            spawn_local(async move {
                let outcome = action.await;
                self.is_busy.set(false);
                self.finish(outcome);
            });
        }
    }

    /// The button that was pressed may be gone, so the heading takes the focus.
    fn finish(self, outcome: Result<(), Failure>) {
        if outcome.is_ok() {
            _ = self.heading.get_untracked().map(|heading| heading.focus());
        }
        self.failure.set(outcome.err());
    }
}

#[component]
fn NewCode(panel: Panel, code: String) -> impl IntoView {
    let copied = RwSignal::new("Copy");
    let text = code.clone();
    let copy = move |_| {
        copied.set(if clipboard::copy(&text) {
            "Copied"
        } else {
            "Can’t copy"
        })
    };
    let done = move |_| {
        panel.code.set(None);
        panel.finish(Ok(()));
    };
    view! {
        <div class="new-code">
            <p role="alert">"Your code is " <strong>{code}</strong></p>
            <p>"Write it down, and keep it secret. It signs you in anywhere, and it is shown only now."</p>
            <div class="controls">
                <button type="button" on:click=copy>{copied}</button>
                <button type="button" class="main" on:click=done>"I’ve written it down"</button>
            </div>
        </div>
    }
}

#[component]
fn SignIn(panel: Panel, count: Memo<usize>) -> impl IntoView {
    let (fields, fault) = (
        RwSignal::new(Fields::default()),
        ArcRwSignal::new(Vec::new()),
    );
    let form = Form {
        fields: fields.into(),
        faults: fault.clone().into(),
        on_input: Callback::new(move |(name, text)| fields.write().set(name, text)),
    };
    let sign_in = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let (code, fault) = (form.text("code"), fault.clone());
        spawn_local(async move {
            fault.set(Vec::new());
            match panel.profile.sign_in(code).await {
                Ok(()) => panel.finish(Ok(())),
                Err(failure) => fault.set(vec![Fault::new("code", failure.message)]),
            }
        });
    };
    let note = move || match (panel.standing.get(), count.get()) {
        (_, 0) => "Capitals, spaces and dashes don’t matter.",
        (Standing::Lapsed, _) => "Another profile’s code clears the bests above, even unsent ones.",
        _ => "The bests above will join your profile. If they aren’t yours, clear them first.",
    };
    view! {
        <section class="card">
            <h2>"Have a code?"</h2>
            <form class="go-to" on:submit=sign_in>
                {form.line("code", "Your code", "text", "XXXX-XXXX-XXXX-XXXX")}
                <button>"Sign in"</button>
            </form>
            <p>{note}</p>
        </section>
    }
}
