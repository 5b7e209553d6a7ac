//! What the calculator remembers between presses.

use serde::{Deserialize, Serialize};

use super::{
    Goal,
    digits::{cut_at, with_digit},
};

/// Everything that the calculator remembers, in twelve bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    pub(super) shown: i32,
    pub(super) growth: u32,
    /// Store's contents plus one, then the lock, then whether `abc` was pressed.
    extras: u32,
}

const MEMORY: u32 = (1 << 20) - 1;
const LOCK_SHIFT: u32 = 20;
const LOCK: u32 = 0xff << LOCK_SHIFT;
const SPELLED: u32 = 1 << 28;

/// After the next press, `place` is set back to `digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Counting from the right.
    pub place: u8,
    /// The digit that it held when it was locked.
    pub digit: u32,
}

impl Lock {
    pub(super) fn restore(self, number: u32) -> u32 {
        with_digit(number, self.place, |_| self.digit)
    }
}

impl State {
    pub(super) fn showing(shown: i32) -> State {
        State { shown, growth: 0, extras: 0 }
    }

    /// The number on the display.
    pub fn shown(self) -> i32 {
        self.shown
    }

    /// What `[+]` has added to the other buttons.
    pub fn growth(self) -> u32 {
        self.growth
    }

    /// What Store holds.
    pub fn memory(self) -> Option<u32> {
        (self.extras & MEMORY).checked_sub(1)
    }

    /// The lock that waits for the next press.
    pub fn lock(self) -> Option<Lock> {
        let bits = (self.extras & LOCK) >> LOCK_SHIFT;
        (bits != 0).then(|| Lock { place: (bits >> 4) as u8 - 1, digit: bits & 0xf })
    }

    /// Whether the digits have turned into letters.
    pub fn is_spelled(self) -> bool {
        self.extras & SPELLED != 0
    }

    /// Whether the display shows `goal`.
    pub fn wins(self, goal: &Goal) -> bool {
        self.shown == goal.number() && self.is_spelled() == goal.is_word()
    }

    /// The state after holding Store, where that is allowed.
    pub(super) fn held(self) -> Option<State> {
        let allowed = self.extras & (LOCK | SPELLED) == 0 && self.shown >= 0;
        allowed.then(|| State { extras: self.extras & !MEMORY | (self.shown as u32 + 1), ..self })
    }

    /// After a press that leaves this on the display, which spends any lock.
    pub(super) fn changed_to(self, shown: i32) -> State {
        State { shown, extras: self.extras & !LOCK, ..self }
    }

    pub(super) fn grown(self, by: u32) -> State {
        State { growth: self.growth + by, ..self }
    }

    pub(super) fn spelled(self) -> State {
        State { extras: self.extras | SPELLED, ..self }
    }

    pub(super) fn locked_at(self, place: u8) -> State {
        let digit = cut_at(self.shown.unsigned_abs(), place).1;
        State { extras: self.extras | ((u32::from(place) + 1) << 4 | digit) << LOCK_SHIFT, ..self }
    }
}
