//! One hand, with all that belongs to it: what is being entered, how much of its solution is on
//! show, and its Targets screen. Each game has one, and so does each link and each marked question.

use super::{
    table::{Slot, Table},
    targets::TargetsState,
};
use crate::{
    app::state::{field::Field, games::Games},
    cards::{Expr, Game, Puzzle},
};

/// How much of a solution the user has asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Disclosure {
    /// The puzzle that the other fields apply to. They are reset when the puzzle changes.
    pub puzzle: Option<Puzzle>,
    pub hints: usize,
    /// The solution that the hints describe. The first hint fixes it, because a long search may
    /// later find an easier solution.
    pub hinted: Option<Expr>,
    pub is_revealed: bool,
    /// The page of other solutions that is unfolded.
    pub page: Option<usize>,
}

/// Input that the user has begun and not finished.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// A slot chosen to be replaced.
    pub focus: Option<Slot>,
    /// A number being entered digit by digit.
    pub number: Option<Field>,
    /// Whether the next card is a red one.
    pub is_red: bool,
    /// The digits that a keyboard has typed as cards since its last space.
    pub word: String,
    /// The table positions of the cards that `word` produced.
    pub word_slots: Vec<usize>,
    /// When the last digit of `word` was typed, in milliseconds since 1970.
    pub typed_at: u64,
    /// Whether this hand is being typed with spaces, so that `11` is a jack and not two aces.
    pub is_spaced: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandEditor {
    pub table: Table,
    pub entry: Entry,
    pub disclosure: Disclosure,
    pub targets: TargetsState,
}

impl HandEditor {
    /// The slot that was chosen, if there is anything in it to replace.
    pub(super) fn focus(&self, chosen: &Game) -> Option<Slot> {
        let shown = self.table.cards.len().min(self.table.game(chosen).size);
        self.entry.focus.filter(|slot| !matches!(slot, Slot::Card(at) if *at >= shown))
    }

    /// The slot that the next key fills. `None` when it would start a new hand.
    pub fn cursor(&self, chosen: &Game) -> Option<Slot> {
        let next_card = (!self.table.is_full(chosen)).then_some(Slot::Card(self.table.cards.len()));
        let target = self.table.target(chosen).is_none().then_some(Slot::Target);
        self.focus(chosen).or(next_card).or(target)
    }

    /// The game that the next key is pressed in. A new hand is in the chosen one.
    pub(super) fn game_at_cursor(&self, chosen: &Game) -> Game {
        self.cursor(chosen).map_or(*chosen, |_| self.table.game(chosen))
    }

    /// Puts `puzzle` on the table, and returns whether it is a new hand. If the table already holds
    /// it, nothing changes, so picture cards do not turn into numbers.
    pub(super) fn enter(&mut self, puzzle: &Puzzle, games: &Games) -> bool {
        let is_new = !self.table.holds(puzzle, &games.game());
        if is_new {
            self.table = Table::holding(puzzle, games);
            self.table.own_game.take_if(|game| *game == games.game());
            self.entry = Entry::default();
        }
        is_new
    }

    pub(super) fn disclose(&mut self, chosen: &Game) -> &mut Disclosure {
        let puzzle = self.table.puzzle(chosen).and_then(Result::ok);
        if self.disclosure.puzzle != puzzle {
            self.disclosure = Disclosure { puzzle, ..Disclosure::default() };
        }
        &mut self.disclosure
    }

    /// Whether both hands hold the same work, ignoring selection, half-typed input and what has
    /// been revealed.
    pub(super) fn has_same_work(&self, other: &HandEditor) -> bool {
        (&self.table, self.targets.typed()) == (&other.table, other.targets.typed())
    }
}
