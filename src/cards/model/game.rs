//! A game: what is dealt, the target and the rules. A puzzle is one hand of a game.

use serde::{Deserialize, Serialize};

use super::{
    number::Number,
    puzzle::DEFAULT_TARGET,
    rules::{Rules, Signs},
};

/// The games that have a name.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    /// Four cards make 24.
    #[default]
    TwentyFour,
    /// Three cards to 10 make 10, with + and − in whole numbers.
    FirstSums,
    /// The 24 game with powers, in which red cards are negative.
    Signed,
    /// Any of six tiles make a three-digit target, in whole numbers.
    Countdown,
    /// Five cards make a sixth, in whole numbers. It has its own deck, numbered 1 to 25.
    Krypto,
    /// Four digits make 10.
    MakeTen,
    /// Any size, target and rules.
    Custom,
}

impl GameKind {
    /// Every game, in the order that a list shows them.
    pub const EACH: [GameKind; 7] = [
        GameKind::TwentyFour,
        GameKind::FirstSums,
        GameKind::Signed,
        GameKind::Countdown,
        GameKind::Krypto,
        GameKind::MakeTen,
        GameKind::Custom,
    ];

    pub(crate) fn pieces(self) -> Pieces {
        use GameKind::*;
        match self {
            TwentyFour | FirstSums | Signed | Custom => Pieces::Cards,
            Krypto => Pieces::NumberCards,
            Countdown => Pieces::Tiles,
            MakeTen => Pieces::Digits,
        }
    }
}

/// What a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// Playing cards, from the ace to the game's highest rank.
    Cards,
    /// Krypto's deck, numbered 1 to 25. The game's highest rank has no say in it.
    NumberCards,
    /// Countdown's 1 to 10, 25, 50, 75 and 100.
    Tiles,
    /// 0 to 9.
    Digits,
}

/// What J, Q and K are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Faces {
    /// 11, 12 and 13.
    #[default]
    Ranked,
    /// 10 each.
    Ten,
    /// 1 each.
    One,
}

impl Faces {
    /// What a card of this rank, from 1 to 13, is worth.
    pub fn worth(self, rank: u8) -> u8 {
        match self {
            Faces::Ten if rank > 10 => 10,
            Faces::One if rank > 10 => 1,
            Faces::Ranked | Faces::Ten | Faces::One => rank,
        }
    }
}

/// A game and its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Game {
    /// Its name, which also says whether it is played with cards, tiles or digits.
    pub kind: GameKind,
    /// How many numbers a hand has.
    pub size: usize,
    /// The highest rank that is dealt, in a game of playing cards.
    pub highest: u8,
    /// What the picture cards are worth.
    pub faces: Faces,
    /// Whether hearts and diamonds are negative.
    pub red_is_negative: bool,
    /// `None` when each hand comes with its own.
    pub target: Option<Number>,
    /// What a solution may do.
    pub rules: Rules,
}

impl Game {
    pub(crate) fn pieces(&self) -> Pieces {
        self.kind.pieces()
    }

    /// The game as it is usually played.
    pub fn standard(kind: GameKind) -> Game {
        let plain = Rules::default();
        let whole = Rules { whole: true, ..plain };
        let cards = Game {
            kind,
            size: 4,
            highest: 13,
            faces: Faces::Ranked,
            red_is_negative: false,
            target: Some(DEFAULT_TARGET.into()),
            rules: plain,
        };
        match kind {
            GameKind::TwentyFour | GameKind::Custom => cards,
            GameKind::FirstSums => Game {
                size: 3,
                highest: 10,
                target: Some(10.into()),
                rules: Rules { signs: Signs::ADD_SUBTRACT, ..whole },
                ..cards
            },
            GameKind::Signed => {
                Game { red_is_negative: true, rules: Rules { powers: true, ..plain }, ..cards }
            }
            GameKind::Countdown => {
                Game { size: 6, target: None, rules: Rules { subset: true, ..whole }, ..cards }
            }
            GameKind::Krypto => Game { size: 5, target: None, rules: whole, ..cards },
            GameKind::MakeTen => Game { highest: 9, target: Some(10.into()), ..cards },
        }
    }

    /// Whether `puzzle` has this game's size, rules and target.
    pub(crate) fn deals(&self, puzzle: &super::Puzzle) -> bool {
        (self.size, self.rules) == (puzzle.numbers().len(), puzzle.rules())
            && self.target.is_none_or(|target| target == puzzle.target())
    }
}

impl Default for Game {
    fn default() -> Self {
        Game::standard(GameKind::TwentyFour)
    }
}
