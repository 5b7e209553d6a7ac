//! A stand-in for a browser's local storage.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use reckon::app::state::storage::{Refused, Store};
use serde_json::Value;

#[derive(Clone, Default)]
pub struct Memory {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    pub is_blocked: bool,
    /// The key of each write, in order.
    pub writes: Rc<RefCell<Vec<String>>>,
}

impl Store for Memory {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        if self.is_blocked { Err(Refused) } else { Ok(self.get(key)) }
    }

    fn write(&self, key: &str, value: &str) -> Result<(), Refused> {
        if self.is_full.get() || self.is_blocked {
            return Err(Refused);
        }
        self.writes.borrow_mut().push(key.into());
        self.set(key, value);
        Ok(())
    }
}

impl Memory {
    /// What the first release stored after some use of every screen. Never edit that file.
    pub fn version_1() -> Memory {
        Memory::holding(include_str!("../data/stored-v1.json"))
    }

    /// The same, of the second release.
    pub fn version_2() -> Memory {
        Memory::holding(include_str!("../data/stored-v2.json"))
    }

    /// The same, of the third release.
    pub fn version_3() -> Memory {
        Memory::holding(include_str!("../data/stored-v3.json"))
    }

    fn holding(fixture: &str) -> Memory {
        let parts: BTreeMap<String, Value> = serde_json::from_str(fixture).unwrap();
        let items = parts.into_iter().map(|(key, value)| (key, value.to_string())).collect();
        Memory { items: Rc::new(RefCell::new(items)), ..Memory::default() }
    }

    /// The same items, in a store of their own.
    pub fn copy(&self) -> Memory {
        Memory { items: Rc::new(self.items.as_ref().clone()), ..Memory::default() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    pub fn set(&self, key: &str, value: &str) {
        self.items.borrow_mut().insert(key.into(), value.into());
    }
}
