//! The 24 game and its relatives: combine numbers with + − × ÷ to make a target exactly.
//!
//! Parse a [`Puzzle`] or build one, then [`solve()`] it, or [`check()`] an answer to it.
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

// Each of these imports only from those before it: model, text, engines, solve, teach, dealing, check.
mod check;
pub mod dealing;
mod engines;
pub(crate) mod model;
mod solve;
mod teach;
mod text;

pub use check::{
    Flaw, Form, Left, Line, Mark, Marking, Maths, Score, Verdict, answers_on, check, check_for,
    check_in, check_page, check_so_far,
};
pub use model::{
    CardFault, DEFAULT_TARGET, Expr, Faces, Game, GameKind, MAX_CARD, MAX_DEPTH, MAX_NUMBERS,
    MAX_TARGET, MAX_TARGETS, MAX_VALUE, MAX_WRITTEN, MIN_NUMBERS, Number, Op, Operation, Puzzle,
    Rules, Signs, Step, Targets, Undefined, deck,
};
pub use solve::{
    nearest::nearest,
    search::{Search, solve},
    targets::{Gaps, Reach, TargetMap, TargetSearch, gaps, targets},
};
pub use teach::{difficulty, hints, methods::Method};
pub use text::{fault::AnswerFault, notation::Piece};
#[cfg_attr(all(feature = "worker", not(feature = "app")), allow(unused_imports))]
pub(crate) use {
    check::{Checker, Passage, judge_no_solution, passages},
    model::{
        Pieces, Rule,
        puzzle::{check_card, check_target},
    },
    solve::{nearest::NearestSearch, relaxing::Relaxing},
};

pub use crate::random::Random;
