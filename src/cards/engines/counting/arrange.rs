//! Writes a form out as a person would: no fractional or negative step that another arrangement
//! avoids, small values, the larger operand first, and no bracket that changes nothing.
//!
//! A sum or product of whole numbers is simply put in order by [`part_order`]. The rest are left to
//! [`groupings`], which tries every order and grouping.

mod groupings;

use std::{cmp::Reverse, num::NonZeroU8};

use groupings::{Groupings, SignedPair};

use super::{
    forms::{Form, Forms, Parts, Writable},
    magnitude::Int,
};
use crate::{
    cards::{
        engines::part_order,
        model::{
            Expr, MAX_NUMBERS, Number, Op,
            SumOrProduct::{self, Product, Sum},
            expr::Term,
        },
    },
    sort::{sort_few_by, sort_few_by_key},
};

/// An expression in postfix, four bits to a term, with the cost of its awkward steps.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    terms: u64,
    length: NonZeroU8,
    pub cost: u32,
}

impl Arrangement {
    fn card(form: Form) -> Self {
        Arrangement { terms: form.index() as u64, length: NonZeroU8::MIN, cost: 0 }
    }

    /// A term is a card's place in the hand, or else [`MAX_NUMBERS`] and a place in [`Op::ALL`].
    fn join(self, kind: SumOrProduct, is_inverse: bool, right: Self, step_cost: u32) -> Self {
        let op = MAX_NUMBERS as u64 + 2 * u64::from(kind == Product) + u64::from(is_inverse);
        let (left_bits, right_bits) = (4 * self.length.get(), 4 * right.length.get());
        Arrangement {
            terms: self.terms | (right.terms | op << right_bits) << left_bits,
            length: self.length.saturating_add(right.length.get() + 1),
            cost: self.cost + right.cost + step_cost,
        }
    }

    pub fn to_expr(self, cards: &[Number]) -> Expr {
        let term = |at| match (self.terms >> (4 * at) & 0xf) as usize {
            card @ ..MAX_NUMBERS => Term::Card(cards[card]),
            op => Term::Op(Op::ALL[op - MAX_NUMBERS]),
        };
        Expr::from_postfix((0..self.length.get()).map(term).collect())
    }
}

/// How the whole numbers of one sum or product are put in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// As a person would.
    Natural,
    /// Longer parts first, then smaller cards. The model of difficulty reads the steps of each
    /// solution, and its weights are fitted to this order.
    AsRated,
}

pub(super) struct Arranger {
    pub order: Order,
    /// Every card is a whole number, zero or more.
    whole_cards: bool,
    /// By [`Form::index`], for the parts of forms that may go negative. Unknown if it has neither.
    remembered: Vec<SignedPair>,
    groupings: Groupings,
}

impl Arranger {
    pub fn new(cards: &[Number]) -> Self {
        Arranger {
            order: Order::Natural,
            whole_cards: cards.iter().all(|card| card.is_whole()),
            remembered: Vec::new(),
            groupings: Groupings::default(),
        }
    }

    /// Arrangements tried so far.
    pub fn work(&self) -> u64 {
        self.groupings.work
    }

    /// Whether only arranging `form` can tell how awkward its steps are. Otherwise none need be
    /// negative, and its fractions are those of its own nodes.
    pub fn may_go_negative(&self, form: Form) -> bool {
        !self.whole_cards || form.is_negated()
    }

    /// `None` if the form cannot be written.
    pub fn arrange<I: Int>(&mut self, forms: &Forms<I>, form: Form) -> Option<Arrangement> {
        if !self.may_go_negative(form) {
            return Some(self.without_negatives(forms, form));
        }
        forms.can_write(form).then(|| self.with_negatives(forms, form).get(form.is_negated()))?
    }

