//! Says that what is on show came by a link, on whichever tab.

use yew::prelude::*;

use super::{
    button::Button,
    icon::{Glyph, Icon},
};
use crate::app::{
    state::Action,
    words::{Language, Phrase, screens as t},
};

/// `back` labels the key that returns to the user's own, and `more` is anything else to offer.
pub fn visit_note(back: Option<Phrase>, more: Html, language: Language) -> Html {
    html! {
        <div class="origin">
            <Icon glyph={Glyph::Link} />
            <p><b>{ language.say(t::FROM_A_LINK) }</b></p>
            { more }
            if let Some(back) = back {
                <Button class="link" action={Action::LeaveVisit}>{ language.say(back) }</Button>
            }
        </div>
    }
}
