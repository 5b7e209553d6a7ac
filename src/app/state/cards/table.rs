//! The cards on the table: a puzzle that may be only partly entered.

use crate::{
    cards::{Game, GameKind, Number, Puzzle, deck::rank_of},
    text::TextError,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let playing = match game.kind {
            GameKind::Countdown | GameKind::MakeTen => None,
            _ if game.red_is_negative && number.is_negative() => {
                let size = i32::try_from(-number.numerator()).ok();
                size.and_then(|size| rank_of(size.into())).map(Card::Red)
            }
            _ => rank_of(number).map(Card::Rank),
        };
        playing.filter(|card| card.value(game) == number).unwrap_or(Card::Number(number))
    }

    pub fn value(self, game: &Game) -> Number {
        match self {
            Card::Rank(rank) => i32::from(game.faces.worth(rank)).into(),
            Card::Red(rank) => (-i32::from(game.faces.worth(rank))).into(),
            Card::Number(number) => number,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Card(usize),
    Target,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    User,
    Link {
        hides: bool,
    },
}

/// All of it lasts for one hand. The next starts from [`Table::default`], in the chosen game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// May be more than the game deals, so that making it smaller and larger again loses none.
    pub cards: Vec<Card>,
    /// Counts only in a game that deals a target with each hand.
    pub dealt_target: Option<Number>,
    /// The game that this hand is played in, where a link, typed text or a relaxed rule set one.
    pub own_game: Option<Game>,
    pub origin: Origin,
}

impl Table {
    pub fn holding(puzzle: &Puzzle, game: Game) -> Table {
        Table {
            cards: puzzle.numbers().iter().map(|number| Card::worth(*number, &game)).collect(),
            dealt_target: game.target.is_none().then_some(puzzle.target()),
            own_game: Some(game),
            origin: Origin::User,
        }
    }

    pub fn game(&self, chosen: &Game) -> Game {
        self.own_game.unwrap_or(*chosen)
    }

    pub fn target(&self, chosen: &Game) -> Option<Number> {
        self.game(chosen).target.or(self.dealt_target)
    }

    pub fn is_full(&self, chosen: &Game) -> bool {
        self.cards.len() >= self.game(chosen).size
    }

    /// `None` until everything is entered.
    pub fn puzzle(&self, chosen: &Game) -> Option<Result<Puzzle, TextError>> {
        let game = self.game(chosen);
        let numbers = self.cards.get(..game.size)?.iter().map(|card| card.value(&game));
        Some(Puzzle::new(numbers.collect(), self.target(chosen)?, game.rules))
    }
}
