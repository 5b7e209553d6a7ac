//! Finds the forms on a set of cards that have a given magnitude, by working backwards: for
//! each value of the smaller half of a split, five values of the larger half would do.

#[cfg(test)]
mod tests;
mod times_zero;

use std::ops::Range;

use hashbrown::HashTable;

use super::{
    budget::Budget,
    forms::{Form, Forms, Writable},
    magnitude::{Int, Magnitude},
    operand_roles::{Join, OperandRoles},
    value_index::{ValueIndex, spread},
};
use crate::cards::{
    engines::card_set::{CardSet, size},
    model::{Number, Puzzle, SumOrProduct::Product},
};

/// How many pairs a search for one solution tries before it fills the larger filters.
const WORK_BEFORE_LARGE_FILTERS: u64 = 1000;

/// Where a list of forms lies in [`FormFinder::lists`].
type List = Range<u32>;

/// What the lists must hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quota {
    /// Enough for one solution.
    One,
    /// Enough for one solution with no fraction on the way.
    OneInIntegers,
    Every,
}

/// A list that is being filled, at the top of [`FormFinder::pending`].
pub(super) struct PendingList {
    start: usize,
    stamp: u32,
    is_enough: bool,
}

/// The forms on one set that are worth one value.
struct Remembered<I> {
    value: Magnitude<I>,
    list: List,
    hash: u32,
    set: CardSet,
}

pub(super) struct FormFinder<I> {
    pub index: ValueIndex<I>,
    pub forms: Forms<I>,
    pub budget: Budget,
    /// Whether the budget cut any list short.
    pub truncated: bool,
    quota: Quota,
    /// With no negative card or target, every form that is found can be written.
    has_negatives: bool,
    /// Begins with the cards, so that a card's list is its own place.
    lists: Vec<Form>,
    pending: Vec<Form>,
    remembered: HashTable<Remembered<I>>,
    /// Lists of every form on a set, whatever its value.
    every_form_lists: Vec<(CardSet, List)>,
    lists_begun: u32,
}

impl<I: Int> FormFinder<I> {
    pub fn new(cards: &[Number], puzzle: &Puzzle, quota: Quota) -> Self {
        let mut lists = Vec::with_capacity(Forms::<I>::expected(cards.len()));
        lists.extend((0..cards.len()).map(Form::card));
        let mut finder = FormFinder {
            index: ValueIndex::new(cards, puzzle.rules().whole),
            forms: Forms::new(cards),
            budget: Budget::new(cards.len(), size_of::<I>()),
            truncated: false,
            quota,
            has_negatives: cards[0].is_negative() || puzzle.target().is_negative(),
            lists,
            pending: Vec::with_capacity(32),
            remembered: HashTable::with_capacity(Forms::<I>::expected(cards.len()) / 2),
            every_form_lists: Vec::new(),
            lists_begun: 0,
        };
        finder.index.large_filters_from =
            if quota == Quota::Every { 0 } else { WORK_BEFORE_LARGE_FILTERS };
        finder
    }

    pub fn quota(&self) -> Quota {
        self.quota
    }

    /// Forgets the lists, and keeps the forms.
    pub fn start_again(&mut self, cards: &[Number], whole: bool, quota: Quota) {
        let work = self.index.work;
        self.index = ValueIndex::new(cards, whole || quota == Quota::OneInIntegers);
        self.index.work = work;
        self.index.large_filters_from =
            if quota == Quota::Every { 0 } else { work + WORK_BEFORE_LARGE_FILTERS };
        self.quota = quota;
        self.lists.truncate(cards.len());
        self.remembered.clear();
        self.every_form_lists.clear();
    }

    /// Whether the lists may grow no further.
    pub fn is_full(&self) -> bool {
        !self.budget.allows_finding(self.forms.count(), self.forms.work)
    }

    pub fn begin(&mut self) -> PendingList {
        self.lists_begun += 1;
        PendingList { start: self.pending.len(), stamp: self.lists_begun, is_enough: false }
    }

    pub fn drain(&mut self, pending_list: PendingList) -> impl DoubleEndedIterator<Item = Form> {
        self.pending.drain(pending_list.start..)
    }

    fn store(&mut self, pending_list: PendingList) -> List {
        let start = self.lists.len() as u32;
        if self.pending.len() > pending_list.start {
            self.lists.extend_from_slice(&self.pending[pending_list.start..]);
            self.pending.truncate(pending_list.start);
        }
        start..self.lists.len() as u32
    }

    /// Finds every form on `set` worth `wanted`.
    pub fn find(&mut self, into: &mut PendingList, set: CardSet, wanted: Magnitude<I>) {
        if size(set) == 1 {
            for card in self.list(set, wanted) {
                self.add(into, self.lists[card as usize]);
            }
        }
        for (small, large) in self.index.sets.splits(set) {
            if into.is_enough {
                return;
            }
            let positions = self.index.positions(small);
            self.find_in_split(into, (small, large), positions, wanted);
        }
    }

