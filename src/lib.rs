//! Exact solvers for the 24 card game and for Calculator: The Game.
//!
//! The public API is [`cards`] and [`calculator`]. The rest is the app, and imports run one way:
//!
//! ```text
//! ui          Yew views of the state                  (wasm only)
//! browser     worker, storage, address bar, sharing   (wasm only)
//! state       a pure reducer for each tab; links; the stored format
//! words       every message, in English and Chinese
//! protocol    tasks and reports, run in slices by the worker and whole by the command line
//! cards       calculator      the two puzzles, which do not know each other
//! text        search          what they share
//! ```

#[cfg(feature = "app")]
mod browser;
pub mod calculator;
pub mod cards;
#[doc(hidden)]
pub mod protocol;
mod search;
#[doc(hidden)]
pub mod state;
mod text;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod words;

#[doc(hidden)]
pub use search::Stepwise;
pub use search::{Extent, Status};
pub use text::TextError;
#[doc(hidden)]
pub use text::{ErrorKind, MAX_CHARACTERS};

/// Smaller than the standard allocator for wasm, and quicker at a search's many small lists.
#[cfg(all(target_arch = "wasm32", any(feature = "app", feature = "worker")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
