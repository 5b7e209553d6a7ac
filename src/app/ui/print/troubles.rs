//! Why a sheet is not quite what was asked for. None of it is printed.

use yew::prelude::*;

use crate::app::{
    state::{
        link::MAX_HANDS,
        print::{Refusal, Trouble},
    },
    ui::widgets::{Headline, InView, Tone},
    words::{Language, screens as t},
};

pub fn troubles(troubles: &[Trouble], versions: usize, language: Language) -> Html {
    html! {
        <div class="shortfall" role="status">
            for text in troubles.iter().map(|trouble| AttrValue::from(wording(trouble, versions, language))) {
                <InView when={&text}><Headline tone={Tone::Bad} text={&text} /></InView>
            }
        </div>
    }
}

fn wording(trouble: &Trouble, versions: usize, language: Language) -> String {
    match trouble {
        Trouble::UnsuitedGame => language.unsuited_game(),
        Trouble::TooFewHands { each, pool } if versions == 1 => language.too_few_hands(pool, *each),
        Trouble::TooFewHands { each, pool } => {
            language.fill(t::ON_EACH_VERSION, [&versions, &language.too_few_hands(pool, *each)])
        }
        Trouble::TooFewChallenges { each, asked } => {
            language.fill(t::TOO_FEW_CHALLENGES, [each, asked])
        }
        Trouble::Impossible { number } => language.fill(t::ITEM_IMPOSSIBLE, [number]),
        Trouble::OwnHandRefused(Refusal::Unreadable { line, error }) => {
            language.fill(t::OWN_LINE_UNREADABLE, [line, &language.explain(error)])
        }
        Trouble::OwnHandRefused(Refusal::OtherRules { line }) => {
            language.fill(t::OWN_LINE_OTHER_RULES, [line])
        }
        Trouble::OwnHandRefused(Refusal::TooMany) => language.fill(t::TOO_MANY_OWN, [&MAX_HANDS]),
    }
}
