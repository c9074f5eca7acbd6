//! Asking before anything is lost.

use leptos::{html, prelude::*};

use crate::components::confirm::Confirm;
use crate::storage::account::Account;
use crate::text::{sentences, t};

/// A change that cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    SignOut,
    SignOutOthers,
    /// Signing in while this browser still holds the bests of a profile whose session has ended.
    SignIn,
    NewCode,
    Delete,
    Clear,
    /// The same, in a browser that has games but no bests.
    ClearGames,
}

impl Change {
    /// The name of the button that asks for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::SignOut => t!(scores_sign_out),
            Self::SignOutOthers => t!(scores_sign_out_others),
            Self::SignIn => t!(scores_sign_in),
            Self::NewCode => t!(scores_new_code),
            Self::Delete => t!(scores_delete),
            Self::Clear => t!(scores_clear),
            Self::ClearGames => t!(scores_clear_games),
        }
    }

    /// What to say once it is done.
    pub fn news(self) -> &'static str {
        match self {
            Self::SignOut => t!(scores_sign_out_news),
            Self::SignOutOthers => t!(scores_sign_out_others_news),
            Self::Clear => t!(scores_clear_news),
            Self::ClearGames => t!(scores_clear_games_news),
            Self::SignIn | Self::NewCode | Self::Delete => "",
        }
    }

    fn question(self) -> &'static str {
        match self {
            Self::SignOut => t!(scores_sign_out_question),
            Self::SignOutOthers => t!(scores_sign_out_others_question),
            Self::SignIn => t!(scores_sign_in_question),
            Self::NewCode => t!(scores_new_code_question),
            Self::Delete => t!(scores_delete_question),
            Self::Clear => t!(scores_clear_question),
            Self::ClearGames => t!(scores_clear_games_question),
        }
    }

    fn yes(self) -> &'static str {
        match self {
            Self::SignOut => t!(scores_sign_out_yes),
            Self::SignOutOthers => t!(scores_sign_out_others_yes),
            Self::SignIn => t!(scores_sign_in_yes),
            Self::NewCode => t!(scores_new_code_yes),
            Self::Delete => t!(scores_delete_yes),
            Self::Clear => t!(scores_clear_yes),
            Self::ClearGames => t!(scores_clear_games_yes),
        }
    }

    fn consequence(self, status: Account) -> String {
        let consequence = match self {
            Self::SignOut => t!(scores_sign_out_consequence),
            Self::SignOutOthers => t!(scores_sign_out_others_consequence),
            Self::SignIn => t!(scores_sign_in_consequence),
            Self::NewCode => t!(scores_new_code_consequence),
            Self::Delete => t!(scores_delete_consequence),
            Self::Clear => t!(scores_clear_consequence),
            Self::ClearGames => t!(scores_clear_games_consequence),
        };
        match (self, status) {
            (Self::SignOut, Account::SignedIn) => {
                sentences([consequence, t!(scores_sign_out_lost_code)])
            }
            _ => consequence.into(),
        }
    }
}

/// Opens when `asked` is given a change. `unsent` counts the bests that the server may not have.
#[component]
pub fn ConfirmDialog(
    asked: RwSignal<Option<Change>>,
    status: RwSignal<Account>,
    unsent: Memo<usize>,
    on_yes: Callback<Change>,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = asked.get().and(dialog.get()) {
            _ = dialog.show_modal();
        }
    });
    // Close the question if the account changes, or a yes could act on another profile.
    Effect::new(move || {
        status.track();
        _ = dialog.get_untracked().map(|dialog| dialog.close());
    });
    let warning = move || {
        let bests = Some(unsent.get()).filter(|&unsent| unsent > 0)?;
        let text = match asked.get()? {
            Change::SignOut => t!(scores_sign_out_warning, bests),
            Change::SignIn => t!(scores_sign_in_warning, bests),
            _ => return None,
        };
        Some(view! { <strong class="warning">{text}</strong> })
    };
    let question = Signal::derive(move || asked.get().map_or("", Change::question).to_owned());
    let yes = Signal::derive(move || asked.get().map_or("", Change::yes).to_owned());
    let on_yes = move || {
        asked
            .get()
            .into_iter()
            .for_each(|change| on_yes.run(change))
    };
    view! {
        <Confirm dialog question yes on_yes>
            {warning}
            {t!(sentence_gap)}
            {move || asked.get().map(|change| change.consequence(status.get()))}
        </Confirm>
    }
}
