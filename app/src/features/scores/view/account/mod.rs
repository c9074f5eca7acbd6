//! Making a profile, signing in and out, and saying what is saved where.

mod codes;
mod panel;

use leptos::prelude::*;

use super::confirm::{Change, ConfirmDialog};
use crate::browser::http::RequestError;
use crate::storage::account::Account;
use crate::storage::sync::{News, Profile};
use crate::storage::{Best, RecentGame};
use crate::text::{sentences, t};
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
        _ if panel.is_busy.get() => Some(t!(scores_working)),
        Some(news) if news == Change::SignOut.news() && profile.error.read().is_some() => {
            Some(t!(scores_sign_out_offline_news))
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
                        {t!(scores_make_profile)}
                    </button>
                    {move || changes.get().iter().map(button).collect_view()}
                    <button
                        type="button"
                        hidden=unless(Account::Lapsed)
                        on:click=move |_| panel.disown()
                    >
                        {t!(scores_disown)}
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
        Account::Guest => t!(scores_title_guest),
        Account::Unconfirmed | Account::SignedIn => t!(scores_title_signed_in),
        Account::Deleting => t!(scores_title_deleting),
        Account::Lapsed => t!(scores_title_lapsed),
    }
}

/// Where the bests are. `error` is what went wrong with the last sync.
fn whereabouts(status: Account, error: Option<RequestError>, unsent: usize) -> String {
    let waiting = t!(scores_status_waiting, bests = unsent);
    match (status, error) {
        (Account::Guest, _) => t!(scores_status_guest).into(),
        (Account::Lapsed, _) => t!(scores_status_lapsed).into(),
        (Account::Deleting, None) => t!(scores_status_deleting).into(),
        (Account::Deleting, Some(_)) => t!(scores_status_answer_lost).into(),
        (Account::Unconfirmed, None) => t!(scores_status_fetching).into(),
        (_, None) if unsent == 0 => t!(scores_status_saved).into(),
        (_, None) => sentences([waiting.as_str(), t!(scores_status_sending)]),
        (_, Some(error)) if unsent == 0 => sentences([&*error.text(), t!(scores_status_will_wait)]),
        (_, Some(error)) if error.is_temporary() => {
            sentences([&*error.text(), &waiting, t!(scores_status_retrying)])
        }
        (_, Some(error)) => sentences([error.text(), waiting]),
    }
}
