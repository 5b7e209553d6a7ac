//! The tab's reducer.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    check::{self, Check, Then},
    entry::Key,
    hand_editor::{Disclosure, HandEditor},
    screen::{Panel, Screen},
    table::{Origin, Table},
    targets::{self, TargetsState},
};
use crate::{
    app::{
        state::{context::Context, field::Field, games::Games},
        words::screens as t,
    },
    cards::{Expr, Game, GameKind, Puzzle, Rules, Targets},
    text::TextError,
};

/// As far as anyone goes Back through a run of links.
const MOST_VISITS: usize = 8;

/// A link's hand, kept apart from the user's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub text: String,
    pub seat: HandEditor,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CardsTab {
    /// Each game keeps its own unfinished hand.
    pub seats: FxHashMap<GameKind, HandEditor>,
    pub visits: Vec<Visit>,
    /// Text that has not reached the table. Until there is any, Type shows the table's.
    pub draft: Option<Field>,
    pub check: Check,
    pub targets: TargetsState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Key(Key),
    Undo,
    Redo,
    Show(Panel),
    /// Loosens the rules for this hand only.
    Relax(Rules),
    /// Makes this hand's rules the chosen game.
    KeepRules,
    /// From a link's hand back to the user's own.
    LeaveVisit,
    Try(Puzzle),
    Type(String),
    Paste(String),
    /// Puts the typed puzzle on the table.
    Submit,
    /// Leaves Type, and the table as it was.
    Cancel,
    Check(check::Action),
    Hint(Expr),
    Reveal,
    ShowPage(Option<usize>),
    Targets(targets::Action),
    /// Puts the puzzle of the chosen target on the table.
    OpenTarget,
}

impl From<Key> for Action {
    fn from(key: Key) -> Action {
        Action::Key(key)
    }
}

impl From<check::Action> for Action {
    fn from(action: check::Action) -> Action {
        Action::Check(action)
    }
}

impl From<targets::Action> for Action {
    fn from(action: targets::Action) -> Action {
        Action::Targets(action)
    }
}

impl CardsTab {
    pub(super) fn visit(&self, screen: &Screen) -> Option<&Visit> {
        self.visits.iter().find(|visit| screen.visit.as_ref() == Some(&visit.text))
    }

    pub(super) fn seat(&self, screen: &Screen, games: &Games) -> Option<&HandEditor> {
        self.visit(screen).map(|visit| &visit.seat).or(self.seats.get(&games.game().kind))
    }

    fn hand_mut(&mut self, screen: &Screen, games: &Games) -> &mut HandEditor {
        match self.visits.iter_mut().find(|visit| screen.visit.as_ref() == Some(&visit.text)) {
            Some(visit) => &mut visit.seat,
            None => self.seats.entry(games.game().kind).or_default(),
        }
    }

    /// Check as it stands for the hand on show.
    pub fn check(&self, screen: &Screen, games: &Games) -> check::CheckOnShow {
        let answer = self.seat(screen, games).map(|seat| seat.answer.clone()).unwrap_or_default();
        self.check.check(&answer, &self.on_show(screen, games).exercise())
    }

    /// Typed text is read in the game on screen. `None` if there is none.
    pub(super) fn read_draft(&self, game: &Game) -> Option<Result<Puzzle, TextError>> {
        let draft = self.draft.as_ref().filter(|draft| !draft.is_blank())?;
        Some(Puzzle::read_in(&draft.text, game))
    }

    /// Hides the answer on show again, and forgets that a link asked for that.
    pub fn cover(&mut self, screen: &Screen, games: &Games) {
        self.targets.cover();
        let seat = self.hand_mut(screen, games);
        seat.disclosure = Disclosure::default();
        if let Origin::Link { hides } = &mut seat.table.origin {
            *hides = false;
        }
    }

