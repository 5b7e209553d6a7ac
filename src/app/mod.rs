//! Everything above the solvers. None of it is public API. Imports run one way:
//!
//! ```text
//! ui          Yew components                            (wasm only)
//! browser     worker, storage, history, input, sharing  (wasm only)
//! state       a pure reducer for each tab; links; the stored format
//! words       the text of the screens, in English and Chinese
//! protocol    tasks and reports, run in slices by the worker and whole by the command line
//! ```

#[cfg(feature = "app")]
mod browser;
pub mod protocol;
// The worker needs only the protocol, and builds much sooner without the rest.
#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
pub mod state;
#[cfg(feature = "app")]
pub mod ui;
#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
pub mod words;
