//! The cards on the table: a puzzle that may be only partly entered.

use serde::{Deserialize, Serialize};

use crate::{
    app::state::games::Games,
    cards::{Game, Number, Pieces, Puzzle, deck::rank_of},
    text::TextError,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    /// A playing card, whose worth the game decides.
    Rank(u8),
    /// A red playing card, in a game where red is negative.
    Red(u8),
    Number(Number),
}

impl Card {
    /// A playing card where the game has one worth `number`, and otherwise a tile.
    pub fn worth(number: Number, game: &Game) -> Card {
        let playing = match game.pieces() {
            Pieces::NumberCards | Pieces::Tiles | Pieces::Digits => None,
            Pieces::Cards if game.red_is_negative && number.is_negative() => {
                rank_of(number.negated()).map(Card::Red)
            }
            Pieces::Cards => rank_of(number).map(Card::Rank),
        };
        playing.filter(|card| card.value(game) == number).unwrap_or(Card::Number(number))
    }

    /// A playing card that has come into a game of number cards, from a keyboard's A or from
    /// storage, is the number that it is worth.
    pub fn as_shown(self, game: &Game) -> Card {
        if game.pieces() == Pieces::NumberCards { Card::Number(self.value(game)) } else { self }
    }

    pub fn value(self, game: &Game) -> Number {
        match self {
            Card::Rank(rank) => i32::from(game.faces.worth(rank)).into(),
            Card::Red(rank) => (-i32::from(game.faces.worth(rank))).into(),
            Card::Number(number) => number,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Card(usize),
    Target,
}

/// All of it lasts for one hand. The next starts from [`Table::default`], in the chosen game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// May be more than the game deals, so that making it smaller and larger again loses none.
    pub cards: Vec<Card>,
    /// Counts only in a game that deals a target with each hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dealt_target: Option<Number>,
    /// The game that this hand is played in, where a link, typed text or a relaxed rule set one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_game: Option<Game>,
}

impl Table {
    /// In the game that the puzzle is a hand of, whichever is chosen now or later.
    pub fn holding(puzzle: &Puzzle, games: &Games) -> Table {
        let game = games.game_of(puzzle);
        Table {
            cards: puzzle.numbers().iter().map(|number| Card::worth(*number, &game)).collect(),
            dealt_target: game.target.is_none().then_some(puzzle.target()),
            own_game: Some(game),
        }
    }

    pub fn game(&self, chosen: &Game) -> Game {
        self.own_game.unwrap_or(*chosen)
    }

    pub fn numbers(&self, chosen: &Game) -> Vec<Number> {
        let game = self.game(chosen);
        self.cards.iter().take(game.size).map(|card| card.value(&game)).collect()
    }

    pub fn target(&self, chosen: &Game) -> Option<Number> {
        self.game(chosen).target.or(self.dealt_target)
    }

    pub fn is_full(&self, chosen: &Game) -> bool {
        self.cards.len() >= self.game(chosen).size
    }

    /// `None` until everything is entered.
    pub fn puzzle(&self, chosen: &Game) -> Option<Result<Puzzle, TextError>> {
        let target = self.target(chosen).filter(|_| self.is_full(chosen))?;
        Some(Puzzle::new(self.numbers(chosen), target, self.game(chosen).rules))
    }

    pub fn holds(&self, puzzle: &Puzzle, chosen: &Game) -> bool {
        self.puzzle(chosen).is_some_and(|held| held.as_ref() == Ok(puzzle))
    }

    /// With no slot, the card begins a new hand. A target that every hand shares is set in `chosen`.
    pub(super) fn put(&mut self, slot: Option<Slot>, card: Card, chosen: &mut Game) {
        let game = self.game(chosen);
        match slot {
            None => *self = Table { cards: vec![card], ..Table::default() },
            Some(Slot::Card(at)) => _ = self.cards.splice(at..self.cards.len().min(at + 1), [card]),
            Some(Slot::Target) if game.target.is_none() => {
                self.dealt_target = Some(card.value(&game))
            }
            Some(Slot::Target) => {
                self.own_game.as_mut().unwrap_or(chosen).target = Some(card.value(&game))
            }
        }
    }

    /// Rules that were for one hand go with its last card.
    pub(super) fn remove(&mut self, at: usize) {
        self.cards.remove(at);
        if self.cards.is_empty() {
            *self = Table::default();
        }
    }
}
