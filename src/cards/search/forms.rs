//! Expressions up to algebra: each rational function of the cards is stored exactly once.
//!
//! A form is a card, a sum of terms or a product of factors. Sums hold no sums and products no
//! products, and parts are sorted, so order and grouping cannot tell two forms apart. A form
//! stands for whichever of f and −f is not negative, which removes paired sign changes such as
//! (a−b)×(c−d) against (b−a)×(d−c). Only a form worth zero needs a rule to pick its sign.

use std::{hash::BuildHasher, ops::Range};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::{
    effort,
    magnitude::{Int, Magnitude},
};
use crate::cards::{MAX_NUMBERS, Number};

/// A form, perhaps turned round: negated, or as a factor, inverted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Form(u32);

impl Form {
    const TURNED: u32 = 1;
    /// Set on a form like 5−5, which is its own negative once equal cards trade places.
    const SYMMETRIC: u32 = 2;

    pub fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// An index that tells a form from its negative.
    pub fn signed_index(self) -> usize {
        2 * self.index() + usize::from(self.is_turned())
    }

    pub fn is_turned(self) -> bool {
        self.0 & Self::TURNED != 0
    }

    fn is_symmetric(self) -> bool {
        self.0 & Self::SYMMETRIC != 0
    }

    pub fn turned_if(self, turn: bool) -> Form {
        Form(self.0 ^ u32::from(turn && !self.is_symmetric()))
    }

    pub fn upright(self) -> Form {
        Form(self.0 & !Self::TURNED)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Card,
    Sum,
    Product,
}

/// Which of a form and its negative can be written. There is no unary minus, so a+b has no
/// negative, while a−b has b−a.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Writable {
    AsItIs,
    Negated,
    Both,
}

impl Writable {
    fn negated_if(self, negate: bool) -> Writable {
        match self {
            Writable::AsItIs if negate => Writable::Negated,
            Writable::Negated if negate => Writable::AsItIs,
            _ => self,
        }
    }

    fn plus(self, other: Writable) -> Writable {
        if self == other { self } else { Writable::Both }
    }

