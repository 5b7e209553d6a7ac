//! The 24 game and its relatives: combine numbers with + − × ÷ to make a target exactly.
//!
//! Parse a [`Puzzle`] or build one, then [`solve`] it, or [`check`] an answer to it.
//!
//! ```
//! use reckon::Extent;
//! use reckon::cards::{self, Number, Op, Puzzle, Rules};
//!
//! let numbers = [3, 3, 8, 8].map(Number::from).to_vec();
//! let puzzle = Puzzle::new(numbers, 24.into(), Rules::default())?;
//! let solution = cards::solve(&puzzle, Extent::First).solutions(1).remove(0);
//!
//! let steps = solution.steps();
//! assert_eq!(steps[0].binary(), Some((8.into(), Op::Divide, 3.into())));
//! assert_eq!(steps[1].to_string(), "3 − 8/3 = 1/3");
//! assert_eq!(steps[2].result, puzzle.target());
//! # Ok::<(), reckon::TextError>(())
//! ```

mod card_set;
mod chain;
mod check;
pub mod dealing;
pub mod deck;
pub mod difficulty;
mod expr;
mod fault;
mod game;
mod gaps;
pub mod hints;
mod house;
mod integer_steps;
mod limits;
mod methods;
mod near_miss;
mod notation;
mod number;
mod op;
mod puzzle;
mod random;
mod read_expr;
mod read_parts;
mod read_puzzle;
mod read_rules;
mod read_targets;
mod read_tokens;
mod relaxing;
mod rules;
mod search;
mod solve;
mod step;
mod targets;
mod whole;

pub use check::{
    Flaw, Form, Left, Line, Mark, Maths, Score, Verdict, answers_on, check, check_for, check_in,
    check_so_far,
};
pub use expr::Expr;
pub use fault::{AnswerFault, CardFault};
pub use game::{Faces, Game, GameKind};
pub use gaps::{Gaps, gaps};
pub use limits::{
    MAX_CARD, MAX_DEPTH, MAX_NUMBERS, MAX_TARGET, MAX_TARGETS, MAX_WRITTEN, MIN_NUMBERS,
};
pub use methods::Method;
pub use near_miss::nearest;
pub use notation::Piece;
pub use number::Number;
pub use op::{Op, Undefined};
pub use puzzle::{DEFAULT_TARGET, Puzzle};
pub use random::Random;
pub use rules::{MAX_VALUE, Rules, Signs};
pub use solve::{Search, solve};
pub use step::{Operation, Step};
pub use targets::{Reach, TargetMap, TargetSearch, Targets, targets};
pub(crate) use {
    near_miss::NearMiss,
    puzzle::{check_card, check_target},
    relaxing::Relaxing,
};
