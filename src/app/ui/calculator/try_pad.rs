//! The keys of a level being played, laid out as in the game. Clear and Undo are on the left, and
//! the level's buttons run down the middle column and then down the right.

use yew::prelude::*;

use super::{
    keys::{self, captioned},
    recipe::{cursor, turn, turn_in_words},
};
use crate::{
    app::{
        state::calculator::Action,
        ui::widgets::{Button, signed},
        words::{Language, screens as t},
    },
    calculator::{self, Attempt, Button::Store, Gesture, Move, Press},
};

/// `corner` is the key at the top left.
pub fn try_pad(
    attempt: &Attempt,
    corner: Html,
    is_won: bool,
    aiming: Option<calculator::Button>,
    hinted: Option<Press>,
    language: Language,
) -> Html {
    let state = attempt.state();
    let options = if is_won { Vec::new() } else { attempt.options() };
    let mut places: Vec<_> =
        options.iter().filter(|it| Some(it.press.button) == aiming).copied().collect();
    if aiming == Some(calculator::Button::Shift) {
        // Reversing puts the keys that shift left on the left.
        places.reverse();
    }
    if !places.is_empty() {
        return place_keys(state.shown(), &places, hinted, language);
    }
    let key = |button: calculator::Button, is_hold: bool| {
        let press = options
            .iter()
            .map(|option| option.press)
            .find(|press| press.button == button && (press.gesture == Gesture::Hold) == is_hold);
        let action = press.filter(|press| !matches!(press.gesture, Gesture::At(_)));
        let action = action.map_or(Action::Aim(Some(button)), Action::Press);
        let label = if is_hold { language.say(t::HOLD_STORE).into() } else { keys::label(button) };
        let is_hinted = hinted
            .is_some_and(|it| it.button == button && (it.gesture == Gesture::Hold) == is_hold);
        let class = classes!("key", "small", keys::family(button), is_hinted.then_some("hinted"));
        let class = classes!(class, (label.chars().count() < 5).then_some("brief"));
        html! {
            <Button {class} label={label.clone()} title={language.say(keys::caption(button))} disabled={press.is_none()} {action}>
                if is_hold {
                    { label }
                } else if let (Store, Some(held)) = (button, state.memory()) {
                    { keys::with_caption(label, held) }
                } else {
                    { captioned(button, language) }
                }
            </Button>
        }
    };
    let buttons: Vec<_> = attempt.level().buttons_at(state).collect();
    let has_store = buttons.contains(&Store);
    let blanks = 6usize.saturating_sub(buttons.len() + usize::from(has_store));
    let is_untouched = attempt.route().steps().is_empty();
    html! {
        <div class="pad live" data-scene="buttons">
            { corner }
            <Button class="key soft small" disabled={is_untouched} action={Action::Restart}>{ language.say(t::CLEAR) }</Button>
            <Button class="key soft small" disabled={is_untouched} action={Action::Undo}>{ language.say(t::UNDO) }</Button>
            { for buttons.into_iter().map(|button| key(button, false)) }
            { has_store.then(|| key(Store, true)) }
            { for (0..blanks).map(|_| html!(<span class="chip unused" />)) }
        </div>
    }
}

/// A key for each place that the cursor could go, showing what it would make.
fn place_keys(number: i32, options: &[Move], hinted: Option<Press>, language: Language) -> Html {
    let key = |&Move { press, next, .. }: &Move| {
        let result = format!("→ {}", signed(next.shown()));
        let place = match (turn(number, press), press.button, press.gesture) {
            (Some(turn), ..) => Some(turn_in_words(turn, language)),
            (_, calculator::Button::Insert(_), _) | (.., Gesture::Tap | Gesture::Hold) => None,
            (.., Gesture::At(place)) => Some(language.place(place)),
        };
        html! {
            <Button class={classes!("key", "small", (hinted == Some(press)).then_some("hinted"))} action={Action::Press(press)}>
                <span>{ cursor(number, press) }</span>{ " " }<span class="caption">{ result }</span>
                if let Some(place) = place {
                    <span class="unseen">{ place }</span>
                }
            </Button>
        }
    };
    html! {
        <div class="pad live aiming" data-scene="places">
            { for options.iter().map(key) }
            <Button class="key soft small" action={Action::Aim(None)}>{ language.say(t::CANCEL) }</Button>
        </div>
    }
}
