//! Making a profile, signing in and out, and saying what is saved where.

mod codes;

use leptos::{html, prelude::*};
use wasm_bindgen_futures::spawn_local;

use super::confirm::{Change, ConfirmDialog};
use crate::browser::http::RequestError;
use crate::browser::local_storage;
use crate::storage::sync::Profile;
use crate::storage::{Best, NEW_CODE, account};
use crate::text::counted;
use crate::urls::{FieldError, Fields};
use codes::{NewCode, SignIn};

#[derive(Clone, Copy, PartialEq)]
enum AccountStatus {
    Guest,
    SignedIn,
    /// The bests here are a profile's, but the server no longer knows this browser.
    Lapsed,
}

#[derive(Clone, Copy)]
struct Panel {
    profile: Profile,
    status: Memo<AccountStatus>,
    /// A code is shown once, and is never stored.
    code: RwSignal<Option<String>>,
    is_busy: RwSignal<bool>,
    /// How the last action ended.
    outcome: RwSignal<Result<&'static str, String>>,
    /// The sign-in form, and what was wrong with it.
    typed: RwSignal<Fields>,
    errors: RwSignal<Vec<FieldError>>,
    asked: RwSignal<Option<Change>>,
    heading: NodeRef<html::H2>,
}

#[component]
pub fn Account(profile: Profile, bests: Signal<Vec<Best>>) -> impl IntoView {
    let id = Memo::new(move |_| profile.storage.with(account::profile));
    let status = Memo::new(move |_| match id.get() {
        None => AccountStatus::Guest,
        Some(_) if profile.has_lapsed() => AccountStatus::Lapsed,
        Some(_) => AccountStatus::SignedIn,
    });
    let panel = Panel {
        profile,
        status,
        code: RwSignal::new(None),
        is_busy: RwSignal::new(false),
        outcome: RwSignal::new(Ok("")),
        typed: RwSignal::default(),
        errors: RwSignal::default(),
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
        local_storage::on_change(move |key, _| {
            if key == NEW_CODE {
                panel.code.set(None);
            }
        });
    });
    let count = Memo::new(move |_| bests.with(Vec::len));
    let unsent = Memo::new(move |_| match status.get() {
        AccountStatus::Lapsed => count.get(),
        _ => bests.with(|all| all.iter().filter(|best| !best.sent).count()),
    });
    // Another tab sends its own wins, but this one must sync to learn whether that worked.
    Effect::watch(
        move || unsent.get(),
        move |now, before, _| {
            if Some(now) > before {
                profile.sync();
            }
        },
        false,
    );
    let unless = move |shown: AccountStatus| move || status.get() != shown;
    let title = move || match status.get() {
        AccountStatus::Guest => "Keep them on every device",
        AccountStatus::SignedIn => "You are signed in",
        AccountStatus::Lapsed => "You are no longer signed in",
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
        account::disown(&mut profile.storage.write());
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
                <div class="controls" hidden=unless(AccountStatus::Guest)>
                    <button type="button" class="main" on:click=create>"Make a profile"</button>
                    {move || (count.get() > 0).then(|| panel.button(Change::Clear))}
                </div>
                <div class="controls" hidden=unless(AccountStatus::SignedIn)>
                    {[Change::SignOut, Change::NewCode, Change::Delete].map(|c| panel.button(c))}
                </div>
                <div class="controls" hidden=unless(AccountStatus::Lapsed)>
                    {panel.button(Change::SignOut)}
                    <button type="button" on:click=disown>"Keep them with no profile"</button>
                </div>
                <p class="news" role="status">{news}</p>
                <p class="warning" role="alert">{move || panel.outcome.get().err()}</p>
            </section>
            {move || (status.get() != AccountStatus::SignedIn).then(|| view! {
                <SignIn panel count />
            })}
        </div>
        <ConfirmDialog asked=panel.asked unsent on_yes=Callback::new(move |change| panel.make(change)) />
    }
}

impl Panel {
    fn whereabouts(self, unsent: usize) -> String {
        let error = self.profile.error.get();
        let waiting = format!("Waiting in this browser: {}.", counted(unsent, "best"));
        match (self.status.get(), error) {
            (AccountStatus::Guest, _) => {
                "Your bests are saved only in this browser. A profile keeps \
                a copy on this site. It needs no name or e-mail: you get a code, and one cookie."
                    .into()
            }
            (AccountStatus::Lapsed, _) => {
                "This browser was signed out, or the profile was deleted. \
                New bests stay here until you sign in again. Not your scores? Sign out."
                    .into()
            }
            (_, None) if unsent == 0 => "Your bests are saved in your profile, and in this \
                browser. On a shared computer, sign out when you finish."
                .into(),
            (_, None) => format!("{waiting} Sending…"),
            (_, Some(RequestError { message, .. })) if unsent == 0 => {
                format!("{message} New bests will wait in this browser.")
            }
            (_, Some(error)) if error.is_temporary() => {
                format!("{} {waiting} We’ll keep trying.", error.message)
            }
            (_, Some(error)) => format!("{} {waiting}", error.message),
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
            Change::Clear => account::clear(&mut profile.storage.write()),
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
        self.errors.set(Vec::new());
        self.once(async move {
            match self.profile.sign_in(code).await {
                Ok(()) => {
                    self.typed.set(Fields::default());
                    self.finish(Ok(""));
                }
                Err(error) => self
                    .errors
                    .set(vec![FieldError::new("code", error.message)]),
            }
        });
    }

    fn run(
        self,
        news: &'static str,
        action: impl Future<Output = Result<(), RequestError>> + 'static,
    ) {
        let explain = |error: RequestError| format!("That didn’t work. {}", error.message);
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
