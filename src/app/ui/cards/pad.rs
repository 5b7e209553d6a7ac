//! The keypads for entering a hand, one to suit each game.

use yew::{html::ChildrenProps, prelude::*};

use crate::{
    app::{
        state::{
            Action,
            cards::{Key, Pad},
        },
        ui::{
            hooks::{use_language, use_send},
            widgets::{BackspaceKey, Button},
        },
        words::{Language, screens as t},
    },
    cards::{dealing::krypto, deck::rank_name},
};

#[derive(PartialEq, Properties)]
pub struct KeypadProps {
    pub pad: Pad,
}

#[component]
pub fn Keypad(&KeypadProps { pad }: &KeypadProps) -> Html {
    let language = use_language();
    let key = |class: &'static str, label: String, action: Key| html!(<Button {class} {action}>{ label }</Button>);
    let ranks =
        |class| (1..=13).map(move |rank| key(class, rank_name(rank).into(), Key::Rank(rank)));
    let tile = |class, number: i32| key(class, number.to_string(), Key::Tile(number));
    let any_number = |class: &'static str| html!(<Button {class} title={language.say(t::ANY_NUMBER)} action={Key::AnyNumber}>{ "123" }</Button>);
    let sign = |label, sign, title, disabled: bool| html!(<Button class="key soft" title={language.say(title)} {disabled} action={Key::Digit(sign)}>{ label }</Button>);
    let (class, keys) = match pad {
        Pad::Ranks => ("pad", html!(<>{ for ranks("key") }{ any_number("key soft") }</>)),
        Pad::SignedRanks { is_red } => (
            "pad",
            html! {
                <>
                    { for ranks(if is_red { "key negative" } else { "key" }) }
                    <Button class="key soft small negative" pressed={is_red} action={Key::Red}>{ language.say(t::RED) }</Button>
                </>
            },
        ),
        Pad::SmallRanks => (
            "pad short",
            html! {
                <>
                    { for (1..=10).map(|rank| key("key", rank.to_string(), Key::Rank(rank))) }
                    { any_number("key soft wide") }
                </>
            },
        ),
        Pad::SingleDigits => (
            "pad short",
            html! {
                <>{ for (1..=9).chain([0]).map(|digit| tile("key", digit)) }{ any_number("key soft wide") }</>
            },
        ),
        Pad::NumberCards => (
            "pad number-cards",
            html!(<NumberCardKeys>{ any_number("key soft high") }</NumberCardKeys>),
        ),
        Pad::Tiles => (
            "pad",
            html! {
                <>
                    { for (1..=10).map(|number| tile("key", number)) }
                    { for [25, 50, 75, 100].map(|number| tile("key large-tile", number)) }
                </>
            },
        ),
        Pad::Number { is_whole } => (
            "pad",
            html! {
                <>
                    { for "1234567890".chars().map(|digit| key("key", digit.into(), Key::Digit(digit))) }
                    { sign("±", '-', t::CHANGE_SIGN, is_whole) }
                    { sign("/", '/', t::FRACTION_BAR, is_whole) }
                    { sign(".", '.', t::DECIMAL_POINT, is_whole) }
                    <Button class="key primary small" action={Action::Submit}>{ language.say(t::OK) }</Button>
                </>
            },
        ),
    };
    // Digits take the place of cards with the same labels, so the change is a new scene.
    let scene = if matches!(pad, Pad::Number { .. }) { "digits" } else { "cards" };
    html! {
        <div {class} data-scene={scene}>
            { keys }
            <BackspaceKey action={Key::Backspace} />
        </div>
    }
}

/// Where there is height for only three rows, the rarest cards take turns with the others.
#[component]
fn NumberCardKeys(props: &ChildrenProps) -> Html {
    const FIRST_HIGH: i32 = 20;
    let (shows_high, send) = (use_state(|| false), use_send());
    let card = |number: i32| {
        let (shows_high, send) = (shows_high.clone(), send.clone());
        let action = Callback::from(move |()| {
            shows_high.set(false);
            send.emit(Key::Tile(number).into());
        });
        html!(<Button class={if number < FIRST_HIGH { "key low" } else { "key high" }} {action}>{ number }</Button>)
    };
    let turn = shows_high.clone();
    html! {
        <>
            { for (1..=krypto::HIGHEST).map(card) }
            { props.children.clone() }
            <Button class="key soft small turn" pressed={*shows_high} action={Callback::from(move |()| turn.set(!*turn))}>
                { format!("{FIRST_HIGH}+") }
            </Button>
        </>
    }
}

pub fn typing_help(language: Language) -> Html {
    let examples = [
        ("A 5 5 5", t::HELP_RANKS),
        ("1/2 -3 0.5 8 = 10", t::HELP_TARGET),
        (language.say(t::PASTED_EXAMPLE), t::HELP_PASTED),
    ];
    html! {
        <div class="panel">
            <ol class="help">
                for (text, meaning) in examples {
                    <li><span class="code">{ text }</span><span>{ language.say(meaning) }</span></li>
                }
            </ol>
            <div class="pad row">
                <Button class="key soft small" action={Action::Cancel}>{ language.say(t::CANCEL_TYPING) }</Button>
                <Button class="key primary small" action={Action::Submit}>{ language.say(t::DONE) }</Button>
            </div>
        </div>
    }
}
