//! Playing the board from a keyboard: `10-4` takes the 10, the sign and the 4.
//!
//! A number is taken as soon as it is unambiguous. With 1 and 10 on the board, `1` waits: a `0`
//! makes it the 10, and any other keystroke ends it as the 1. In the same way `8/` waits while 8/3
//! is on the board, and if no `3` follows it was the 8 and a sign.
//!
//! Each move is made at once, so signs have no precedence. A bracket keeps a move waiting.

use super::board::{Action, Board, Refusal, Sign};
use crate::cards::deck::{rank_name, rank_of};

impl Board {
    pub(super) fn type_key(&mut self, key: char) {
        let (typed, names) = (format!("{}{key}", self.typed), self.names());
        let is_minus = typed == "-" && self.selected.is_some() && self.sign.is_none();
        let mut begun = names.iter().filter(|(_, name)| name.starts_with(&typed)).peekable();
        if begun.peek().is_some() && !is_minus {
            let may_go_on = begun.any(|(_, name)| *name != typed);
            self.typed = typed;
            if !may_go_on {
                self.end_number();
            }
        } else if !self.typed.is_empty() {
            self.end_number();
            self.type_key(key);
        } else if key == '(' {
            self.brackets.push(self.selected.take().zip(self.sign.take()));
        } else if key == ')' {
            if let (Some(Some((from, sign))), Some(to)) = (self.brackets.pop(), self.selected) {
                (self.selected, self.sign) = (Some(from), Some(sign));
                self.act(Action::Card(to));
            }
        } else if let Some(sign) = Sign::typed(key, self.puzzle.rules()) {
            self.act(Action::Sign(sign));
        } else if key.is_ascii_alphanumeric() {
            self.last = Some(Err(Refusal::NotOnBoard));
        }
    }

    /// Selects the pile with the longest name that starts the typed text, then handles the rest of
    /// the text as new keystrokes.
    fn end_number(&mut self) {
        let typed = std::mem::take(&mut self.typed);
        let whole = self.names().into_iter().filter(|(_, name)| typed.starts_with(name));
        let Some((place, name)) = whole.rev().max_by_key(|(_, name)| name.len()) else { return };
        // A result is already selected, and typing its value must not deselect it.
        if self.selected != Some(place) {
            self.act(Action::Card(place));
        }
        typed[name.len()..].chars().for_each(|key| self.type_key(key));
    }

    /// The text that selects each available pile, likeliest first. Among equal piles the selected
    /// one comes first, then those after it, which matters when cards must be used in order.
    fn names(&self) -> Vec<(usize, String)> {
        let (piles, start) = (self.piles(), self.selected.unwrap_or(0));
        let places = (start..piles.len()).chain(0..start);
        let places = places.filter(|at| self.sign.is_none() || self.selected != Some(*at));
        let places =
            places.filter(|at| self.brackets.iter().flatten().all(|(waiting, _)| waiting != at));
        let (mut names, mut other_names) = (Vec::new(), Vec::new());
        for (at, pile) in places.filter_map(|at| Some((at, piles[at].as_ref()?))) {
            names.push((at, pile.value.to_string()));
            let size = if pile.value.is_negative() { pile.value.negated() } else { pile.value };
            let rank = rank_of(size).filter(|_| pile.is_one_card());
            other_names.push((at, size.to_string()));
            other_names.extend(rank.map(|rank| (at, rank_name(rank).to_lowercase())));
        }
        [names, other_names].concat()
    }
}
