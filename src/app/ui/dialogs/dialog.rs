//! The frame of a dialog. The page behind it is inert; `showModal` would do that too, but would
//! also put the dialog above the shield that stops a double tap.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::app::{
    state::Action,
    ui::{
        hooks::{use_language, use_send},
        widgets::{Button, Glyph, Icon},
    },
    words::screens as t,
};

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    /// Keys beneath what scrolls.
    #[prop_or_default]
    pub keys: Html,
    pub children: Html,
}

#[component]
pub fn Dialog(DialogProps { title, keys, children }: &DialogProps) -> Html {
    let (language, send, node) = (use_language(), use_send(), use_node_ref());
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlElement>() {
            _ = dialog.focus();
        }
    });
    html! {
        <>
            <div class="scrim" onclick={send.reform(|_| Action::CloseDialog)} />
            <dialog ref={node} open=true class="dialog" tabindex="-1" aria-modal="true" aria-labelledby="dialog-title">
                <div class="dialog-head">
                    <h2 id="dialog-title">{ title }</h2>
                    <Button class="quiet" label={language.say(t::CLOSE)} action={Action::CloseDialog}>
                        <Icon glyph={Glyph::Cross} />
                    </Button>
                </div>
                <div class="dialog-body" tabindex="0">{ children.clone() }</div>
                <div class="tools">{ keys.clone() }</div>
            </dialog>
        </>
    }
}
