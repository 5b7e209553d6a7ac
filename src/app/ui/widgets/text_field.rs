//! Text that the user types. The page writes to the field only when the model's text has changed
//! for some other reason than typing, and hears nothing while an input method is composing.

use gloo::events::EventListener;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::button::Intent;
use crate::app::{state::Action, ui::hooks::use_send};

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub text: AttrValue,
    pub label: AttrValue,
    #[prop_or_default]
    pub example: AttrValue,
    #[prop_or_default]
    pub takes_focus: bool,
    /// Whether typing replaces the text that the field opens with.
    #[prop_or_default]
    pub is_selected: bool,
    /// The action for the field's new text.
    pub on_input: Callback<String, Action>,
    /// What Enter does.
    pub submit: Intent,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let (send, node) = (use_send(), use_node_ref());
    let report = {
        let (send, node, on_input) = (send.clone(), node.clone(), props.on_input.clone());
        move || {
            if let Some(input) = node.cast::<HtmlInputElement>() {
                send.emit(on_input.emit(input.value()));
            }
        }
    };

    use_effect_with((props.text.clone(), node.clone()), |(text, node)| {
        if let Some(input) = node.cast::<HtmlInputElement>().filter(|it| *text != it.value()) {
            input.set_value(text);
            input.set_scroll_left(input.scroll_width());
        }
    });
    let &TextFieldProps { takes_focus, is_selected, .. } = props;
    let on_composed = report.clone();
    use_effect_with(node.clone(), move |node| {
        let listener = node.cast::<HtmlInputElement>().map(|input| {
            if takes_focus {
                _ = input.focus();
            }
            if is_selected {
                input.select();
            }
            EventListener::new(&input, "compositionend", move |_| on_composed())
        });
        move || drop(listener)
    });

    let oninput = move |event: InputEvent| {
        if !event.is_composing() {
            report();
        }
    };
    let onsubmit =
        props.submit.callback(&send).reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <form class="text-field" {onsubmit}>
            <input
                ref={node}
                type="text"
                aria-label={&props.label}
                placeholder={&props.example}
                autocomplete="off"
                autocapitalize="off"
                autocorrect="off"
                spellcheck="false"
                enterkeyhint="done"
                {oninput}
            />
        </form>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextAreaProps {
    pub text: AttrValue,
    pub label: AttrValue,
    pub example: AttrValue,
    /// The action for the field's new text.
    pub on_input: Callback<String, Action>,
}

/// Several lines, where Enter starts another.
#[component]
pub fn TextArea(TextAreaProps { text, label, example, on_input }: &TextAreaProps) -> Html {
    let (send, on_input) = (use_send(), on_input.clone());
    let oninput = send.reform(move |event: InputEvent| {
        on_input.emit(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    html!(<textarea rows="3" aria-label={label} placeholder={example} value={text} spellcheck="false" {oninput} />)
}
