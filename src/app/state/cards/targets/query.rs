//! What the Targets screen asks, kept as typed whether or not it can be read.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    app::state::{cards::table::Table, field::Field},
    cards::{Game, MIN_NUMBERS, Number, Rule, Rules, Targets},
    text::{TextError, spaced},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetsQuery {
    pub numbers: Field,
    pub range: Field,
    /// They hold unless the text names others.
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    FourFours,
    ThisYear,
}

impl Default for TargetsQuery {
    fn default() -> Self {
        TargetsQuery::new(&[], Targets::USUAL, Rules::default())
    }
}

impl From<&Targets> for TargetsQuery {
    fn from(targets: &Targets) -> Self {
        TargetsQuery::new(targets.numbers(), targets.range(), targets.rules())
    }
}

impl TargetsQuery {
    fn new(numbers: &[Number], range: RangeInclusive<i32>, rules: Rules) -> Self {
        let (low, high) = range.into_inner();
        // Beside a minus sign, a dash would be hard to read.
        let link = if low < 0 { ".." } else { "–" };
        TargetsQuery {
            numbers: Field::typing(&spaced(numbers)),
            range: Field::typing(&format!("{low}{link}{high}")),
            rules,
        }
    }

    /// About the cards on the table, over the range that suits their game.
    pub(in crate::app::state) fn of_table(table: &Table, chosen: &Game) -> Self {
        let (game, numbers) = (table.game(chosen), table.numbers(chosen));
        let range = Targets::usual_for(game.pieces());
        TargetsQuery::new(
            if numbers.len() < MIN_NUMBERS { &[] } else { &numbers },
            range,
            game.rules,
        )
    }

    /// `day` counts from 1970.
    pub(super) fn example(example: Example, day: u32) -> Self {
        let digits = match example {
            Example::FourFours => 4444,
            // Every fourth year is a leap year until 2100.
            Example::ThisYear => 1970 + (4 * day as i32 + 2) / 1461,
        };
        let numbers = [1000, 100, 10, 1].map(|place| Number::from(digits / place % 10));
        let extras = Rule::ALL.into_iter().filter(|rule| rule.extra().is_some());
        let every_extra = extras.fold(Rules::default(), |rules, extra| rules.with(extra, true));
        TargetsQuery::new(&numbers, Targets::USUAL, every_extra)
    }

    /// `None` until there are numbers. A whole puzzle may be typed or pasted in their field.
    pub fn read(&self) -> Option<Result<Targets, TextError>> {
        if self.numbers.is_blank() {
            return None;
        }
        let (numbers, game) = (&self.numbers.text, Game { rules: self.rules, ..Game::default() });
        if self.range.is_blank() || numbers.contains('=') || Targets::is_named_in(numbers) {
            Some(Targets::read_in(numbers, &game))
        } else {
            Some(Targets::read_in(&format!("{numbers} = {}", self.range.text), &game))
        }
    }

    /// Puts each part of what was typed in its own place, or else marks it as finished.
    pub(super) fn submit(&mut self) {
        match self.read() {
            Some(Ok(targets)) => *self = TargetsQuery::from(&targets),
            _ => self.numbers.is_submitted = true,
        }
    }

    pub(super) fn set_extra(&mut self, extra: Rule, is_on: bool) {
        // A rule word left in the text would overrule the key.
        if let Some(Ok(targets)) = self.read() {
            *self = TargetsQuery::from(&targets);
        }
        self.rules = self.rules.with(extra, is_on);
    }
}
