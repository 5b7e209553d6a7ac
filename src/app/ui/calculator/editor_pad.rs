//! The editor's keypad, and what takes its place for the rarer buttons, letters and the portal.

use yew::prelude::*;

use super::keys;
use crate::{
    app::{
        state::calculator::{Key, Pad},
        ui::widgets::{BackspaceKey, Button},
        words::{Language, screens as t, showcase},
    },
    calculator::{
        self,
        Button::{Backspace, Mirror, Negate, Reverse, Sum},
        Portal, WIDTH,
    },
    text::ARROW,
};

/// The buttons that have a key on the main pad, and so are left out of the More pad.
const COMMON: [calculator::Button; 5] = [Reverse, Sum, Backspace, Negate, Mirror];

pub fn editor_pad(pad: Pad, is_on_goal: bool, language: Language) -> Html {
    match pad {
        Pad::Main => html! {
            <>
                if is_on_goal {
                    <div class="tools">
                        <Button class="tool" action={Key::AnotherGoal}>{ language.say(t::ANOTHER_GOAL) }</Button>
                        <Button class="tool" action={Key::Show(Pad::Letters)}>{ language.say(t::WORD_GOAL) }</Button>
                    </div>
                } else {
                    <div class="tools tight">
                        for button in COMMON {
                            <Button class="tool changes" action={Key::Button(button)}>{ keys::label(button) }</Button>
                        }
                        <Button class="tool" action={Key::Show(Pad::More)}>{ language.say(t::MORE) }</Button>
                    </div>
                }
                { main_pad(language) }
            </>
        },
        Pad::More => more_pad(language),
        Pad::Letters => letters(true, language),
        Pad::PortalEntry => portal_pad(None, language),
        Pad::PortalOutlet(entry) => portal_pad(Some(entry), language),
    }
}

pub fn digits(digits: &str) -> Html {
    html! {
        for digit in digits.chars() {
            <Button class="key" action={Key::Sign(digit)}>{ digit }</Button>
        }
    }
}

fn main_pad(language: Language) -> Html {
    let operator = |label: &'static str, sign| html!(<Button class="key sums" action={Key::Sign(sign)}>{ label }</Button>);
    html! {
        <div class="pad">
            { digits("789") }
            { operator("+", '+') }
            <Button class="key changes" action={Key::Sign(ARROW)}>{ ARROW }</Button>
            { digits("456") }
            { operator("−", '-') }
            <Button class="key soft small" action={Key::Show(Pad::PortalEntry)}>{ language.say(t::PORTAL) }</Button>
            { digits("123") }
            { operator("×", 'x') }
            <BackspaceKey action={Key::Backspace} />
            <Button class="key soft" title={language.say(t::CHANGE_SIGN)} action={Key::Negate}>{ "±" }</Button>
            { digits("0") }
            <Button class="key soft small" action={Key::Next}>{ language.say(t::NEXT) }</Button>
            { operator("÷", '/') }
            <Button class="key primary small" action={Key::Solve}>{ language.say(t::SOLVE) }</Button>
        </div>
    }
}

fn more_pad(language: Language) -> Html {
    let key = |example: showcase::Example| {
        let button = example.button;
        // The label leaves out the example's number, since the user will enter their own.
        let label = match example.prefix {
            Some("^") => "xⁿ".into(),
            Some(_) => keys::label(button).trim_end_matches(char::is_numeric).into(),
            None => keys::label(button),
        };
        let effect = example.effect();
        let title = format!("{}: {effect}", language.say(keys::caption(button)));
        let action = example.prefix.map_or(Key::Button(button), Key::Prefix);
        html! {
            <Button class={classes!("key", "small", keys::family(button))} label={label.clone()} {title} {action}>
                { keys::with_caption(label, effect) }
            </Button>
        }
    };
    let is_rare = |it: &showcase::Example| it.is_named() && !COMMON.contains(&it.button);
    html! {
        <div class="pad more">
            { for showcase::examples().into_iter().filter(is_rare).map(key) }
            <Button class="key soft small" action={Key::Show(Pad::Main)}>{ language.say(t::BACK) }</Button>
        </div>
    }
}

pub fn letters(takes_several_goals: bool, language: Language) -> Html {
    html! {
        <div class="pad letters">
            for letter in 'A'..='Z' {
                <Button class="key" action={Key::Letter(letter)}>{ letter }</Button>
            }
            <BackspaceKey action={Key::Backspace} />
            if takes_several_goals {
                <Button class="key soft" title={language.say(t::ANOTHER_GOAL)} action={Key::AnotherGoal}>{ "+" }</Button>
            }
            <Button class={classes!("key", "soft", "small", (!takes_several_goals).then_some("wide"))} action={Key::Show(Pad::Main)}>{ "123" }</Button>
            <Button class="key soft small" action={Key::Next}>{ language.say(t::NEXT) }</Button>
        </div>
    }
}

/// A number whose first digit is at the `entry` place.
fn falling_in_at(entry: u8) -> u32 {
    312_121 / 10u32.pow((WIDTH - 1 - entry).into())
}

/// An example of the portal's effect, such as `312 → 15`: the 3 falls in and is added at the
/// outlet.
pub fn portal_example(portal: Portal) -> String {
    let number = falling_in_at(portal.entry());
    format!("{number} → {}", portal.stages(number).last().unwrap_or(number))
}

/// The pad that asks for the portal's entry and, once that is chosen, for its outlet.
fn portal_pad(entry: Option<u8>, language: Language) -> Html {
    let place = |place: u8| {
        let portal = entry.and_then(|entry| Portal::new(entry, place).ok());
        let (digit, is_allowed) = match entry {
            None => (Some(8), place > 0),
            Some(entry) => {
                let digit = falling_in_at(entry) / 10u32.pow(place.into()) % 10;
                ((place <= entry).then_some(digit), portal.is_some())
            }
        };
        let class = classes!("place", (entry == Some(place)).then_some("entry"));
        let title = portal.map(portal_example).map(AttrValue::from);
        let digit = digit.map(|digit| digit.to_string()).unwrap_or_default();
        html! {
            <Button {class} label={format!("{} {digit}", language.place(place))} {title} disabled={!is_allowed} action={Key::Place(place)}>
                { digit }
            </Button>
        }
    };
    html! {
        <>
            <div class="tools">
                <Button class="tool" action={Key::NoPortal}>{ language.say(t::NO_PORTAL) }</Button>
                <Button class="tool" action={Key::Show(Pad::Main)}>{ language.say(t::BACK) }</Button>
            </div>
            <div class="panel four-rows">
                <p class="lead">{ language.say(if entry.is_none() { t::PORTAL_ENTRY } else { t::PORTAL_OUTLET }) }</p>
                <div class="display places">{ for (0..WIDTH).rev().map(place) }</div>
            </div>
        </>
    }
}
