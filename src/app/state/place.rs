//! Where the user is. This is all that Back and Forward change, so nothing that the user made
//! belongs here.

use serde::{Deserialize, Serialize};

use super::{calculator, cards, play, print, tab::Tab};

/// A dialog that opens over a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dialog {
    Games,
    Help,
    Share,
    PrintOptions,
    Backup,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Cards(cards::Screen),
    Calculator(calculator::Screen),
    #[serde(rename = "practice")]
    Play(play::Mode),
    Print(print::Screen),
}

impl Screen {
    pub fn tab(&self) -> Tab {
        match self {
            Screen::Cards(_) => Tab::Cards,
            Screen::Calculator(_) => Tab::Calculator,
            Screen::Play(_) => Tab::Play,
            Screen::Print(_) => Tab::Print,
        }
    }

    /// Whether the user would see the two as the same screen. For example, going from a link's hand
    /// to the user's own does not count as navigation.
    pub fn looks_like(&self, other: &Screen) -> bool {
        match (self, other) {
            (Screen::Cards(ours), Screen::Cards(theirs)) => ours.panel == theirs.panel,
            (Screen::Calculator(ours), Screen::Calculator(theirs)) => ours.looks_like(theirs),
            (Screen::Play(ours), Screen::Play(theirs)) => ours.looks_like(*theirs),
            _ => self.tab() == other.tab(),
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Places {
    pub tab: Tab,
    pub cards: cards::Screen,
    pub calculator: calculator::Screen,
    #[serde(rename = "practice")]
    pub play: play::Mode,
    pub print: print::Screen,
    #[serde(skip)]
    pub dialog: Option<Dialog>,
    /// Whether Play has the whole screen, for a class.
    #[serde(skip)]
    pub is_projecting: bool,
}

impl Places {
    pub fn screen_of(&self, tab: Tab) -> Screen {
        match tab {
            Tab::Cards => Screen::Cards(self.cards.clone()),
            Tab::Calculator => Screen::Calculator(self.calculator.clone()),
            Tab::Play => Screen::Play(self.play),
            Tab::Print => Screen::Print(self.print.clone()),
        }
    }

    pub fn present(&self) -> Place {
        Place { screen: self.screen_of(self.tab), dialog: self.dialog }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.tab = screen.tab();
        match screen {
            Screen::Cards(screen) => self.cards = screen,
            Screen::Calculator(screen) => self.calculator = screen,
            Screen::Play(mode) => self.play = mode,
            Screen::Print(screen) => self.print = screen,
        }
    }

    /// Handles a tap on a tab. A different tab opens where it was left, and the current tab returns
    /// to its first screen.
    pub(super) fn choose_tab(&mut self, tab: Tab) {
        self.dialog = None;
        if std::mem::replace(&mut self.tab, tab) != tab {
            return;
        }
        match tab {
            Tab::Cards => self.cards.show(cards::Panel::Keys),
            Tab::Calculator => self.calculator.show(calculator::Page::Find),
            Tab::Play => self.play = play::Mode::Menu,
            Tab::Print => {}
        }
    }

    /// The link that is on show.
    pub(super) fn visit(&self) -> Option<&String> {
        match self.tab {
            Tab::Cards => self.cards.visit.as_ref(),
            Tab::Calculator => self.calculator.visit.as_ref(),
            Tab::Print => self.print.visit.as_ref(),
            // Play stores a link's hands as an ordinary set, so it has no visits.
            Tab::Play => None,
        }
    }

    pub(super) fn leave_visit(&mut self) {
        match self.tab {
            Tab::Cards => self.cards.visit = None,
            Tab::Calculator => self.calculator.visit = None,
            Tab::Print => self.print.visit = None,
            Tab::Play => {}
        }
    }
}
