//! One teacher's work in progress: settings, a title, hands of their own, and what was dealt.

use super::{
    deal::Deal,
    settings::{AnswerKey, Settings},
};
use crate::{
    app::{protocol::Task, state::link::MAX_HANDS},
    cards::{Game, Puzzle, dealing},
    text::TextError,
};

/// Trying a setting and going back brings the same hands back, this many changes deep.
const MOST_DEALS: usize = 12;
/// A key stops here, and says how many more there are. No four cards have so many for 24.
const MOST_ANSWERS: usize = 24;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Worksheet {
    pub settings: Settings,
    pub title: String,
    /// A puzzle a line, as typed.
    pub own_text: String,
    /// The latest last.
    pub deals: Vec<Deal>,
}

/// Why a line of the teacher's own is not on the sheet. Lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Unreadable { line: usize, error: TextError },
    OtherRules { line: usize },
    TooMany,
}

impl Worksheet {
    pub fn deal(&self, game: &Game) -> Option<&Deal> {
        self.deals.iter().rfind(|deal| deal.request == self.settings.request(game))
    }

    pub(super) fn keep(&mut self, deal: Deal) {
        self.deals.push(deal);
        self.deals.drain(..self.deals.len().saturating_sub(MOST_DEALS));
    }

    /// The lines that can be read, each once, and the first that cannot.
    pub fn own_hands(&self, game: &Game) -> (Vec<Puzzle>, Option<Refusal>) {
        let game = self.settings.request(game).game;
        let (mut hands, mut refusal) = (Vec::new(), None);
        let lines = (1..).zip(self.own_text.lines()).filter(|(_, text)| !text.trim().is_empty());
        for (line, text) in lines {
            let refused = match Puzzle::read_in(text, &game) {
                _ if hands.len() == MAX_HANDS => {
                    return (hands, refusal.or(Some(Refusal::TooMany)));
                }
                Err(error) => Refusal::Unreadable { line, error },
                Ok(hand) if hand.rules() != game.rules => Refusal::OtherRules { line },
                Ok(hand) => {
                    hands.extend((!hands.contains(&hand)).then_some(hand));
                    continue;
                }
            };
            refusal.get_or_insert(refused);
        }
        (hands, refusal)
    }

    /// First the hands, and then their answers. `seed` is used only where hands are sampled.
    pub fn task(&self, game: &Game, seed: u64) -> Option<Task> {
        let request = self.settings.request(game);
        let dealt = match self.deal(game) {
            Some(deal) => deal.versions.concat(),
            None if !dealing::suits(game) => Vec::new(),
            None => {
                // One grade is a third of a pool, and some hands of any are put aside as challenges.
                let spare = if request.grade.is_some() { 4 } else { 2 };
                let wanted = (spare * request.count * request.versions).max(1);
                return Some(Task::Deal { game: request.game, seed, wanted });
            }
        };
        let puzzles = [self.own_hands(game).0, dealt].concat();
        let each = if self.settings.key == AnswerKey::Every { MOST_ANSWERS } else { 1 };
        Some(Task::Answers { puzzles, each })
    }
}
