//! A level being played: replays presses through the rules, and tells what each one did.

use super::{Button, Gesture, Goal, Level, Move, State, digits};

/// A rule on which the sources disagree, and that no real level settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    BackspaceOnNegative,
    SortWithZeros,
    /// Whether and how `[+]` changes this button.
    AfterGrowth,
    LockWithPortal,
}

/// Where a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub state: State,
    pub moves_used: u8,
    /// Whether `[+]` was pressed after the last hold.
    pub(super) grown_since_hold: bool,
}

impl Position {
    pub fn start(level: &Level) -> Position {
        Position { state: level.first_state(), moves_used: 0, grown_since_hold: false }
    }

    pub(super) fn after(self, level: &Level, chosen: &Move) -> Position {
        let grew = matches!(chosen.press.button, Button::Grow(1..));
        Position {
            state: chosen.next,
            moves_used: self.moves_used.saturating_add(level.cost(chosen.press)),
            grown_since_hold: chosen.press.gesture != Gesture::Hold
                && (self.grown_since_hold || grew),
        }
    }

    pub(super) fn doubt(self, level: &Level, chosen: &Move) -> Option<Doubt> {
        use Button::*;
        let State { shown, growth, .. } = self.state;
        let has_zero = || digits::backwards(shown.unsigned_abs()).any(|digit| digit == 0);
        match chosen.press.button {
            Backspace if shown < 0 => Some(Doubt::BackspaceOnNegative),
            SortDescending if has_zero() => Some(Doubt::SortWithZeros),
            Multiply { negative: true, .. }
            | Divide { negative: true, .. }
            | DigitSubtract(_)
            | Power(_)
            | Replace(_)
                if growth > 0 =>
            {
                Some(Doubt::AfterGrowth)
            }
            Store if chosen.press.gesture == Gesture::Tap && self.grown_since_hold => {
                Some(Doubt::AfterGrowth)
            }
            Lock if level.portal.is_some() => Some(Doubt::LockWithPortal),
            _ => None,
        }
    }
}

/// Another goal that a press lands on. What the game does then is unknown.
pub(super) fn other_goal_hit<'a>(
    level: &'a Level,
    aim: &Goal,
    before: State,
    after: State,
) -> Option<&'a Goal> {
    level.goals.iter().find(|goal| *goal != aim && after.wins(goal) && !before.wins(goal))
}

/// One press, with all that a recipe says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub before: State,
    pub played: Move,
    pub doubt: Option<Doubt>,
}

impl Row {
    /// The display once a lock has put its digit back, if that changed anything.
    pub fn after_lock(&self) -> Option<u32> {
        let made = u32::try_from(self.played.made).ok()?;
        self.before.lock().map(|lock| lock.restore(made)).filter(|restored| *restored != made)
    }

    /// The display after each digit falls through the portal.
    pub fn portal_stages(&self, level: &Level) -> Vec<u32> {
        let entering = self.after_lock().unwrap_or(self.played.made.unsigned_abs());
        let portal = level.portal.filter(|_| entering != self.played.next.shown.unsigned_abs());
        portal.map_or(Vec::new(), |portal| portal.stages(entering).collect())
    }

    pub fn other_goal_hit<'a>(&self, level: &'a Level, aim: &Goal) -> Option<&'a Goal> {
        other_goal_hit(level, aim, self.before, self.played.next)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt<'a> {
    level: &'a Level,
    pub position: Position,
    pub rows: Vec<Row>,
}

impl<'a> Attempt<'a> {
    /// Plays steps written as in a solution. `None` if one is not allowed at its turn.
    pub fn replay(level: &'a Level, steps: &str) -> Option<Self> {
        let mut attempt = Attempt { level, position: Position::start(level), rows: Vec::new() };
        for step in steps.split_whitespace() {
            let played = attempt.options().into_iter().find(|m| m.press.to_string() == step)?;
            let (before, doubt) = (attempt.position.state, attempt.position.doubt(level, &played));
            attempt.rows.push(Row { before, played, doubt });
            attempt.position = attempt.position.after(level, &played);
        }
        Some(attempt)
    }

    /// `None` in a level without a limit.
    pub fn moves_left(&self) -> Option<u8> {
        self.level.moves.map(|moves| moves.saturating_sub(self.position.moves_used))
    }

    /// The presses that can be made now.
    pub fn options(&self) -> Vec<Move> {
        let mut options = Vec::new();
        if self.moves_left() != Some(0) {
            self.level.moves_from(self.position.state, |option| options.push(option));
        }
        options
    }

    /// Whether the last press, and no earlier one, reached `goal`.
    pub fn solves(&self, goal: &Goal) -> bool {
        self.position.state.wins(goal) && !self.rows.iter().any(|row| row.before.wins(goal))
    }
}
