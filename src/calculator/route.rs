//! Presses in order, each with what it did.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Button, Gesture, Goal, Level, Move, Press, State, digits};
use crate::text;

/// A rule on which the sources disagree, and that no real level settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// The game may refuse `<<` on a negative number.
    BackspaceOnNegative,
    /// The game may drop the zeros that `sort<` keeps.
    SortWithZeros,
    /// Whether and how `[+]` changes this button.
    AfterGrowth,
    /// No real level has both.
    LockWithPortal,
}

/// Where a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(crate) state: State,
    pub(crate) moves_used: u8,
    /// Whether `[+]` was pressed after the last hold.
    pub(super) grown_since_hold: bool,
}

impl Position {
    /// Before the first press.
    pub fn start(level: &Level) -> Position {
        Position { state: level.first_state(), moves_used: 0, grown_since_hold: false }
    }

    /// The step that `chosen` makes from here, and where it leaves the player.
    pub(super) fn play(self, level: &Level, chosen: Move) -> (Step, Position) {
        let Move { press, made, next } = chosen;
        let cost = level.cost(press);
        let doubt = self.doubt(level, press);
        let step = Step { press, before: self.state, made, after: next, is_free: cost == 0, doubt };
        let grew = matches!(press.button, Button::Grow(1..));
        let position = Position {
            state: next,
            moves_used: self.moves_used.saturating_add(cost),
            grown_since_hold: press.gesture != Gesture::Hold && (self.grown_since_hold || grew),
        };
        (step, position)
    }

    fn doubt(self, level: &Level, press: Press) -> Option<Doubt> {
        use Button::*;
        let shown = self.state.shown();
        let has_zero = || digits::backwards(shown.unsigned_abs()).any(|digit| digit == 0);
        match press.button {
            Backspace if shown < 0 => Some(Doubt::BackspaceOnNegative),
            SortDescending if has_zero() => Some(Doubt::SortWithZeros),
            Multiply { negative: true, .. }
            | Divide { negative: true, .. }
            | DigitSubtract(_)
            | Power(_)
            | Replace(_)
                if self.state.growth() > 0 =>
            {
                Some(Doubt::AfterGrowth)
            }
            Store if press.gesture == Gesture::Tap && self.grown_since_hold => {
                Some(Doubt::AfterGrowth)
            }
            Lock if level.portal.is_some() => Some(Doubt::LockWithPortal),
            _ => None,
        }
    }
}

/// One press, with all that a recipe says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// What the player does.
    pub press: Press,
    /// The calculator before it.
    pub before: State,
    /// What the button made, before a lock or a portal changed it.
    pub made: i32,
    /// The calculator once it has come to rest.
    pub after: State,
    /// Whether it cost no move, as a hold in an old edition.
    pub is_free: bool,
    /// The disputed rule that it relies on, if any.
    pub doubt: Option<Doubt>,
}

impl Step {
    /// The display once a lock has put its digit back, if that changed anything.
    pub fn after_lock(&self) -> Option<u32> {
        let made = u32::try_from(self.made).ok()?;
        self.before.lock().map(|lock| lock.restore(made)).filter(|restored| *restored != made)
    }

    /// The display after each digit falls through the portal.
    pub fn portal_stages(&self, level: &Level) -> Vec<u32> {
        let entering = self.after_lock().unwrap_or(self.made.unsigned_abs());
        let portal = level.portal.filter(|_| entering != self.after.shown().unsigned_abs());
        portal.map_or(Vec::new(), |portal| portal.stages(entering).collect())
    }

    /// A goal other than `aim` that this press lands on. What the game does then is unknown.
    pub fn other_goal_hit<'a>(&self, level: &'a Level, aim: &Goal) -> Option<&'a Goal> {
        let is_hit = |goal: &&Goal| self.after.wins(goal) && !self.before.wins(goal);
        level.goals.iter().filter(is_hit).find(|goal| *goal != aim)
    }
}

/// Presses that the rules allow one after another: a solution, or what a player has done so far.
/// `Display` gives its text, such as `hold store delete@1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub(super) steps: Vec<Step>,
}

impl Route {
    /// Each press, with what it did.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The presses alone.
    pub fn presses(&self) -> impl Iterator<Item = Press> {
        self.steps.iter().map(|step| step.press)
    }

    /// How many moves it costs.
    pub fn moves(&self) -> usize {
        self.steps.iter().filter(|step| !step.is_free).count()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::spaced(self.presses()))
    }
}
