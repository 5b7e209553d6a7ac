//! Exact solvers for the 24 card game and for Calculator: The Game.
//!
//! [`cards`] and [`calculator`] each solve one puzzle, and know nothing of each other or of the
//! app that is built on them.

// The worker is built without the code that calls much of the core.
#![cfg_attr(all(target_arch = "wasm32", not(feature = "app")), allow(dead_code, unused_imports))]

#[doc(hidden)]
pub mod app;
pub mod calculator;
pub mod cards;
mod grade;
mod random;
mod search;
mod sort;
mod text;

pub use grade::Grade;
pub use search::{Extent, Status, Stepwise};
pub use text::{Fault, MAX_CHARACTERS, TextError, TextFault};

/// Smaller than the standard allocator for wasm, and quicker at a search's many small lists.
#[cfg(all(target_arch = "wasm32", any(feature = "app", feature = "worker")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
