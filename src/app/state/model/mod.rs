//! The model: every part of the app's state, and which reducer each action goes to.

mod action;
mod links;
mod part;
mod practising;
mod printing;
mod typing;
mod undo;

use std::rc::Rc;

pub use self::action::Action;
pub(super) use self::part::Part;
use self::undo::Undo;
use super::{
    calculator::CalculatorTab,
    cards::{self, CardsTab},
    context::Context,
    games::{self, Games},
    moment::Moment,
    notice::Notice,
    place::Places,
    practice::{PracticeTab, SolverCache, duel::Duel},
    preferences::Preferences,
    print::{self, PrintTab},
    records::Records,
    tab::Tab,
    work::{Wanted, Work},
};
use crate::{
    app::words::{Language, Phrase, screens as t},
    cards::{Game, GameKind, Random},
};

/// Cheap to clone. A part that an action leaves alone keeps its `Rc`, and so is neither saved nor
/// drawn again.
#[derive(Clone, Debug)]
pub struct Model {
    pub places: Places,
    pub preferences: Preferences,
    pub games: Rc<Games>,
    pub cards: Rc<CardsTab>,
    pub calculator: Rc<CalculatorTab>,
    pub practice: Rc<PracticeTab>,
    pub duel: Rc<Option<Duel>>,
    pub print: Rc<PrintTab>,
    pub records: Rc<Records>,
    pub work: Work,
    pub cache: Rc<SolverCache>,
    pub notice: Option<Notice>,
    pub undo: Option<Rc<Undo>>,
    /// The day of the last action.
    pub today: u32,
    browser_language: Language,
    random: Random,
    /// For the next worksheet of a game whose hands are sampled.
    sheet_seed: u64,
}

impl Model {
    pub fn new(browser_language: Language, seed: u64) -> Model {
        Model {
            places: Places::default(),
            preferences: Preferences::default(),
            games: Rc::default(),
            cards: Rc::default(),
            calculator: Rc::default(),
            practice: Rc::default(),
            duel: Rc::default(),
            print: Rc::default(),
            records: Rc::default(),
            work: Work::default(),
            cache: Rc::new(SolverCache::new(seed)),
            notice: None,
            undo: None,
            today: 0,
            browser_language,
            random: Random::new(seed),
            sheet_seed: seed,
        }
    }

    pub fn tab(&self) -> Tab {
        self.places.tab
    }

    pub fn language(&self) -> Language {
        self.preferences.language.unwrap_or(self.browser_language)
    }

    /// The user's own switch, or that of the link being visited.
    pub fn hides_answers(&self) -> bool {
        self.preferences.hide_answers
            || match self.tab() {
                Tab::Cards => self.cards_on_show().is_hidden_by_link(),
                Tab::Calculator => self.places.calculator.is_hidden_by_link(),
                Tab::Practice | Tab::Print => false,
            }
    }

    pub fn cards_on_show(&self) -> cards::OnShow {
        self.cards.on_show(&self.places.cards, &self.games)
    }

    /// What Check shows, if it is open.
    pub fn check_on_show(&self) -> Option<cards::check::CheckOnShow> {
        let is_open = self.places.cards.panel == cards::Panel::Check;
        is_open.then(|| self.cards.check(&self.places.cards, &self.games))
    }

    pub fn apply(&mut self, action: Action, now: Moment) {
        let before = action.is_the_users().then(|| self.clone());
        let mut discarded = None;
        self.today = now.day;
        // The table's own Undo must bring back all that went with the hand, such as its answer.
        let is_on_offer =
            self.undo.as_ref().is_some_and(|undo| undo.is_outdated_by(&[Part::Cards]));
        let is_table_undo = action == Action::Cards(cards::Action::Undo);
        self.reduce(
            if is_table_undo && is_on_offer { Action::Undo } else { action },
            now,
            &mut discarded,
        );
        self.settle(now);
        let Some(before) = before else { return };
        if let Some(what) = discarded {
            self.undo = Undo::between(what, before, self).map(Rc::new).or(self.undo.take());
        } else {
            self.forgo_outdated_undo(&Part::changed(&before, self));
        }
    }

    pub(super) fn forgo_outdated_undo(&mut self, changed: &[Part]) {
        self.undo.take_if(|undo| undo.is_outdated_by(changed));
    }

