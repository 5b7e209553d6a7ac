//! The Print tab: graded worksheets for the chosen game. A link lists its hands, so that a better
//! model of difficulty never changes a sheet that was shared.

mod code;
mod deal;
mod link;
mod own_hands;
mod pages;
mod preview;
mod settings;
mod tab;
mod worksheet;

pub use code::Code;
pub use deal::Deal;
pub use own_hands::{OwnHands, Reason, Refusal};
pub use pages::{Content, Page, Row};
pub use preview::{Band, Heading, Item, Label, Preview, Remark, Trouble, Version};
pub use settings::{AnswerKey, DealRequest, MAX_COUNT, MAX_TITLE, MAX_VERSIONS, Settings, up_to};
pub use tab::{Action, PrintTab, Screen};
pub use worksheet::Worksheet;
