//! A line of text. The page writes to it only when the model's text has changed for some other
//! reason than typing, and hears nothing while an input method is composing.

use gloo::events::EventListener;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::ui::Message;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub label: &'static str,
    pub example: &'static str,
    pub takes_focus: bool,
    pub on_input: Callback<String>,
    pub on_submit: Callback<()>,
}

pub struct TextField {
    input: NodeRef,
    composition_end: Option<EventListener>,
}

impl crate::app::ui::Ui<'_> {
    pub fn text_field(
        self,
        text: &str,
        (label, example): (&'static str, &'static str),
        takes_focus: bool,
        on_input: fn(String) -> Message,
        submit: Message,
    ) -> Html {
        let on_submit = self.send.reform(move |()| submit.clone());
        html!(<TextField key={label} text={text.to_owned()} {label} {example} {takes_focus} on_input={self.send.reform(on_input)} {on_submit} />)
    }
}

impl Component for TextField {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        TextField { input: NodeRef::default(), composition_end: None }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let text = &context.props().text;
        if let Some(input) = self.input.cast::<HtmlInputElement>()
            && *text != old.text
            && *text != input.value()
        {
            input.set_value(text);
            input.set_scroll_left(input.scroll_width());
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { label, example, on_input, on_submit, .. } = context.props();
        let oninput = super::sometimes(on_input, |event: InputEvent| {
            (!event.is_composing())
                .then(|| event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
        html! {
            <form class="text-field" {onsubmit}>
                <input ref={&self.input} type="text" aria-label={*label} placeholder={*example} {oninput}
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="done" />
            </form>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        let Some(input) = self.input.cast::<HtmlInputElement>().filter(|_| first_render) else {
            return;
        };
        input.set_value(&context.props().text);
        if context.props().takes_focus {
            _ = input.focus();
            input.select();
        }
        let (on_input, field) = (context.props().on_input.clone(), input.clone());
        self.composition_end = Some(EventListener::new(&input, "compositionend", move |_| {
            on_input.emit(field.value())
        }));
    }
}