    fn without_negatives<I: Int>(&mut self, forms: &Forms<I>, form: Form) -> Arrangement {
        let node = forms.node(form);
        let Some(kind) = node.kind else { return Arrangement::card(form) };
        let parts = forms.parts(form);
        let is_integer = |form: &Form| forms.node(*form).value.denominator.is_one();
        let parts = if is_integer(&form) && parts.iter().all(is_integer) {
            self.in_order(forms, kind, form)
        } else if parts.len() == 2 {
            larger_first(forms, form)
        } else {
            let parts = larger_first(forms, form);
            let arranged =
                parts.map(|part| SignedPair::only(self.without_negatives(forms, part), false));
            let best = self.groupings.best(forms, kind, &parts, &arranged);
            return best.get(false).expect("adding and multiplying first is always possible");
        };
        let first = self.without_negatives(forms, parts[0]);
        parts[1..].iter().fold(first, |written, part| {
            written.join(kind, part.is_inverse(), self.without_negatives(forms, *part), 0)
        })
    }

    /// The parts of a form in which all are whole numbers.
    fn in_order<I: Int>(&self, forms: &Forms<I>, kind: SumOrProduct, form: Form) -> Parts {
        if self.order == Order::AsRated {
            return as_rated(forms, form);
        }
        let (node, parts) = (forms.node(form), forms.parts(form));
        let mut whole_parts = [forms.whole_part(parts[0]); MAX_NUMBERS];
        let whole_parts = &mut whole_parts[..parts.len()];
        for (whole_part, part) in whole_parts.iter_mut().zip(parts) {
            *whole_part = forms.whole_part(*part);
        }
        match kind {
            Sum => part_order::order_sum(whole_parts),
            Product => part_order::order_product(whole_parts, node.value.numerator),
        }
        whole_parts.iter().map(Form::of_whole_part).collect()
    }

    fn with_negatives<I: Int>(&mut self, forms: &Forms<I>, form: Form) -> SignedPair {
        let node = forms.node(form);
        let Some(kind) = node.kind else {
            return SignedPair::only(Arrangement::card(form), node.writable == Writable::Negated);
        };
        let parts = larger_first(forms, form);
        let arranged = parts.map(|part| self.part_with_negatives(forms, part));
        self.groupings.best(forms, kind, &parts, &arranged)
    }

    fn part_with_negatives<I: Int>(&mut self, forms: &Forms<I>, part: Form) -> SignedPair {
        if self.remembered.len() <= part.index() {
            self.remembered.resize(forms.count(), SignedPair::default());
        }
        if self.remembered[part.index()].is_empty() {
            self.remembered[part.index()] = self.with_negatives(forms, part);
        }
        self.remembered[part.index()]
    }
}

/// What is added or multiplies, and then the rest, each with the larger first.
fn larger_first<I: Int>(forms: &Forms<I>, form: Form) -> Parts {
    let mut parts: Parts = forms.parts(form).iter().copied().collect();
    sort_few_by(&mut parts, |a, b| {
        let by_size = || forms.node(*b).value.compare(forms.node(*a).value);
        a.is_inverse().cmp(&b.is_inverse()).then_with(by_size).then(b.cmp(a)).is_lt()
    });
    parts
}

/// See [`Order::AsRated`]. A product is divided as soon as that goes exactly.
fn as_rated<I: Int>(forms: &Forms<I>, form: Form) -> Parts {
    let mut parts: Parts = forms.parts(form).iter().copied().collect();
    sort_few_by_key(&mut parts, |part| (part.is_inverse(), Reverse(forms.node(*part).card_count)));
    if forms.node(form).kind == Some(Product) {
        let mut total = forms.node(parts[0]).value;
        for at in 1..parts.len() {
            let after = |part: Form| forms.extend(Product, total, part);
            let goes = |part: &Form| part.is_inverse() && after(*part).as_integer().is_some();
            if let Some(offset) = parts[at..].iter().position(goes) {
                parts[at..=at + offset].rotate_right(1);
            }
            total = after(parts[at]);
        }
    }
    parts
}
