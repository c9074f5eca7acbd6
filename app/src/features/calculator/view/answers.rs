//! The calculator's two answers.

use hanoi::{Amount, Count, MAX_COUNTED_DISKS, Puzzle, Rules};
use leptos::prelude::*;

use crate::components::long_number::breakable;
use crate::components::mathml::math;
use crate::features::calculator::{Question, brief, compared, duration, formula, name};
use crate::text::{counted, grouped};
use crate::urls::links;
use crate::variants::{suffix, unplayable};

/// A number with more digits than this is shown short, and in full underneath.
const HEADLINE_DIGITS: i64 = 40;
/// With more digits than this, a number is hard to say, and too long for the largest type.
const GLANCE_DIGITS: i64 = 6;
/// A formula cannot wrap, and only this many characters fit a phone in the largest type.
const SHORT_FORMULA: usize = 18;

#[component]
pub fn Moves(question: Memo<Question>) -> impl IntoView {
    let count = Memo::new(move |_| question.with(Question::count));
    let moves = Memo::new(move |_| count.get().map(Count::moves));
    let asked = move || question.read().rules.clone().ok().zip(count.get());
    let is_long = |moves: &Amount| moves.magnitude() >= Some(HEADLINE_DIGITS);
    let headline = move || {
        let ((rules, count), moves) = (asked()?, moves.get()?);
        let (sign, number) = match is_long(&moves) {
            true => ("≈", brief(&moves, 10).replace("about ", "")),
            false => ("=", grouped(&moves)),
        };
        let worked = formula::worked(rules, count);
        let is_short =
            moves.magnitude() < Some(GLANCE_DIGITS) && worked.chars().count() <= SHORT_FORMULA;
        let variant =
            (rules != Rules::CLASSIC).then(|| counted(count.disks(), "disk") + &suffix(rules));
        Some(view! {
            {variant.map(|name| view! { <p class="variant-name">{name}</p> })}
            <p class=if is_short { "headline" } else { "headline long" }>
                {math(&format!("{worked} {sign}"))} " "
                <span>
                    <strong>{breakable(&number)}</strong>
                    <small>{if moves == 1.into() { " move" } else { " moves" }}</small>
                </span>
            </p>
        })
    };
    let remark = move || {
        let Some(moves) = moves.get() else {
            return Some("The answer will show when the marked box is fixed.".into());
        };
        let digits = moves
            .magnitude()
            .filter(|&digits| digits >= GLANCE_DIGITS)?;
        name(&moves).or(Some(format!("It has {}.", counted(digits + 1, "digit"))))
    };
    let rule = move || {
        let (rules, count) = asked()?;
        let formula::Explanation {
            rule,
            note,
            section,
        } = formula::explain(rules, count);
        let note = match count.is_proved() {
            true => note,
            false => format!("{note} {}", hanoi::words::BEST_KNOWN),
        };
        Some(view! {
            <p class="help rule">
                {math(&rule)} <br /> {note} " "
                <a href=format!("/strategies#{section}")>"See why"</a>
            </p>
        })
    };
    let every_digit = move || {
        let moves = moves.get().filter(is_long)?;
        let digits = count.get()?.is_exact().then(|| {
            let text = grouped(moves);
            // With the first group padded, every line ends at a comma.
            let style = format!("--short:{}", 3 - text.find(',').unwrap_or(3));
            view! {
                <div class="digits" role="group" aria-labelledby="digits" tabindex="0">
                    <p style=style>{text}</p>
                </div>
            }
        });
        let label = match digits {
            Some(_) => "Every digit".into(),
            None => format!(
                "Every digit is shown up to {} disks.",
                grouped(MAX_COUNTED_DISKS)
            ),
        };
        Some(view! { <p class="help" id="digits">{label}</p> {digits} })
    };
    let link = move |path: &'static str, name: &'static str, fits: fn(&Puzzle) -> bool| {
        move || {
            let (rules, disks) = (
                question.get().rules.ok()?,
                count.get()?.disks().try_into().ok()?,
            );
            let puzzle = Puzzle::usual(rules, disks).ok().filter(fits)?;
            Some(view! { <a href=format!("{path}{}", links::query(&puzzle))>{name}</a> })
        }
    };
    view! {
        <div role="status">{headline} <p class="number-name">{remark}</p></div>
        {rule}
        {every_digit}
        <p class="links">
            {link("/", "Play it", |puzzle| unplayable(puzzle).is_none())} " "
            {link("/solver", "See every move", |puzzle| puzzle.disks() > 0)}
        </p>
    }
}

#[component]
pub fn Time(question: Memo<Question>) -> impl IntoView {
    let time = move || {
        let question = question.get();
        let seconds = question.time_for(&question.count()?.moves())?;
        let beside = compared(&seconds).map_or(String::new(), |text| format!(" That is {text}."));
        Some(view! {
            {format!("At {}, that takes ", question.rate.ok()?.in_words())}
            <strong>{duration(&seconds)}</strong>
            {format!(".{beside}")}
        })
    };
    view! { <p class="time" role="status">{time}</p> }
}

#[component]
pub fn Finishable(question: Memo<Question>) -> impl IntoView {
    let answer = move || {
        let question = question.get();
        let most = question.finishable()?;
        let next = Count::new(question.rules.clone().ok()?, most.disks() + 1);
        let longer = duration(&question.time_for(&next.moves())?);
        Some(view! {
            {format!("At {}, you can finish ", question.rate.ok()?.in_words())}
            <strong>{counted(most.disks(), "disk")}</strong>
            {format!(". A stack of {} would take {longer}.", grouped(next.disks()))}
        })
    };
    let is_endless = move || question.with(|q| q.errors().is_empty() && q.finishable().is_none());
    let endless = move || is_endless().then_some("You could finish more than a billion disks!");
    view! { <p class="time" role="status">{answer} {endless}</p> }
}
