//! Everything that touches the browser apart from drawing. Each file wraps one browser feature and
//! handles its absence or failure. [`session`] connects them to the model.

pub mod address;
pub mod clock;
pub mod files;
pub mod history;
pub mod input;
pub mod page;
pub mod session;
pub mod sharing;
mod solver;
mod store;
pub mod taps;
mod wake_lock;
mod written_page;
