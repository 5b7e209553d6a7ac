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
    /// Leaves what a link opened, and returns to the user's own hand, level or worksheet.
    LeaveVisit,
    /// The browser's Back or Forward button led to this place.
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
    /// Closes the field and discards its text.
    Cancel,

    /// Takes back the last change on this tab.
    Undo,
    Redo,
    DismissUndo,

    SetLanguage(Language),
    SetTheme(Theme),
    HideAnswers(bool),
    Notify(Option<Notice>),
    /// Merges whatever could be read from a backup file, and shows the notice.
    Import(Option<Rc<Backup>>, Notice),

    /// Takes the puzzle on show in Cards to the board.
    PlayThis,
    /// Takes the marked sheet's missed hands to the board.
    PlayMisses,
    /// Takes this version of the worksheet on show to the board, and projects it.
    ShowOnScreen(usize),
    /// Turns Play's full-screen view on or off.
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
    /// The page has been left open, and the date may have changed.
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

/// How an action affects an open text field and the undo history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The action comes from a timer, the browser or the worker, not from the user.
    Background,
    /// The action updates the undo history itself.
    RecordsItself,
    /// The action leaves an open field open.
    Stays,
    /// The action closes an open field first.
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
