//! The calculator's two answers.

use hanoi::{Amount, Count, MAX_COUNTED_DISKS, Puzzle};
use leptos::prelude::*;

use crate::features::calculator::{Question, brief, compared, duration, name};
use crate::text::{counted, grouped};
use crate::urls::links;
use crate::variants::unplayable;

/// A number with more digits than this is shown short, and in full underneath.
const HEADLINE_DIGITS: i64 = 40;

#[component]
pub fn Moves(question: Memo<Question>) -> impl IntoView {
    let count = Memo::new(move |_| question.with(Question::count));
    let moves = Memo::new(move |_| count.get().map(Count::moves));
    let is_long = |moves: &Amount| moves.magnitude() >= Some(HEADLINE_DIGITS);
    let opening = move || match count.get().map(Count::disks) {
        None => "Fix the box above to see the answer.".into(),
        Some(1) => "1 disk takes".into(),
        Some(disks) => format!("{} take", counted(disks, "disk")),
    };
    // A line may break after any comma.
    let headline = move || {
        let text = moves.get().map(|moves| match is_long(&moves) {
            true => format!("{} moves", brief(&moves, 10)),
            false => counted(moves, "move"),
        })?;
        let group = |group: &str| view! { {group.to_owned()} <wbr /> };
        Some(text.split_inclusive(',').map(group).collect_view())
    };
    let in_words = move || {
        let moves = moves.get()?;
        let length = counted(moves.magnitude().unwrap_or(0) + 1, "digit");
        Some(name(&moves).unwrap_or(format!(
            "This number is too big to write in words here. It has {length}."
        )))
    };
    let time = move || {
        let (moves, question) = (moves.get()?, question.get());
        let seconds = question.time_for(&moves)?;
        let beside = compared(&seconds).map_or(String::new(), |text| format!(" That is {text}."));
        Some(view! {
            <p class="time">
                {format!("At {}, that takes ", rate(&question)?)}
                <strong>{duration(&seconds)}</strong>
                {format!(".{beside}")}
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
    let doubt = hanoi::words::BEST_KNOWN;
    view! {
        <section class="card result" aria-label="The answer">
            <div role="status">
                <p>{opening}</p>
                <p class="headline">{headline}</p>
                <p class="number-name">{in_words}</p>
                <p class="help">
                    {move || count.get().filter(|count| !count.is_proved()).map(|_| doubt)}
                </p>
                {time}
            </div>
            {every_digit}
            <p class="links">
                {link("/", "Play it", |puzzle| unplayable(puzzle).is_none())} " "
                {link("/solver", "See every move", |puzzle| puzzle.disks() > 0)}
            </p>
        </section>
    }
}

#[component]
pub fn Finishable(question: Memo<Question>) -> impl IntoView {
    let answer = move || {
        let question = question.get();
        let most = question.finishable()?;
        let next = Count::new(question.rules.clone().ok()?, most.disks() + 1);
        let longer = duration(&question.time_for(&next.moves())?);
        Some(view! {
            {format!("At {}, you can finish ", rate(&question)?)}
            <strong>{counted(most.disks(), "disk")}</strong>
            {format!(". A stack of {} would take {longer}.", grouped(next.disks()))}
        })
    };
    let is_endless = move || question.with(|q| q.errors().is_empty() && q.finishable().is_none());
    let endless = move || is_endless().then_some("You could finish more than a billion disks!");
    view! { <p class="time" role="status">{answer} {endless}</p> }
}

/// The rate as it was read, which settles whether a comma was a point.
fn rate(question: &Question) -> Option<String> {
    let rate = question.rate.as_ref().ok()?.to_string();
    Some(match rate.split_once('.') {
        Some((whole, fraction)) => format!("{}.{fraction} moves a second", grouped(whole)),
        None => format!("{} a second", counted(rate, "move")),
    })
}