    pub fn times(self, other: Writable) -> Writable {
        if other == Writable::Both { other } else { self.negated_if(other == Writable::Negated) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<I> {
    /// Over 1 whenever it is a whole number.
    pub value: Magnitude<I>,
    pub effort: u32,
    first_part: u32,
    part_count: u8,
    pub card_count: u8,
    pub kind: Kind,
    pub writable: Writable,
}

impl<I> Node<I> {
    fn parts(&self) -> Range<usize> {
        self.first_part as usize..self.first_part as usize + self.part_count as usize
    }
}

/// The parts of one form, held on the stack.
#[derive(Clone, Copy, Default)]
pub(super) struct Parts {
    forms: [Form; MAX_NUMBERS],
    length: usize,
}

impl Parts {
    pub fn push(&mut self, form: Form) {
        self.forms[self.length] = form;
        self.length += 1;
    }

    fn insert_sorted(&mut self, form: Form) {
        let mut at = self.length;
        self.length += 1;
        while at > 0 && self.forms[at - 1] > form {
            self.forms[at] = self.forms[at - 1];
            at -= 1;
        }
        self.forms[at] = form;
    }
}

impl std::ops::Deref for Parts {
    type Target = [Form];

    fn deref(&self) -> &[Form] {
        &self.forms[..self.length]
    }
}

impl std::ops::DerefMut for Parts {
    fn deref_mut(&mut self) -> &mut [Form] {
        &mut self.forms[..self.length]
    }
}

impl FromIterator<Form> for Parts {
    fn from_iter<T: IntoIterator<Item = Form>>(forms: T) -> Self {
        let mut parts = Parts::default();
        forms.into_iter().for_each(|form| parts.push(form));
        parts
    }
}

pub(super) struct Forms<I> {
    /// The cards come first, in order.
    nodes: Vec<Node<I>>,
    parts: Vec<Form>,
    /// Each form beside its hash, so that growing the table reads no node.
    known: HashTable<(Form, u32)>,
}

impl<I: Int> Forms<I> {
    pub fn new(cards: &[Number]) -> Self {
        let mut nodes = Vec::with_capacity(24);
        nodes.extend(cards.iter().map(|card| Node {
            value: Magnitude::of(*card),
            effort: 0,
            first_part: 0,
            part_count: 0,
            card_count: 1,
            kind: Kind::Card,
            writable: Writable::AsItIs.negated_if(card.is_negative()),
        }));
        Forms { nodes, parts: Vec::new(), known: HashTable::new() }
    }

    pub fn card(position: usize) -> Form {
        Form((position as u32) << 2)
    }

    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    pub fn node(&self, form: Form) -> &Node<I> {
        &self.nodes[form.index()]
    }

    pub fn parts(&self, form: Form) -> &[Form] {
        &self.parts[self.node(form).parts()]
    }

    /// Whether some expression is exactly this form, sign and all.
    pub fn can_write(&self, form: Form) -> bool {
        self.node(form).writable.negated_if(form.is_turned()) != Writable::Negated
    }

    /// The sum or product of two or more operands. A sum must not be negative, and the caller,
    /// who always knows, says whether it is zero.
    #[inline]
    pub fn join(&mut self, kind: Kind, operands: &[Form], is_zero: bool) -> Form {
        let mut parts = Parts::default();
        for &operand in operands {
            if self.node(operand).kind == kind {
                for part in self.parts(operand) {
                    parts.insert_sorted(part.turned_if(operand.is_turned()));
                }
            } else {
                parts.insert_sorted(operand);
            }
        }
        match (is_zero, kind) {
            (false, _) => self.intern(kind, &parts, false),
            (true, Kind::Sum) => self.zero_sum(&parts),
            (true, _) => self.intern(kind, &parts, parts.iter().any(|part| part.is_symmetric())),
        }
    }

    /// Of a zero sum and its negative, the one whose parts sort first is the one stored.
    fn zero_sum(&mut self, parts: &[Form]) -> Form {
        let mut negated = Parts::default();
        parts.iter().for_each(|part| negated.insert_sorted(part.turned_if(true)));
        let order = parts.cmp(&negated);
        let stored = if order.is_le() { parts } else { &negated };
        self.intern(Kind::Sum, stored, order.is_eq()).turned_if(order.is_gt())
    }

    fn intern(&mut self, kind: Kind, parts: &[Form], symmetric: bool) -> Form {
        let hash = FxBuildHasher.hash_one((kind, parts)) as u32;
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let same = |&(form, its_hash): &(Form, u32)| {
            its_hash == hash && self.node(form).kind == kind && self.parts(form).iter().eq(parts)
        };
        if let Some(&(form, _)) = self.known.find(spread(hash), same) {
            return form;
        }
        let form =
            Form((self.nodes.len() as u32) << 2 | if symmetric { Form::SYMMETRIC } else { 0 });
        if self.parts.is_empty() {
            self.parts.reserve(64);
            self.known.reserve(24, |&(_, hash)| spread(hash));
        }
        self.nodes.push(self.describe(kind, parts));
        self.parts.extend_from_slice(parts);
        self.known.insert_unique(spread(hash), (form, hash), |&(_, hash)| spread(hash));
        form
    }

    fn describe(&self, kind: Kind, parts: &[Form]) -> Node<I> {
        let value = self.value_of(kind, parts).0;
        let value = value.as_whole().unwrap_or(value);
        let nodes = || parts.iter().map(|part| (self.node(*part), part.is_turned()));
        let writable = match kind {
            Kind::Sum => nodes()
                .map(|(node, turned)| node.writable.negated_if(turned))
                .reduce(Writable::plus),
            _ => nodes().map(|(node, _)| node.writable).reduce(Writable::times),
        };
        Node {
            value,
            effort: effort::of(kind, value, nodes()),
            first_part: self.parts.len() as u32,
            part_count: parts.len() as u8,
            card_count: nodes().map(|(node, _)| node.card_count).sum(),
            kind,
            writable: writable.unwrap_or(Writable::AsItIs),
        }
    }

    /// The size of a sum or product of `parts`, and whether it is negative.
    #[inline]
    pub fn value_of(&self, kind: Kind, parts: &[Form]) -> (Magnitude<I>, bool) {
        let start = if kind == Kind::Sum { I::zero() } else { I::one() };
        let total = parts
            .iter()
            .fold(Magnitude::integer(start), |total, part| self.extend(kind, total, *part));
        (Magnitude { above: total.above.abs(), ..total }, total.above.is_negative())
    }

    /// A running sum or product with one more part. A running sum may be negative.
    #[inline]
    pub fn extend(&self, kind: Kind, total: Magnitude<I>, part: Form) -> Magnitude<I> {
        let value = self.node(part).value;
        match (kind, part.is_turned()) {
            (Kind::Sum, false) => total.plus(value),
            (Kind::Sum, true) => total.plus(Magnitude { above: -value.above, ..value }),
            (_, false) => total.times(value),
            (_, true) => total.over(value),
        }
    }
}
