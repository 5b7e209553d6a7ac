//! A text field. The app writes to it only when the model's text has changed for some reason other
//! than typing, and ignores input while an input method is composing.

use gloo::events::EventListener;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::Intent;
use crate::app::{browser::input, state::Action, ui::hooks::use_send};

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub text: AttrValue,
    pub label: AttrValue,
    #[prop_or_default]
    pub example: AttrValue,
    #[prop_or_default]
    pub is_multiline: bool,
    #[prop_or_default]
    pub takes_focus: bool,
    /// Whether typing replaces the text that the field opens with.
    #[prop_or_default]
    pub is_selected: bool,
    /// The action for the field's new text.
    pub on_input: Callback<String, Action>,
    /// The action for its new text after a paste, if that differs from typing.
    #[prop_or_default]
    pub on_paste: Option<Callback<String, Action>>,
    /// What Enter does. In a multiline field it applies only at the end of the text, and without
    /// Shift.
    #[prop_or_default]
    pub submit: Option<Intent>,
}

/// A `textarea` is handled as an `input` here, since it has each member that is used.
#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let &TextFieldProps { is_multiline, takes_focus, is_selected, .. } = props;
    let (send, node) = (use_send(), use_node_ref());
    let report = |action_for: &Callback<String, Action>| {
        let action_for = action_for.clone();
        send.reform(move |field: HtmlInputElement| action_for.emit(field.value()))
    };
    let typed = report(&props.on_input);
    let pasted = report(props.on_paste.as_ref().unwrap_or(&props.on_input));
    let submit = props.submit.as_ref().map(|submit| submit.callback(&send));

    use_effect_with((props.text.clone(), node.clone()), |(text, node)| {
        if let Some(field) = node.cast::<HtmlInputElement>().filter(|it| *text != it.value()) {
            field.set_value(text);
            field.set_scroll_left(field.scroll_width());
            field.set_scroll_top(field.scroll_height());
        }
    });
    use_effect_with((takes_focus, node.clone()), |(takes_focus, node)| {
        if let Some(field) = node.cast::<HtmlInputElement>().filter(|_| *takes_focus) {
            _ = field.focus();
        }
    });
    let composed = typed.clone();
    use_effect_with(node.clone(), move |node| {
        let listener = node.cast::<HtmlInputElement>().map(|field| {
            if is_selected {
                field.select();
            }
            EventListener::new(&field.clone(), "compositionend", move |_| {
                composed.emit(field.clone())
            })
        });
        move || drop(listener)
    });

    let oninput = move |event: InputEvent| {
        if event.input_type() == "insertFromPaste" {
            pasted.emit(event.target_unchecked_into());
        } else if !event.is_composing() {
            typed.emit(event.target_unchecked_into());
        }
    };
    let onsubmit =
        submit.clone().unwrap_or_default().reform(|event: SubmitEvent| event.prevent_default());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() != "Enter" || event.is_composing() {
            return;
        }
        if input::is_for_input_method(&event) {
            // The Enter that confirms an input method's text must not submit the form or start a
            // line.
            event.prevent_default();
        } else if let Some(submit) =
            submit.as_ref().filter(|_| !is_multiline || ends_the_text(&event))
        {
            event.prevent_default();
            // Holding Enter down must not also submit the screens that follow.
            if !event.repeat() {
                submit.emit(());
            }
        }
    };
    let field = html! {
        <@{if is_multiline { "textarea" } else { "input" }}
            ref={node}
            type={(!is_multiline).then_some("text")}
            rows={is_multiline.then_some("3")}
            enterkeyhint={(!is_multiline).then_some("done")}
            aria-label={&props.label}
            placeholder={&props.example}
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck="false"
            {oninput}
            {onkeydown}
        />
    };
    // Done on a phone's keyboard may send no keystroke, but it does submit a form.
    if is_multiline { field } else { html!(<form class="text-field" {onsubmit}>{ field }</form>) }
}

fn ends_the_text(enter: &KeyboardEvent) -> bool {
    let field: HtmlInputElement = enter.target_unchecked_into();
    let end = field.value().encode_utf16().count() as u32;
    !enter.shift_key() && field.selection_start() == Ok(Some(end))
}
