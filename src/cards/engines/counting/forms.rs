//! Expressions up to algebra: each rational function of the cards is stored exactly once.
//!
//! A form is a card, a sum of terms or a product of factors. Sums hold no sums and products no
//! products, and parts are sorted, so order and grouping cannot tell two forms apart. A form
//! stands for whichever of f and −f is not negative, which removes paired negations such as
//! (a−b)×(c−d) against (b−a)×(d−c). Only a form worth zero needs a rule to pick between the two.

use std::ops::Range;

use hashbrown::HashTable;

use super::{
    magnitude::{Int, Magnitude},
    rank,
};
use crate::cards::{
    engines::{effort, part_order::WholePart},
    model::{
        MAX_NUMBERS, Number,
        SumOrProduct::{self, Product, Sum},
    },
};

/// A stored form, or its inverse. As a part, an inverse is subtracted from a sum or divides a
/// product. A form that stands alone counts as a term, so there the inverse is the negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Form(u32);

impl Form {
    const INVERSE: u32 = 1;
    /// On a form like 5−5, which is its own negative once equal cards trade places.
    const SYMMETRIC: u32 = 2;

    pub fn card(position: usize) -> Form {
        Form((position as u32) << 2)
    }

    pub fn of_whole_part<I>(whole_part: &WholePart<I>) -> Form {
        Form(whole_part.id)
    }

    pub fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// For a part.
    pub fn is_inverse(self) -> bool {
        self.0 & Self::INVERSE != 0
    }

    /// For a part.
    pub fn inverse_if(self, invert: bool) -> Form {
        Form(self.0 ^ u32::from(invert && !self.is_symmetric()))
    }

    /// For a form that stands alone.
    pub fn is_negated(self) -> bool {
        self.is_inverse()
    }

    /// For a form that stands alone.
    pub fn negated_if(self, negate: bool) -> Form {
        self.inverse_if(negate)
    }

    /// The form as it is stored.
    pub fn plain(self) -> Form {
        Form(self.0 & !Self::INVERSE)
    }

    fn is_symmetric(self) -> bool {
        self.0 & Self::SYMMETRIC != 0
    }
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
    /// Over 1 whenever it is an integer.
    pub value: Magnitude<I>,
    pub effort: u32,
    first_part: u32,
    /// The last pending list that took it.
    stamp: u32,
    part_count: u8,
    pub card_count: u8,
    /// `None` for a card.
    pub kind: Option<SumOrProduct>,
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

    /// What `f` gives for each part, and then defaults.
    pub fn map<T: Copy + Default>(&self, mut f: impl FnMut(Form) -> T) -> [T; MAX_NUMBERS] {
        let mut results = [T::default(); MAX_NUMBERS];
        for (result, form) in results.iter_mut().zip(self.iter()) {
            *result = f(*form);
        }
        results
    }

    #[inline]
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

const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
/// Beside one arrangement tried, which is the unit.
const WORK_OF_A_JOIN: u64 = 10;

pub(super) struct Forms<I> {
    /// The cards come first, in order.
    nodes: Vec<Node<I>>,
    parts: Vec<Form>,
    /// Each form beside its hash, so that growing the table reads no node.
    known: HashTable<(Form, u32)>,
    /// Spent on joining forms so far.
    pub work: u64,
}

impl<I: Int> Forms<I> {
    pub fn new(cards: &[Number]) -> Self {
        let mut nodes = Vec::with_capacity(Self::expected(cards.len()));
        nodes.extend(cards.iter().map(|card| Node {
            value: Magnitude::of(*card),
            effort: 0,
            first_part: 0,
            stamp: 0,
            part_count: 0,
            card_count: 1,
            kind: None,
            writable: Writable::AsItIs.negated_if(card.is_negative()),
        }));
        let (parts, known) = (Vec::new(), HashTable::new());
        Forms { nodes, parts, known, work: 0 }
    }

