//! A level's grade, and how large a new level of each grade is.

use std::ops::RangeInclusive;

use super::reachable::Reachable;
use crate::{Grade, calculator::Level};

const MOST_EASY_STATES: usize = 40;
const MOST_MEDIUM_STATES: usize = 150;

/// Grades a level by how much there is to search: the states that the calculator can be in
/// within the fewest presses that win its farthest goal. Up to 40 is easy, and over 150 is hard.
pub fn grade(level: &Level) -> Grade {
    let mut reachable = Reachable::new(level);
    while !level.goals.iter().all(|goal| reachable.has_won(goal))
        && reachable.advance(MOST_MEDIUM_STATES)
    {}
    match reachable.states() {
        ..=MOST_EASY_STATES => Grade::Easy,
        states if states <= MOST_MEDIUM_STATES => Grade::Medium,
        _ => Grade::Hard,
    }
}

/// The lists are drawn from for each draft. They make the finished levels about as long, and
/// with about as many buttons, as the games' levels.
pub(super) struct Size {
    pub buttons: &'static [usize],
    pub least_moves: u8,
    pub most_moves: &'static [u8],
    /// The measure of [`grade`]. Its upper end bounds the work on one draft.
    pub states: RangeInclusive<usize>,
}

impl Size {
    /// Small enough to show what one new button does.
    pub const INTRODUCTION: Size =
        Size { buttons: &[2], least_moves: 2, most_moves: &[3], states: 4..=20 };

    /// For the run, which rises by the number of moves. Within one button's chapter of the games,
    /// that follows their order better than the states do.
    pub fn of_moves(moves: u8) -> Size {
        let (buttons, most_moves, states): (&[usize], &[u8], _) = match moves {
            ..=3 => (&[2, 3], &[3], 8..=40),
            4 => (&[2, 3, 3, 4], &[4], 14..=150),
            5 => (&[2, 3, 3, 3, 4, 4], &[5], 25..=400),
            6 => (&[3, 3, 4, 4, 5], &[6], 50..=700),
            _ => (&[3, 3, 4], &[7], 80..=1000),
        };
        Size { buttons, least_moves: most_moves[0], most_moves, states }
    }

    pub fn of(grade: Grade) -> Size {
        match grade {
            Grade::Easy => Size {
                buttons: &[2, 2, 3, 3, 3, 4],
                least_moves: 3,
                most_moves: &[3, 4, 4, 5],
                states: 10..=MOST_EASY_STATES,
            },
            Grade::Medium => Size {
                buttons: &[2, 3, 3, 4, 4, 4, 4, 4, 4],
                least_moves: 4,
                most_moves: &[4, 5, 5, 5, 5, 7],
                states: MOST_EASY_STATES + 1..=MOST_MEDIUM_STATES,
            },
            Grade::Hard => Size {
                buttons: &[3, 4, 4, 4, 5, 5, 5, 5],
                least_moves: 5,
                most_moves: &[5, 6, 6, 6, 7, 9],
                states: MOST_MEDIUM_STATES + 1..=1000,
            },
        }
    }
}
