//! How much marking one answer may cost. It counts work and not time, so that every machine gives
//! the same verdict. `docs/speed.md` lists the costliest answers known.

use std::cell::Cell;

use crate::{cards::text::fault::AnswerFault, text::TextError};

/// Signs read and numbers taken from a pool. A child's answer needs a few hundred.
const MOST_WORK: usize = 50_000;

#[derive(Default)]
pub(super) struct Budget {
    spent: Cell<usize>,
}

impl Budget {
    pub fn spend(&self, work: usize) -> Result<(), TextError> {
        self.spent.set(self.spent.get() + work);
        if self.is_spent() { Err(AnswerFault::TooManyReadings.into()) } else { Ok(()) }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.get() > MOST_WORK
    }
}