    /// About how many forms a hand leads to. Room for them spares a small hand most reallocation.
    pub fn expected(cards: usize) -> usize {
        match cards {
            ..=4 => 28,
            5 => 224,
            _ => 1792,
        }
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

    /// A part whose value is an integer.
    pub fn whole_part(&self, part: Form) -> WholePart<I> {
        WholePart {
            value: self.node(part).value.numerator,
            is_inverse: part.is_inverse(),
            id: part.0,
        }
    }

    /// Marks `form` as taken by a pending list, and says whether that is new.
    pub fn stamp(&mut self, form: Form, pending_list: u32) -> bool {
        std::mem::replace(&mut self.nodes[form.index()].stamp, pending_list) != pending_list
    }

    /// Whether some expression is exactly this form, and not its negative.
    pub fn can_write(&self, form: Form) -> bool {
        self.node(form).writable.negated_if(form.is_negated()) != Writable::Negated
    }

    /// The sum or product of two or more operands. A sum must not be negative, and the caller,
    /// who always knows, says whether it is zero.
    #[inline]
    pub fn join(&mut self, kind: SumOrProduct, operands: &[Form], is_zero: bool) -> Form {
        self.work += WORK_OF_A_JOIN;
        let mut parts = Parts::default();
        for &operand in operands {
            if self.node(operand).kind == Some(kind) {
                for part in self.parts(operand) {
                    parts.insert_sorted(part.inverse_if(operand.is_inverse()));
                }
            } else {
                parts.insert_sorted(operand);
            }
        }
        match (is_zero, kind) {
            (false, _) => self.intern(kind, &parts, false),
            (true, Sum) => self.zero_sum(&parts),
            (true, Product) => {
                self.intern(kind, &parts, parts.iter().any(|part| part.is_symmetric()))
            }
        }
    }

    /// Of a zero sum and its negative, the one whose parts sort first is the one stored.
    fn zero_sum(&mut self, parts: &[Form]) -> Form {
        let mut negated = Parts::default();
        parts.iter().for_each(|part| negated.insert_sorted(part.inverse_if(true)));
        let order = parts.cmp(&negated);
        let stored = if order.is_le() { parts } else { &negated };
        self.intern(Sum, stored, order.is_eq()).negated_if(order.is_gt())
    }

    fn intern(&mut self, kind: SumOrProduct, parts: &[Form], symmetric: bool) -> Form {
        let mix = |hash: u64, part: &Form| (hash ^ u64::from(part.0)).wrapping_mul(MIXER);
        let seed = if kind == Sum { 0 } else { MIXER };
        let hash = (parts.iter().fold(seed, mix) >> 32) as u32;
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let same = |&(form, its_hash): &(Form, u32)| {
            its_hash == hash
                && self.node(form).kind == Some(kind)
                && self.parts(form).iter().eq(parts)
        };
        if let Some(&(form, _)) = self.known.find(spread(hash), same) {
            return form;
        }
        let form =
            Form((self.nodes.len() as u32) << 2 | if symmetric { Form::SYMMETRIC } else { 0 });
        if self.parts.is_empty() {
            self.parts.reserve(3 * self.nodes.capacity());
            self.known.reserve(self.nodes.capacity(), |&(_, hash)| spread(hash));
        }
        self.nodes.push(self.describe(kind, parts));
        self.parts.extend_from_slice(parts);
        self.known.insert_unique(spread(hash), (form, hash), |&(_, hash)| spread(hash));
        form
    }

    fn describe(&self, kind: SumOrProduct, parts: &[Form]) -> Node<I> {
        let value = self.value_of(kind, parts.iter().copied());
        let value = value.as_integer().unwrap_or(value);
        let (mut effort, mut card_count) =
            (effort::of_result(value.numerator, value.denominator), 0);
        let mut writable = None;
        for part in parts {
            let node = self.node(*part);
            effort += rank::effort_of_part(kind, node, part.is_inverse());
            card_count += node.card_count;
            let its = node.writable.negated_if(kind == Sum && part.is_inverse());
            writable = Some(match writable {
                None => its,
                Some(so_far) if kind == Sum => its.plus(so_far),
                Some(so_far) => its.times(so_far),
            });
        }
        Node {
            value,
            // No step brings in the first part.
            effort: effort - effort::of_op(kind.op(false)),
            first_part: self.parts.len() as u32,
            stamp: 0,
            part_count: parts.len() as u8,
            card_count,
            kind: Some(kind),
            writable: writable.unwrap_or(Writable::AsItIs),
        }
    }

    /// The sum or product of `parts`. A sum of only some of a form's parts may be negative.
    #[inline]
    pub fn value_of(&self, kind: SumOrProduct, parts: impl Iterator<Item = Form>) -> Magnitude<I> {
        parts.fold(Magnitude::neutral(kind), |total, part| self.extend(kind, total, part))
    }

    /// A running sum or product with one more part.
    #[inline]
    pub fn extend(&self, kind: SumOrProduct, total: Magnitude<I>, part: Form) -> Magnitude<I> {
        let value = self.node(part).value;
        match (kind, part.is_inverse()) {
            (Sum, false) => total.plus(value),
            (Sum, true) => total.plus(value.negated()),
            (Product, false) => total.times(value),
            (Product, true) => total.over(value),
        }
    }
}
