//! Marking: one sheet of questions, filled from the pad, a pasted page or a printed worksheet.

mod findings;
mod on_show;
mod opening;
mod pasted;
mod reducer;
mod review;
mod sheet;
mod writing;

pub use findings::Findings;
pub use on_show::{AnswerState, Mark, MarkedQuestion, SheetOnShow};
pub use reducer::Action;
pub use sheet::{Question, Score, Sheet};
pub use writing::Key;
