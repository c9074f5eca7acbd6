//! A wasm file, and the way to declare its islands.

#[cfg(feature = "hydrate")]
use futures_util::{FutureExt, future::LocalBoxFuture};
#[cfg(feature = "hydrate")]
use {wasm_bindgen::JsError, web_sys::HtmlElement};

use super::data::IslandData;

/// Declares a [`Bundle`] and its islands. Each has a name, a struct of props, and a view of those
/// props. `reads_query` and `searches` are as in [`IslandData`].
macro_rules! bundle {
    (
        $bundle:ident, name: $file:literal;
        $($name:literal: $props:ident { $($field:ident: $kind:ty),* } => $view:expr
            $(, reads_query: $reads_query:literal)? $(, searches: $searches:expr)?;)+
    ) => {
        pub static $bundle: Bundle = Bundle {
            name: $file,
            islands: &[$(Entry::of::<$props>()),+],
        };
        $(
            #[derive(Serialize, Deserialize)]
            pub struct $props {
                $(pub $field: $kind),*
            }

            impl IslandData for $props {
                const NAME: &str = $name;
                const BUNDLE: &str = $file;
                $(const READS_QUERY: bool = $reads_query;)?
                $(const SEARCHES: fn(&Self) -> Option<Puzzle> = $searches;)?

                fn view(self) -> impl IntoView {
                    let Self { $($field),* } = self;
                    $view
                }
            }
        )+
    };
}
pub(super) use bundle;

/// A wasm file, built from the file of the same name in `app/bundles`.
#[cfg_attr(
    not(feature = "hydrate"),
    expect(dead_code, reason = "the server only renders")
)]
pub struct Bundle {
    pub name: &'static str,
    pub(super) islands: &'static [Entry],
}

#[cfg_attr(
    not(feature = "hydrate"),
    expect(dead_code, reason = "the server only renders")
)]
pub(super) struct Entry {
    name: &'static str,
    #[cfg(feature = "hydrate")]
    hydrate: Hydrate,
}

#[cfg(feature = "hydrate")]
type Hydrate = fn(HtmlElement) -> LocalBoxFuture<'static, Result<(), JsError>>;

impl Entry {
    pub(super) const fn of<P: IslandData>() -> Self {
        Self {
            name: P::NAME,
            #[cfg(feature = "hydrate")]
            hydrate: |element| super::hydrate::hydrate::<P>(element).boxed_local(),
        }
    }
}

/// Hydrates the `<leptos-island>` that is `element`. The linker drops every island that is not in
/// `bundles`.
#[cfg(feature = "hydrate")]
pub async fn hydrate(element: HtmlElement, bundles: &[&Bundle]) -> Result<(), JsError> {
    let name = element.get_attribute("data-name").unwrap_or_default();
    match bundles
        .iter()
        .find_map(|bundle| bundle.islands.iter().find(|it| it.name == name))
    {
        Some(entry) => (entry.hydrate)(element).await,
        None => Err(JsError::new(&format!("This bundle has no {name} island."))),
    }
}