    /// A link means the same on every phone, whatever game is chosen there.
    pub fn open(&mut self, text: &str, hides: bool, screen: &mut Screen, games: &Games) {
        if Targets::is_named_in(text)
            && let Ok(targets) = text.parse()
        {
            return self.targets.open_link(targets, hides, screen);
        }
        let Ok(puzzle) = text.parse::<Puzzle>() else {
            self.draft = Some(Field::submitted(text));
            screen.panel = Panel::Type;
            return;
        };
        *screen = Screen::default();
        let holds_it =
            |seat: &HandEditor| seat.table.puzzle(&games.game()) == Some(Ok(puzzle.clone()));
        if !hides && self.seat(screen, games).is_some_and(holds_it) {
            return;
        }
        let (text, origin) = (puzzle.to_string(), Origin::Link { hides });
        let earlier = self.visits.extract_if(.., |visit| visit.text == text).next();
        let mut seat = earlier.map(|visit| visit.seat).unwrap_or_default();
        if !holds_it(&seat) || seat.table.origin != origin {
            let table = Table { origin, ..Table::holding(&puzzle, games.game_of(&puzzle)) };
            seat = HandEditor { table, ..HandEditor::default() };
        }
        screen.visit = Some(text.clone());
        self.visits.push(Visit { text, seat });
        self.visits.drain(..self.visits.len().saturating_sub(MOST_VISITS));
    }

    pub fn apply(&mut self, action: Action, screen: &mut Screen, context: &mut Context) {
        let puzzle = self.on_show(screen, context.games).puzzle.and_then(Result::ok);
        let own = self.seats.get(&context.games.game().kind);
        let sets_answer_aside =
            self.visit(screen).is_some() && own.is_some_and(|own| !own.answer.field.is_blank());
        let games = &mut *context.games;
        match action {
            Action::Key(key) => self.press(key, screen, context),
            Action::Undo => self.hand_mut(screen, games).undo(),
            Action::Redo => self.hand_mut(screen, games).redo(),
            Action::Show(Panel::Targets) => self.show_targets(screen, context),
            Action::Show(panel) => self.show(panel, screen, games),
            Action::Relax(rules) => {
                self.show(Panel::Keys, screen, games);
                let seat = self.hand_mut(screen, games);
                let own_game = Some(Game { rules, ..seat.table.game(&games.game()) });
                seat.lay(Table { own_game, ..seat.table.clone() });
            }
            Action::KeepRules => {
                self.show(Panel::Keys, screen, games);
                self.keep_rules(screen, context);
            }
            Action::LeaveVisit => screen.visit = None,
            Action::Try(puzzle) => self.take_up(&puzzle, screen, games),
            Action::Type(text) => {
                self.draft = Some(Field::typing(&text));
                screen.panel = Panel::Type;
            }
            Action::Paste(text) => {
                let earlier = self.draft.replace(Field::submitted(&text));
                if earlier.is_some_and(|earlier| earlier.is_replaced_in(self.draft.as_ref())) {
                    context.discard(t::TEXT_DISCARDED);
                }
                screen.panel = Panel::Type;
            }
            Action::Submit if self.draft_has_range() => self.submit_range(screen, context),
            Action::Submit => self.submit(screen, games),
            Action::Cancel => {
                if self.draft.take().is_some_and(|draft| !draft.is_blank()) {
                    context.discard(t::TEXT_DISCARDED);
                }
                screen.panel = Panel::Keys;
            }
            Action::Check(action) => self.mark(action, screen, context),
            Action::Hint(solution) => {
                let disclosure = self.hand_mut(screen, games).disclose(puzzle);
                disclosure.hinted.get_or_insert(solution);
                disclosure.hints += 1;
            }
            Action::Reveal => self.hand_mut(screen, games).disclose(puzzle).is_revealed = true,
            Action::ShowPage(page) => self.hand_mut(screen, games).disclose(puzzle).page = page,
            Action::Targets(action) => self.targets.apply(action, screen, context),
            Action::OpenTarget => self.open_target(screen, games),
        }
        // Playing on from a link's hand takes the place of the user's own, and of its answer.
        if sets_answer_aside && self.visits.is_empty() {
            context.discard(t::ANSWER_CLEARED);
        }
    }

    fn press(&mut self, key: Key, screen: &mut Screen, context: &mut Context) {
        self.show(Panel::Keys, screen, context.games);
        let exercise = self.on_show(screen, context.games).exercise();
        let seat = self.hand_mut(screen, context.games);
        let was_finished = seat.cursor(&context.games.game()).is_none();
        seat.press(key, context.games);
        // Mending a card keeps the answer, but a new hand does not.
        if was_finished && key != Key::Backspace && seat.table.cards.len() <= 1 {
            let answer = std::mem::take(&mut seat.answer);
            self.check.close(answer, &exercise, context);
        }
        let games = &**context.games;
        let seat = self.hand_mut(screen, games);
        // A hand that is entered again later starts covered again.
        if seat.table.cards.len() <= 1 {
            seat.disclosure = Disclosure::default();
        }
        if seat.table.origin == Origin::User {
            self.play_on_from_visit(screen, games);
        }
        // A keyboard's digit may be only the first of its card.
        let has_ended = !matches!(key, Key::CardDigit(_));
        if self.check.awaits_hand
            && has_ended
            && self.on_show(screen, games).exercise().hand.is_some()
        {
            self.show(Panel::Check, screen, games);
        }
    }

