//! The answer's field, which takes several lines.

use gloo::events::EventListener;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::app::{
    browser::page,
    state::cards::check::Action,
    ui::hooks::{use_language, use_send},
    words::screens as t,
};

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub text: AttrValue,
}

#[component]
pub fn AnswerField(FieldProps { text }: &FieldProps) -> Html {
    let language = use_language();
    let send = use_send().reform(|action: Action| action.into());
    let node = use_node_ref();

    use_effect_with((text.clone(), node.clone()), |(text, node)| {
        if let Some(area) = node.cast::<HtmlTextAreaElement>().filter(|it| *text != it.value()) {
            area.set_value(text);
            area.set_scroll_top(area.scroll_height());
        }
    });
    let on_composed = send.clone();
    use_effect_with(node.clone(), move |node| {
        let listener = node.cast::<HtmlTextAreaElement>().map(|area| {
            // On a phone the system's keyboard would cover the keys made for this.
            if !page::is_touch_screen() {
                _ = area.focus();
            }
            EventListener::new(&area.clone(), "compositionend", move |_| {
                on_composed.emit(Action::Type(area.value()));
            })
        });
        move || drop(listener)
    });

    let on_key = send.clone();
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        if event.input_type() == "insertFromPaste" {
            send.emit(Action::Paste(text));
        } else if !event.is_composing() {
            send.emit(Action::Type(text));
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let is_at_end = area.selection_start() == Ok(Some(area.text_length()));
        if event.key() == "Enter" && is_at_end && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            // A held key must not run on past the verdict.
            if !event.repeat() {
                on_key.emit(Action::Enter);
            }
        }
    };
    html! {
        <textarea
            ref={node}
            aria-label={language.say(t::YOUR_ANSWER)}
            placeholder={language.say(t::YOUR_ANSWER)}
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck="false"
            {oninput}
            {onkeydown}
        />
    }
}
