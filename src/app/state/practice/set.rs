//! Hands played in a fixed order: a daily ten, a lesson's, or those of a link.

use super::{mode::SetName, round::Round};
use crate::cards::{Game, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    pub name: SetName,
    pub game: Game,
    pub hands: Vec<Puzzle>,
    /// For each hand left behind, whether it was solved without help.
    pub results: Vec<bool>,
    pub round: Option<Round>,
}

impl Set {
    pub fn new(name: SetName, game: Game, hands: Vec<Puzzle>) -> Set {
        Set { name, game, hands, results: Vec::new(), round: None }
    }

    /// The hand on the board counts as soon as it is won.
    pub fn score(&self) -> usize {
        let on_board = self.round.as_ref().is_some_and(Round::is_unaided_win);
        self.results.iter().filter(|is_solved| **is_solved).count() + usize::from(on_board)
    }

    pub fn next_hand(&self) -> Option<&Puzzle> {
        self.hands.get(self.results.len())
    }

    pub fn is_finished(&self) -> bool {
        self.next_hand().is_none()
    }

    /// Whether the last hand is over, though it may still be on the board.
    pub(super) fn is_decided(&self) -> bool {
        let on_board = self.round.as_ref().is_some_and(Round::is_over);
        self.results.len() + usize::from(on_board) == self.hands.len()
    }

    /// Begun and not finished.
    pub fn is_under_way(&self) -> bool {
        let is_touched = |round: &Round| round.is_recorded || !round.board.moves().is_empty();
        !self.is_finished()
            && (!self.results.is_empty() || self.round.as_ref().is_some_and(is_touched))
    }

    pub fn missed(&self) -> impl Iterator<Item = &Puzzle> {
        self.hands
            .iter()
            .zip(&self.results)
            .filter(|(_, is_solved)| !**is_solved)
            .map(|(hand, _)| hand)
    }
}
