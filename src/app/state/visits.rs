//! What links have brought. A tab keeps it beside the user's own hand, level or worksheet, and
//! its screen names the link that is on show.

use serde::{Deserialize, Serialize};

/// As far as anyone goes Back through a run of links.
const MOST_VISITS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit<T> {
    /// The link, in canonical text.
    pub link: String,
    /// Whether it asked for its answer to be hidden.
    pub hides: bool,
    pub content: T,
}

/// The latest last.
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

    /// Takes the place of an earlier visit by the same link.
    pub(super) fn add(&mut self, visit: Visit<T>) {
        self.0.retain(|earlier| earlier.link != visit.link);
        self.0.push(visit);
        if self.0.len() > MOST_VISITS {
            self.0.remove(0);
        }
    }

    /// Theirs count as the earlier, and so are the first to be forgotten.
    pub(super) fn merge(&mut self, theirs: &Visits<T>)
    where
        T: Clone,
    {
        let others = theirs.0.iter().filter(|visit| self.get(Some(&visit.link)).is_none());
        let others: Vec<_> = others.cloned().collect();
        self.0.splice(..0, others);
    }

    /// Whether a link hid a puzzle. It is known by what it is and not by where it is on show, so
    /// it stays hidden wherever it is taken.
    pub fn hides(&self, is_the_puzzle: impl Fn(&T) -> bool) -> bool {
        self.0.iter().any(|visit| visit.hides && is_the_puzzle(&visit.content))
    }

    pub(super) fn stop_hiding(&mut self, is_the_puzzle: impl Fn(&T) -> bool) {
        for visit in &mut self.0 {
            visit.hides &= !is_the_puzzle(&visit.content);
        }
    }
}
