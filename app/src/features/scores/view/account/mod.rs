//! Making a profile, signing in and out, and saying what is saved where.

mod codes;
mod panel;

use leptos::prelude::*;

use super::confirm::{Change, ConfirmDialog};
use crate::browser::http::RequestError;
use crate::storage::account::Account;
use crate::storage::sync::{News, Profile};
use crate::storage::{Best, RecentGame};
use crate::text::counted;
use codes::{NewCode, SignIn};
use panel::Panel;

#[component]
pub fn AccountPanel(
    profile: Profile,
    bests: Signal<Vec<Best>>,
    recent: Signal<Vec<RecentGame>>,
) -> impl IntoView {
    let (panel, status) = (Panel::new(profile), profile.status);
    let count = Memo::new(move |_| bests.with(Vec::len));
    let unsent = Memo::new(move |_| match status.get() {
        Account::Lapsed => count.get(),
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
    let changes = Memo::new(move |_| match status.get() {
        Account::Guest if count.get() > 0 => &[Change::Clear][..],
        Account::Guest if !recent.with(Vec::is_empty) => &[Change::ClearGames],
        Account::Guest => &[],
        Account::SignedIn => &[
            Change::SignOut,
            Change::SignOutOthers,
            Change::NewCode,
            Change::Delete,
        ],
        Account::Unconfirmed | Account::Deleting | Account::Lapsed => &[Change::SignOut],
    });
    let button = move |&change: &Change| {
        view! { <button type="button" on:click=move |_| panel.ask(change)>{change.name()}</button> }
    };
    let unless = move |shown: Account| move || status.get() != shown;
    let takes_code = Memo::new(move |_| matches!(status.get(), Account::Guest | Account::Lapsed));
    let news = move || match panel.outcome.get().ok() {
        _ if panel.is_busy.get() => Some("Working…"),
        Some(news) if news == Change::SignOut.news() && profile.error.read().is_some() => {
            Some("You are signed out here. We’ll tell the site as soon as it can be reached.")
        }
        outcome => profile.news.get().map(News::text).or(outcome),
    };

    view! {
        <div class="pair account" id="profile">
            <section class="card">
                <h2 tabindex="-1" node_ref=panel.heading>{move || title(status.get())}</h2>
                <p role="status">
                    {move || whereabouts(status.get(), profile.error.get(), unsent.get())}
                </p>
                {move || panel.code.get().map(|code| view! { <NewCode panel code /> })}
                <div class="controls">
                    <button
                        type="button"
                        class="main"
                        hidden=unless(Account::Guest)
                        on:click=move |_| panel.create()
                    >
                        "Make a profile"
                    </button>
                    {move || changes.get().iter().map(button).collect_view()}
                    <button
                        type="button"
                        hidden=unless(Account::Lapsed)
                        on:click=move |_| panel.disown()
                    >
                        "Keep them with no profile"
                    </button>
                </div>
                <p class="news" role="status">{news}</p>
                <p class="warning" role="alert">{move || panel.outcome.get().err()}</p>
            </section>
            {move || takes_code.get().then(|| view! { <SignIn panel count /> })}
        </div>
        <ConfirmDialog
            asked=panel.asked
            status
            unsent
            on_yes=Callback::new(move |change| panel.make(change))
        />
    }
}

fn title(status: Account) -> &'static str {
    match status {
        Account::Guest => "Keep them on every device",
        Account::Unconfirmed | Account::SignedIn => "You are signed in",
        Account::Deleting => "Deleting your profile",
        Account::Lapsed => "You are no longer signed in",
    }
}

/// Where the bests are. `error` is what went wrong with the last sync.
fn whereabouts(status: Account, error: Option<RequestError>, unsent: usize) -> String {
    let waiting = format!("Waiting in this browser: {}.", counted(unsent, "best"));
    match (status, error) {
        (Account::Guest, _) => {
            "Your bests are saved only in this browser, and Safari clears them after seven days \
             without a visit. A profile keeps a copy on this site. It needs no name or e-mail: you \
             get a code, and one cookie."
                .into()
        }
        (Account::Lapsed, _) => {
            "The site no longer knows this browser. New bests stay here until you sign in again. \
             Not your scores? Sign out."
                .into()
        }
        (Account::Deleting, None) => "Waiting for the site to answer…".into(),
        (Account::Deleting, Some(_)) => {
            "The site’s answer was lost, so we can’t tell yet whether your profile is deleted. \
             This page will say as soon as it knows."
                .into()
        }
        (Account::Unconfirmed, None) => "Fetching your bests…".into(),
        (_, None) if unsent == 0 => "Your bests are saved in your profile, and in this browser. \
            On a shared computer, sign out when you finish."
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
