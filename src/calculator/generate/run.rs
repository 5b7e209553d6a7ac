//! The run: numbered levels without end, the same for everyone.
//!
//! It opens with + − × ÷ alone. Each stage then brings in one more [`ButtonKind`], in a small level
//! first, and all of the stage's levels need it. After the last stage any kind may come, the
//! levels grow longer, and some have several goals.
//!
//! ```
//! use reckon::calculator::{Button, generate::{ButtonKind, run}};
//!
//! let (number, kind) = run::stages().next().unwrap();
//! assert_eq!((kind, run::introduces(number)), (ButtonKind::Backspace, Some(kind)));
//! assert!(run::level(number).buttons().contains(&Button::Backspace));
//! ```

use super::{ButtonKind, SHARED_CANDIDATES, maker::LevelMaker, size::Size};
use crate::{calculator::Level, random::Random};

/// Keeps the run's levels apart from the daily ones and those of small seeds.
const SEEDS: u64 = 2 << 40;
/// Everyone meets the first levels, so each was picked from several by playing them. A change to
/// the generator makes these stand for other levels, and a test then asks for them to be picked again.
const PICKED: [u8; 30] =
    [2, 0, 2, 0, 2, 0, 3, 4, 1, 2, 2, 1, 0, 2, 4, 3, 2, 4, 1, 0, 3, 3, 2, 3, 2, 3, 1, 1, 4, 2];

/// How many of [`ButtonKind::ALL`] the run opens with.
const ARITHMETIC: usize = 4;
/// The moves of each level in turn. A stage begins with an introduction, which is a breather.
const OPENING: [u8; 6] = [3, 3, 4, 4, 4, 5];
const EARLY_STAGE: [u8; STAGE_LENGTH - 1] = [4, 4, 5];
const LATER_STAGE: [u8; STAGE_LENGTH - 1] = [4, 5, 6];
/// After the stages, the level from which each round of moves is repeated.
const ROUNDS: [(u32, [u8; 5]); 3] =
    [(FIRST_MIXED, [5, 5, 6, 6, 4]), (150, [5, 6, 6, 7, 4]), (250, [6, 6, 7, 7, 5])];

const STAGE_LENGTH: usize = 4;
const EARLY_STAGES: usize = 5;
const FIRST_WITH_SEVERAL_GOALS: u32 = 120;
/// Each goal is a puzzle of its own, so such a level is shorter.
const MOST_MOVES_FOR_SEVERAL_GOALS: u8 = 5;

/// The first level after the stages.
pub const FIRST_MIXED: u32 =
    (OPENING.len() + (ButtonKind::ALL.len() - ARITHMETIC) * STAGE_LENGTH + 1) as u32;

/// The level with this number, counting from 1.
pub fn level(number: u32) -> Level {
    let number = number.max(1);
    let pick = PICKED.get(number as usize - 1).copied().unwrap_or(0);
    let maker = if number < FIRST_MIXED { in_stage(number) } else { mixed(number) };
    maker.level(&mut Random::new(SEEDS + (u64::from(pick) << 32) + u64::from(number)))
}

fn in_stage(number: u32) -> LevelMaker {
    let index = number as usize - 1;
    let (featured, known, size) = match index.checked_sub(OPENING.len()) {
        None => (index % ARITHMETIC, ARITHMETIC, Size::of_moves(OPENING[index])),
        Some(index) => {
            let (stage, step) = (index / STAGE_LENGTH, index % STAGE_LENGTH);
            let moves = if stage < EARLY_STAGES { EARLY_STAGE } else { LATER_STAGE };
            let new = ARITHMETIC + stage;
            match step.checked_sub(1) {
                // An introduction sets the new kind beside nothing but arithmetic.
                None => (new, ARITHMETIC, Size::INTRODUCTION),
                Some(step) => (new, new + 1, Size::of_moves(moves[step])),
            }
        }
    };
    let (featured, allowed) = (ButtonKind::ALL[featured], ButtonKind::ALL[..known].into());
    LevelMaker { featured, allowed, size, goals: 1, candidates: SHARED_CANDIDATES }
}

/// A level lacks the kinds that the two before it and the next one feature. So neighbours differ in
/// their keys, though each is made alone.
fn mixed(number: u32) -> LevelMaker {
    let featured = featured_in(number);
    let nearby = [number - 2, number - 1, number.wrapping_add(1)].map(featured_in);
    // A fifth of the games' longer levels have no + − × ÷. These three kinds have little to work on without.
    let needs_arithmetic = [ButtonKind::Negate, ButtonKind::Power, ButtonKind::Grow];
    let has_arithmetic = !number.is_multiple_of(5) || needs_arithmetic.contains(&featured);
    let is_allowed =
        |kind: &ButtonKind| !nearby.contains(kind) && (has_arithmetic || !kind.is_arithmetic());
    let allowed = ButtonKind::ALL.into_iter().filter(is_allowed).collect();

    let (first, round) =
        ROUNDS.into_iter().rfind(|(first, _)| *first <= number).unwrap_or(ROUNDS[0]);
    let moves = round[(number - first) as usize % round.len()];
    let (goals, moves) = if number >= FIRST_WITH_SEVERAL_GOALS && number.is_multiple_of(4) {
        (if number.is_multiple_of(3) { 3 } else { 2 }, moves.min(MOST_MOVES_FOR_SEVERAL_GOALS))
    } else {
        (1, moves)
    };
    let size = Size::of_moves(moves);
    LevelMaker { featured, allowed, size, goals, candidates: SHARED_CANDIDATES }
}

/// Steps round the shares by the golden ratio, which spreads them most evenly. Each kind then comes
/// as often as in the games, and none is wide enough to come twice within three levels.
fn featured_in(number: u32) -> ButtonKind {
    const STEP: usize = 610;
    ButtonKind::at_share(number as usize % ButtonKind::SHARES * STEP % ButtonKind::SHARES)
}

/// The number of each stage's first level, and the kind that it brings in.
pub fn stages() -> impl Iterator<Item = (u32, ButtonKind)> {
    let firsts = (OPENING.len() as u32 + 1..).step_by(STAGE_LENGTH);
    firsts.zip(ButtonKind::ALL.into_iter().skip(ARITHMETIC))
}

/// The kind that this level is the first to have. The opening's + − × ÷ need no introduction.
pub fn introduces(number: u32) -> Option<ButtonKind> {
    stages().find(|(first, _)| *first == number).map(|(_, kind)| kind)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// After the last round begins, the makers repeat every 19,740 levels.
    #[test]
    fn every_maker_after_the_stages_passes_soon() {
        let mut seen = HashSet::new();
        for number in FIRST_MIXED..250 + 19_740 {
            let maker = mixed(number);
            let LevelMaker { featured, allowed, size, goals, .. } = &maker;
            assert!(allowed.contains(featured), "level {number}");
            if seen.insert(format!("{featured:?} {allowed:?} {} {goals}", size.least_moves)) {
                assert!(maker.passes_soon(), "level {number}");
            }
        }
    }
}
