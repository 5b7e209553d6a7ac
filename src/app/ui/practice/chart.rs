//! Hands and time per hand, day by day, as two rows of bars.

use yew::prelude::*;

use crate::app::{
    state::records::HandCounts,
    words::{Language, screens as t},
};

/// `days` has the oldest first.
pub fn chart(days: &[(u32, HandCounts)], language: Language) -> Html {
    let most_hands = days.iter().map(|(_, counts)| counts.hands()).max().unwrap_or(0);
    let slowest =
        days.iter().filter_map(|(_, counts)| counts.seconds_per_hand()).max().unwrap_or(0);
    html! {
        <figure class="chart">
            <figcaption aria-hidden="true">
                <span class="won">{ language.say(t::HANDS_A_DAY) }</span>
                <span class="lost">{ language.say(t::HANDS_MISSED) }</span>
                <span class="timed">{ language.say(t::SECONDS_A_HAND) }</span>
            </figcaption>
            <ol aria-label={language.say(t::LAST_TWO_WEEKS)}>
                for (day, counts) in days.iter().copied() {
                    <li>
                        <span class="unseen">{ in_words(day, counts, language) }</span>
                        <span class="column hands" aria-hidden="true">
                            { (counts.hands() > 0).then(|| counts.hands()) }
                            { bar("lost", counts.missed, most_hands) }
                            { bar("won", counts.solved, most_hands) }
                        </span>
                        <span class="day" aria-hidden="true">{ language.day_of_month(day) }</span>
                        <span class="column time" aria-hidden="true">
                            if let Some(seconds) = counts.seconds_per_hand() {
                                { bar("timed", seconds, slowest) }
                                { seconds }
                            }
                        </span>
                    </li>
                }
            </ol>
        </figure>
    }
}

/// An SVG takes its size from attributes, so the page needs no inline style.
fn bar(class: &'static str, value: u32, most: u32) -> Html {
    /// Of its column, leaving room for the figure.
    const TALLEST_PERCENT: u64 = 76;
    let percent = TALLEST_PERCENT * u64::from(value) / u64::from(most.max(1));
    html!(if value > 0 { <svg {class} height={format!("{}%", percent.max(2))} /> })
}

fn in_words(day: u32, counts: HandCounts, language: Language) -> String {
    let hands =
        language.fill(t::DAY_IN_CHART, [&language.date(day), &counts.solved, &counts.missed]);
    match counts.seconds_per_hand() {
        Some(seconds) => language.fill(t::DAY_SPEED, [&hands, &seconds]),
        None => hands,
    }
}
