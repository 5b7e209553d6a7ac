//! The other ways to a value that a table holds.
//!
//! A table keeps only the simplest way to each value: of 1 3 5 it makes 2/5 as `(3−1)÷5`, and
//! forgets `1−3÷5`. That settles a verdict, but a list of ways would lack `4÷(1−3÷5)`. So for a
//! list, each entry that a way was built from is taken apart again.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    backward::{Derivation, WRITING_WORK},
    open_step::OpenStep,
    operators::Operand,
    tables::{Id, Tables},
    ways::{Way, Ways},
};

pub(super) struct Variants<'a> {
    tables: &'a Tables,
    /// How many ways to keep to each entry.
    most: usize,
    of_entries: FxHashMap<(Id, u8), Rc<[Way]>>,
    pub work: u64,
    budget: u64,
}

impl<'a> Variants<'a> {
    pub fn new(tables: &'a Tables, most: usize, budget: u64) -> Self {
        Variants { tables, most, of_entries: FxHashMap::default(), work: 0, budget }
    }

    /// The ways that take the same steps as `derivation`, unless it has only the one. An entry may
    /// be made with `spare` more extra signs than its simplest way has.
    pub fn of_derivation(&mut self, derivation: &Derivation, spare: u8) -> Vec<Way> {
        let known = derivation.steps().filter_map(|(step, _)| step.known());
        if known.chain([derivation.innermost]).all(|id| self.of_entry(id, spare).len() == 1) {
            return Vec::new();
        }
        let innermost = self.of_entry(derivation.innermost, spare).to_vec();
        derivation.steps().fold(innermost, |operands, (step, _)| self.close(step, &operands, spare))
    }

    fn of_entry(&mut self, id: Id, spare: u8) -> Rc<[Way]> {
        if let Some(ways) = self.of_entries.get(&(id, spare)) {
            return Rc::clone(ways);
        }
        let tables = self.tables;
        let (group, made) = (tables.group(id), tables.made(id));
        let mut ways = Ways::keeping(self.most);
        let most_extras = made.extras + spare;
        let spelt = tables.numerals(group, made.value).filter(|way| way.made.extras <= most_extras);
        tables.way(id).into_iter().chain(spelt).for_each(|way| ways.offer(way));

        let unary = tables.operators.unary.iter().map(|row| (OpenStep::Unary(row), group));
        let binary = tables.groups.splits(group).iter().flat_map(|&split| {
            let is_cheap = |known: &&Id| tables.made(**known).extras <= most_extras;
            tables.ids(split.smaller()).iter().take_while(is_cheap).flat_map(move |&known| {
                let rows = tables.operators.across(split.is_mirrored);
                rows.map(move |row| (OpenStep::across(split, row, known), split.larger()))
            })
        });
        for (step, rest) in unary.chain(binary) {
            self.work += 1;
            if self.work > self.budget {
                break;
            }
            let fits = |operand: &Id| step.gives(tables, *operand, made.value);
            let operands = match step.undo(tables, made.value) {
                Operand::OneOf(values) => {
                    values.map(|value| tables.find(rest, value?).filter(fits))
                }
                Operand::Many => [tables.ids(rest).iter().copied().find(fits), None],
            };
            for operand in operands.into_iter().flatten() {
                let extras = tables.made(operand).extras + step.extras(tables);
                if let Some(spare) = most_extras.checked_sub(extras) {
                    let operands = self.of_entry(operand, spare);
                    self.close(step, &operands, spare).into_iter().for_each(|way| ways.offer(way));
                }
            }
        }
        Rc::clone(self.of_entries.entry((id, spare)).or_insert(ways.all().cloned().collect()))
    }

    /// `step` with each of `operands`, and each way to its known operand.
    fn close(&mut self, step: OpenStep, operands: &[Way], spare: u8) -> Vec<Way> {
        let knowns = step.known().map(|known| self.of_entry(known, spare));
        let mut ways = Vec::new();
        for operand in operands {
            for at in 0..knowns.as_ref().map_or(1, |knowns| knowns.len()) {
                if self.work > self.budget {
                    return ways;
                }
                self.work += WRITING_WORK;
                let known = |_| Some(knowns.as_ref()?[at].clone());
                ways.extend(step.close(self.tables, operand.clone(), known));
            }
        }
        ways
    }
}
