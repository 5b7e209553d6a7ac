//! Getting things in and out: the clipboard, the share sheet, files and the printer. Chat apps'
//! browsers lack several of these, so each is tested for first.

use gloo::{
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlDocument, HtmlTextAreaElement, ShareData,
    Url,
};

use super::page;
use crate::app::state::storage::MAX_IMPORT_BYTES;

pub fn can_share() -> bool {
    page::has_feature("share")
}

pub fn share(message: Option<&str>, address: &str) {
    let data = ShareData::new();
    data.set_url(address);
    if let Some(message) = message {
        data.set_text(message);
    }
    let shared = JsFuture::from(window().navigator().share_with_data(&data));
    // It fails when the user closes the sheet, which needs no message.
    wasm_bindgen_futures::spawn_local(async { _ = shared.await });
}

/// Copies the field's text, and says whether that worked. It is left selected either way.
/// The writing starts before this returns, because Safari allows it only within the tap.
pub fn copy(field: &HtmlTextAreaElement) -> impl Future<Output = bool> + use<> {
    field.select();
    let written = page::has_feature("clipboard")
        .then(|| window().navigator().clipboard().write_text(&field.value()));
    let copy_selection =
        || document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false);
    let copied = written.is_none() && copy_selection();
    async move {
        match written {
            Some(promise) => JsFuture::from(promise).await.is_ok() || copy_selection(),
            None => copied,
        }
    }
}

pub fn download(name: &str, json: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &options).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&address)).forget();
    Some(())
}

/// Reads no more than it takes to see that a file is too large.
pub async fn read_text(file: File) -> String {
    let Ok(start) = file.slice_with_i32_and_i32(0, MAX_IMPORT_BYTES as i32 + 1) else {
        return String::new();
    };
    JsFuture::from(start.text()).await.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

pub fn print() {
    _ = window().print();
}
