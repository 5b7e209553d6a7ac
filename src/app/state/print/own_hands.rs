//! The hands that a teacher types, one a line.

use crate::{
    app::state::link::MAX_HANDS,
    cards::{Game, Puzzle},
    text::TextError,
};

/// A typed line that was left off the sheet, and why. Lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub line: usize,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Unreadable(TextError),
    OtherRules,
    Repeats {
        line: usize,
    },
    /// The sheet is full, so this line and those after it are ignored.
    TooMany,
}

#[derive(Default)]
pub struct OwnHands {
    pub hands: Vec<Puzzle>,
    pub refusals: Vec<Refusal>,
    /// Each hand in rising order, with its line.
    seen: Vec<(Puzzle, usize)>,
}

impl OwnHands {
    pub(super) fn read(text: &str, game: &Game) -> OwnHands {
        let mut own = OwnHands::default();
        let (numbers, lines): (Vec<usize>, Vec<&str>) =
            (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()).unzip();
        for (line, hand) in numbers.into_iter().zip(Puzzle::read_list(&lines, game)) {
            if own.hands.len() == MAX_HANDS {
                own.refusals.push(Refusal { line, reason: Reason::TooMany });
                break;
            }
            if let Err(reason) =
                hand.map_err(Reason::Unreadable).and_then(|it| own.add(line, it, game))
            {
                own.refusals.push(Refusal { line, reason });
            }
        }
        own
    }

    fn add(&mut self, line: usize, hand: Puzzle, game: &Game) -> Result<(), Reason> {
        if hand.rules() != game.rules {
            return Err(Reason::OtherRules);
        }
        if let Some(line) = self.line_of(&hand) {
            return Err(Reason::Repeats { line });
        }
        self.seen.push((hand.in_rising_order(), line));
        self.hands.push(hand);
        Ok(())
    }

    /// The line that has this hand, in any order that the rules allow.
    pub(super) fn line_of(&self, hand: &Puzzle) -> Option<usize> {
        let hand = (!self.seen.is_empty()).then(|| hand.in_rising_order())?;
        self.seen.iter().find(|(its, _)| *its == hand).map(|(_, line)| *line)
    }
}
