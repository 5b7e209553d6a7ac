//! What a tab's reducer may use beside its own state.

use std::rc::Rc;

use super::{
    games::Games,
    moment::Moment,
    records::{Device, Records},
    seen::Seen,
};
use crate::{
    app::words::Phrase,
    cards::{Puzzle, Random},
};

/// How Undo records an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effect {
    /// The action is one Undo step.
    #[default]
    Change,
    /// The action starts a run of typing. The whole run is one Undo step.
    FirstKeystroke,
    /// The action continues a run of typing, or starts one if none is under way.
    Typing,
    /// The action is part of the previous Undo step.
    PartOfLast,
    /// The action discards something. The app shows this phrase and offers Undo.
    Discard(Phrase),
}

/// The shared parts stay behind their `Rc`, so that only a reducer that writes to one, through
/// `Rc::make_mut`, causes it to be saved and drawn again.
pub struct Context<'a> {
    pub now: Moment,
    pub games: &'a mut Rc<Games>,
    pub records: &'a mut Rc<Records>,
    pub seen: &'a Seen,
    pub device: Device,
    pub random: &'a mut Random,
    pub effect: Effect,
}

impl Context<'_> {
    pub fn has_just_seen(&self, puzzle: &Puzzle) -> bool {
        self.seen.is_recent(puzzle, self.now.milliseconds)
    }

    pub fn discard(&mut self, what: Phrase) {
        self.effect = Effect::Discard(what);
    }
}
