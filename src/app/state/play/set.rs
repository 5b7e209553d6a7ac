//! Hands played in a fixed order: a daily ten, a lesson's, or those of a link.

use super::{mode::SetName, round::Round};
use crate::{
    app::state::{
        moment::Moment,
        records::{HandCounts, PlayResult, Records, TenScore},
    },
    cards::{Game, Puzzle},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    pub name: SetName,
    pub game: Game,
    pub hands: Vec<Puzzle>,
    /// The result of each hand that the player has moved on from.
    pub results: Vec<PlayResult>,
    /// The time spent on the hands in `results`.
    pub spent_ms: u32,
    pub round: Option<Round>,
}

impl Set {
    pub fn new(name: SetName, game: Game, hands: Vec<Puzzle>) -> Set {
        Set { name, game, hands, results: Vec::new(), spent_ms: 0, round: None }
    }

    /// The results, including the hand on the board as soon as it is over.
    pub fn results_so_far(&self) -> Vec<PlayResult> {
        self.results.iter().copied().chain(self.round.as_ref().and_then(Round::result)).collect()
    }

    /// Whether most of its hands were solved without a hint.
    pub fn is_passed(&self) -> bool {
        2 * PlayResult::Solved.count_in(&self.results_so_far()) > self.hands.len()
    }

    pub(super) fn record(&self, records: &mut Records, now: Moment) {
        match self.name {
            SetName::Daily(day) => {
                records.note_date(day, TenScore::of(&self.results_so_far()).into())
            }
            SetName::Drill(topic) if self.is_passed() => {
                records.note_passed(topic);
                if HandCounts::of_results(&self.results_so_far()).is_fluent() {
                    records.note_mastered(topic, now);
                }
            }
            SetName::Drill(_)
            | SetName::Shared(_)
            | SetName::FromCards
            | SetName::Missed
            | SetName::Worksheet => {}
        }
    }

    pub fn has_one_game(&self) -> bool {
        self.hands.iter().all(|hand| hand.rules() == self.game.rules)
    }

    pub fn next_hand(&self) -> Option<&Puzzle> {
        self.hands.get(self.results.len())
    }

    pub fn is_finished(&self) -> bool {
        self.next_hand().is_none()
    }

    /// Whether the last hand is over, though it may still be on the board.
    pub(super) fn is_decided(&self) -> bool {
        self.results_so_far().len() == self.hands.len()
    }

    /// Whether the set has been started and not finished.
    pub fn is_under_way(&self) -> bool {
        let is_touched =
            |round: &Round| round.hints > 0 || round.is_over() || !round.board.moves().is_empty();
        !self.is_decided()
            && (!self.results.is_empty() || self.round.as_ref().is_some_and(is_touched))
    }

    pub fn missed(&self) -> impl Iterator<Item = &Puzzle> {
        self.hands
            .iter()
            .zip(&self.results)
            .filter(|(_, result)| **result == PlayResult::Missed)
            .map(|(hand, _)| hand)
    }
}
