//! Switches, and ways to choose one of several.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::button::{Button, Intent};
use crate::app::{state::Action, ui::hooks::use_send};

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub is_on: bool,
    /// What turning it the other way does.
    pub action: Intent,
    /// Its label.
    pub children: Html,
}

#[component]
pub fn Switch(SwitchProps { is_on, action, children }: &SwitchProps) -> Html {
    let onchange = action.callback(&use_send()).reform(|_: Event| ());
    html! {
        <label class="switch">
            <input type="checkbox" role="switch" checked={*is_on} {onchange} />
            { children.clone() }
        </label>
    }
}

#[derive(Clone, PartialEq)]
pub struct Choice {
    label: AttrValue,
    is_chosen: bool,
    action: Action,
}

impl Choice {
    pub fn new(label: impl Into<AttrValue>, is_chosen: bool, action: impl Into<Action>) -> Choice {
        Choice { label: label.into(), is_chosen, action: action.into() }
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoicesProps {
    pub label: AttrValue,
    pub choices: Vec<Choice>,
}

/// A few choices, all in view.
#[component]
pub fn Segments(ChoicesProps { label, choices }: &ChoicesProps) -> Html {
    html! {
        <div class="segments" role="group" aria-label={label}>
            for choice in choices {
                <Button pressed={choice.is_chosen} action={choice.action.clone()}>{ &choice.label }</Button>
            }
        </div>
    }
}

#[component]
pub fn Select(ChoicesProps { label, choices }: &ChoicesProps) -> Html {
    let (send, listed) = (use_send(), choices.clone());
    let onchange = move |event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some(choice) = listed.get(chosen as usize) {
            send.emit(choice.action.clone());
        }
    };
    html! {
        <label class="select">
            <span>{ label }</span>
            <select {onchange}>
                // Keyed by its state, since a browser ignores `selected` on an option once touched.
                for Choice { label, is_chosen, .. } in choices {
                    <option key={format!("{label}{is_chosen}")} selected={*is_chosen}>{ label }</option>
                }
            </select>
        </label>
    }
}
