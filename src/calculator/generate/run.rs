//! The run: numbered levels without end, the same for everyone.
//!
//! It opens with + − × ÷ alone. Each stage then brings in one more [`ButtonKind`], in a small level
//! first, and all of the stage's levels need it. After the last stage any kind may come.
//!
//! ```
//! use reckon::calculator::{Button, generate::{ButtonKind, run}};
//!
//! let (number, kind) = run::stages().next().unwrap();
//! assert_eq!((kind, run::introduces(number)), (ButtonKind::Backspace, Some(kind)));
//! assert!(run::level(number).buttons().contains(&Button::Backspace));
//! ```

use super::{ButtonKind, maker::LevelMaker, size::Size};
use crate::{
    Grade::{self, Easy, Hard, Medium},
    calculator::Level,
    random::Random,
};

/// Keeps the run's levels apart from the daily ones and those of small seeds.
const SEEDS: u64 = 2 << 40;
/// How many of [`ButtonKind::ALL`] the run opens with.
const ARITHMETIC: usize = 4;

// The grades of the levels in turn, where `None` is an introduction.
const OPENING: [Option<Grade>; 6] = [None, None, Some(Easy), Some(Easy), Some(Easy), Some(Medium)];
const EARLY_STAGE: [Option<Grade>; STAGE_LENGTH] = [None, Some(Easy), Some(Easy), Some(Medium)];
const LATER_STAGE: [Option<Grade>; STAGE_LENGTH] = [None, Some(Easy), Some(Medium), Some(Hard)];
const AFTER_STAGES: [Grade; STAGE_LENGTH] = [Easy, Medium, Medium, Hard];

const STAGE_LENGTH: usize = 4;
const EARLY_STAGES: usize = 5;

/// The first level after the stages.
pub const FIRST_MIXED: u32 =
    (OPENING.len() + (ButtonKind::ALL.len() - ARITHMETIC) * STAGE_LENGTH + 1) as u32;

/// The level with this number, counting from 1.
pub fn level(number: u32) -> Level {
    let index = number.saturating_sub(1) as usize;
    let mut random = Random::new(SEEDS + index as u64);
    let (featured, known, grade) = match index.checked_sub(OPENING.len()) {
        None => (ButtonKind::ALL[index % ARITHMETIC], ARITHMETIC, OPENING[index]),
        Some(index) => {
            let (stage, step) = (index / STAGE_LENGTH, index % STAGE_LENGTH);
            let grades = if stage < EARLY_STAGES { EARLY_STAGE } else { LATER_STAGE };
            match ButtonKind::ALL.get(ARITHMETIC + stage) {
                Some(new) => (*new, ARITHMETIC + stage + 1, grades[step]),
                None => {
                    (random.pick(&ButtonKind::ALL), ButtonKind::ALL.len(), Some(AFTER_STAGES[step]))
                }
            }
        }
    };
    // An introduction sets the new kind beside nothing but arithmetic.
    let (size, known) = grade.map_or((Size::INTRODUCTION, ARITHMETIC), |it| (Size::of(it), known));
    LevelMaker { featured, allowed: &ButtonKind::ALL[..known], size }.level(&mut random)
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
