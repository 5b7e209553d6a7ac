//! Sorts solutions into distinct ones: two are the same when deleting idle steps joins them.
//!
//! A step is idle when it adds or subtracts something worth 0, or multiplies or divides by
//! something worth 1. In a form, that something is a group of some, but not all, of one node's parts.

use std::ops::Range;

use super::{
    forms::{Form, Forms, Parts, Writable},
    magnitude::{Int, Magnitude},
    rank::Ranked,
};
use crate::cards::model::SumOrProduct::{self, Product, Sum};

const UNKNOWN: u32 = u32::MAX;

/// Solutions that are the same, in a union-find forest.
#[derive(Clone, Copy)]
struct Class {
    parent: u32,
    best: Ranked,
}

/// What is known of one stored form.
#[derive(Clone)]
struct Notes {
    /// Its class, and the class of its negative.
    classes: [u32; 2],
    /// Where [`Classes::shortened`] lists what one deletion leaves of it.
    deletions: Range<u32>,
}

const NO_NOTES: Notes = Notes { classes: [UNKNOWN; 2], deletions: UNKNOWN..UNKNOWN };

#[derive(Default)]
pub(super) struct Classes {
    classes: Vec<Class>,
    count: usize,
    /// By [`Form::index`].
    notes: Vec<Notes>,
    shortened: Vec<Form>,
    /// The idle groups of one form, kept between forms only to save allocating it.
    idle: Vec<u8>,
}

impl Classes {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn deletions_stored(&self) -> usize {
        self.shortened.len()
    }

    /// The best solution of each class, in no order.
    pub fn best_of_each(&self) -> Vec<Ranked> {
        let roots =
            self.classes.iter().enumerate().filter(|(at, class)| class.parent as usize == *at);
        let mut best = Vec::with_capacity(self.count);
        best.extend(roots.map(|(_, class)| class.best));
        best
    }

    pub fn add<I: Int>(&mut self, forms: &mut Forms<I>, solution: Ranked) {
        let class = self.classify(forms, solution.form);
        let best = &mut self.classes[class as usize].best;
        *best = solution.min(*best);
    }

    fn classify<I: Int>(&mut self, forms: &mut Forms<I>, form: Form) -> u32 {
        let side = usize::from(form.is_negated());
        let known = self.notes(forms, form).classes[side];
        if known != UNKNOWN {
            return self.root(known);
        }
        let mut class = None;
        for at in self.deletions(forms, form) {
            let shorter = self.shortened[at as usize].negated_if(form.is_negated());
            if forms.can_write(shorter) {
                let other = self.classify(forms, shorter);
                class = Some(class.map_or(other, |class| self.merge(class, other)));
            }
        }
        let class = class.unwrap_or_else(|| {
            let parent = self.classes.len() as u32;
            self.classes.push(Class { parent, best: Ranked::last(form) });
            self.count += 1;
            parent
        });
        self.notes[form.index()].classes[side] = class;
        class
    }

    #[inline]
    fn notes<I: Int>(&mut self, forms: &Forms<I>, form: Form) -> &Notes {
        if self.notes.len() <= form.index() {
            self.notes.resize(forms.count() + 16, NO_NOTES);
        }
        &self.notes[form.index()]
    }

    fn root(&mut self, mut class: u32) -> u32 {
        while self.classes[class as usize].parent != class {
            let grandparent = self.classes[self.classes[class as usize].parent as usize].parent;
            self.classes[class as usize].parent = grandparent;
            class = grandparent;
        }
        class
    }

    fn merge(&mut self, a: u32, b: u32) -> u32 {
        let (a, b) = (self.root(a), self.root(b));
        let (kept, joined) = (a.min(b) as usize, a.max(b) as usize);
        if kept != joined {
            self.classes[kept].best = self.classes[kept].best.min(self.classes[joined].best);
            self.classes[joined].parent = kept as u32;
            self.count -= 1;
        }
        kept as u32
    }

    /// What is left of the plain `form` after each possible deletion of one idle step.
    #[inline]
    fn deletions<I: Int>(&mut self, forms: &mut Forms<I>, form: Form) -> Range<u32> {
        let Some(kind) = forms.node(form).kind else { return 0..0 };
        let known = self.notes(forms, form).deletions.clone();
        if known.start == UNKNOWN { self.list_deletions(forms, kind, form) } else { known }
    }

    fn list_deletions<I: Int>(
        &mut self,
        forms: &mut Forms<I>,
        kind: SumOrProduct,
        form: Form,
    ) -> Range<u32> {
        let node = *forms.node(form);
        let parts: Parts = forms.parts(form).iter().copied().collect();
        // The parts first, so that this form's own list is written in one piece.
        for part in parts.iter() {
            self.deletions(forms, *part);
        }
        let start = self.shortened.len() as u32;
        self.delete_parts(forms, kind, &parts, node.value.is_zero());
        for (at, part) in parts.iter().enumerate() {
            for inner in self.deletions(forms, *part) {
                let shorter = self.shortened[inner as usize];
                // A negated factor negates the product; only in a sum does it stay with the part.
                let negates_all = kind == Product && shorter.is_negated();
                let mut changed = parts;
                changed[at] = shorter.negated_if(negates_all).inverse_if(part.is_inverse());
                let joined = forms.join(kind, &changed, node.value.is_zero());
                self.shortened.push(joined.negated_if(negates_all));
            }
        }
        let deletions = start..self.shortened.len() as u32;
        self.notes[form.index()].deletions = deletions.clone();
        deletions
    }

    /// Lists what is left when each idle group of `parts` is deleted.
    fn delete_parts<I: Int>(
        &mut self,
        forms: &mut Forms<I>,
        kind: SumOrProduct,
        parts: &[Form],
        is_zero: bool,
    ) {
        self.idle.clear();
        find_idle(forms, kind, parts, 0, (0, Magnitude::neutral(kind)), &mut self.idle);
        forms.work += 1 << parts.len();
        for &group in &self.idle {
            let selected = |wanted: bool| {
                let chosen = move |(at, _): &(usize, &Form)| (group >> at & 1 == 1) == wanted;
                parts.iter().enumerate().filter(chosen).map(|(_, part)| *part)
            };
            let kept: Parts = selected(false).collect();
            if kind == Product {
                // Without a unary minus or a reciprocal, neither −(−1) nor 1/x can be written.
                let writables = selected(true).map(|part| forms.node(part).writable);
                let is_minus_one =
                    writables.fold(Writable::AsItIs, Writable::times) == Writable::Negated;
                if is_minus_one || kept.iter().all(|part| part.is_inverse()) {
                    continue;
                }
            }
            match kept[..] {
                [] => {}
                [only] => self.shortened.push(only),
                _ => self.shortened.push(forms.join(kind, &kept, is_zero)),
            }
        }
    }
}

/// Extends `group`, worth `total`, with parts from `from` on, noting each that is idle.
fn find_idle<I: Int>(
    forms: &Forms<I>,
    kind: SumOrProduct,
    parts: &[Form],
    from: usize,
    (group, total): (u8, Magnitude<I>),
    idle: &mut Vec<u8>,
) {
    for at in from..parts.len() {
        let (group, total) = (group | 1 << at, forms.extend(kind, total, parts[at]));
        if total.numerator == if kind == Sum { I::zero() } else { total.denominator } {
            idle.push(group);
        }
        if at + 1 < parts.len() {
            find_idle(forms, kind, parts, at + 1, (group, total), idle);
        }
    }
}
