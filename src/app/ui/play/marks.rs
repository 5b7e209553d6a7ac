//! Results as dots, squares, stars and words.

use yew::prelude::*;

use crate::app::{
    state::records::{MOST_STARS, PlayResult},
    words::{Language, screens as t},
};

/// The class that colours a result.
pub fn class_of(result: PlayResult) -> &'static str {
    match result {
        PlayResult::Solved => "won",
        PlayResult::Hinted => "hinted",
        PlayResult::Missed => "lost",
    }
}

/// A dot for each result's CSS class. `None` draws the dot of a result that is still to come.
pub fn pips(classes: impl Iterator<Item = Option<&'static str>>) -> Html {
    html!(<span class="pips" aria-hidden="true">for class in classes { <i {class} /> }</span>)
}

pub fn mark(result: PlayResult, language: Language) -> Html {
    let name = language.say(result.name());
    html! {
        <li class={class_of(result)} title={name}>
            <span aria-hidden="true">{ if result == PlayResult::Missed { "–" } else { "✓" } }</span>
            <span class="unseen">{ name }</span>
        </li>
    }
}

pub fn stars(count: u8, language: Language) -> Html {
    html! {
        <span class="stars" role="img" aria-label={language.fill(t::STARS_OF, [&count, &MOST_STARS])}>
            for at in 0..MOST_STARS {
                <span>{ if at < count { "★" } else { "☆" } }</span>
            }
        </span>
    }
}

/// A score in words, such as `9 of 10 solved, 1 with a hint`.
pub fn tally(made: usize, hinted: usize, of: usize, language: Language) -> String {
    let made = language.fill(t::MADE_OF, [&made, &of]);
    if hinted > 0 { language.fill(t::SOME_HINTED, [&made, &hinted]) } else { made }
}
