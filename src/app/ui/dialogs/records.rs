//! Records as text, for a chat app's browser, where no file can be saved or chosen.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use super::dialog::Dialog;
use crate::app::{
    browser::sharing,
    state::{records::Records, storage},
    ui::{
        hooks::{use_language, use_send},
        widgets::Button,
    },
    words::screens as t,
};

#[derive(PartialEq, Properties)]
pub struct RecordsProps {
    pub records: Rc<Records>,
}

#[component]
pub fn RecordsDialog(RecordsProps { records }: &RecordsProps) -> Html {
    let (language, send) = (use_language(), use_send());
    let (ours, theirs) = (use_node_ref(), use_node_ref());
    let copied = use_state(|| None);
    let copy = {
        let (field, copied) = (ours.clone(), copied.clone());
        Callback::from(move |()| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            let (copying, copied) = (sharing::copy(&field), copied.clone());
            spawn_local(async move { copied.set(Some(copying.await)) });
        })
    };
    let import = {
        let field = theirs.clone();
        Callback::from(move |()| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            send.emit(storage::import(&field.value()));
        })
    };
    html! {
        <Dialog title={language.say(t::RECORDS_AS_TEXT)}>
            <p class="note">{ language.say(t::WHY_AS_TEXT) }</p>
            <textarea ref={ours} readonly=true rows="2" aria-label={language.say(t::THESE_RECORDS)} value={storage::export(records)} />
            <Button class="tool primary" action={copy}>{ language.say(t::COPY_RECORDS) }</Button>
            <p class="copied" role="status">
                { copied.map(|is_done| language.say(if is_done { t::COPIED } else { t::COPY_BY_HAND })) }
            </p>
            <textarea ref={theirs} rows="2" aria-label={language.say(t::PASTE_RECORDS)} placeholder={language.say(t::PASTE_RECORDS)} />
            <Button class="tool" action={import}>{ language.say(t::IMPORT_TEXT) }</Button>
        </Dialog>
    }
}
