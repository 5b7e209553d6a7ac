//! What a press does. [`Level::moves_from`] is the only rule function: search, replay and display
//! all go through it. Where the game's behaviour is unknown, a press is refused.

use super::{
    Button, Gesture, Level, Lock, Press, State,
    digits::{self, Digits, cut_at, length, unit, with_digit},
    limits::fits_display,
};

/// A press that the rules allow, and where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// What the player does.
    pub press: Press,
    /// What the button made, before a lock or a portal changed it.
    pub made: i32,
    /// The calculator once it has come to rest.
    pub next: State,
}

impl Level {
    /// The calculator before the first press.
    pub fn first_state(&self) -> State {
        State::showing(self.start)
    }

    pub(crate) fn cost(&self, press: Press) -> u8 {
        u8::from(!(self.free_hold && press.gesture == Gesture::Hold))
    }

    /// The buttons as they read now. Two that have come to read alike are one.
    pub(crate) fn buttons_at(&self, state: State) -> impl Iterator<Item = Button> {
        self.buttons.iter().enumerate().filter_map(move |(at, button)| {
            let grown = button.grown(state.growth);
            let alike = |earlier: &Button| earlier.grown(state.growth) == grown;
            (state.growth == 0 || !self.buttons[..at].iter().any(alike)).then_some(grown)
        })
    }

    /// Visits every press allowed in `state`, even one that changes nothing, in button order.
    #[inline]
    pub fn moves_from(&self, state: State, mut visit: impl FnMut(Move)) {
        if state.is_spelled() {
            return;
        }
        for button in self.buttons_at(state) {
            let mut offer =
                |gesture, made, next| visit(Move { press: Press { button, gesture }, made, next });
            results(button, state, |gesture, made| {
                if let Some(shown) = self.settle(made, state.lock()) {
                    offer(gesture, made as i32, state.changed_to(shown));
                }
            });
            if state.lock().is_none() {
                self.side_effects(button, state, |gesture, next| offer(gesture, state.shown, next));
            }
        }
    }

    /// The presses that leave the number alone. None of them sets off a portal.
    #[inline]
    fn side_effects(&self, button: Button, state: State, mut offer: impl FnMut(Gesture, State)) {
        match button {
            Button::Grow(by) => {
                let matters = self.buttons.iter().any(|other| other.grown(by) != *other);
                offer(Gesture::Tap, if matters { state.grown(by) } else { state });
            }
            Button::Store => state.held().into_iter().for_each(|next| offer(Gesture::Hold, next)),
            Button::Lock if state.shown >= 0 => {
                for place in (0..length(state.shown as u32)).rev() {
                    offer(Gesture::At(place), state.locked_at(place));
                }
            }
            Button::Abc
                if self.goals.iter().any(|goal| goal.is_word() && goal.number() == state.shown) =>
            {
                offer(Gesture::Tap, state.spelled());
            }
            _ => {}
        }
    }

    /// Where the display comes to rest: it must fit, then the lock acts, then the portal.
    #[inline]
    fn settle(&self, made: i64, lock: Option<Lock>) -> Option<i32> {
        if !fits_display(made) {
            return None;
        }
        let size = made.unsigned_abs() as u32;
        if made < 0 {
            let reaches_portal = self.portal.is_some_and(|portal| length(size) >= portal.entry());
            return (lock.is_none() && !reaches_portal).then_some(made as i32);
        }
        let size = lock.map_or(size, |lock| lock.restore(size));
        Some(self.portal.and_then(|portal| portal.stages(size).last()).unwrap_or(size) as i32)
    }
}

/// Visits each number that a button can make of the display.
#[inline]
fn results(button: Button, state: State, mut offer: impl FnMut(Gesture, i64)) {
    use Button::*;
    let value = i64::from(state.shown);
    let size = state.shown.unsigned_abs();
    let signed = |size: u64| if value < 0 { -(size as i64) } else { size as i64 };
    let factor = |by: u32, negative: bool| if negative { -i64::from(by) } else { by.into() };
    let on_digits = |size: u32| Some(signed(size.into()));
    let mut at_each_place = |places: std::ops::Range<u8>, make: &dyn Fn(u8) -> Option<u32>| {
        for place in places.rev() {
            if let Some(made) = make(place) {
                offer(Gesture::At(place), signed(made.into()));
            }
        }
        None
    };
    let width = length(size);
    let tapped = match button {
        Add(n) => Some(value + i64::from(n)),
        Subtract(n) => Some(value - i64::from(n)),
        Multiply { by, negative } => Some(value * factor(by, negative)),
        Divide { by, negative } => size.is_multiple_of(by).then(|| value / factor(by, negative)),
        Power(n) => value.checked_pow(n),
        Negate => Some(-value),
        Backspace => Some(value / 10),
        Append(digits) => Some(signed(digits.written_after(size))),
        Convert(old, new) => old.replaced_in(size, new).and_then(on_digits),
        Reverse => on_digits(digits::reversed(size)),
        Sum => on_digits(digits::backwards(size).sum()),
        ShiftLeft => on_digits(digits::rotated(size, 1)),
        ShiftRight => on_digits(digits::rotated(size, width - 1)),
        Mirror => Some(signed(Digits { value: digits::reversed(size), width }.written_after(size))),
        Inv10 => on_digits(digits::inverted(size)),
        Store => state.memory().map(|memory| signed(Digits::of(memory).written_after(size))),
        SortAscending => on_digits(digits::sorted(size, false)),
        SortDescending => on_digits(digits::sorted(size, true)),
        Cut(digits) => digits.replaced_in(size, Digits::NONE).and_then(on_digits),
        Delete => at_each_place(0..width, &|place| {
            let (left, _, right) = cut_at(size, place);
            (width > 1).then_some(left * unit(place) + right)
        }),
        Insert(n) => at_each_place(0..width + u8::from(size > 0), &|place| {
            (n < 10).then(|| (size / unit(place) * 10 + n) * unit(place) + size % unit(place))
        }),
        Replace(n) => at_each_place(0..width, &|place| Some(with_digit(size, place, |_| n))),
        DigitAdd(n) => at_each_place(0..width, &|place| {
            (n < 10).then(|| with_digit(size, place, |digit| (digit + n) % 10))
        }),
        DigitSubtract(n) => at_each_place(0..width, &|place| {
            (n < 10).then(|| with_digit(size, place, |digit| (digit + 10 - n) % 10))
        }),
        Round => at_each_place(1..width, &|place| {
            let half = unit(place) / 2;
            let is_negative_tie = value < 0 && size % unit(place) == half;
            (!is_negative_tie).then(|| (size + half) / unit(place) * unit(place))
        }),
        Shift => at_each_place(1..width, &|steps| {
            safe_turn(size, steps).map(|_| digits::rotated(size, steps))
        }),
        Grow(_) | Lock | Abc => None,
    };
    if let Some(made) = tapped {
        offer(Gesture::Tap, made);
    }
}

/// Which arrow to press for a free shift, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The left arrow.
    Left(u8),
    /// The right arrow.
    Right(u8),
}

/// The shorter way to rotate left by `steps` with no zero leading before the last arrow press,
/// since the game might drop such a zero.
pub fn safe_turn(number: u32, steps: u8) -> Option<Turn> {
    let width = length(number);
    let no_zero =
        |mut places: std::ops::Range<u8>| places.all(|place| cut_at(number, place).1 != 0);
    let left = no_zero(width - steps..width - 1).then_some(Turn::Left(steps));
    let right = no_zero(0..width - steps - 1).then_some(Turn::Right(width - steps));
    if steps <= width - steps { left.or(right) } else { right.or(left) }
}
