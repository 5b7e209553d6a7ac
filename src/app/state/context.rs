//! What a tab's reducer may use beside its own state.

use std::rc::Rc;

use super::{games::Games, moment::Moment, records::Records};
use crate::{app::words::Phrase, cards::Random};

/// The shared parts stay behind their `Rc`, so that only a reducer that writes to one, through
/// `Rc::make_mut`, causes it to be saved and drawn again.
pub struct Context<'a> {
    pub now: Moment,
    pub games: &'a mut Rc<Games>,
    pub records: &'a mut Rc<Records>,
    pub random: &'a mut Random,
    pub(super) discarded: &'a mut Option<Phrase>,
}

impl Context<'_> {
    /// Says that this action throws away something of the user's. The app then shows `what` with
    /// an Undo key, which puts back every part that the action changed.
    pub fn discard(&mut self, what: Phrase) {
        *self.discarded = Some(what);
    }
}
