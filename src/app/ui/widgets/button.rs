//! The button component that all screens use. Its action is usually plain data, so Yew can skip
//! redrawing a button that has not changed.

use yew::{html::IntoPropValue, prelude::*};

use super::use_static_page;
use crate::app::{
    state::{Action, calculator, cards, games, play, print},
    ui::hooks::use_send,
};

/// What a control does: an action for the model, or something that only the browser can do.
#[derive(Clone, PartialEq)]
pub enum Intent {
    Act(Action),
    Run(Callback<()>),
}

impl Intent {
    pub fn callback(&self, send: &Callback<Action>) -> Callback<()> {
        match self.clone() {
            Intent::Act(action) => send.reform(move |()| action.clone()),
            Intent::Run(callback) => callback,
        }
    }
}

impl IntoPropValue<Intent> for Callback<()> {
    fn into_prop_value(self) -> Intent {
        Intent::Run(self)
    }
}

/// Lets a view write `action={Key::Rank(3)}`.
macro_rules! intents_from {
    ($($action:ty),*) => {
        $(impl IntoPropValue<Intent> for $action {
            fn into_prop_value(self) -> Intent {
                Intent::Act(self.into())
            }
        }

        impl IntoPropValue<Option<Intent>> for $action {
            fn into_prop_value(self) -> Option<Intent> {
                Some(Intent::Act(self.into()))
            }
        })*
    };
}

intents_from! {
    Action,
    games::Action,
    cards::Action,
    cards::Key,
    cards::marking::Action,
    cards::targets::Action,
    calculator::Action,
    calculator::Key,
    play::Action,
    play::duel::Action,
    print::Action
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub action: Intent,
    #[prop_or_default]
    pub class: Classes,
    /// The name for screen readers, where the button's content would be unclear.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// A description of what the key does, for a key whose accessible name must be just its label.
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub disabled: bool,
    /// Whether Tab skips this key. It suits a long list that the keyboard has a quicker way into.
    #[prop_or_default]
    pub is_skipped_by_tab: bool,
    /// Whether the key acts as soon as it is touched. Browsers send no click while another finger
    /// is down.
    #[prop_or_default]
    pub on_touch: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let &ButtonProps { disabled, on_touch, .. } = props;
    let act = props.action.callback(&use_send());
    let (href, value) = match (use_static_page(), &props.action) {
        (Some(page), Intent::Act(action)) => {
            (page.address_for.emit(action.clone()), page.value_for.emit(action.clone()))
        }
        _ => (None, None),
    };
    if let Some(href) = href {
        return html!(<a class={props.class.clone()} {href}>{ props.children.clone() }</a>);
    }
    let onpointerdown = (on_touch && !disabled).then(|| act.reform(|_: PointerEvent| ()));
    let onclick = move |event: MouseEvent| {
        // A click with `detail` 0 comes from a keyboard or a screen reader, so no touch has acted
        // already.
        if !on_touch || event.detail() == 0 {
            act.emit(());
        }
    };
    html! {
        <button
            type="button"
            class={props.class.clone()}
            aria-label={props.label.clone()}
            title={props.title.clone()}
            aria-pressed={props.pressed.map(|pressed| if pressed { "true" } else { "false" })}
            tabindex={props.is_skipped_by_tab.then_some("-1")}
            {value}
            {disabled}
            {onclick}
            {onpointerdown}
        >
            { props.children.clone() }
        </button>
    }
}
