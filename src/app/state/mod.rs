//! The whole app as plain data, and the one function that changes it: [`Model::apply`].
//! Nothing here knows about the browser, so `cargo test` covers every screen's logic.

pub mod calculator;
pub mod cards;
pub mod field;
mod keyboard;
pub mod link;
pub mod practice;
mod random;
pub mod storage;
pub mod work;
pub mod worksheet;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::{
    calculator::CalculatorTab,
    cards::CardsTab,
    link::Link,
    practice::{PracticeTab, duel::Duel, records::Records},
    work::Work,
    worksheet::Worksheet,
};
pub use random::Random;

use crate::{
    app::protocol::{Reply, Report, Task},
    app::words::Language,
    cards::deck::Deck,
};

/// How many solutions a list grows by.
pub const PAGE: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    #[default]
    Cards,
    Calculator,
    Practice,
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Light,
    Dark,
}

/// A choice left as `None` follows the browser.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub tab: Tab,
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub hide_answers: bool,
    /// A link hides answers until the next link, without changing the remembered switch.
    pub hidden_by_link: bool,
}

/// A message about the app itself, shown until it is dismissed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    StorageBlocked,
    StorageFull,
    StorageUnreadable,
    StorageNewer,
    BadHands,
    Imported,
    ImportUnreadable,
    ImportNewer,
    ImportTooLarge,
    UpdateReady,
}

/// When an action happens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Since 1970.
    pub milliseconds: u64,
    /// Days since 1970, by the device's calendar.
    pub day: u32,
}

#[derive(Clone, Debug)]
pub enum Action {
    Open(Link),
    Show(Tab),
    SetLanguage(Language),
    SetTheme(Theme),
    HideAnswers(bool),
    Notify(Option<Notice>),
    Cards(cards::Action),
    Calculator(calculator::Action),
    Practice(practice::Action),
    Duel(practice::duel::Action),
    Worksheet(worksheet::Action),
    Import(String),
    /// This many milliseconds of play have passed.
    Tick(u32),
    Replied(Rc<Reply>),
    Stop,
    SolverFailed,
    Retry,
}

#[derive(Clone, Debug)]
pub struct Model {
    pub preferences: Preferences,
    pub cards: CardsTab,
    pub calculator: CalculatorTab,
    pub practice: PracticeTab,
    pub duel: Option<Duel>,
    pub worksheet: Worksheet,
    pub records: Records,
    pub work: Work,
    pub deck: Option<Rc<Deck>>,
    pub notice: Option<Notice>,
    browser_language: Language,
    random: Random,
}

impl Model {
    pub fn new(browser_language: Language, seed: u64) -> Model {
        Model {
            preferences: Preferences::default(),
            cards: CardsTab::default(),
            calculator: CalculatorTab::default(),
            practice: PracticeTab::default(),
            duel: None,
            worksheet: Worksheet::default(),
            records: Records::default(),
            work: Work::default(),
            deck: None,
            notice: None,
            browser_language,
            random: Random::new(seed),
        }
    }

    pub fn tab(&self) -> Tab {
        self.preferences.tab
    }

    pub fn language(&self) -> Language {
        self.preferences.language.unwrap_or(self.browser_language)
    }

    pub fn hides_answers(&self) -> bool {
        self.preferences.hide_answers || self.preferences.hidden_by_link
    }

    pub fn shows_card_solutions(&self) -> bool {
        !self.hides_answers() || self.cards.disclosure.is_revealed
    }

    /// The duel, if it is on screen.
    pub fn duel_in_play(&self) -> Option<&Duel> {
        let on_screen = self.tab() == Tab::Practice && self.practice.mode == practice::Mode::Duel;
        self.duel.as_ref().filter(|duel| on_screen && !duel.is_paused)
    }

    /// Whether anything needs [`Action::Tick`]. A sprint runs on behind the other tabs, where
    /// its hands could be looked up.
    pub fn is_timed(&self) -> bool {
        self.deck.is_some()
            && (self.practice.is_sprinting() || self.duel_in_play().is_some_and(Duel::is_timed))
    }

    pub fn apply(&mut self, action: Action, now: Moment) {
        match action {
            Action::Open(link) => self.open(&link),
            Action::Show(tab) => self.preferences.tab = tab,
            Action::SetLanguage(language) => self.preferences.language = Some(language),
            Action::SetTheme(theme) => self.preferences.theme = Some(theme),
            Action::HideAnswers(hide) => {
                (self.preferences.hide_answers, self.preferences.hidden_by_link) = (hide, false);
                self.cover_answers();
            }
            Action::Notify(notice) => self.notice = notice,
            Action::Cards(action) => self.cards.apply(action),
            Action::Calculator(action) => self.calculator.apply(action),
            Action::Practice(action) => self.practise(action, now),
            Action::Duel(action) => self.play_duel(action),
            Action::Worksheet(action) => self.worksheet.apply(action),
            Action::Import(file) => self.notice = Some(storage::import(&file, &mut self.records)),
            Action::Tick(passed) => {
                self.practice.tick(passed, &mut self.records);
                if self.duel_in_play().is_some_and(Duel::is_timed) {
                    self.play_duel(practice::duel::Action::Tick(passed));
                }
            }
            Action::Replied(reply) => match &reply.report {
                Some(Report::Deck(deck)) => self.deck = Some(deck.clone()),
                _ => self.work.receive(reply),
            },
            Action::Stop => self.work.stop(),
            Action::SolverFailed => self.work.fail(),
            Action::Retry => self.work.restart(),
        }
        self.deal(now);
        let (task, limit) = self.wanted();
        self.work.follow(task, limit);
    }

    fn cover_answers(&mut self) {
        self.cards.cover();
        self.calculator.cover();
    }

    fn practise(&mut self, action: practice::Action, now: Moment) {
        // News of an import is stale once the user has moved on.
        self.notice.take_if(|notice| *notice == Notice::Imported);
        self.practice.apply(action, self.deck.as_deref(), &mut self.records, now);
    }

    fn play_duel(&mut self, action: practice::duel::Action) {
        if let Some(deck) = &self.deck {
            Duel::apply(&mut self.duel, action, deck, &mut self.random);
        }
    }

    /// Gives the tab on screen any hands that it lacks.
    fn deal(&mut self, now: Moment) {
        match (&self.deck, self.tab()) {
            (Some(deck), Tab::Practice) => {
                self.practice.deal(deck, &self.records, &mut self.random, now)
            }
            (Some(deck), Tab::Print) => self.worksheet.deal(deck, &mut self.random),
            _ => {}
        }
    }

    /// What the screen needs solved, and how many solutions it lists.
    fn wanted(&self) -> (Option<Task>, usize) {
        match self.tab() {
            Tab::Cards => (self.cards.task(), self.cards.listed()),
            Tab::Calculator => (self.calculator.task(), self.calculator.listed()),
            Tab::Practice | Tab::Print if self.deck.is_none() => (Some(Task::Deck), 1),
            Tab::Practice => (self.practice.task(), 1),
            Tab::Print => (None, 1),
        }
    }
}
