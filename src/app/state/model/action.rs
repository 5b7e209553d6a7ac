//! Everything that can happen to the model.

use std::rc::Rc;

use super::Backup;
use crate::app::{
    protocol::Reply,
    state::{
        calculator, cards, games,
        link::Link,
        notice::Notice,
        place::{Dialog, Place},
        play::{self, duel},
        preferences::Theme,
        print,
        tab::Tab,
    },
    words::Language,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(Link),
    /// From what a link brought back to the user's own.
    LeaveVisit,
    /// Back or Forward.
    Return(Place),
    Show(Tab),
    OpenDialog(Dialog),
    CloseDialog,

    /// The new text of the field on show.
    Type(String),
    /// Opens Type with this text.
    Paste(String),
    /// Leaves the field, unless its text cannot be read.
    Submit,
    /// Leaves the field, and all else as it was.
    Cancel,

    /// Takes back the last change on this tab.
    Undo,
    Redo,
    DismissUndo,

    SetLanguage(Language),
    SetTheme(Theme),
    HideAnswers(bool),
    Notify(Option<Notice>),
    /// Whatever could be read from a file, and what to say of it.
    Import(Option<Rc<Backup>>, Notice),

    /// Takes the puzzle on show in Cards to the board.
    PlayThis,
    /// Takes the marked sheet's missed hands to the board.
    PlayMisses,
    /// Takes this version of the worksheet on show to the board, and projects it.
    ShowOnScreen(usize),
    /// Gives Play the whole screen, or takes it back.
    Project(bool),

    Games(games::Action),
    Cards(cards::Action),
    Marking(cards::marking::Action),
    Calculator(calculator::Action),
    Play(play::Action),
    Duel(duel::Action),
    Print(print::Action),

    /// This many milliseconds of play have passed.
    Tick(u32),
    /// The page has been left open, and the date may be another.
    Wake,
    /// The page has come into view, or gone out of it.
    InView(bool),
    Replied(Rc<Reply>),
    Stop,
    SolverFailed,
    Retry,
    /// Leaves the screen on which the app crashed.
    Recover,
}

macro_rules! actions_from {
    ($($variant:ident($inner:ty)),*) => {
        $(impl From<$inner> for Action {
            fn from(action: $inner) -> Action {
                Action::$variant(action.into())
            }
        })*
    };
}

actions_from! {
    Games(games::Action),
    Cards(cards::Action),
    Cards(cards::Key),
    Marking(cards::marking::Action),
    Cards(cards::targets::Action),
    Calculator(calculator::Action),
    Calculator(calculator::Key),
    Play(play::Action),
    Duel(duel::Action),
    Print(print::Action)
}

/// How an action stands to what the user is in the middle of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// It is not the user's doing.
    Background,
    /// It keeps the history of changes itself.
    RecordsItself,
    /// It leaves any field open.
    Stays,
    /// The user has moved on from any field.
    MovesOn,
}

impl Action {
    pub(super) fn role(&self) -> Role {
        use Action::*;
        match self {
            Tick(_) | Wake | InView(_) | Replied(_) | SolverFailed => Role::Background,
            Submit | Undo | Redo | DismissUndo => Role::RecordsItself,
            Type(_) | Cancel | SetLanguage(_) | SetTheme(_) | HideAnswers(_) | Notify(_) | Stop
            | Project(_) | Retry | Recover => Role::Stays,
            Cards(cards::Action::Key(key)) if key.edits_number() => Role::Stays,
            Open(_) | LeaveVisit | Return(_) | Show(_) | OpenDialog(_) | CloseDialog | Paste(_)
            | Import(..) | PlayThis | PlayMisses | ShowOnScreen(_) | Marking(_) | Games(_)
            | Cards(_) | Calculator(_) | Play(_) | Duel(_) | Print(_) => Role::MovesOn,
        }
    }
}