    fn mark(&mut self, action: check::Action, screen: &mut Screen, context: &mut Context) {
        let exercise = self.on_show(screen, context.games).exercise();
        let mut answer = std::mem::take(&mut self.hand_mut(screen, context.games).answer);
        let then = self.check.apply(action, &mut answer, &exercise, context);
        self.hand_mut(screen, context.games).answer = answer;
        if then == Then::ClearTable {
            self.end_visit(screen, context.games);
            self.hand_mut(screen, context.games).lay(Table::default());
            screen.panel = Panel::Keys;
        }
    }

    /// The key has begun the user's next hand, which belongs in their own seat.
    fn play_on_from_visit(&mut self, screen: &mut Screen, games: &Games) {
        if let Some(Visit { seat: mut begun, .. }) = self.visit(screen).cloned() {
            self.visits.clear();
            let own = self.hand_mut(screen, games);
            begun.past.pop().into_iter().for_each(|visited| own.lay(visited));
            own.lay(begun.table.clone());
            *own = HandEditor { past: std::mem::take(&mut own.past), ..begun };
        }
        screen.visit = None;
    }

    /// The link's hand joins the user's own, where Undo can still reach both.
    fn end_visit(&mut self, screen: &mut Screen, games: &Games) {
        if let Some(Visit { seat: visited, .. }) = self.visit(screen).cloned() {
            self.visits.clear();
            let seat = self.hand_mut(screen, games);
            seat.lay(visited.table);
            seat.disclosure = visited.disclosure;
            seat.answer = visited.answer;
        }
        screen.visit = None;
    }

    fn keep_rules(&mut self, screen: &mut Screen, context: &mut Context) {
        let seat = self.hand_mut(screen, context.games).clone();
        let Some(own_game) = seat.table.own_game else { return };
        let game = context.games.renamed(own_game);
        if context.games.of(game.kind) != Game::standard(game.kind) {
            context.discard(t::GAME_REPLACED);
        }
        Rc::make_mut(context.games).play(game);
        if screen.visit.take().is_some() {
            self.visits.clear();
        }
        let own = self.hand_mut(screen, context.games);
        own.lay(Table { own_game: None, ..seat.table });
        own.disclosure = seat.disclosure;
        own.answer = seat.answer;
    }

    /// Text that can be read reaches the table on leaving the field. Other text waits there.
    pub(super) fn show(&mut self, panel: Panel, screen: &mut Screen, games: &Games) {
        if screen.panel == Panel::Type
            && let Some(Ok(puzzle)) = self.on_show(screen, games).puzzle
        {
            self.draft = None;
            self.take_up(&puzzle, screen, games);
        }
        self.check.awaits_hand &= panel == Panel::Keys;
        screen.panel = panel;
        screen.targets_visit = None;
        screen.is_from_targets = false;
    }

    pub(super) fn take_up(&mut self, puzzle: &Puzzle, screen: &mut Screen, games: &Games) {
        let chosen = games.game();
        // Text that names the puzzle on the table must not turn its picture cards into numbers.
        if self.hand_mut(screen, games).table.puzzle(&chosen) != Some(Ok(puzzle.clone())) {
            let disclosure = self.hand_mut(screen, games).disclosure.clone();
            self.end_visit(screen, games);
            let mut table = Table::holding(puzzle, games.game_of(puzzle));
            table.own_game.take_if(|game| *game == chosen);
            let seat = self.hand_mut(screen, games);
            seat.lay(table);
            seat.disclosure = disclosure;
        }
    }

    fn submit(&mut self, screen: &mut Screen, games: &Games) {
        let is_unreadable = matches!(self.on_show(screen, games).puzzle, Some(Err(_)));
        match &mut self.draft {
            Some(draft) if is_unreadable => draft.is_submitted = true,
            _ => {
                self.show(Panel::Keys, screen, games);
                self.draft = None;
            }
        }
    }
}
