//! The model: every part of the app's state, and which reducer each action goes to.

mod action;
mod backup;
mod fields;
mod keystrokes;
mod levels;
mod links;
mod marking;
mod part;
mod pasting;
mod play;
mod print;
mod recovery;
mod sightings;
mod undo;
mod windows;

use std::rc::Rc;

pub(super) use self::part::Part;
pub use self::{action::Action, backup::Backup};
use self::{action::Role, undo::UndoHistory};
use super::{
    calculator::CalculatorTab,
    cards::{self, CardsTab, marking::Findings},
    context::Effect,
    field::Field,
    games::{self, Games},
    moment::Moment,
    notice::Notice,
    place::Places,
    play::{PlayTab, SolverCache, duel::Duel},
    preferences::Preferences,
    print::PrintTab,
    records::{Device, Records},
    seen::Seen,
    stopwatch::Stopwatch,
    tab::Tab,
    work::{Wanted, Work},
};
use crate::{
    app::words::{Language, screens as t},
    cards::{Game, GameKind, Random},
};

/// How many device ids there are: enough that two devices in one family are unlikely to share an
/// id.
const DEVICE_NAMES: u64 = 1_000_000;

/// The whole state of the app, cheap to clone. A part that an action does not change keeps its
/// `Rc`, and so is neither saved nor redrawn.
#[derive(Clone, Debug)]
pub struct Model {
    pub places: Places,
    pub preferences: Preferences,
    pub games: Rc<Games>,
    pub cards: Rc<CardsTab>,
    pub calculator: Rc<CalculatorTab>,
    pub play: Rc<PlayTab>,
    pub duel: Rc<Option<Duel>>,
    pub print: Rc<PrintTab>,
    pub records: Rc<Records>,
    pub seen: Rc<Seen>,
    pub work: Work,
    pub cache: Rc<SolverCache>,
    findings: Rc<Findings>,
    pub notice: Option<Notice>,
    /// The time of the last action.
    pub now: Moment,
    /// This device's id. It is stored with the records, which keep counts per device.
    pub(super) device: Device,
    pub(super) stopwatch: Stopwatch,
    undo_histories: [Rc<UndoHistory>; Tab::EACH.len()],
    browser_language: Language,
    random: Random,
    /// The seed for the next worksheet, in games whose hands are sampled.
    sheet_seed: u64,
}

/// Builds a reducer's `Context`. It is a macro so that it borrows only these fields, leaving the
/// tabs free to be borrowed mutably.
macro_rules! context {
    ($model:ident) => {
        $crate::app::state::context::Context {
            now: $model.now,
            games: &mut $model.games,
            records: &mut $model.records,
            seen: &$model.seen,
            device: $model.device,
            random: &mut $model.random,
            effect: Default::default(),
        }
    };
}
use context;

