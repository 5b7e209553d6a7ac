//! A stored board, and a stored hand in play. For the 24 game a board is as version 1 wrote it.

use serde::{Deserialize, Serialize};

use crate::{
    app::state::practice::{
        board::{Board, Move, Sign},
        round::Round,
    },
    cards::{
        Game, Rules,
        dealing::{hand_text, read_hand},
    },
};

#[derive(Serialize, Deserialize)]
pub struct StoredBoard {
    hand: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    merges: Vec<(usize, char, usize)>,
    selected: Option<usize>,
    op: Option<char>,
}

impl StoredBoard {
    pub fn of(board: &Board) -> StoredBoard {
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

    pub fn restore(self) -> Option<Board> {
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

#[derive(Serialize, Deserialize)]
pub struct StoredRound {
    board: StoredBoard,
    hints: u8,
    was_helped: bool,
    is_revealed: bool,
    /// Version 1 had none of these three, and recorded a hand only when it was over.
    #[serde(default)]
    is_recorded: bool,
    #[serde(default)]
    spent_ms: u32,
    #[serde(default)]
    touched_at: u64,
}

impl StoredRound {
    pub fn of(round: &Round) -> StoredRound {
        let &Round { hints, was_helped, is_revealed, is_recorded, spent_ms, touched_at, .. } =
            round;
        let board = StoredBoard::of(&round.board);
        StoredRound { board, hints, was_helped, is_revealed, is_recorded, spent_ms, touched_at }
    }

    pub fn restore(self) -> Option<Round> {
        let StoredRound {
            board,
            hints,
            was_helped,
            is_revealed,
            is_recorded,
            spent_ms,
            touched_at,
        } = self;
        let board = board.restore()?;
        Some(Round { board, hints, was_helped, is_revealed, is_recorded, spent_ms, touched_at })
    }
}
