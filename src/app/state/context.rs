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

/// What an action is to Undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effect {
    /// A change of its own.
    #[default]
    Change,
    /// It begins a run of typing, which is all one change.
    FirstKeystroke,
    /// It goes on with a run of typing, or else begins one.
    Typing,
    /// It completes the last change.
    PartOfLast,
    /// It throws something away. The app says what, and offers Undo.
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
