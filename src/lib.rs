//! Exact solvers for the 24 card game and for Calculator: The Game.
//!
//! [`cards`] and [`calculator`] each solve one puzzle, and know nothing of each other or of the
//! app that is built on them.

#[doc(hidden)]
pub mod app;
pub mod calculator;
// The worker is built without the screens, which alone call a few of its helpers.
#[cfg_attr(all(feature = "worker", not(feature = "app")), allow(dead_code))]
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
