//! Everything that touches the browser apart from drawing: each file is one facility, with the
//! ways in which it can be missing or fail.

pub mod address;
pub mod clock;
pub mod page;
pub mod sharing;
pub mod solver;
pub mod store;
