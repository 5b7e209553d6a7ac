//! What a puzzle, a game and a solution are. Every other folder builds on this one.

pub mod deck;
pub mod expr;
mod fault;
mod game;
mod limits;
mod number;
mod op;
pub mod puzzle;
mod rules;
mod step;
mod sum_or_product;
mod targets;

pub use expr::Expr;
pub use fault::CardFault;
pub use game::{Faces, Game, GameKind, Pieces};
pub use limits::{
    MAX_CARD, MAX_DEPTH, MAX_NUMBERS, MAX_TARGET, MAX_TARGETS, MAX_WRITTEN, MIN_NUMBERS,
};
pub use number::{Number, Undefined};
pub use op::{Extra, Op};
pub use puzzle::{DEFAULT_TARGET, Puzzle};
pub use rules::{MAX_VALUE, Rule, Rules, Signs};
pub use step::{Operation, Step};
pub(crate) use sum_or_product::SumOrProduct;
pub use targets::Targets;
