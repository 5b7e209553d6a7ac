//! The counting search: every distinct solution over + − × ÷. `docs/card-search.md` follows one
//! hand through it, and defines its words.
//!
//! [`shelves`] hold what small sets of cards can make. The [`gatherer`] works back from the target
//! through its [`needs`], and yields [`forms`]: expressions up to algebra. [`distinct`] joins the
//! forms that differ only by idle steps, [`rank`] puts them in order, and [`arrange`] writes out
//! the best of each. The [`engine`] drives them by a [`plan`], within a [`budget`].

mod arrange;
mod budget;
mod distinct;
mod engine;
mod forms;
mod gatherer;
mod magnitude;
mod needs;
mod plan;
mod rank;
mod shelves;

pub(crate) use arrange::Order;
pub(crate) use engine::ALWAYS_COUNTED;
use engine::Engine;

use super::solutions::Solutions;
use crate::{
    cards::model::{Expr, Puzzle},
    search::Extent,
};

/// A search in 64-bit integers if they suffice, and otherwise in 128.
pub(crate) fn start(puzzle: &Puzzle, extent: Extent) -> Box<dyn Solutions> {
    in_64_bits(puzzle, extent).unwrap_or_else(|| Box::new(Engine::<i128>::new(puzzle, extent)))
}

/// `None` if a value might not fit.
pub(crate) fn in_64_bits(puzzle: &Puzzle, extent: Extent) -> Option<Box<dyn Solutions>> {
    magnitude::fits_64_bits(puzzle).then(|| Box::new(Engine::<i64>::new(puzzle, extent)) as _)
}

/// Every solution that differs by algebra, idle steps and all, best first. For small cards.
pub(crate) fn algebraic_solutions(puzzle: &Puzzle, order: Order) -> Vec<Expr> {
    debug_assert!(magnitude::fits_64_bits(puzzle));
    Engine::<i64>::new(puzzle, Extent::All).algebraic_solutions(order)
}