    fn reduce(&mut self, action: Action, now: Moment, discarded: &mut Option<Phrase>) {
        let context = &mut Context {
            now,
            games: &mut self.games,
            records: &mut self.records,
            random: &mut self.random,
            discarded,
        };
        match action {
            Action::Open(link) => *discarded = self.open(&link),
            Action::Return(place) => self.places.go(place),
            Action::Show(tab) => {
                self.places.tab = tab;
                self.places.dialog = None;
            }
            Action::OpenDialog(sheet) => {
                self.places.dialog = Some(sheet);
                // A target that was refused has gone with the field that it was typed in.
                if self.games.refusal.is_some() {
                    Rc::make_mut(&mut self.games).refusal = None;
                }
            }
            Action::CloseDialog => self.places.dialog = None,
            Action::SetLanguage(language) => self.preferences.language = Some(language),
            Action::SetTheme(theme) => self.preferences.theme = Some(theme),
            Action::HideAnswers(hide) => self.hide_answers(hide),
            Action::Notify(notice) => self.notice = notice,
            Action::Undo => self.undo.take().into_iter().for_each(|undo| undo.restore(self)),
            Action::ForgoUndo => self.undo = None,
            Action::Games(action) => {
                if action == games::Action::Reset {
                    context.discard(t::GAME_RESET);
                }
                self.change_game(action);
            }
            Action::Cards(action) => {
                Rc::make_mut(&mut self.cards).apply(action, &mut self.places.cards, context)
            }
            Action::Calculator(action) => {
                let screen = &mut self.places.calculator;
                Rc::make_mut(&mut self.calculator).apply(action, screen, context)
            }
            Action::Practice(action) => {
                // News of an import is stale once the user has moved on.
                self.notice.take_if(|notice| *notice == Notice::Imported);
                let mode = &mut self.places.practice;
                Rc::make_mut(&mut self.practice).apply(action, mode, &self.cache, context)
            }
            Action::Duel(action) => {
                if let Some(deck) = self.cache.pool(&Game::default()) {
                    Duel::apply(Rc::make_mut(&mut self.duel), action, deck, context)
                }
            }
            Action::Print(action) => {
                Rc::make_mut(&mut self.print).apply(action, &mut self.places.print, context)
            }
            Action::Import(Ok(records)) => {
                Rc::make_mut(&mut self.records).merge(&records);
                self.notice = Some(Notice::Imported);
            }
            Action::Import(Err(trouble)) => self.notice = Some(trouble),
            Action::Tick(passed) => self.tick(passed, now),
            Action::Wake => {}
            Action::Replied(reply) => {
                self.work.receive(reply);
                self.keep_reply();
            }
            Action::Stop => self.work.stop(),
            Action::SolverFailed => self.work.fail(),
            Action::Retry => self.work.restart(),
        }
    }

    /// Brings into line whatever follows from the rest: hands to deal, and the search to run.
    pub(super) fn settle(&mut self, now: Moment) {
        self.today = now.day;
        match self.tab() {
            Tab::Practice => self.deal_practice(now),
            Tab::Print => self.deal_worksheet(),
            Tab::Cards | Tab::Calculator => {}
        }
        self.work.follow(self.wanted());
    }

    fn hide_answers(&mut self, hide: bool) {
        self.preferences.hide_answers = hide;
        Rc::make_mut(&mut self.cards).cover(&self.places.cards, &self.games);
        Rc::make_mut(&mut self.calculator).cover(&mut self.places.calculator);
    }

    fn change_game(&mut self, action: games::Action) {
        if let games::Action::Choose(kind) = action {
            self.places.cards.visit = None;
            self.places.print = print::Screen::Own;
            // Nobody chooses Custom but to adjust it.
            self.places.dialog.take_if(|_| kind != GameKind::Custom);
        }
        Rc::make_mut(&mut self.games).apply(action);
    }

    /// What the screen needs solved.
    fn wanted(&self) -> Option<Wanted> {
        match self.tab() {
            Tab::Cards => self.cards_on_show().wanted(),
            Tab::Calculator => self.calculator.wanted(&self.places.calculator),
            Tab::Practice => self.practice_task().map(Wanted::from),
            Tab::Print => self.print_task().map(Wanted::from),
        }
    }
}
