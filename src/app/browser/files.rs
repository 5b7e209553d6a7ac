//! Saving a file, and reading one that the user chose.

use gloo::{
    file::{Blob, File, ObjectUrl, futures::read_as_bytes},
    timers::callback::Timeout,
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

/// Safari reads the file only once the user has agreed to the download.
const KEPT_MS: u32 = 60_000;

pub fn save(name: &str, json: &str) {
    let address = ObjectUrl::from(Blob::new_with_options(json, Some("application/json")));
    let Ok(anchor) = document().create_element("a") else { return };
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(KEPT_MS, move || drop(address)).forget();
}

/// No more than `most_bytes` of it, so that a huge file costs nothing. Empty if it cannot be read.
pub async fn read_start(file: web_sys::File, most_bytes: usize) -> String {
    let start = Blob::slice(&File::from(file), 0, most_bytes as u64);
    String::from_utf8_lossy(&read_as_bytes(&start).await.unwrap_or_default()).into_owned()
}
