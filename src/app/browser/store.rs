//! Local storage. gloo's wrapper throws when a browser denies storage, so this calls it directly.

use std::cell::RefCell;

use gloo::utils::window;
use js_sys::Reflect;
use rustc_hash::FxHashMap;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Storage;

use super::page;
use crate::app::state::storage::{Refused, Store};

#[derive(Default)]
pub struct LocalStore {
    /// Each text as JavaScript holds it, where it can be compared without being copied to the wasm.
    last_seen: RefCell<FxHashMap<String, JsValue>>,
}

fn storage() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

/// Asks the browser not to clear the storage when it is short of room. The browser may refuse, or
/// may not support the request.
pub fn ask_to_keep() {
    if page::has_feature("storage")
        && let Ok(answer) = window().navigator().storage().persist()
    {
        spawn_local(async { _ = JsFuture::from(answer).await });
    }
}

impl Store for LocalStore {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        storage()?.get_item(key).map_err(|_| Refused)
    }

    fn write(&self, key: &str, value: &str) -> Result<(), Refused> {
        storage()?.set_item(key, value).map_err(|_| Refused)
    }

    fn may_have_changed(&self, key: &str) -> bool {
        let text = storage().ok().and_then(|storage| Reflect::get(&storage, &key.into()).ok());
        let Some(text) = text else { return true };
        self.last_seen.borrow_mut().insert(key.into(), text.clone()) != Some(text)
    }
}
