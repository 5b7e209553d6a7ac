//! What makes a level look made by a person: its numbers, and a solution that can be followed.

use super::ButtonKind;
use crate::calculator::{
    Button, Gesture, Level, Route, Step,
    digits::{length, reversed, sorted, unit},
};

/// One or two digits, or three or four with a pattern: 121, 250, 3400, 345, 2020 or 1199.
pub(super) fn is_neat(size: u32) -> bool {
    let is_mirrored = reversed(size) == size;
    match size {
        ..100 => true,
        100..1000 => {
            is_mirrored || is_run(size) || size.is_multiple_of(10) || size.is_multiple_of(25)
        }
        1000..10_000 => {
            let (left, right) = (size / 100, size % 100);
            let is_two_pairs = left.is_multiple_of(11) && right.is_multiple_of(11);
            is_mirrored || is_run(size) || right == 0 || left == right || is_two_pairs
        }
        _ => false,
    }
}

/// Whether the digits count up or down by one.
fn is_run(size: u32) -> bool {
    let counts_down = |n: u32| (1..length(n)).all(|at| n / unit(at) % 10 == n % 10 + u32::from(at));
    counts_down(size) || (counts_down(reversed(size)) && !size.is_multiple_of(10))
}

/// The neat numbers that come to mind first: 12, 45, 99, 777, 500, 125, 210 or 1221.
pub(super) fn is_favourite(size: u32) -> bool {
    let repeats_one_digit = size.is_multiple_of(unit(length(size)) / 9);
    let is_round = size.is_multiple_of(unit(length(size) - 1));
    let largest_digit = sorted(size, false) % 10;
    match size {
        _ if !is_neat(size) => false,
        _ if repeats_one_digit || is_round => true,
        ..100 => size <= 25 || size.is_multiple_of(5) || size.is_power_of_two(),
        100..1000 => largest_digit <= 3 || (size <= 250 && size.is_multiple_of(25)),
        _ => largest_digit <= 2 || (largest_digit <= 4 && is_run(size)),
    }
}

/// A draft whose goals have this much appeal between them always gets one.
pub(super) const FULL_APPEAL: usize = 60;

/// How much a person would like to set this goal: 0 for not at all.
pub(super) fn appeal(start: i32, goal: i32) -> usize {
    let (from, size) = (start.unsigned_abs(), goal.unsigned_abs());
    let has_same_digits = sorted(from, true) == sorted(size, true);
    // As in 99 to 100, or 123 to 321.
    let echoes_start = from >= 10 && (from.abs_diff(size) == 1 || has_same_digits);
    match size {
        _ if !is_neat(size) => 0,
        ..100 if goal < 0 && is_favourite(size) => 4,
        _ if goal < 0 => 0,
        _ if echoes_start => 18,
        ..100 if is_favourite(size) => 14,
        ..100 => 3,
        _ if is_favourite(size) => 20,
        _ => 1,
    }
}

/// Whether a player can work it out in their head, and it makes real use of each button.
pub(super) fn is_natural(level: &Level, solution: &Route) -> bool {
    let steps = solution.steps();
    let throws_start_away =
        steps[1..].iter().any(|step| step.before.shown() == 0) && level.start != 0;
    let is_shown_off = |step: &Step| {
        steps.iter().any(|other| other.press.button == step.press.button && is_distinctive(other))
    };
    // When one digit after another falls in, the result cannot be foreseen.
    let falls_once = |step: &Step| step.portal_stages(level).len() <= 1;
    steps.iter().all(|step| is_mental(step) && is_shown_off(step) && falls_once(step))
        && !throws_start_away
}

fn is_mental(step: &Step) -> bool {
    use ButtonKind::*;
    let is_negative = step.before.shown() < 0;
    let larger = step.before.shown().unsigned_abs().max(step.made.unsigned_abs());
    match ButtonKind::of(step.press.button) {
        Some(Multiply | Divide | Power) => {
            larger < 1000 || (larger < 10_000 && larger.is_multiple_of(10))
        }
        Some(Add | Subtract | Negate | Append | Reverse | Grow) => larger < 10_000,
        // The games seldom work on the digits of a negative number.
        _ => !is_negative,
    }
}

/// False where a plainer button would have done the same, as `reverse` does for a shift of 12.
fn is_distinctive(step: &Step) -> bool {
    let width = length(step.before.shown().unsigned_abs());
    match step.press.button {
        Button::ShiftLeft | Button::ShiftRight | Button::Shift => width >= 3,
        Button::SortAscending | Button::SortDescending => width >= 3,
        Button::Delete | Button::Insert(_) => step.press.gesture != Gesture::At(0),
        Button::Replace(_) | Button::DigitAdd(_) | Button::DigitSubtract(_) => width >= 2,
        Button::Backspace | Button::Cut(_) => width >= 2,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calculator::Attempt;

    #[test]
    fn long_numbers_need_a_pattern() {
        assert!([0, 87, 121, 250, 375, 345, 3400, 2020, 1199, 4321].into_iter().all(is_neat));
        assert!(![137, 346, 1235, 3450, 12321].into_iter().any(is_neat));
        assert!([12, 45, 99, 777, 500, 125, 210, 1221].into_iter().all(is_favourite));
        assert!(![47, 132, 868, 470, 7447].into_iter().any(is_favourite));
    }

    #[test]
    fn a_solution_must_be_one_that_a_person_would_find() {
        for (start, buttons, presses, expected) in [
            (12, "x7 shift>", "x7 x7 shift>", true),
            (12, "x7 shift>", "shift> x7", false),
            (12, "x7 sum", "x7 x7 x7 sum", false),
            (12, "<< +5", "<< << +5", false),
            (2, "-9 mirror", "-9 mirror", false),
        ] {
            let level = format!("start {start} goal 1 buttons {buttons}").parse().unwrap();
            let attempt = Attempt::replay(&level, presses).unwrap();
            assert_eq!(is_natural(&level, attempt.route()), expected, "{presses}");
        }
    }
}
