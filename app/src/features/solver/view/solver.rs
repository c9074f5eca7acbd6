//! The form and its answer, or one large move at a time.

use leptos::{either::Either, prelude::*};

use super::answer::Answer;
use super::large::LargeView;
use super::setup_form::SetupForm;
use super::state::SolverState;
use crate::browser::page;
use crate::components::board::key_events;
use crate::features::solver::{PARAMETERS, Setup};
use crate::solvers::use_solvers;
use crate::urls::Fields;

#[component]
pub fn SolverTool(fields: Fields) -> impl IntoView {
    let is_named = PARAMETERS.iter().any(|name| fields.filled(name).is_some());
    let setup = Setup::new(fields.clone());
    let is_open = !is_named || setup.reading.is_err();
    let step = setup.step(&use_solvers().cache());
    let state = SolverState::new(setup, step.is_ok() && fields.get("view") == "large");
    let bad_step = if step.is_ok() { "" } else { fields.get("step") }.to_owned();
    state.playback.go_to(step.unwrap_or(0));
    page::follow_query(move || state.query(state.is_large));
    Effect::new(move || key_events::on_arrows(move |forward| state.playback.step(forward)));

    if state.is_large {
        return Either::Left(view! { <LargeView state /> });
    }
    Either::Right(view! {
        <SetupForm state is_open />
        <Answer state bad_step />
    })
}
