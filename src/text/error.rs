//! One error type for every reader. Each puzzle names its own faults, which this module never
//! needs to know.

use std::{any::Any, fmt, panic::RefUnwindSafe, sync::Arc};

use serde::{Deserialize, Serialize};

use super::MAX_CHARACTERS;

const LONGEST_QUOTE: usize = 40;

/// Why text could not be read. Its `Display` is the English message.
///
/// ```
/// use reckon::cards::{CardFault, Puzzle};
///
/// let error = "1 2 3 z".parse::<Puzzle>().unwrap_err();
/// assert_eq!((error.piece.as_str(), error.position), ("z", Some(6)));
/// assert_eq!(error.fault(), Some(CardFault::NotANumber));
/// ```
#[derive(Clone, Debug)]
pub struct TextError {
    fault: Arc<dyn AnyFault>,
    /// The piece at fault, as typed. Empty when something is missing.
    pub piece: String,
    /// How many characters come before that piece.
    pub position: Option<usize>,
}

/// One reader's list of what can be wrong with its text.
pub trait Fault: Copy + Eq + fmt::Debug + Send + Sync + RefUnwindSafe + 'static {
    /// The English message about the piece that `error` quotes.
    fn message(self, error: &TextError) -> String;

    /// Whether typing on could mend it.
    fn is_unfinished(self) -> bool;

    /// An error about a piece whose place in a longer text is not known.
    fn about(self, piece: impl ToString) -> TextError {
        TextError { piece: piece.to_string(), ..self.into() }
    }
}

impl TextError {
    /// The fault, if it is on the list `F`: [`TextFault`], or one of a puzzle's own.
    pub fn fault<F: Fault>(&self) -> Option<F> {
        let fault: &dyn Any = &*self.fault;
        fault.downcast_ref().copied()
    }

    /// Whether this is its fault.
    pub fn is(&self, fault: impl Fault) -> bool {
        self.fault() == Some(fault)
    }

    /// Whether typing on could mend it. A screen shows these calmly, not as mistakes.
    pub fn is_unfinished(&self) -> bool {
        self.fault.is_unfinished()
    }

    /// The piece, short enough to read and with nothing in it that a terminal would obey.
    pub fn quote(&self) -> String {
        let visible = |c: char| match c {
            _ if c.is_whitespace() => ' ',
            _ if c.is_control() => '?',
            _ => c,
        };
        let cut = self.piece.chars().nth(LONGEST_QUOTE).map(|_| '…');
        self.piece.chars().take(LONGEST_QUOTE).map(visible).chain(cut).collect()
    }

    /// Where the piece starts, counting characters from 1.
    pub fn column(&self) -> usize {
        self.position.map_or(1, |before| before + 1)
    }
}

impl<F: Fault> From<F> for TextError {
    fn from(fault: F) -> Self {
        TextError { fault: Arc::new(fault), piece: String::new(), position: None }
    }
}

impl PartialEq for TextError {
    fn eq(&self, other: &Self) -> bool {
        self.fault.is_fault_of(other)
            && self.piece == other.piece
            && self.position == other.position
    }
}

impl Eq for TextError {}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fault.message(self))
    }
}

impl std::error::Error for TextError {}

/// A [`Fault`] whose type is forgotten.
trait AnyFault: Any + fmt::Debug + Send + Sync + RefUnwindSafe {
    fn message(&self, error: &TextError) -> String;
    fn is_unfinished(&self) -> bool;
    fn is_fault_of(&self, error: &TextError) -> bool;
}

impl<F: Fault> AnyFault for F {
    fn message(&self, error: &TextError) -> String {
        Fault::message(*self, error)
    }

    fn is_unfinished(&self) -> bool {
        Fault::is_unfinished(*self)
    }

    fn is_fault_of(&self, error: &TextError) -> bool {
        error.is(*self)
    }
}

/// What can be wrong with any text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TextFault {
    /// There is nothing to read.
    Empty,
    /// It has more than [`MAX_CHARACTERS`].
    TooLong,
    /// `1,000` could be one number or two.
    ThousandsComma,
    /// A part is given twice.
    Repeated,
    /// A part is given twice, under two names or once under none.
    SamePart,
    /// A bracket or a quote is still open at the end.
    NotClosed,
    /// A bracket or a quote closes nothing.
    NotOpened,
}

impl Fault for TextFault {
    fn message(self, error: &TextError) -> String {
        let piece = error.quote();
        let column = error.column();
        match self {
            Self::Empty => "there is nothing to read yet".into(),
            Self::TooLong => format!("the text is too long: at most {MAX_CHARACTERS} characters"),
            Self::ThousandsComma => format!(
                "\"{piece}\" could be one number or several: drop the comma, or put a space after it"
            ),
            Self::Repeated => format!("\"{piece}\" is given twice"),
            Self::SamePart => format!("\"{piece}\" opens a part that is given twice"),
            Self::NotClosed => format!("\"{piece}\" at character {column} is never closed"),
            Self::NotOpened => format!("\"{piece}\" at character {column} was never opened"),
        }
    }

    fn is_unfinished(self) -> bool {
        matches!(self, Self::Empty | Self::NotClosed)
    }
}
