//! Other levels that the user may have meant.

use yew::prelude::*;

use super::keys;
use crate::{
    app::{
        state::calculator::{Action, Chosen},
        ui::widgets::Button,
        words::{Language, screens as t},
    },
    calculator::{self, Level, NearMatch, Repair},
};

/// Known levels that nearly match the one entered. They go above the answer, because the answer to
/// a mistyped level would fail in the game.
pub fn near_matches(level: &Level, language: Language) -> Html {
    let mut matches = calculator::near_matches(level);
    // The two games share a few levels, and either will do.
    matches.dedup_by(|later, earlier| later.level.is_same_as(&earlier.level));
    html! {
        for NearMatch { name, level: meant, differences } in matches {
            <div class="near">
                <p>{ language.looks_like(name, &differences, &keys::label) }</p>
                <Button class="pill primary" action={Action::Correct { entered: level.clone(), meant: Chosen { level: meant, name: Some(name) } }}>
                    { language.use_level(name) }
                </Button>
            </div>
        }
    }
}

/// Offers small changes that make the level solvable. A change that leads to a near match is left
/// out, since `near_matches` already offers that level.
pub fn repairs(level: &Level, repairs: &[Repair], is_finished: bool, language: Language) -> Html {
    let near = calculator::near_matches(level);
    let is_new = |repair: &&Repair| !near.iter().any(|near| near.level.is_same_as(&repair.level));
    let others: Vec<_> = repairs.iter().filter(is_new).collect();
    let describe = |button| {
        language
            .fill(t::BUTTON_MEANING, [&keys::label(button), &language.say(keys::caption(button))])
    };
    html! {
        if !others.is_empty() {
            <p class="lead">{ language.say(if near.is_empty() { t::REPAIRS } else { t::OTHER_REPAIRS }) }</p>
            <div class="options">
                for Repair { change, level: meant } in others {
                    <Button class="option" action={Action::Correct { entered: level.clone(), meant: meant.clone().into() }}>
                        <span class="title">{ language.repair(change, &describe) }</span>
                    </Button>
                }
            </div>
        } else if is_finished && near.is_empty() {
            <p class="prompt">{ language.say(t::NO_REPAIR) }</p>
        }
    }
}