impl Model {
    pub fn new(browser_language: Language, seed: u64) -> Model {
        Model {
            places: Places::default(),
            preferences: Preferences::default(),
            games: Rc::default(),
            cards: Rc::default(),
            calculator: Rc::default(),
            play: Rc::default(),
            duel: Rc::default(),
            print: Rc::default(),
            records: Rc::default(),
            seen: Rc::default(),
            work: Work::default(),
            cache: Rc::new(SolverCache::new(seed)),
            findings: Rc::default(),
            notice: None,
            now: Moment::default(),
            device: (seed % DEVICE_NAMES) as Device,
            stopwatch: Stopwatch::default(),
            undo_histories: Default::default(),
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

    pub fn cards_on_show(&self) -> cards::OnShow {
        self.cards.on_show(&self.places.cards, &self.games)
    }

    /// The card game that the screen is about, which need not be the chosen one.
    pub fn game_on_show(&self) -> Option<Game> {
        match self.tab() {
            Tab::Cards => Some(self.cards_on_show().game),
            Tab::Calculator => None,
            Tab::Play if self.level_screen().is_some() => None,
            Tab::Play => Some(self.play.game(self.places.play, self.games.game())),
            Tab::Print => Some(self.print.on_show(&self.places.print, &self.games).1),
        }
    }

    pub fn apply(&mut self, action: Action, now: Moment) {
        self.now = now;
        // A `Wake` can happen with nobody watching, so it does not count answers as seen.
        let is_watched = action != Action::Wake;
        // Record the answers that were on screen until now. There were none if the app is only
        // opening.
        if is_watched && !matches!(action, Action::Open(_) | Action::Recover) {
            self.note_sightings();
        }
        self.read_stopwatch(&action);
        match (action.role(), action) {
            // A reload returns to the current place, which must not close an open field.
            (_, Action::Return(place)) if place == self.places.present() => {}
            (Role::Background | Role::RecordsItself, action) => _ = self.reduce(action),
            (Role::Stays, action) => self.change(|model| model.reduce(action)),
            (Role::MovesOn, action) => self.move_on(action),
        }
        self.settle(now);
        if is_watched {
            self.note_sightings();
        }
    }

    fn move_on(&mut self, action: Action) {
        self.notice.take_if(|notice| notice.is_about_last_action());
        let (tab, visit) = (self.tab(), self.places.visit().cloned());
        let has_lost_text = self.leave_field();
        let ended_visit = visit.filter(|_| self.places.visit().is_none());
        let is_return = matches!(action, Action::Return(_));
        self.change(|model| match model.reduce(action) {
            // Join this change to the discarding of the text, so that one Undo reverses both.
            Effect::Change if has_lost_text && model.tab() == tab => Effect::PartOfLast,
            effect => effect,
        });
        // If Back closed a field that was typed over a link's puzzle, show the typed puzzle rather
        // than returning to the link's.
        if is_return && ended_visit.is_some() && self.places.visit() == ended_visit.as_ref() {
            self.places.leave_visit();
        }
    }

    fn reduce(&mut self, action: Action) -> Effect {
        match action {
            Action::Open(link) => return self.open(&link),
            Action::LeaveVisit => self.places.leave_visit(),
            Action::Return(place) => {
                self.places.show(place.screen);
                self.places.dialog = place.dialog;
            }
            Action::Show(tab) => self.places.choose_tab(tab),
            Action::OpenDialog(dialog) => self.places.dialog = Some(dialog),
            Action::CloseDialog => self.places.dialog = None,

            Action::Type(text) => self.set_draft(Field::typing(&text)),
            Action::Paste(text) => self.show_text(Field::submitted(&text)),
            Action::Submit => self.submit(),
            Action::Cancel => return self.drop_draft(t::TEXT_DISCARDED),

            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::DismissUndo => self.dismiss_undo(),

            Action::SetLanguage(language) => self.preferences.language = Some(language),
            Action::SetTheme(theme) => self.preferences.theme = Some(theme),
            Action::HideAnswers(hide) => self.hide_answers(hide),
            Action::Notify(notice) => self.notice = notice,
            Action::Import(backup, notice) => {
                backup.into_iter().for_each(|backup| self.merge(backup.model()));
                self.notice = Some(notice);
                self.places.dialog = None;
            }

            Action::PlayThis => return self.play_cards_on_show(),
            Action::PlayMisses => return self.play_misses(),
            Action::ShowOnScreen(version) => return self.show_on_screen(version),
            Action::Project(is_on) => self.places.is_projecting = is_on,
            Action::Games(action) => return self.change_game(action),
            Action::Cards(action) => {
                let context = &mut context!(self);
                Rc::make_mut(&mut self.cards).apply(action, &mut self.places.cards, context);
                return context.effect;
            }
            Action::Marking(action) => {
                let (screen, context) = (&mut self.places.cards, &mut context!(self));
                Rc::make_mut(&mut self.cards).mark(action, screen, &self.findings, context);
                return context.effect;
            }
            Action::Calculator(action) => return self.reduce_calculator(action),
            Action::Play(action) => {
                // A generated level in the Calculator tab has keys that lead to Play, so switch
                // tabs.
                if matches!(action, super::play::Action::Go(_)) {
                    self.places.tab = Tab::Play;
                }
                let (mode, context) = (&mut self.places.play, &mut context!(self));
                Rc::make_mut(&mut self.play).apply(action, mode, &self.cache, context);
                return context.effect;
            }
            Action::Duel(action) => {
                let context = &mut context!(self);
                if let Some(deck) = self.cache.pool(&Game::default()) {
                    Duel::apply(Rc::make_mut(&mut self.duel), action, deck, context);
                }
                return context.effect;
            }
            Action::Print(action) => {
                let context = &mut context!(self);
                Rc::make_mut(&mut self.print).apply(action, &mut self.places.print, context);
                return context.effect;
            }

            Action::Tick(passed) => self.tick(passed),
            Action::Wake | Action::InView(_) => {}
            Action::Replied(reply) => {
                self.work.receive(reply);
                self.keep_reply();
                self.keep_findings();
            }
            Action::Stop => self.work.stop(),
            Action::SolverFailed => self.work.fail(),
            Action::Retry => self.work.restart(),
            Action::Recover => return self.recover(),
        }
        Effect::Change
    }

    /// Updates the state that follows from the rest: deals any missing hands, and chooses the
    /// worker's task.
    pub(super) fn settle(&mut self, now: Moment) {
        self.now = now;
        self.bring_drafts_into_view();
        self.places.is_projecting &= self.tab() == Tab::Play;
        match self.tab() {
            Tab::Play if self.level_screen().is_none() => self.deal_play(),
            Tab::Play | Tab::Calculator => self.settle_level(),
            Tab::Print => self.deal_worksheet(),
            Tab::Cards if self.is_marking() => self.settle_marking(),
            Tab::Cards => {}
        }
        self.work.follow(self.wanted());
    }

    /// Sets the Hide answers switch. It overrides what links asked for, and resets whatever had
    /// been revealed.
    fn hide_answers(&mut self, hide: bool) {
        self.preferences.hide_answers = hide;
        Rc::make_mut(&mut self.cards).cover();
        Rc::make_mut(&mut self.calculator).cover();
    }

    /// Applies a change from the game picker. The picker edits the user's own game, so any visit
    /// ends and the change can be seen.
    fn change_game(&mut self, action: games::Action) -> Effect {
        Rc::make_mut(&mut self.games).apply(action);
        match action {
            // Choosing a game closes the picker, except for Custom, which the user will want to
            // adjust.
            games::Action::Choose(kind) => {
                _ = self.places.dialog.take_if(|_| kind != GameKind::Custom)
            }
            // A question keeps the rules that it had.
            _ if self.is_marking() => {}
            _ if self.tab() == Tab::Cards && self.places.visit().is_none() => {
                let cards = Rc::make_mut(&mut self.cards);
                cards.hand_mut(&self.places.cards, &self.games).table.own_game = None;
            }
            _ => {}
        }
        self.places.leave_visit();
        if action == games::Action::Reset { Effect::Discard(t::GAME_RESET) } else { Effect::Change }
    }

    /// What the screen needs solved.
    fn wanted(&self) -> Option<Wanted> {
        match self.tab() {
            Tab::Cards if self.is_marking() => self.marking_task().map(Wanted::from),
            Tab::Cards => self.cards_on_show().wanted(),
            Tab::Calculator | Tab::Play => match self.level_screen() {
                Some(screen) => self.calculator.wanted(&screen),
                None => self.play_task().map(Wanted::from),
            },
            Tab::Print => self.print_task().map(Wanted::from),
        }
    }
}
