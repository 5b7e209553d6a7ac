//! The parts that screens are made of.

mod button;
mod card;
mod choices;
mod fit;
mod icon;
mod in_view;
mod keys;
mod maths;
mod outcome;
mod screen;
mod static_page;
mod text_field;
mod visit_note;

pub use button::Button;
pub use card::{CardFace, Tile};
pub use choices::{Choice, Segments, Select, Switch};
pub use fit::width_for;
pub use icon::{Glyph, Icon};
pub use in_view::InView;
pub use keys::{BackspaceKey, GameKey, HideSwitch, HintKeys, Pager, ShareKey};
pub use maths::{Expression, Figure, Working, digits_in, expression, signed};
pub use outcome::{Complaint, Footer, Headline, Outcome, Tone, search_progress};
pub use screen::{Layout, Screen};
#[cfg(feature = "pages")]
pub use static_page::StaticPage;
pub use static_page::use_static_page;
pub use text_field::TextField;
pub use visit_note::{leave_visit_key, visit_note};
