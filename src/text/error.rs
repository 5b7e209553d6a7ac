/// Why text could not be read. Its `Display` is the English message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    #[doc(hidden)]
    pub kind: ErrorKind,
    /// The piece at fault, as typed. Empty when something is missing.
    pub piece: String,
    /// How many characters come before that piece.
    pub position: Option<usize>,
}

impl From<ErrorKind> for TextError {
    fn from(kind: ErrorKind) -> Self {
        TextError { kind, piece: String::new(), position: None }
    }
}

impl std::error::Error for TextError {}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    // Any text
    Empty,
    TooLong,
    ThousandsComma,
    Repeated,

    // Cards
    NotANumber,
    UnknownRule { closest: &'static str },
    NeedsSpaces,
    TooFewNumbers,
    TooManyNumbers,
    ZeroDenominator,
    NumberTooLarge,
    TargetTooLarge,
    TargetMissing,
    AfterTarget,
    NotWhole,

    // Expressions
    UnknownSign,
    NumberExpected,
    OperatorExpected,
    EndsEarly,
    BracketNotClosed,
    BracketNotOpened,
    BracketMismatch,
    TooDeep,
    AmbiguousDivision,
    MinusBeforeBracket,
    TargetsDiffer,
    SeveralEquals,
    HandMissing,

    // Calculator
    KeywordExpected { closest: Option<&'static str> },
    StartMissing,
    GoalMissing,
    MovesMissing,
    ButtonsMissing,
    OneValueOnly,
    BadStart,
    BadGoal,
    StartTooWide,
    GoalTooWide,
    TooManyGoals,
    BadMoves,
    UnknownButton { closest: Option<&'static str> },
    DividesByZero,
    OperandMissing,
    OperandTooWide,
    OneDigitOnly,
    PowerTooLarge,
    TooManyButtons,
    BadPortal,
    PortalBackwards,
    ClassicTooShort,
    BadLevelName,
    NoSuchLevel { game: u8, levels: u16 },
    NoSuchEdition,
    AfterLevel,
}

impl ErrorKind {
    /// Whether typing on could mend it. A screen shows these calmly, not as mistakes.
    pub fn is_unfinished(self) -> bool {
        use ErrorKind::*;
        matches!(
            self,
            Empty
                | TooFewNumbers
                | TargetMissing
                | EndsEarly
                | BracketNotClosed
                | HandMissing
                | StartMissing
                | GoalMissing
                | MovesMissing
                | ButtonsMissing
                | OperandMissing
                | ClassicTooShort
        )
    }
}
