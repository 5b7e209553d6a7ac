//! Everything that can happen to the model.

use std::rc::Rc;

use crate::app::{
    protocol::Reply,
    state::{
        calculator, cards, games,
        link::Link,
        notice::Notice,
        place::{Dialog, Place},
        practice::{self, duel},
        preferences::Theme,
        print,
        records::Records,
        tab::Tab,
    },
    words::Language,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(Link),
    /// Back or Forward.
    Return(Place),
    Show(Tab),
    OpenDialog(Dialog),
    CloseDialog,
    SetLanguage(Language),
    SetTheme(Theme),
    HideAnswers(bool),
    Notify(Option<Notice>),
    /// Takes back what was last discarded.
    Undo,
    ForgoUndo,
    Games(games::Action),
    Cards(cards::Action),
    Calculator(calculator::Action),
    Practice(practice::Action),
    Duel(duel::Action),
    Print(print::Action),
    /// Records read from a file, or why they could not be.
    Import(Result<Rc<Records>, Notice>),
    /// This many milliseconds of play have passed.
    Tick(u32),
    /// The page has come into view, or has been left open: the date may be another.
    Wake,
    Replied(Rc<Reply>),
    Stop,
    SolverFailed,
    Retry,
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
    Cards(cards::check::Action),
    Cards(cards::targets::Action),
    Calculator(calculator::Action),
    Calculator(calculator::Key),
    Practice(practice::Action),
    Duel(duel::Action),
    Print(print::Action)
}

impl Action {
    /// Whether it answers what a screen showed, and so means nothing once that has changed.
    pub fn depends_on_screen(&self) -> bool {
        matches!(
            self,
            Action::Cards(_)
                | Action::Calculator(_)
                | Action::Practice(_)
                | Action::Duel(_)
                | Action::Print(_)
                | Action::Undo
                | Action::Tick(_)
        )
    }

    pub(super) fn is_the_users(&self) -> bool {
        !matches!(self, Action::Tick(_) | Action::Wake | Action::Replied(_) | Action::SolverFailed)
    }
}
