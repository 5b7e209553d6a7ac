//! Moving everything to another device: as a file, or as text where no file can be saved.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::{platform::spawn_local, prelude::*};

use super::dialog::Dialog;
use crate::app::{
    browser::{files, sharing},
    state::{Backup, storage},
    ui::{
        hooks::{use_language, use_send},
        widgets::Button,
    },
    words::screens as t,
};

#[derive(PartialEq, Properties)]
pub struct BackupProps {
    pub backup: Rc<Backup>,
}

#[component]
pub fn BackupDialog(BackupProps { backup }: &BackupProps) -> Html {
    let (language, send) = (use_language(), use_send());
    let (ours, theirs) = (use_node_ref(), use_node_ref());
    // Years of records take long to write and far longer to lay out, so both wait until they are asked for.
    let (text, copied) = (use_state(AttrValue::default), use_state(|| None));
    let copy = {
        let (field, backup) = (ours.clone(), backup.clone());
        let (text, copied) = (text.clone(), copied.clone());
        Callback::from(move |()| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            // Copying must happen within the tap, and so cannot wait for the field to be drawn.
            let exported = storage::export(&backup);
            field.set_value(&exported);
            field.set_hidden(false);
            text.set(exported.into());
            let (copying, copied) = (sharing::copy(&field), copied.clone());
            spawn_local(async move { copied.set(Some(copying.await)) });
        })
    };
    let import = {
        let (field, send) = (theirs.clone(), send.clone());
        Callback::from(move |()| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            send.emit(storage::import(&field.value()));
        })
    };
    let export = {
        let backup = backup.clone();
        Callback::from(move |()| files::save("reckon-backup.json", &storage::export(&backup)))
    };
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|chosen| chosen.get(0)) {
            let send = send.clone();
            spawn_local(async move {
                let text = files::read_start(file, storage::MAX_IMPORT_BYTES + 1).await;
                send.emit(storage::import(&text));
            });
        }
    };
    html! {
        <Dialog title={language.say(t::BACKUP)}>
            <p class="note">{ language.say(t::RECORDS_STAY) }</p>
            <div class="tools">
                <Button class="tool primary" action={export}>{ language.say(t::EXPORT) }</Button>
                <label class="tool">
                    { language.say(t::IMPORT) }
                    <input class="unseen" type="file" accept=".json,application/json" {onchange} />
                </label>
            </div>
            <h3>{ language.say(t::AS_TEXT) }</h3>
            <p class="note">{ language.say(t::WHY_AS_TEXT) }</p>
            <Button class="tool" action={copy}>{ language.say(t::COPY_RECORDS) }</Button>
            <textarea ref={ours} hidden={text.is_empty()} readonly=true rows="2" aria-label={language.say(t::THESE_RECORDS)} value={&*text} />
            <p class="copied" role="status">
                { copied.map(|is_done| language.say(if is_done { t::COPIED } else { t::COPY_BY_HAND })) }
            </p>
            <textarea ref={theirs} rows="2" aria-label={language.say(t::PASTE_RECORDS)} placeholder={language.say(t::PASTE_RECORDS)} />
            <Button class="tool" action={import}>{ language.say(t::IMPORT_TEXT) }</Button>
        </Dialog>
    }
}
