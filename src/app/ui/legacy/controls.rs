//! Buttons, switches and choices, each wired to a message.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{icon::Icon, sometimes};
use crate::{
    app::state::Action,
    app::ui::{Message, Ui},
    app::words::screens as t,
};

pub struct Button {
    class: Classes,
    content: Html,
    message: Message,
    send: Callback<Message>,
    name: Option<AttrValue>,
    title: Option<AttrValue>,
    pressed: Option<bool>,
    is_enabled: bool,
    on_touch: bool,
}

impl Button {
    /// The name that is read out, where the content would not do.
    pub fn named(self, name: impl Into<AttrValue>) -> Self {
        Button { name: Some(name.into()), ..self }
    }

    /// What a key does, for one whose name has to be just its label.
    pub fn titled(self, title: impl Into<AttrValue>) -> Self {
        Button { title: Some(title.into()), ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Button { pressed: Some(is_pressed), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Button { is_enabled, ..self }
    }

    pub fn styled(mut self, class: &'static str) -> Self {
        self.class.push(class);
        self
    }

    /// Acts as the finger lands. Browsers send no click while another finger is down.
    pub fn on_touch(self, on_touch: bool) -> Self {
        Button { on_touch, ..self }
    }
}

impl From<Button> for Html {
    fn from(button: Button) -> Html {
        let Button { class, content, message, send, name, title, pressed, is_enabled, on_touch } =
            button;
        let onpointerdown = (on_touch && is_enabled).then(|| {
            let message = message.clone();
            send.reform(move |_: PointerEvent| message.clone())
        });
        // A click with no count comes from a keyboard or a screen reader, and had no touch.
        let onclick = sometimes(&send, move |event: MouseEvent| {
            (!on_touch || event.detail() == 0).then(|| message.clone())
        });
        let pressed = pressed.map(|is_pressed| if is_pressed { "true" } else { "false" });
        html! {
            <button type="button" {class} aria-label={name} {title} aria-pressed={pressed} disabled={!is_enabled} {onclick} {onpointerdown}>
                { content }
            </button>
        }
    }
}

impl Ui<'_> {
    pub fn button(
        self,
        class: &'static str,
        content: impl Into<Html>,
        message: impl Into<Message>,
    ) -> Button {
        self.plain_button(class, content.into(), message.into())
    }

    #[inline(never)]
    fn plain_button(self, class: &'static str, content: Html, message: Message) -> Button {
        let (class, send) = (class.into(), self.send.clone());
        Button {
            class,
            content,
            message,
            send,
            name: None,
            title: None,
            pressed: None,
            is_enabled: true,
            on_touch: false,
        }
    }

    /// A button in the row above a keypad.
    pub fn tool(self, label: crate::app::words::Phrase, message: impl Into<Message>) -> Button {
        self.button("tool", self.say(label), message)
    }

    pub fn key(self, label: impl Into<Html>, message: impl Into<Message>) -> Html {
        self.button("key", label, message).into()
    }

    pub fn backspace_key(self, message: impl Into<Message>) -> Html {
        self.button("key soft", Icon::Backspace, message)
            .named("⌫")
            .titled(self.say(t::BACKSPACE))
            .into()
    }

    pub fn share_tool(self, has_something: bool) -> Html {
        self.tool(t::SHARE, Message::OpenSheet(crate::app::state::place::Sheet::Share))
            .enabled(has_something)
            .into()
    }

    pub fn switch(self, label: &'static str, is_on: bool, toggle: Message) -> Html {
        let onchange = self.send.reform(move |_: Event| toggle.clone());
        html! {
            <label class="switch"><input type="checkbox" role="switch" checked={is_on} {onchange} />{ label }</label>
        }
    }

    pub fn hide_switch(self) -> Html {
        let hidden = self.model.hides_answers();
        self.switch(self.say(t::HIDE_ANSWERS), hidden, Action::HideAnswers(!hidden).into())
    }

    /// One of a few options, all in view.
    pub fn segments(self, label: &'static str, options: Vec<Choice>) -> Html {
        let segment = |choice: Choice| {
            Html::from(self.button("", choice.label, choice.message).pressed(choice.is_chosen))
        };
        html!(<div class="segments" role="group" aria-label={label}>{ for options.into_iter().map(segment) }</div>)
    }

    pub fn select(self, label: &'static str, options: Vec<Choice>) -> Html {
        let option = |choice: &Choice| {
            html! {
                // Keyed by its state, since a browser ignores `selected` on an option the user has touched.
                <option key={format!("{}{}", choice.label, choice.is_chosen)} selected={choice.is_chosen}>{ &choice.label }</option>
            }
        };
        let listed: Html = options.iter().map(option).collect();
        let onchange = sometimes(self.send, move |event: Event| {
            let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
            options.get(chosen as usize).map(|choice| choice.message.clone())
        });
        html!(<label class="select"><span>{ label }</span><select {onchange}>{ listed }</select></label>)
    }
}

pub struct Choice {
    label: String,
    is_chosen: bool,
    message: Message,
}

pub fn choice(label: impl Into<String>, is_chosen: bool, message: impl Into<Message>) -> Choice {
    Choice { label: label.into(), is_chosen, message: message.into() }
}
