//! Where the user is. This is all that Back and Forward change, so nothing that the user made
//! belongs here.

use serde::{Deserialize, Serialize};

use super::{calculator, cards, practice, print, tab::Tab};

/// What can lie open over a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dialog {
    Games,
    Help,
    Share,
    PrintOptions,
    RecordsAsText,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Cards(cards::Screen),
    Calculator(calculator::Screen),
    Practice(practice::Mode),
    Print(print::Screen),
}

impl Screen {
    pub fn tab(&self) -> Tab {
        match self {
            Screen::Cards(_) => Tab::Cards,
            Screen::Calculator(_) => Tab::Calculator,
            Screen::Practice(_) => Tab::Practice,
            Screen::Print(_) => Tab::Print,
        }
    }

    /// Whether the user would take the two for one screen. Leaving a link's hand for one's own
    /// is playing on, not going somewhere.
    pub fn looks_like(&self, other: &Screen) -> bool {
        match (self, other) {
            (Screen::Cards(ours), Screen::Cards(theirs)) => ours.panel == theirs.panel,
            (Screen::Calculator(ours), Screen::Calculator(theirs)) => ours.looks_like(theirs),
            _ => self == other,
        }
    }
}

/// One entry of the browser's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
}

/// The present place, and the screen at which each other tab was left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Places {
    pub tab: Tab,
    pub cards: cards::Screen,
    pub calculator: calculator::Screen,
    pub practice: practice::Mode,
    pub print: print::Screen,
    pub dialog: Option<Dialog>,
}

impl Places {
    pub fn present(&self) -> Place {
        let screen = match self.tab {
            Tab::Cards => Screen::Cards(self.cards.clone()),
            Tab::Calculator => Screen::Calculator(self.calculator.clone()),
            Tab::Practice => Screen::Practice(self.practice),
            Tab::Print => Screen::Print(self.print),
        };
        Place { screen, dialog: self.dialog }
    }

    pub(super) fn go(&mut self, Place { screen, dialog }: Place) {
        self.tab = screen.tab();
        self.dialog = dialog;
        match screen {
            Screen::Cards(screen) => self.cards = screen,
            Screen::Calculator(screen) => self.calculator = screen,
            Screen::Practice(mode) => self.practice = mode,
            Screen::Print(screen) => self.print = screen,
        }
    }
}
