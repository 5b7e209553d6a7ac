//! Getting things out: the clipboard, the share sheet and the printer. Chat apps'
//! browsers lack several of these, so each is tested for first.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlTextAreaElement, ShareData};

use super::page;

pub fn can_share() -> bool {
    page::has_feature("share")
}

pub fn share(message: Option<&str>, address: &str) {
    let data = ShareData::new();
    // Given both a text and an address, some apps keep only the address.
    match message {
        Some(message) => data.set_text(&format!("{message}\n{address}")),
        None => data.set_url(address),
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

pub fn print() {
    _ = window().print();
}
