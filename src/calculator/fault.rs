//! What can be wrong with the text of a level.

use super::limits::{MAX_BUTTONS, MAX_GOALS, MAX_MOVES, MAX_POWER, WIDTH};
use crate::text::{Fault, TextError};

/// Why a level, or a part of one, is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelFault {
    /// The piece stands where a keyword is due.
    KeywordExpected {
        /// The keyword that was probably meant.
        closest: Option<&'static str>,
    },
    /// There is no start.
    StartMissing,
    /// There is no goal.
    GoalMissing,
    /// Nothing follows `moves`.
    MovesMissing,
    /// There are no buttons.
    ButtonsMissing,
    /// A part that takes one value has two.
    OneValueOnly,
    /// The start is no integer.
    BadStart,
    /// A goal is neither an integer nor a word.
    BadGoal,
    /// The start does not fit the display.
    StartTooWide,
    /// A goal does not fit the display.
    GoalTooWide,
    /// There are more than [`MAX_GOALS`].
    TooManyGoals,
    /// The moves are no whole number up to [`MAX_MOVES`].
    BadMoves,
    /// The piece is no button.
    UnknownButton {
        /// The button that was probably meant.
        closest: Option<&'static str>,
    },
    /// A button divides by zero.
    DividesByZero,
    /// A button lacks its number.
    OperandMissing,
    /// A button's number does not fit the display.
    OperandTooWide,
    /// A button that takes one digit has more.
    OneDigitOnly,
    /// A power is past [`MAX_POWER`].
    PowerTooLarge,
    /// There are more than [`MAX_BUTTONS`].
    TooManyButtons,
    /// A portal is not two places on the display.
    BadPortal,
    /// A portal's entry is not left of its outlet.
    PortalBackwards,
    /// A line in the classic form has too few parts.
    ClassicTooShort,
    /// The piece is not the name of a level.
    BadLevelName,
    /// The game has no level of that number.
    NoSuchLevel {
        /// Which game, 1 or 2.
        game: u8,
        /// How many levels it has.
        levels: u16,
    },
    /// That edition of the level is not listed.
    NoSuchEdition,
    /// A part beside `level` is not that level's.
    DiffersFromLevel,
}

impl Fault for LevelFault {
    #[rustfmt::skip]
    fn message(self, error: &TextError) -> String {
        let piece = error.quote();
        match self {
            Self::KeywordExpected { closest: Some(closest) } => format!("unknown word \"{piece}\": did you mean \"{closest}\"?"),
            Self::KeywordExpected { closest: None } => format!("unknown word \"{piece}\": expected start, goal, moves, buttons, portal, freehold or level"),
            Self::StartMissing => "the start is missing".into(),
            Self::GoalMissing => "the goal is missing".into(),
            Self::MovesMissing => "the number of moves is missing".into(),
            Self::ButtonsMissing => "the buttons are missing".into(),
            Self::OneValueOnly => format!("\"{piece}\" is one value too many"),
            Self::BadStart => format!("the start \"{piece}\" is not a whole number"),
            Self::BadGoal => format!("the goal \"{piece}\" is neither a whole number nor a word to spell"),
            Self::StartTooWide => format!("the start does not fit {WIDTH} digits: \"{piece}\" (a minus sign takes one)"),
            Self::GoalTooWide => format!("the goal does not fit {WIDTH} digits: \"{piece}\" (a minus sign takes one)"),
            Self::TooManyGoals => format!("a level has at most {MAX_GOALS} goals"),
            Self::BadMoves => format!("moves must be a whole number, at most {MAX_MOVES}, not \"{piece}\""),
            Self::UnknownButton { closest: Some(closest) } => format!("unknown button \"{piece}\": did you mean \"{closest}\"?"),
            Self::UnknownButton { closest: None } => format!("unknown button \"{piece}\": expected one like +3, x2, 12, 1=>2, << or reverse"),
            Self::DividesByZero => format!("the button \"{piece}\" divides by zero"),
            Self::OperandMissing => format!("the button \"{piece}\" is missing a number"),
            Self::OperandTooWide => format!("the button \"{piece}\" is too long: its numbers have at most {WIDTH} digits"),
            Self::OneDigitOnly => format!("the button \"{piece}\" takes one digit, 0 to 9"),
            Self::PowerTooLarge => format!("\"{piece}\" is past the limit: powers go up to {MAX_POWER}"),
            Self::TooManyButtons => format!("a level has at most {MAX_BUTTONS} buttons"),
            Self::BadPortal => format!("a portal is two places from 0 to {}, its entry and its outlet, such as \"portal 2 0\"", WIDTH - 1),
            Self::PortalBackwards => format!("the entry must be left of the outlet: in \"{piece}\", places count from the right"),
            Self::ClassicTooShort => "a line that starts with a number needs start, moves, goal and buttons; for a known level write \"level 180\"".into(),
            Self::BadLevelName => "name a level as 180, 2-184 or 1-142/2018".into(),
            Self::NoSuchLevel { game, levels } => format!("there is no level \"{piece}\": game {game} has {levels} levels"),
            Self::NoSuchEdition => format!("\"{piece}\" is not listed: the older editions of game 1 are 2018, 2017b and 2017a, and some levels of the last two are not known"),
            Self::DiffersFromLevel => format!("\"{piece}\" is not as in the level named: \"level\" names a whole level, so correct this part or leave one of them out"),
        }
    }

    fn is_unfinished(self) -> bool {
        matches!(
            self,
            Self::StartMissing
                | Self::GoalMissing
                | Self::MovesMissing
                | Self::ButtonsMissing
                | Self::OperandMissing
                | Self::ClassicTooShort
        )
    }
}
