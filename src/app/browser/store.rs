//! Local storage. gloo's wrapper throws when a browser denies storage, so this calls it directly.

use gloo::utils::window;
use web_sys::Storage;

use crate::app::state::storage::{Refused, Store};

pub struct LocalStore;

fn storage() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

impl Store for LocalStore {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        storage()?.get_item(key).map_err(|_| Refused)
    }

    fn write(&self, key: &str, value: &str) -> Result<(), Refused> {
        storage()?.set_item(key, value).map_err(|_| Refused)
    }
}