    /// Finds the forms whose last step joins a value of `small`, from those at `positions` on
    /// its list, with anything on `large`.
    #[inline(always)]
    pub fn find_in_split(
        &mut self,
        into: &mut PendingList,
        (small, large): (CardSet, CardSet),
        mut positions: Range<usize>,
        wanted: Magnitude<I>,
    ) {
        // Zero times anything is zero, which no filter would let through.
        let filter = if wanted.is_zero() { None } else { self.index.filter(large) };
        self.index.work += positions.len() as u64;
        while !into.is_enough {
            let next = match filter {
                Some(filter) => self.index.next_promising(&mut positions, wanted, filter),
                None => positions.next().map(|at| (self.index.value(at), OperandRoles::ALL)),
            };
            let Some((a, roles)) = next else { return };
            self.find_in_roles(into, (small, large), a, roles, wanted);
        }
    }

    #[inline(never)]
    fn find_in_roles(
        &mut self,
        into: &mut PendingList,
        (small, large): (CardSet, CardSet),
        a: Magnitude<I>,
        roles: OperandRoles,
        wanted: Magnitude<I>,
    ) {
        if a.is_zero() && wanted.is_zero() {
            self.find_zero_times_any_form(into, small, large);
        }
        for role in roles {
            let joins = role.joins(wanted, a);
            if joins.is_empty() || into.is_enough {
                continue;
            }
            let Some(x) = self.index.allowed(role.value(wanted, a)) else { continue };
            let xs = self.list(large, x);
            if !xs.is_empty() {
                let lefts = self.list(small, a);
                for &join in joins {
                    self.add_pairs(into, lefts.clone(), join, xs.clone(), wanted.is_zero());
                }
            }
        }
    }

    fn add_pairs(
        &mut self,
        into: &mut PendingList,
        lefts: List,
        join: Join,
        xs: List,
        is_zero: bool,
    ) {
        for a in lefts {
            for x in xs.clone() {
                if into.is_enough {
                    return;
                }
                let (a, x) = (self.lists[a as usize], self.lists[x as usize]);
                self.add_joined(into, a, join, x, is_zero);
            }
        }
    }

    /// The forms on `set` worth `value`.
    #[inline]
    fn list(&mut self, set: CardSet, value: Magnitude<I>) -> List {
        if size(set) > 1 {
            return self.remembered_list(set, value);
        }
        let at = set.trailing_zeros();
        let is_worth_it = self.forms.node(Form::card(at as usize)).value.same_value(value);
        at..at + u32::from(is_worth_it)
    }

    fn remembered_list(&mut self, set: CardSet, value: Magnitude<I>) -> List {
        let hash = (spread(value.fingerprint() ^ u64::from(set) << 32) >> 32) as u32;
        let widened = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_it = |known: &Remembered<I>| known.set == set && known.value.same_value(value);
        if let Some(known) = self.remembered.find(widened(hash), is_it) {
            return known.list.clone();
        }
        let mut pending_list = self.begin();
        self.find(&mut pending_list, set, value);
        let list = self.store(pending_list);
        if self.remembered.len() < Budget::MOST_LISTS {
            let known = Remembered { value, list: list.clone(), hash, set };
            self.remembered.insert_unique(widened(hash), known, |known| widened(known.hash));
        }
        list
    }

    #[inline]
    fn add_joined(&mut self, into: &mut PendingList, a: Form, join: Join, x: Form, is_zero: bool) {
        if self.is_found_another_way(a, join, x) {
            self.forms.work += 1;
        } else {
            let operands = [a.inverse_if(join.a_is_inverse), x.inverse_if(join.x_is_inverse)];
            let form = self.forms.join(join.kind, &operands, is_zero);
            self.add(into, form.plain());
        }
        if self.pending.len() - into.start >= Budget::LONGEST_LIST || self.is_full() {
            self.truncated = true;
            into.is_enough = true;
        }
    }

    /// A sum of three terms can be split in three ways, but it is enough to take it with its
    /// least term alone as `a`. A product is the same, unless the rest might be a fraction that
    /// the rules forbid, and a ÷ (b ÷ c) also comes as a × (c ÷ b).
    #[inline]
    fn is_found_another_way(&self, a: Form, join: Join, x: Form) -> bool {
        if self.quota != Quota::Every || (join.kind == Product && self.index.integers_only) {
            return false;
        }
        let order = |form: Form| (self.forms.node(form).card_count, form.index());
        let tells_against =
            |part: &Form| order(*part) < order(a) || (join == Join::A_OVER_X && part.is_inverse());
        self.forms.node(a).kind == Some(join.kind)
            || (self.forms.node(x).kind == Some(join.kind)
                && self.forms.parts(x).iter().any(tells_against))
    }

    #[inline]
    fn add(&mut self, into: &mut PendingList, form: Form) {
        if self.forms.stamp(form, into.stamp) {
            self.pending.push(form);
            // A form that can also be written negated serves wherever another would.
            let serves_all =
                !self.has_negatives || self.forms.node(form).writable == Writable::Both;
            into.is_enough |= self.quota != Quota::Every && serves_all;
        }
    }
}
