//! Two bar charts, each with its own scale: the hands played each day, and the time per hand.

use yew::prelude::*;

use super::marks::class_of;
use crate::app::{
    state::records::{HandCounts, PlayResult},
    words::{Language, Phrase, civil_date, screens as t},
};

/// `days` has the oldest first.
pub fn charts(days: &[(u32, HandCounts)], language: Language) -> Html {
    let results = PlayResult::EACH.map(|result| (class_of(result), result.name()));
    let hands = |counts: HandCounts| PlayResult::EACH.map(|result| counts.of(result)).to_vec();
    let time = |counts: HandCounts| counts.seconds_per_hand().into_iter().collect();
    html! {
        <>
            <p class="note" aria-hidden="true">{ language.say(t::LAST_TWO_WEEKS) }</p>
            { chart(days, &results, hands, language) }
            if days.iter().any(|(_, counts)| counts.solved > 0) {
                <div aria-hidden="true">{ chart(days, &[("timed", t::SECONDS_A_HAND)], time, language) }</div>
            }
        </>
    }
}

/// `values` gives a day's figure for each of the `series`, which are a class and a name.
fn chart(
    days: &[(u32, HandCounts)],
    series: &[(&'static str, Phrase)],
    values: fn(HandCounts) -> Vec<u32>,
    language: Language,
) -> Html {
    let total = |counts| values(counts).into_iter().fold(0, u32::saturating_add);
    let most = days.iter().map(|(_, counts)| total(*counts)).max().unwrap_or(0);
    html! {
        <figure class="chart">
            <figcaption aria-hidden="true">
                for (class, name) in series.iter().copied() {
                    <span {class}>{ language.say(name) }</span>
                }
            </figcaption>
            <ol aria-label={language.say(t::LAST_TWO_WEEKS)}>
                for (day, counts) in days.iter().copied() {
                    <li>
                        <span class="unseen">{ in_words(day, counts, language) }</span>
                        <span class="column" aria-hidden="true">
                            { for series.iter().zip(values(counts)).map(|(its, value)| bar(its.0, value, most)) }
                            { Some(total(counts)).filter(|total| *total > 0) }
                        </span>
                        <span class="day" aria-hidden="true">{ civil_date(day).2 }</span>
                    </li>
                }
            </ol>
        </figure>
    }
}

/// An SVG takes its size from attributes, so the page needs no inline style.
fn bar(class: &'static str, value: u32, most: u32) -> Html {
    /// The tallest bar's height as a percentage of its column, which leaves room for the figure.
    const TALLEST_PERCENT: u64 = 76;
    let percent = TALLEST_PERCENT * u64::from(value) / u64::from(most.max(1));
    html!(if value > 0 { <svg {class} height={format!("{}%", percent.max(2))} /> })
}

fn in_words(day: u32, counts: HandCounts, language: Language) -> String {
    let HandCounts { solved, hinted, missed, .. } = counts;
    let hands = language.fill(t::DAY_IN_CHART, [&language.date(day), &solved, &hinted, &missed]);
    match counts.seconds_per_hand() {
        Some(seconds) => language.fill(t::DAY_SPEED, [&hands, &seconds]),
        None => hands,
    }
}
