//! Visits: the hands, levels and worksheets that links have opened. A tab keeps them beside the
//! user's own, and its screen says which link is on show.

use serde::{Deserialize, Serialize};

/// How many visits are kept: enough for going Back through a series of links.
const MOST_VISITS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit<T> {
    /// The link, in canonical text.
    pub link: String,
    /// Whether it asked for its answer to be hidden.
    pub hides: bool,
    pub content: T,
}

/// A tab's visits, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Visits<T>(pub Vec<Visit<T>>);

impl<T> Default for Visits<T> {
    fn default() -> Self {
        Visits(Vec::new())
    }
}

impl<T> Visits<T> {
    pub fn get(&self, link: Option<&str>) -> Option<&T> {
        self.0.iter().find(|visit| link == Some(&visit.link)).map(|visit| &visit.content)
    }

    pub(super) fn get_mut(&mut self, link: Option<&str>) -> Option<&mut T> {
        self.0.iter_mut().find(|visit| link == Some(&visit.link)).map(|visit| &mut visit.content)
    }

    /// Adds a visit, replacing any earlier visit with the same link.
    pub(super) fn add(&mut self, visit: Visit<T>) {
        self.0.retain(|earlier| earlier.link != visit.link);
        self.0.push(visit);
        if self.0.len() > MOST_VISITS {
            self.0.remove(0);
        }
    }

    /// Adds the visits of `theirs` as the oldest, so that they are the first to be forgotten.
    pub(super) fn merge(&mut self, theirs: &Visits<T>)
    where
        T: Clone,
    {
        let others = theirs.0.iter().filter(|visit| self.get(Some(&visit.link)).is_none());
        let others: Vec<_> = others.cloned().collect();
        self.0.splice(..0, others);
    }

    /// Whether a link hid this puzzle's answer. Puzzles are matched by content, so the answer stays
    /// hidden on whichever screen the puzzle appears.
    pub fn hides(&self, is_the_puzzle: impl Fn(&T) -> bool) -> bool {
        self.0.iter().any(|visit| visit.hides && is_the_puzzle(&visit.content))
    }

    pub(super) fn stop_hiding(&mut self, is_the_puzzle: impl Fn(&T) -> bool) {
        for visit in &mut self.0 {
            visit.hides &= !is_the_puzzle(&visit.content);
        }
    }
}
