//! Splitting a pasted page into questions.

use super::{Question, Sheet};
use crate::{
    app::state::{cards::Table, field::Field},
    cards::{Game, Passage, Puzzle, passages},
};

/// The longest paste that is read as a page, in characters. It fits a full sheet of long answers.
const LONGEST_PAGE: usize = 20_000;

/// Reads `text` as a hand of `game` with no answer attached.
pub(super) fn bare_hand(text: &str, game: &Game) -> Option<Puzzle> {
    Puzzle::read_in(text, game).ok().filter(|puzzle| game.deals(puzzle))
}

impl Sheet {
    /// Adds a page's answers as questions. Returns false if the text is not a page or the sheet has
    /// no room. The page replaces the current question if that has no separate answer.
    pub(super) fn take_page(&mut self, page: &str, chosen: &Game) -> bool {
        let is_short = page.chars().nth(LONGEST_PAGE).is_none();
        let passages = is_short.then(|| passages(page, chosen)).flatten();
        let Some(passages) = passages.filter(|passages| passages.len() > 1) else { return false };
        let (mut answers, mut headings) = (Vec::new(), Vec::new());
        for passage in passages {
            match passage {
                Passage::Answer(text) => answers.push((bare_hand(&text, chosen), text)),
                Passage::Remark(text) => headings.push(text),
            }
        }
        let in_hand = self.question();
        let is_replaced = page.contains(in_hand.answer.text.trim());
        let gives_way = is_replaced && !in_hand.is_empty() && self.link.is_none();
        if answers.len() > self.room() + usize::from(gives_way) {
            return false;
        }

        if gives_way {
            *self.question_mut() = Question::default();
        } else if is_replaced {
            self.question_mut().answer = Field::default();
        }
        // A list of hands with no working is a set of questions still to answer, so none is marked
        // as left blank.
        let is_submitted = answers.iter().any(|(hand, _)| hand.is_none());
        let first = self.entered().count();
        for (hand, text) in answers {
            let table = Table { own_game: Some(*chosen), ..Table::default() };
            self.add(match hand {
                Some(hand) => {
                    Question::about(&hand, chosen, Field { is_submitted, ..Field::default() })
                }
                None => Question::new(table, Field::submitted(&text)),
            });
        }
        self.go_to(first);
        self.headings.extend(headings);
        true
    }
}
