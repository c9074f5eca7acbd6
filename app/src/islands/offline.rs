//! Offline, the browser has each page only as it was rendered with no query. This does the server's
//! part, and works out an island's props from the query in the address bar.
//!
//! The solver's bundle can read any puzzle already, so the loader asks it for every island's props.
//! The game would otherwise be a tenth heavier for every first visit.

use leptos::prelude::document;
use wasm_bindgen::JsError;

use super::data::IslandData;
use super::list::{CalculatorIsland, GameIsland, ReviewIsland, SolverIsland, TodayIsland};
use crate::features::game::GameLink;
use crate::urls::Fields;

/// The props, as JSON, of the island with this name. The page around it is brought into line too.
pub fn props_for_query(island: &str, query: &str) -> Result<String, JsError> {
    let fields = Fields::from_query(query);
    Ok(match island {
        GameIsland::NAME => {
            let link = GameLink::read(&fields);
            if let Some(page) = document().document_element() {
                _ = page.set_attribute("data-settings", &link.settings.query());
            }
            if !link.settings.aids.has_answers() {
                remove_ways_out();
            }
            let mut props = GameIsland::new(&link, false);
            props.warning = link.error.map(|error| error.why);
            serde_json::to_string(&props)
        }
        SolverIsland::NAME => serde_json::to_string(&SolverIsland::new(&fields)),
        CalculatorIsland::NAME => serde_json::to_string(&CalculatorIsland::new(&fields)),
        TodayIsland::NAME => serde_json::to_string(&TodayIsland::new(&fields, false)),
        ReviewIsland::NAME => {
            let puzzle = fields.read_puzzle().ok().map(|reading| reading.puzzle);
            serde_json::to_string(&ReviewIsland { puzzle })
        }
        _ => {
            return Err(JsError::new(&format!(
                "Add the {island} island to {}.",
                file!()
            )));
        }
    }?)
}

/// Takes out the links that the server leaves out of a page that hides the answers.
fn remove_ways_out() {
    let find = |selector: &str| document().query_selector(selector).ok().flatten();
    _ = find(".brand").map(|logo| logo.remove_attribute("href"));
    while let Some(links) = find(".site-header nav, .way-out") {
        links.remove();
    }
}
