//! A level, and its canonical text.

use std::fmt;

use super::{
    Button, Goal, LevelFault, Portal,
    digits::read_display,
    keywords,
    limits::{MAX_BUTTONS, MAX_GOALS, MAX_MOVES, fits_display},
};
use crate::text::{self, Fault, TextError, without_repeats};

pub(crate) fn read_start(text: &str) -> Result<i32, LevelFault> {
    read_display(text, LevelFault::BadStart, LevelFault::StartTooWide)
}

pub(crate) fn read_moves(text: &str) -> Result<u8, LevelFault> {
    text.parse().ok().filter(|moves| *moves <= MAX_MOVES).ok_or(LevelFault::BadMoves)
}

/// A level of either game, always within the limits. Parse one from text or build it with
/// [`Level::new`]; `Display` gives the canonical text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) start: i32,
    pub(crate) goals: Vec<Goal>,
    /// Without a limit, each goal's is the length of its shortest solution.
    pub(crate) moves: Option<u8>,
    pub(crate) buttons: Vec<Button>,
    pub(crate) portal: Option<Portal>,
    /// Holding Store costs no move, as in game 1 before 2019.
    pub(crate) free_hold: bool,
}

impl Level {
    /// A level with no move limit and no portal. A repeated goal or button counts once.
    pub fn new(
        start: i32,
        goals: impl IntoIterator<Item = Goal>,
        buttons: impl IntoIterator<Item = Button>,
    ) -> Result<Level, TextError> {
        let goals = goals.into_iter().collect();
        let buttons = buttons.into_iter().collect();
        Level { start, goals, moves: None, buttons, portal: None, free_hold: false }.checked()
    }

    /// With a limit of at most [`MAX_MOVES`].
    pub fn with_move_limit(self, moves: u8) -> Result<Level, TextError> {
        Level { moves: Some(moves), ..self }.checked()
    }

    /// With a portal.
    pub fn with_portal(self, portal: Portal) -> Level {
        Level { portal: Some(portal), ..self }
    }

    /// With holding Store costing no move, as in game 1 before 2019.
    pub fn with_free_hold(self) -> Level {
        Level { free_hold: true, ..self }
    }

    /// The number on the display before the first press.
    pub fn start(&self) -> i32 {
        self.start
    }

    /// The goals, each solved from the start with the full number of moves.
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// The most moves that a solution may take, if the level sets a limit.
    pub fn move_limit(&self) -> Option<u8> {
        self.moves
    }

    /// The buttons, whose order is that of the solutions too.
    pub fn buttons(&self) -> &[Button] {
        &self.buttons
    }

    /// The portal, if there is one.
    pub fn portal(&self) -> Option<Portal> {
        self.portal
    }

    /// Whether it has Store, and holding that costs no move.
    pub fn holds_are_free(&self) -> bool {
        self.free_hold && self.buttons.contains(&Button::Store)
    }

    /// Whether the two are one puzzle. Unlike `==`, this ignores the order of buttons and goals.
    pub fn is_same_as(&self, other: &Level) -> bool {
        self.start == other.start
            && self.moves == other.moves
            && self.portal == other.portal
            && are_same_set(&self.goals, &other.goals)
            && are_same_set(&self.buttons, &other.buttons)
            && self.holds_are_free() == other.holds_are_free()
    }

    /// Every level passes through here. It drops repeats, and keeps to the limits and to what
    /// reads back from text, which is how a level is stored and sent.
    pub(crate) fn checked(mut self) -> Result<Level, TextError> {
        if !fits_display(self.start) {
            return Err(LevelFault::StartTooWide.about(self.start));
        }
        if let Some(moves) = self.moves.filter(|moves| *moves > MAX_MOVES) {
            return Err(LevelFault::BadMoves.about(moves));
        }
        for button in &self.buttons {
            button.checked().map_err(|fault| fault.about(button))?;
        }
        self.goals = without_repeats(self.goals);
        self.buttons = without_repeats(self.buttons);
        // The "steps" of `goal 5 steps 3` must not pass for a goal.
        if let [.., _, word, last] = &self.goals[..]
            && (word.is_word() && !last.is_word())
            && (self.moves.is_none() && !self.buttons.contains(&Button::Abc))
        {
            let piece = word.to_string().to_ascii_lowercase();
            let closest = text::closest(&piece, keywords::english());
            return Err(LevelFault::KeywordExpected { closest }.about(piece));
        }
        let kind = match (self.goals.len(), self.buttons.len()) {
            (0, _) => LevelFault::GoalMissing,
            (_, 0) => LevelFault::ButtonsMissing,
            (goals, _) if goals > MAX_GOALS => LevelFault::TooManyGoals,
            (_, buttons) if buttons > MAX_BUTTONS => LevelFault::TooManyButtons,
            _ => return Ok(self),
        };
        Err(kind.into())
    }
}

pub(super) fn are_same_set<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    a.iter().all(|item| b.contains(item)) && b.iter().all(|item| a.contains(item))
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "start {} goal {}", self.start, text::spaced(&self.goals))?;
        if let Some(moves) = self.moves {
            write!(f, " moves {moves}")?;
        }
        write!(f, " buttons {}", text::spaced(&self.buttons))?;
        if let Some(portal) = self.portal {
            write!(f, " portal {} {}", portal.entry(), portal.outlet())?;
        }
        f.write_str(if self.free_hold { " freehold" } else { "" })
    }
}
