//! The one way back from an action that discards something.

use super::{Model, Part};
use crate::app::words::Phrase;

/// Stands until the user changes one of its parts again, since undoing would then lose that.
#[derive(Clone, Debug)]
pub struct Undo {
    pub what: Phrase,
    before: Model,
    parts: Vec<Part>,
}

impl Undo {
    /// `None` if nothing was changed after all.
    pub(super) fn between(what: Phrase, mut before: Model, after: &Model) -> Option<Undo> {
        let mut parts = Part::changed(&before, after);
        // Records only grow, which is what lets two copies merge.
        parts.retain(|part| *part != Part::Records);
        before.undo = None;
        let is_a_change = parts.iter().any(|part| *part != Part::Places);
        is_a_change.then_some(Undo { what, before, parts })
    }

    pub fn is_outdated_by(&self, changed: &[Part]) -> bool {
        changed.iter().any(|part| *part != Part::Places && self.parts.contains(part))
    }

    pub(super) fn restore(&self, model: &mut Model) {
        self.parts.iter().for_each(|part| part.copy(&self.before, model));
    }
}
