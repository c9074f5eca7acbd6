//! Making a profile, signing in and out, and saying what is saved where.

mod codes;

use leptos::{html, prelude::*};
use wasm_bindgen_futures::spawn_local;

use super::question::{Change, Question};
use crate::browser::http::Failure;
use crate::browser::storage;
use crate::fields::{Fault, Fields};
use crate::profile::Profile;
use crate::saves::{Best, Keeper, NEW_CODE};
use crate::words::counted;
use codes::{NewCode, SignIn};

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
    /// How the last action ended.
    outcome: RwSignal<Result<&'static str, String>>,
    /// The sign-in form, and what was wrong with it.
    typed: RwSignal<Fields>,
    faults: RwSignal<Vec<Fault>>,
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
        outcome: RwSignal::new(Ok("")),
        typed: RwSignal::default(),
        faults: RwSignal::default(),
        asked: RwSignal::new(None),
        heading: NodeRef::new(),
    };
    Effect::new(move |before: Option<Option<String>>| {
        if before.flatten().is_some() {
            panel.code.set(None);
        }
        id.get()
    });
    Effect::new(move || {
        storage::on_change(move |key, _| {
            if key == NEW_CODE {
                panel.code.set(None);
            }
        });
    });
    let count = Memo::new(move |_| bests.with(Vec::len));
    let unsent = Memo::new(move |_| match standing.get() {
        Standing::Lapsed => count.get(),
        _ => bests.with(|all| all.iter().filter(|best| !best.sent).count()),
    });
    // A win in another tab is that tab's to send, but only a sync here learns how it went.
    Effect::watch(
        move || unsent.get(),
        move |now, before, _| {
            if Some(now) > before {
                profile.sync();
            }
        },
        false,
    );
    let unless = move |shown: Standing| move || standing.get() != shown;
    let title = move || match standing.get() {
        Standing::Guest => "Keep them on every device",
        Standing::SignedIn => "You are signed in",
        Standing::Lapsed => "You are no longer signed in",
    };
    let create = move |_| {
        panel.run("", async move {
            profile
                .create()
                .await
                .map(|code| panel.code.set(Some(code)))
        });
    };
    let disown = move |_| {
        profile.keeper.write().disown();
        panel.finish(Ok(""));
    };
    let news = move || {
        if panel.is_busy.get() {
            Some("Working…")
        } else {
            panel.outcome.get().ok()
        }
    };

    view! {
        <div class="pair account" id="profile">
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
                <p class="news" role="status">{news}</p>
                <p class="warning" role="alert">{move || panel.outcome.get().err()}</p>
            </section>
            {move || (standing.get() != Standing::SignedIn).then(|| view! {
                <SignIn panel count />
            })}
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
            (Standing::Lapsed, _) => "This browser was signed out, or the profile was deleted. \
                New bests stay here until you sign in again. Not your scores? Sign out."
                .into(),
            (_, None) if unsent == 0 => "Your bests are saved in your profile, and in this \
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
            Change::SignIn => return self.sign_in(),
            Change::Delete => return self.run(change.news(), profile.delete()),
            Change::NewCode => {
                let show = move |new| code.set(Some(new));
                return self.run("", async move { profile.replace_code().await.map(show) });
            }
        }
        // The dialog holds the focus until it has closed.
        set_timeout(
            move || self.finish(Ok(change.news())),
            std::time::Duration::ZERO,
        );
    }

    fn sign_in(self) {
        let code = self
            .typed
            .with_untracked(|typed| typed.get("code").to_owned());
        self.faults.set(Vec::new());
        self.once(async move {
            match self.profile.sign_in(code).await {
                Ok(()) => {
                    self.typed.set(Fields::default());
                    self.finish(Ok(""));
                }
                Err(failure) => self.faults.set(vec![Fault::new("code", failure.message)]),
            }
        });
    }

    fn run(self, news: &'static str, action: impl Future<Output = Result<(), Failure>> + 'static) {
        let explain = |failure: Failure| format!("That didn’t work. {}", failure.message);
        self.once(async move { self.finish(action.await.map(|()| news).map_err(explain)) });
    }

    /// A second press while it runs does nothing, so a double click makes one profile.
    fn once(self, action: impl Future<Output = ()> + 'static) {
        if !self.is_busy.get_untracked() {
            self.is_busy.set(true);
            self.outcome.set(Ok(""));
            spawn_local(async move {
                action.await;
                self.is_busy.set(false);
            });
        }
    }

    /// The button that was pressed may be gone, so the heading takes the focus.
    fn finish(self, outcome: Result<&'static str, String>) {
        if outcome.is_ok() {
            _ = self.heading.get_untracked().map(|heading| heading.focus());
        }
        self.outcome.set(outcome);
    }
}
