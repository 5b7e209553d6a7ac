//! The screen that ends every set and round: praise, marks, time, what was missed, and what next.

use yew::prelude::*;

use super::marks::{mark, stars};
use crate::{
    app::{
        state::{Action, play::SolverCache, records::PlayResult},
        ui::widgets::{Button, Expression, Layout, Outcome, Screen, ShareKey, signed},
        words::{Language, Phrase, screens as t},
    },
    cards::{DEFAULT_TARGET, Puzzle},
    text::spaced,
};

pub enum Marks {
    Results(Vec<PlayResult>),
    Stars(u8),
    None,
    /// A score in words, and whether it is above zero.
    Score(String, bool),
}

pub struct Ending {
    pub praise: Phrase,
    pub marks: Marks,
    /// The marks, in words.
    pub summary: String,
    pub spent_ms: u32,
    /// Short facts to go beside the time, such as the streak.
    pub facts: Vec<String>,
    /// What was missed, or could have been better.
    pub missed: Html,
    /// What stands above the keys, such as a choice for the next game.
    pub above_keys: Html,
    pub can_share: bool,
    /// The label and action of the main key. Any other key belongs in the bar, where a late tap
    /// meant for the game cannot hit it.
    pub next: (Phrase, Action),
}

/// The main key stays in the right half, so that a double tap lands on the next board's disabled
/// Restart.
pub fn ending_screen(bar: Html, ending: Ending, language: Language) -> Html {
    let Ending { praise, marks, summary, spent_ms, facts, missed, above_keys, can_share, next } =
        ending;
    let time = (spent_ms > 0).then(|| language.duration(spent_ms));
    let controls = html! {
        <>
            { above_keys }
            <div class="tools halves">
                if can_share { <ShareKey /> } else { <span /> }
                <Button class="tool primary" action={next.1}>{ language.say(next.0) }</Button>
            </div>
        </>
    };
    let marks = match marks {
        Marks::Results(results) => html! {
            <ol class="marks">{ for results.into_iter().map(|result| mark(result, language)) }</ol>
        },
        Marks::None => Html::default(),
        Marks::Stars(count) => stars(count, language),
        Marks::Score(score, has_scored) => {
            html!(<p class={classes!("score", has_scored.then_some("good"))}>{ score }</p>)
        }
    };
    html! {
        <Screen name="lobby" scene="ending" layout={Layout::Whole} {bar} {controls}>
            <Outcome>
                <div class="ending">
                    <div class="notice-board">
                        <h3>{ language.say(praise) }</h3>
                        { marks }
                        <p class="lead">{ summary }</p>
                        <p class="badges">
                            for fact in time.into_iter().chain(facts) {
                                <span class="badge">{ fact }</span>
                            }
                        </p>
                    </div>
                    <div class="afterword">{ missed }</div>
                </div>
            </Outcome>
        </Screen>
    }
}

/// Lists the missed hands, each with its answer.
pub fn missed_hands(hands: &[Puzzle], cache: &SolverCache, language: Language) -> Html {
    let row = |hand: &Puzzle| {
        let solution = cache.solution(hand);
        html! {
            <li data-solution={solution.map(|solution| solution.text())}>
                <span class="note">
                    { spaced(hand.numbers().iter().map(signed)) }
                    if hand.target() != DEFAULT_TARGET.into() {
                        <b>{ format!(" → {}", signed(hand.target())) }</b>
                    }
                </span>
                if let Some(expr) = solution.cloned() {
                    <Expression {expr} />
                } else if cache.is_impossible(hand) {
                    <span>{ language.fill(t::CANNOT_MAKE, [&signed(hand.target())]) }</span>
                }
            </li>
        }
    };
    html! {
        if !hands.is_empty() {
            <h3>{ language.say(t::WHAT_YOU_MISSED) }</h3>
            <ol class="missed">{ for hands.iter().map(row) }</ol>
        }
    }
}
