//! Asking before anything is lost.

use leptos::{html, prelude::*};

use crate::components::confirm::Confirm;
use crate::storage::account::Account;
use crate::text::counted;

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
            Self::SignOut => "Sign out",
            Self::SignOutOthers => "Sign out other devices",
            Self::SignIn => "Sign in",
            Self::NewCode => "Get a new code",
            Self::Delete => "Delete everything",
            Self::Clear => "Clear these bests",
            Self::ClearGames => "Clear these games",
        }
    }

    /// What to say once it is done.
    pub fn news(self) -> &'static str {
        match self {
            Self::SignOut => "You are signed out.",
            Self::SignOutOthers => "Your other devices are signed out.",
            Self::Clear => "The bests have been cleared.",
            Self::ClearGames => "The games have been cleared.",
            Self::SignIn | Self::NewCode | Self::Delete => "",
        }
    }

    fn consequence(self, status: Account) -> &'static str {
        match self {
            Self::SignOut if status != Account::SignedIn => {
                "Your bests leave this browser, and its unfinished games are deleted. You need \
                 your code to sign in again."
            }
            Self::SignOut => {
                "Your bests leave this browser, and its unfinished games are deleted. You need \
                 your code to sign in again. If you have lost it, go back and get a new one first."
            }
            Self::SignOutOthers => {
                "Every other device is signed out, and its bests and games are cleared as soon as \
                 it reaches this site. Bests that it had not yet sent are lost. Your code still works."
            }
            Self::SignIn => "With the same code as last time, you keep everything.",
            Self::NewCode => "Your old code stops working. Your devices stay signed in.",
            Self::Delete => {
                "Your profile and all its bests are deleted for good. This browser is cleared, and \
                 so is every other one that is signed in."
            }
            Self::Clear => "The bests and unfinished games in this browser are deleted for good.",
            Self::ClearGames => "The unfinished games in this browser are deleted for good.",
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
    // The question was about the account as it was, and the next one may be someone else's.
    Effect::new(move || {
        status.track();
        _ = dialog.get_untracked().map(|dialog| dialog.close());
    });
    let warning = move || {
        let bests = counted(Some(unsent.get()).filter(|&unsent| unsent > 0)?, "best");
        let text = match asked.get()? {
            Change::SignOut => format!("You will lose {bests} that may be saved only here."),
            Change::SignIn => format!("A different code will clear the {bests} here."),
            _ => return None,
        };
        Some(view! { <strong class="warning">{text}</strong> })
    };
    let name = move || asked.get().map_or("", Change::name);
    let question = Signal::derive(move || format!("{}?", name()));
    let yes = Signal::derive(move || format!("Yes, {}", name().to_ascii_lowercase()));
    let on_yes = move || {
        asked
            .get()
            .into_iter()
            .for_each(|change| on_yes.run(change))
    };
    view! {
        <Confirm dialog question yes on_yes>
            {warning} " " {move || asked.get().map(|change| change.consequence(status.get()))}
        </Confirm>
    }
}
