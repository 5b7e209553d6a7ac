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

/// Returns to the user's own hand, level or sheet.
pub fn leave_visit_key(label: Phrase, language: Language) -> Html {
    html!(<Button class="link leave-visit" action={Action::LeaveVisit}>{ language.say(label) }</Button>)
}

/// The note for a link whose rules differ from the user's. `back` labels the key that returns to
/// the user's own hand or sheet, and `more` is anything else to offer.
pub fn visit_note(back: Option<Phrase>, more: Html, language: Language) -> Html {
    html! {
        <div class="origin">
            <Icon glyph={Glyph::Link} />
            <p><b>{ language.say(t::FROM_A_LINK) }</b></p>
            { more }
            if let Some(back) = back {
                { leave_visit_key(back, language) }
            }
        </div>
    }
}
