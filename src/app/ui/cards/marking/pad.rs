//! The keys that write an answer, and those that follow its verdict.

use yew::prelude::*;

use crate::{
    app::{
        state::cards::marking::{Action, Key, Mark, MarkedQuestion},
        ui::widgets::{BackspaceKey, Button, Figure, Glyph, Icon},
        words::{Language, Phrase, screens as t},
    },
    cards::{Left, Pieces, Rule, hints::Extra},
};

/// `next` names the key that moves on.
pub fn answer_keys(marked: &MarkedQuestion, next: Phrase, language: Language) -> Html {
    if marked.is_marked() {
        return html! {
            <div key="marked" class="pad row after-mark" data-scene="marked">
                <Button class="key soft small" action={Action::Change}>{ language.say(t::CHANGE_ANSWER) }</Button>
                // A note takes the place of Finished, so that a double tap cannot dismiss the
                // verdict.
                <span class="note">{ language.say(t::IS_MARKED) }</span>
                <Button class="key primary small" action={Action::Next}>{ language.say(next) }</Button>
            </div>
        };
    }
    let places = marked.exercise.hand.as_ref().map(|hand| hand.numbers().len());
    html! {
        <div key="writing" class="answer-keys" data-scene="writing">
            { number_keys(&marked.numbers, places, marked.exercise.game.pieces(), language) }
            { sign_keys(marked, next, language) }
        </div>
    }
}

/// A key for each unused card and each result so far. Blanks pad the row to the size of the hand.
fn number_keys(
    numbers: &[Left],
    places: Option<usize>,
    pieces: Pieces,
    language: Language,
) -> Html {
    let key = |number: &Left| {
        let (class, name) = match number {
            Left::Card(_) if pieces == Pieces::Tiles => ("key of-card", t::TILE_KEY),
            Left::Card(_) => ("key of-card", t::CARD_KEY),
            Left::Result { .. } => ("key of-result", t::RESULT_KEY),
        };
        let value = number.value();
        let class = classes!(class, (value.to_string().len() > 3).then_some("small"));
        html! {
            <Button {class} label={language.fill(name, [&value])} action={Action::Key(Key::Number(*number))}>
                <span><Figure {value} /></span>
            </Button>
        }
    };
    html! {
        <div class="pad row numbers">
            { for numbers.iter().map(key) }
            for _ in numbers.len()..places.unwrap_or(4) {
                <span class="spent" />
            }
        </div>
    }
}

/// Every basic sign is there whatever the rules, since a child may have written it.
fn sign_keys(marked: &MarkedQuestion, next: Phrase, language: Language) -> Html {
    let (rules, is_blank) = (marked.exercise.game.rules, marked.question.answer.is_blank());
    // A right answer needs no finishing, and one that cannot be read must not hold up the rest.
    let is_done = matches!(marked.mark, Mark::Right | Mark::NotCounted);
    let look = |is_due: bool| if is_due { "key primary small" } else { "key soft small" };
    let key = |class: &'static str, sign: char| html!(<Button {class} action={Action::Key(Key::Sign(sign))}>{ sign }</Button>);
    let sign_for = |extra| match extra {
        Extra::Power => Some('^'),
        Extra::Root => Some('√'),
        Extra::Factorial => Some('!'),
        // These need no extra key, since the digit and point keys already write them.
        Extra::Join | Extra::Point => None,
    };
    let next_step = language.say(t::NEXT_STEP);
    let allowed = Rule::ALL.into_iter().filter(|rule| rules.has(*rule));
    let extras: Vec<_> = allowed.filter_map(Rule::extra).filter_map(sign_for).collect();
    html! {
        <>
            <div class="pad six">
                { for "12345".chars().map(|digit| key("key", digit)) }
                <BackspaceKey action={Action::Key(Key::Backspace)} />
                { for "67890".chars().map(|digit| key("key", digit)) }
                { for ".+−×÷()".chars().map(|sign| key("key soft", sign)) }
            </div>
            if !extras.is_empty() {
                <div class="pad row">{ for extras.iter().map(|sign| key("key soft", *sign)) }</div>
            }
            <div class="last-keys">
                { key("key soft", '=') }
                <Button class="key soft" label={next_step} title={next_step} disabled={is_blank} action={Action::Key(Key::NextStep)}><Icon glyph={Glyph::NewLine} /></Button>
                <Button class={look(!is_done)} disabled={is_blank || is_done} action={Action::Finish}>{ language.say(t::ANSWER_FINISHED) }</Button>
                <Button class={look(is_done)} disabled={is_blank} action={Action::Next}>{ language.say(next) }</Button>
            </div>
        </>
    }
}
