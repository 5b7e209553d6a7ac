//! The tab's reducer.

use std::rc::Rc;

use super::{
    hand_editor::{Entry, HandEditor},
    keypad::Key,
    marking::Sheet,
    screen::{Panel, Screen},
    table::{Slot, Table},
    targets::{self, TargetsQuery},
};
use crate::{
    app::{
        state::{
            context::{Context, Effect},
            field::Field,
            games::Games,
            visits::Visits,
        },
        words::screens as t,
    },
    cards::{Expr, Game, GameKind, Number, Puzzle, Rules, Targets},
    text::TextError,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CardsTab {
    /// Each game's own unfinished hand, indexed by `GameKind`.
    pub hands: [HandEditor; GameKind::EACH.len()],
    /// The hands opened from links. Their cards never change: editing one turns it into the user's
    /// own hand.
    pub visits: Visits<HandEditor>,
    /// The text typed on the Type screen. While this is `None`, Type shows the table's hand.
    pub draft: Option<Field>,
    /// The sheet being marked. It is stored, and shared between windows, separately from the rest
    /// of the tab.
    pub sheet: Rc<Sheet>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Key(Key),
    /// Puts a number in a slot. With no slot, the number begins a new hand.
    Put(Option<Slot>, Number),
    Enter(Puzzle),
    /// Clears the table.
    NewHand,
    EnterTargets(Targets),
    Show(Panel),
    /// Loosens the rules for this hand only.
    Relax(Rules),
    /// Makes this hand's rules the chosen game.
    KeepRules,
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

impl From<targets::Action> for Action {
    fn from(action: targets::Action) -> Action {
        Action::Targets(action)
    }
}

impl CardsTab {
    /// The hand on show.
    pub fn hand(&self, screen: &Screen, games: &Games) -> &HandEditor {
        if screen.panel == Panel::Question {
            return &self.sheet.question().hand;
        }
        self.visits.get(screen.visit.as_deref()).unwrap_or(&self.hands[games.game().kind as usize])
    }

    pub fn hand_mut(&mut self, screen: &Screen, games: &Games) -> &mut HandEditor {
        if screen.panel == Panel::Question {
            return &mut self.sheet_mut().question_mut().hand;
        }
        let own = &mut self.hands[games.game().kind as usize];
        self.visits.get_mut(screen.visit.as_deref()).unwrap_or(own)
    }

    pub(super) fn every_hand(&self) -> impl Iterator<Item = &HandEditor> {
        self.hands.iter().chain(self.visits.0.iter().map(|visit| &visit.content))
    }

    pub(super) fn hands_mut(&mut self) -> impl Iterator<Item = &mut HandEditor> {
        self.hands.iter_mut().chain(self.visits.0.iter_mut().map(|visit| &mut visit.content))
    }

    pub fn has_same_work(&self, other: &CardsTab) -> bool {
        self.visits.0.len() == other.visits.0.len()
            && self.every_hand().zip(other.every_hand()).all(|(a, b)| a.has_same_work(b))
    }

    /// The action that submitting the typed text or digits would perform. Text is read in the
    /// chosen game.
    pub fn read_draft(&self, screen: &Screen, games: &Games) -> Option<Result<Action, TextError>> {
        let (hand, chosen) = (self.hand(screen, games), games.game());
        if screen.panel != Panel::Type {
            return Some(
                hand.read_number(&chosen)?.map(|it| Action::Put(hand.cursor(&chosen), it)),
            );
        }
        let text = &self.draft.as_ref().filter(|draft| !draft.is_blank())?.text;
        Some(if Targets::is_named_in(text) {
            Targets::read_in(text, &chosen).map(Action::EnterTargets)
        } else {
            Puzzle::read_in(text, &chosen).map(Action::Enter)
        })
    }

    pub fn apply(&mut self, action: Action, screen: &mut Screen, context: &mut Context) {
        if screen.panel.is_marking() {
            return self.apply_in_marking(action, screen, context);
        }
        let mut chosen = context.games.game();
        let mut hand = self.hand(screen, context.games).clone();
        let mut is_new_hand = false;
        match action {
            Action::Key(key) => {
                screen.show(Panel::Keys);
                context.effect = hand.press(key, &mut chosen, context.now);
            }
            Action::Put(slot, number) => hand.put_number(slot, number, &mut chosen),
            Action::Enter(puzzle) => is_new_hand = hand.enter(&puzzle, context.games),
            Action::NewHand => (hand, is_new_hand) = (HandEditor::default(), true),
            Action::EnterTargets(targets) => {
                screen.show(Panel::Targets);
                hand.targets.take_typed((&targets).into(), context);
            }
            Action::Show(panel @ (Panel::Question | Panel::Sheet)) => {
                self.open_marking(screen, context.games);
                return screen.show(panel);
            }
            Action::Show(panel) => {
                if panel == Panel::Targets && screen.panel != panel {
                    hand.targets.replace(TargetsQuery::of_table(&hand.table, &chosen), context);
                }
                screen.show(panel);
            }
            Action::Relax(rules) => {
                hand.table.own_game = Some(Game { rules, ..hand.table.game(&chosen) });
                // A link's hand with relaxed rules opens as another visit, so it does not replace
                // the user's own hand.
                if self.visits.get(screen.visit.as_deref()).is_some()
                    && let Some(Ok(puzzle)) = hand.table.puzzle(&chosen)
                {
                    let hides = self.is_hidden_by_link(puzzle.numbers());
                    self.visit(&puzzle.to_string(), hides, screen, context.games);
                    return;
                }
            }
            Action::KeepRules => {
                let Some(own_game) = hand.table.own_game.take() else { return };
                let game = context.games.renamed(own_game);
                if context.games.of(game.kind) != Game::standard(game.kind) {
                    context.discard(t::GAME_REPLACED);
                }
                return self.keep_as_own(hand, game, screen, context);
            }
            Action::Hint(solution) => {
                let disclosure = hand.disclose(&chosen);
                disclosure.hinted.get_or_insert(solution);
                disclosure.hints += 1;
            }
            Action::Reveal => {
                hand.disclose(&chosen).is_revealed = true;
                self.stop_hiding(&hand.table.numbers(&chosen));
            }
            Action::ShowPage(page) => hand.disclose(&chosen).page = page,
            Action::Targets(action) => hand.targets.apply(action, context),
            Action::OpenTarget => {
                let Some(puzzle) = hand.targets.on_show().selected_puzzle() else { return };
                is_new_hand = hand.enter(&puzzle, context.games);
                screen.panel = Panel::Keys;
                screen.is_from_targets = true;
            }
        }
        self.update(hand, is_new_hand, screen, context);
        if chosen != context.games.game() {
            Rc::make_mut(context.games).play(chosen);
        }
    }

    /// Applies an action during marking, where the hand on screen belongs to a question. Actions
    /// that do not apply to a question return to the table first.
    fn apply_in_marking(&mut self, action: Action, screen: &mut Screen, context: &mut Context) {
        let (now, chosen) = (context.now, context.games.game());
        match action {
            Action::Key(key) => {
                self.sheet_mut().edit_hand(context, |hand, chosen| hand.press(key, chosen, now));
            }
            Action::Put(slot, number) => self.sheet_mut().edit_hand(context, |hand, chosen| {
                hand.put_number(slot, number, chosen);
                Effect::Change
            }),
            Action::Reveal => {
                self.sheet_mut().question_mut().hand.disclose(&chosen).is_revealed = true
            }
            Action::Show(panel) if panel.is_marking() => {
                if panel == Panel::Sheet {
                    self.sheet_mut().move_on();
                }
                screen.show(panel);
            }
            for_the_table => {
                screen.show(Panel::Keys);
                self.apply(for_the_table, screen, context);
            }
        }
    }

    /// Replaces the hand on screen with `changed`. Swapping one card edits the hand, and any other
    /// change to a complete hand starts a new one.
    fn update(
        &mut self,
        changed: HandEditor,
        is_new: bool,
        screen: &mut Screen,
        context: &mut Context,
    ) {
        let chosen = context.games.game();
        let is_visit = self.visits.get(screen.visit.as_deref()).is_some();
        let hand = self.hand_mut(screen, context.games);
        let is_broken_up =
            hand.table.puzzle(&chosen).is_some() && changed.table.puzzle(&chosen).is_none();
        if changed.table == hand.table || !(is_new || is_broken_up || is_visit) {
            *hand = changed;
            return;
        }
        hand.entry = Entry::default();
        screen.visit = None;
        // Entering a first card plainly starts a new hand, so that case needs no message.
        if is_visit && !is_new && changed.table.cards.len() > 1 {
            self.note_own_hand_replaced(&changed.table, context);
        }
        let HandEditor { mut table, entry, .. } = changed;
        table.own_game.take_if(|game| *game == chosen);
        let own = self.hand_mut(screen, context.games);
        *own = HandEditor { table, entry, targets: own.targets.clone(), ..HandEditor::default() };
    }

    fn note_own_hand_replaced(&self, by: &Table, context: &mut Context) {
        let own = &self.hand(&Screen::default(), context.games).table.cards;
        if !own.is_empty() && *own != by.cards {
            context.discard(t::HAND_REPLACED);
        }
    }

    /// Makes `game` the chosen game, and makes `hand` the user's own hand in it.
    fn keep_as_own(
        &mut self,
        hand: HandEditor,
        game: Game,
        screen: &mut Screen,
        context: &mut Context,
    ) {
        screen.visit = None;
        Rc::make_mut(context.games).chosen = game.kind;
        if context.effect == Effect::Change {
            self.note_own_hand_replaced(&hand.table, context);
        }
        Rc::make_mut(context.games).play(game);
        *self.hand_mut(screen, context.games) = hand;
    }
}
