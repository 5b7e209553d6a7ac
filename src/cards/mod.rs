//! The 24 game and its relatives: combine numbers with + − × ÷ to make a target exactly.
//!
//! Parse a [`Puzzle`], then [`solve`] it, or [`check`] an answer to it.

mod check;
#[doc(hidden)]
pub mod deck;
#[doc(hidden)]
pub mod difficulty;
mod expr;
mod fault;
mod game;
#[doc(hidden)]
pub mod hints;
mod number;
mod puzzle;
mod read_expr;
mod read_rules;
mod rules;
mod search;

pub use check::{Verdict, check};
pub use expr::Expr;
pub use fault::{AnswerFault, CardFault};
pub use game::{Faces, Game, GameKind};
pub use number::Number;
pub use puzzle::Puzzle;
pub use rules::{Rules, Signs};
pub use search::{Search, nearest, solve};
#[doc(hidden)]
pub use {
    check::{Flaw, check_against},
    expr::{Mark, Step},
    number::{Op, Undefined},
    puzzle::{DEFAULT_TARGET, MAX_CARD, MAX_NUMBERS, MAX_TARGET, MIN_NUMBERS},
    read_expr::MAX_DEPTH,
};
pub(crate) use {
    puzzle::{check_card, check_target},
    search::NearestSearch,
};
