//! Sorts solutions into distinct ones: two are the same when deleting idle steps joins them.
//!
//! A step is idle when it adds or subtracts something worth 0, or multiplies or divides by
//! something worth 1. In a form, that something is any proper selection of one node's parts.

use std::ops::Range;

use super::{
    forms::{Form, Forms, Kind, Parts, Writable},
    magnitude::{Int, Magnitude},
};

const UNKNOWN: u32 = u32::MAX;

/// A set of joined solutions, in a union-find forest.
#[derive(Clone, Copy)]
struct Class {
    parent: u32,
    easiest: Ranked,
}

/// A solution, ordered by effort and then by when it was found.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    pub effort: u32,
    pub form: Form,
}

#[derive(Default)]
pub(super) struct Classes {
    classes: Vec<Class>,
    count: usize,
    /// By [`Form::signed_index`].
    class_of: Vec<u32>,
    /// By [`Form::index`]: where `shortened` lists what one deletion leaves of that form.
    deletions: Vec<Range<u32>>,
    shortened: Vec<Form>,
}

impl Classes {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn deletions_stored(&self) -> usize {
        self.shortened.len()
    }

    /// The easiest solution of each class, in no order.
    pub fn easiest(&self) -> Vec<Ranked> {
        let roots =
            self.classes.iter().enumerate().filter(|(at, class)| class.parent as usize == *at);
        roots.map(|(_, class)| class.easiest).collect()
    }

    pub fn add<I: Int>(&mut self, forms: &mut Forms<I>, solution: Ranked) {
        let class = self.classify(forms, solution.form);
        let easiest = &mut self.classes[class as usize].easiest;
        *easiest = solution.min(*easiest);
    }

    fn classify<I: Int>(&mut self, forms: &mut Forms<I>, form: Form) -> u32 {
        if self.class_of.len() <= form.signed_index() {
            self.class_of.resize(2 * forms.count().next_power_of_two().max(32), UNKNOWN);
        }
        if self.class_of[form.signed_index()] != UNKNOWN {
            return self.root(self.class_of[form.signed_index()]);
        }
        let mut class = None;
        for at in self.deletions(forms, form) {
            let shorter = self.shortened[at as usize].turned_if(form.is_turned());
            if forms.can_write(shorter) {
                let other = self.classify(forms, shorter);
                class = Some(class.map_or(other, |class| self.merge(class, other)));
            }
        }
        let class = class.unwrap_or_else(|| {
            let parent = self.classes.len() as u32;
            self.classes.push(Class { parent, easiest: Ranked { effort: u32::MAX, form } });
            self.count += 1;
            parent
        });
        self.class_of[form.signed_index()] = class;
        class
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
            self.classes[kept].easiest =
                self.classes[kept].easiest.min(self.classes[joined].easiest);
            self.classes[joined].parent = kept as u32;
            self.count -= 1;
        }
        kept as u32
    }

    /// What is left of the upright `form` after each possible deletion of one idle step.
    fn deletions<I: Int>(&mut self, forms: &mut Forms<I>, form: Form) -> Range<u32> {
        let node = *forms.node(form);
        if node.kind == Kind::Card {
            return 0..0;
        }
        if self.deletions.len() <= form.index() {
            self.deletions.resize(forms.count().next_power_of_two().max(32), UNKNOWN..UNKNOWN);
        }
        if self.deletions[form.index()].start != UNKNOWN {
            return self.deletions[form.index()].clone();
        }
        let parts: Parts = forms.parts(form).iter().copied().collect();
        // The parts first, so that this form's own list is written in one piece.
        for part in parts.iter() {
            self.deletions(forms, *part);
        }
        let start = self.shortened.len() as u32;
        self.delete_parts(forms, node.kind, &parts, node.value.is_zero());
        for (at, part) in parts.iter().enumerate() {
            for inner in self.deletions(forms, *part) {
                let shorter = self.shortened[inner as usize];
                // A factor's sign is the product's; only in a sum does it stay with the part.
                let sign_moves_out = node.kind == Kind::Product && shorter.is_turned();
                let mut changed = parts;
                changed[at] = shorter.turned_if(sign_moves_out).turned_if(part.is_turned());
                let joined = forms.join(node.kind, &changed, node.value.is_zero());
                self.shortened.push(joined.turned_if(sign_moves_out));
            }
        }
        self.deletions[form.index()] = start..self.shortened.len() as u32;
        self.deletions[form.index()].clone()
    }

    /// Lists what is left when each idle selection of `parts` is deleted.
    fn delete_parts<I: Int>(
        &mut self,
        forms: &mut Forms<I>,
        kind: Kind,
        parts: &[Form],
        is_zero: bool,
    ) {
        let neutral = Magnitude::integer(if kind == Kind::Sum { I::zero() } else { I::one() });
        let mut idle = Vec::new();
        find_idle(forms, kind, parts, 0, (0, neutral), &mut idle);
        for selection in idle {
            let selected = |wanted: bool| {
                let chosen = move |(at, _): &(usize, &Form)| (selection >> at & 1 == 1) == wanted;
                parts.iter().enumerate().filter(chosen).map(|(_, part)| *part)
            };
            let kept: Parts = selected(false).collect();
            if kind == Kind::Product {
                // Without a unary minus or a reciprocal, neither −(−1) nor 1/x can be written.
                let signs = selected(true).map(|part| forms.node(part).writable);
                let is_minus_one =
                    signs.fold(Writable::AsItIs, Writable::times) == Writable::Negated;
                if is_minus_one || kept.iter().all(|part| part.is_turned()) {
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

/// Extends `selection`, worth `total`, with parts from `from` on, noting each that is idle.
fn find_idle<I: Int>(
    forms: &Forms<I>,
    kind: Kind,
    parts: &[Form],
    from: usize,
    (selection, total): (u8, Magnitude<I>),
    idle: &mut Vec<u8>,
) {
    for at in from..parts.len() {
        let (selection, total) = (selection | 1 << at, forms.extend(kind, total, parts[at]));
        if total.above == if kind == Kind::Sum { I::zero() } else { total.below } {
            idle.push(selection);
        }
        if at + 1 < parts.len() {
            find_idle(forms, kind, parts, at + 1, (selection, total), idle);
        }
    }
}
