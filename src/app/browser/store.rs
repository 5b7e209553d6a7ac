//! Local storage. gloo's wrapper throws when a browser denies storage, so this calls it directly.

use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Storage;

use super::page;
use crate::app::state::storage::{Refused, Store};

pub struct LocalStore;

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
}
