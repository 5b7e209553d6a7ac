//! A stored board: its hand and its moves, which are replayed on reading. For the 24 game the
//! format is the same as in version 1.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    app::state::play::board::{Board, Move, Sign},
    cards::{
        Game, Rules,
        dealing::{hand_text, read_hand},
    },
};

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    hand: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    merges: Vec<(usize, char, usize)>,
    selected: Option<usize>,
    op: Option<char>,
}

impl StoredBoard {
    fn of(board: &Board) -> StoredBoard {
        StoredBoard {
            hand: hand_text(&board.puzzle, &Game::default()),
            rules: Some(board.puzzle.rules()).filter(|rules| *rules != Rules::default()),
            merges: board
                .moves()
                .iter()
                .map(|step| (step.from, step.sign.letter(), step.to))
                .collect(),
            selected: board.selected,
            op: board.sign.map(Sign::letter),
        }
    }

    fn restore(self) -> Option<Board> {
        let rules = self.rules.unwrap_or_default();
        let puzzle = read_hand(&self.hand, &Game { rules, ..Game::default() })?;
        let read_move =
            |(from, sign, to)| Some(Move { from, sign: Sign::lettered(sign, rules)?, to });
        let moves = self.merges.into_iter().map(read_move).collect::<Option<_>>()?;
        let mut board = Board::after(puzzle, moves)?;
        board.selected = self.selected.filter(|at| matches!(board.piles().get(*at), Some(Some(_))));
        let sign = self.op.and_then(|letter| Sign::lettered(letter, rules));
        board.sign = sign.filter(|sign| board.selected.is_some() && sign.takes_two());
        Some(board)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredBoard::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        let board = StoredBoard::deserialize(deserializer)?.restore();
        board.ok_or_else(|| D::Error::custom("the moves cannot be made"))
    }
}
