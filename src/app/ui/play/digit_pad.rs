//! The digits, for saying a result or declaring a value.

use yew::prelude::*;

use crate::app::{
    state::play::{Action, round::RoundAction},
    ui::widgets::{BackspaceKey, Button},
};

pub fn digit_pad() -> Html {
    let key = |digit| html!(<Button class="key" action={Action::Round(RoundAction::Digit(digit))}>{ digit }</Button>);
    html! {
        <div class="pad digits" data-scene="digits">
            { for "1234567890".chars().map(key) }
            <BackspaceKey action={Action::Round(RoundAction::EraseDigit)} />
        </div>
    }
}
