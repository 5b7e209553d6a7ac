//! What every engine tells of its search for one target.

use std::ops::Range;

use super::whole::Tiles;
use crate::{cards::model::Expr, search::Stepwise};

/// [`Search`](crate::cards::Search) says what each of these means.
pub(crate) trait Solutions: Stepwise {
    fn count(&self) -> usize;
    fn is_complete(&self) -> bool;
    fn list(&mut self, places: Range<usize>) -> Vec<Expr>;
    fn work(&self) -> u64;

    fn is_counted(&self) -> bool {
        true
    }

    /// What the whole-number engine has learned, if it made this search.
    fn into_tiles(self: Box<Self>) -> Option<Tiles> {
        None
    }
}
