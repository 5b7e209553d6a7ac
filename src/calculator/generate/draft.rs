//! A draft is a level that has no goal yet: a start, buttons and perhaps a portal, drawn at random.

use super::{ButtonKind, habits::at_weight, looks};
use crate::{
    calculator::{Button, Digits, Level, Portal, digits},
    random::Random,
};

/// A draft with `featured`, and with others of `allowed` up to `buttons` in all.
pub(super) fn draw(
    featured: ButtonKind,
    allowed: &[ButtonKind],
    buttons: usize,
    random: &mut Random,
) -> Level {
    let mut kinds = vec![featured];
    while kinds.len() < buttons + usize::from(kinds.contains(&ButtonKind::Portal)) {
        let fitting = allowed.iter().filter(|kind| kind.goes_with(&kinds));
        let weighted = fitting.map(|kind| (*kind, kind.weight()));
        let total: usize = weighted.clone().map(|(_, weight)| weight).sum();
        let Some(kind) = at_weight(weighted, random.below(total.max(1))) else { break };
        kinds.push(kind);
    }
    let portal = kinds.contains(&ButtonKind::Portal).then(|| portal(random));
    let start = start(portal.map_or(4, Portal::entry), random);
    let mut draft = Level {
        start,
        goals: Vec::new(),
        moves: None,
        buttons: Vec::new(),
        portal,
        free_hold: false,
    };
    // In a fixed order, which gives no hint of the solution's.
    for kind in ButtonKind::ALL {
        for _ in kinds.iter().filter(|drawn| **drawn == kind) {
            let button = button(kind, &kinds, &draft, random);
            draft.buttons.extend(button);
        }
    }
    draft
}

fn portal(random: &mut Random) -> Portal {
    let (entry, outlet) = random.pick(&[(2, 0), (2, 1), (3, 0), (3, 0), (3, 0), (3, 1), (3, 1)]);
    Portal::new(entry, outlet).expect("the entry is left of the outlet")
}

fn start(most_digits: u8, random: &mut Random) -> i32 {
    let width = random.pick(&[0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4]).min(most_digits);
    if width == 0 {
        return 0;
    }
    let is_liked =
        if width < 4 && random.below(3) == 0 { looks::is_neat } else { looks::is_favourite };
    let lowest = digits::unit(width - 1);
    loop {
        let number = lowest + random.below(9 * lowest as usize) as u32;
        if is_liked(number) {
            return number as i32;
        }
    }
}

/// A button of this kind for a draft that will have `kinds`. The portal is none.
fn button(
    kind: ButtonKind,
    kinds: &[ButtonKind],
    draft: &Level,
    random: &mut Random,
) -> Option<Button> {
    const SMALL: [u32; 16] = [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 5, 6, 7];
    const TERMS: [u32; 20] = [1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 5, 6, 7, 8, 9, 9, 10];
    const FACTORS: [u32; 18] = [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 7, 9, 11];
    const DIVISORS: [u32; 16] = [2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 5, 6, 7, 8, 9];
    const ENDINGS: [u32; 18] = [0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 4, 5, 5, 6, 8, 9, 10, 12];
    Some(match kind {
        ButtonKind::Add if random.below(12) == 0 => Button::Add(random.pick(&[11, 12, 25, 50])),
        ButtonKind::Add => Button::Add(random.pick(&TERMS)),
        ButtonKind::Subtract => Button::Subtract(random.pick(&TERMS)),
        ButtonKind::Multiply => {
            let negative = kinds.contains(&ButtonKind::Negate) && random.below(3) == 0;
            Button::Multiply { by: random.pick(&FACTORS), negative }
        }
        ButtonKind::Divide => Button::Divide { by: random.pick(&DIVISORS), negative: false },
        ButtonKind::Backspace => Button::Backspace,
        ButtonKind::Append => Button::Append(Digits::of(random.pick(&ENDINGS))),
        ButtonKind::Convert => conversion(likely_display(draft, random), random),
        ButtonKind::Negate => Button::Negate,
        ButtonKind::Power => Button::Power(random.pick(&[2, 2, 3])),
        ButtonKind::Reverse => Button::Reverse,
        ButtonKind::Sum => Button::Sum,
        ButtonKind::Rotate => random.pick(&[Button::ShiftLeft, Button::ShiftRight]),
        ButtonKind::Mirror => Button::Mirror,
        ButtonKind::Sort => random.pick(&[Button::SortAscending, Button::SortDescending]),
        ButtonKind::Cut => Button::Cut(Digits::of(random.pick(&SMALL))),
        ButtonKind::Grow => Button::Grow(random.pick(&[1, 1, 1, 2, 2, 3])),
        ButtonKind::Store => Button::Store,
        ButtonKind::Inv10 => Button::Inv10,
        ButtonKind::Portal => return None,
        ButtonKind::Delete => Button::Delete,
        ButtonKind::Insert => Button::Insert(random.pick(&SMALL)),
        ButtonKind::Round => Button::Round,
        ButtonKind::Digit if random.below(3) == 0 => Button::DigitSubtract(random.pick(&SMALL)),
        ButtonKind::Digit => Button::DigitAdd(random.pick(&SMALL)),
        ButtonKind::Shift => Button::Shift,
        ButtonKind::Replace => Button::Replace(random.pick(&SMALL)),
        ButtonKind::Lock => Button::Lock,
    })
}

/// The digits on show after a few presses of the buttons drawn so far.
fn likely_display(draft: &Level, random: &mut Random) -> u32 {
    let mut state = draft.first_state();
    for _ in 0..random.below(4) {
        let mut options = vec![state];
        draft.moves_from(state, |option| options.push(option.next));
        state = random.pick(&options);
    }
    state.shown().unsigned_abs()
}

/// Rewrites a part of `shown`, since two digits drawn blindly would seldom match anything.
fn conversion(shown: u32, random: &mut Random) -> Button {
    let tail = shown / digits::unit(random.below(digits::length(shown).into()) as u8);
    let digit = random.below(10) as u32;
    let (old, new) = if tail % 100 >= 10 && random.below(3) > 0 {
        let old = tail % 100;
        (old, random.pick(&[digit, digits::reversed(old), 11 * digit, old / 10 * 10 + digit]))
    } else {
        (tail % 10, random.pick(&[digit, digit, digit, 10 + digit % 3]))
    };
    Button::Convert(Digits::of(old), Digits::of(new))
}
