//! The Print tab: graded worksheets for the chosen game. A link lists its hands, so that a better
//! model of difficulty never changes a sheet that was shared.

mod desk;
mod link;
mod pages;
mod paper;
mod settings;
mod tab;

pub use desk::{Desk, Refusal};
pub use pages::{Band, Heading, Item, Preview, Trouble, Version};
pub use paper::Paper;
pub use settings::{AnswerKey, MAX_TITLE, MAX_VERSIONS, Order, Settings};
pub use tab::{Action, Screen, Visit, Worksheet};
