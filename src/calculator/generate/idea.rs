//! Whether a level has an idea: the obvious try fails, and the order of the presses matters.
//!
//! 0 to 15 with `+8` and `+7` has none, since any order wins. 14 to 24 in three moves with `+1` and
//! `reverse` has one: adding comes nearer but is too slow, and the way is 41, 42, 24.

use super::{ButtonKind, looks};
use crate::calculator::{Button, Level, Route, State, Step};

/// Whether a player wins by always pressing what comes nearest to the goal, however ties fall.
pub(super) fn is_won_greedily(level: &Level, goal: i32) -> bool {
    fn wins(level: &Level, goal: i32, state: State, moves_left: u8) -> bool {
        if state.shown() == goal || moves_left == 0 {
            return state.shown() == goal;
        }
        let mut options = Vec::new();
        level.moves_from(state, |it| options.extend((it.next != state).then_some(it.next)));
        let distance = |state: &State| state.shown().abs_diff(goal);
        let least = options.iter().map(distance).min();
        let mut nearest = options.iter().filter(|next| Some(distance(next)) == least);
        nearest.any(|next| wins(level, goal, *next, moves_left - 1))
    }
    wins(level, goal, level.first_state(), level.moves.unwrap_or_default())
}

/// Whether one key is pressed three times running.
pub(super) fn is_monotonous(solution: &Route) -> bool {
    let is_one_key = |run: &[Step]| run.iter().all(|it| it.press.button == run[0].press.button);
    solution.steps().windows(3).any(is_one_key)
}

/// How good a puzzle one goal is, given its solutions. Only the order of the scores matters.
pub(super) fn interest(level: &Level, goal: i32, solutions: &[Route]) -> usize {
    let steps = solutions[0].steps();
    let distance = |state: State| state.shown().abs_diff(goal);
    let detours = steps.iter().filter(|step| distance(step.after) > distance(step.before)).count();

    // Players remember a twist, such as subtracting between two changes of sign, and not the sums.
    let is_special =
        |button: &Button| !ButtonKind::of(*button).is_some_and(ButtonKind::is_arithmetic);
    let special: Vec<_> = steps.iter().map(|step| step.press.button).filter(is_special).collect();
    let has_twist = (1..special.len()).any(|at| special[..at].contains(&special[at]));
    // With one press for each key, a player need only try their orders.
    let reuses_a_key = steps.len() > level.buttons.len();

    // A player can aim for a short or neat number on the way, but only stumble on another.
    let sizes = steps.iter().map(|step| step.after.shown().unsigned_abs());
    let stumbles = sizes.filter(|size| *size >= 200 && !looks::is_neat(*size)).count();
    // Two sums in a row could come in either order, and one key twice running is a single thought.
    let is_sum = |step: &Step| matches!(step.press.button, Button::Add(_) | Button::Subtract(_));
    let is_dull =
        |pair: &&[Step]| pair.iter().all(is_sum) || pair[0].press.button == pair[1].press.button;
    let dull_pairs = steps.windows(2).filter(is_dull).count();

    let merits = [
        looks::appeal(level.start, goal).min(20) / 2,
        2 * detours.min(2),
        2 * special.len().min(3),
        6 * usize::from(has_twist),
        6 * usize::from(reuses_a_key),
        5 * usize::from(solutions.len() == 1),
        20 * usize::from(!is_won_greedily(level, goal)),
    ];
    merits.iter().sum::<usize>().saturating_sub(3 * stumbles + 5 * dull_pairs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Extent, calculator::solve};

    #[test]
    fn the_worked_examples_hold() {
        let judge = |text: &str| {
            let level: Level = text.parse().unwrap();
            let (goal, search) = (level.goals[0].number(), solve(&level, Extent::All));
            let solutions: Vec<_> = search.goals().flat_map(|goal| goal.routes()).collect();
            (is_won_greedily(&level, goal), interest(&level, goal, &solutions))
        };
        let dull = judge("start 0 goal 15 moves 2 buttons +8 +7");
        let good = judge("start 14 goal 24 moves 3 buttons +1 reverse");
        assert!(dull.0 && !good.0 && dull.1 < good.1);
    }
}
