//! The groups that a hand's cards can form, and how each group can be cut in two.

use crate::{
    cards::model::{Expr, MAX_NUMBERS, Number, Rules},
    sort::{pair, sort_by_rank, sort_few},
};

/// Some of the cards, with a bit for each position. Where order is free, a group holds the first
/// of any equal cards, so 4 4 4 4 has four groups and not fifteen.
pub(super) type Group = u8;

/// The cards on each side of a step's sign.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Split {
    pub left: Group,
    pub right: Group,
    /// The same two groups also come the other way round, which serves for + and ×.
    pub is_mirrored: bool,
}

impl Split {
    pub fn left_is_smaller(self) -> bool {
        self.left.count_ones() <= self.right.count_ones()
    }

    pub fn smaller(self) -> Group {
        if self.left_is_smaller() { self.left } else { self.right }
    }

    pub fn larger(self) -> Group {
        if self.left_is_smaller() { self.right } else { self.left }
    }
}

/// A group's cards written as one number.
#[derive(Clone, Copy)]
pub(super) struct Numeral {
    /// The cards' positions, four bits each, the first card lowest.
    positions: u32,
    length: u8,
    /// How many cards stand before the point.
    point: Option<u8>,
}

pub(super) struct Groups {
    cards: Vec<Number>,
    pub rules: Rules,
    /// For each group, with the most uneven first.
    splits: Vec<Vec<Split>>,
    /// The groups that a solution may use, smallest first.
    pub usable: Vec<Group>,
}

impl Groups {
    pub fn new(numbers: &[Number], rules: Rules) -> Self {
        let mut cards = numbers.to_vec();
        if !rules.ordered {
            sort_few(&mut cards);
        }
        let all = Group::MAX >> (MAX_NUMBERS - cards.len());
        let mut groups = Groups { cards, rules, splits: Vec::new(), usable: vec![all] };
        groups.splits = (0..=all).map(|group| groups.find_splits(group)).collect();
        if rules.subset {
            groups.usable = (1..=all).filter(|group| groups.standard(*group) == *group).collect();
            sort_by_rank(&mut groups.usable, |group| group.count_ones().into());
        }
        groups
    }

    pub fn group_count(&self) -> usize {
        self.splits.len()
    }

    pub fn splits(&self, group: Group) -> &[Split] {
        &self.splits[usize::from(group)]
    }

    /// The group that stands for these cards.
    fn standard(&self, group: Group) -> Group {
        if self.rules.ordered {
            return group;
        }
        positions(group).fold(0, |taken, at| {
            let is_free =
                |twin: &usize| self.cards[*twin] == self.cards[at] && taken >> twin & 1 == 0;
            taken | 1 << (0..at).find(is_free).unwrap_or(at)
        })
    }

    fn find_splits(&self, group: Group) -> Vec<Split> {
        let mut splits = Vec::new();
        for left in (1..group).filter(|left| left & group == *left) {
            let right = group ^ left;
            if !self.rules.ordered {
                let (left, right) = (self.standard(left), self.standard(right));
                splits.push(Split { left, right, is_mirrored: left > right });
            } else if left.ilog2() < right.trailing_zeros() {
                splits.push(Split { left, right, is_mirrored: false });
            }
        }
        sort_by_rank(&mut splits, |&Split { left, right, .. }| {
            let fewer = left.count_ones().min(right.count_ones());
            pair(fewer, u16::from_be_bytes([left, right]).into())
        });
        splits.dedup();
        splits
    }

    /// Each order of the group's cards, with each place for a point. [`Groups::write`] says which
    /// of them are numbers.
    pub fn numerals(&self, group: Group) -> Vec<Numeral> {
        let length = group.count_ones() as u8;
        if length > 1 && !self.rules.join {
            return Vec::new();
        }
        let places = if self.rules.point { length } else { 0 };
        let with_points = |positions| {
            let points = (0..places).map(Some).chain([None]);
            points.map(move |point| Numeral { positions, length, point })
        };
        self.orders(group).into_iter().flat_map(with_points).collect()
    }

    fn orders(&self, group: Group) -> Vec<u32> {
        if group == 0 {
            return vec![0];
        }
        let mut firsts: Vec<usize> = positions(group).collect();
        firsts.dedup_by_key(|at| self.cards[*at]);
        if self.rules.ordered {
            firsts.truncate(1);
        }
        let starting_with = |first: usize| {
            self.orders(group ^ 1 << first).into_iter().map(move |rest| rest << 4 | first as u32)
        };
        firsts.into_iter().flat_map(starting_with).collect()
    }

    pub fn write(&self, numeral: Numeral) -> Option<Expr> {
        let card = |place| self.cards[(numeral.positions >> (4 * place) & 0xf) as usize];
        if numeral.length == 1 && numeral.point.is_none() {
            return Some(Expr::card(card(0)));
        }
        let cards: Vec<Number> = (0..numeral.length).map(card).collect();
        Expr::digits(&cards, numeral.point.map(usize::from))
    }
}

fn positions(group: Group) -> impl Iterator<Item = usize> {
    (0..MAX_NUMBERS).filter(move |at| group >> at & 1 == 1)
}
