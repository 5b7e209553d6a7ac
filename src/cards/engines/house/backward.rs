//! The backward half of the search: undoes the last step, and then the one before it, until the
//! cards that are left have a table.

use std::rc::Rc;

use super::{
    groups::{Group, Groups},
    open_step::OpenStep,
    operators::{Operand, Operators},
    tables::{Id, Tables},
    value::Value,
    ways::Way,
};

/// The largest group that is tabled only to learn which of many values it can make.
const LARGEST_SCANNED: u32 = 4;
/// Writing out and comparing a way costs about as much as looking up this many values.
pub(super) const WRITING_WORK: u64 = 100;
/// And setting a goal aside, this many.
const GOAL_WORK: u64 = 2;

/// The steps that were undone, from the latest up to the target's.
struct Undone {
    step: OpenStep,
    result: Value,
    outer: Option<Rc<Undone>>,
}

/// How the target was reached: an entry of a table, and then the steps that were undone.
pub(super) struct Derivation {
    pub innermost: Id,
    undone: Option<Rc<Undone>>,
}

impl Derivation {
    /// Each step and its result, working forwards.
    pub fn steps(&self) -> impl Iterator<Item = (OpenStep, Value)> {
        let steps = std::iter::successors(self.undone.as_ref(), |inner| inner.outer.as_ref());
        steps.map(|undone| (undone.step, undone.result))
    }

    /// Its simplest way, if each step really gives its result.
    fn way(&self, tables: &Tables) -> Option<Way> {
        self.steps().try_fold(tables.way(self.innermost)?, |operand, (step, result)| {
            let way = step.close(tables, operand, |known| tables.way(known));
            way.filter(|way| way.made.value == result)
        })
    }
}

/// Cards that must make the operand that the latest step lacks.
#[derive(Clone)]
struct Subgoal {
    group: Group,
    /// The extra signs of the undone steps and their known operands.
    extras: u8,
    undone: Option<Rc<Undone>>,
    /// Whether no step with two operands has been undone.
    is_outermost: bool,
}

enum Task {
    Make(Value),
    /// Next comes this split, from this entry of its smaller side.
    Split {
        wanted: Value,
        split: usize,
        entry: usize,
    },
    /// Many values would do, so try the group's in turn.
    Scan,
}

pub(super) struct Backward {
    groups: Rc<Groups>,
    operators: Rc<Operators>,
    pub tables: Tables,
    /// Whether to try every last step, even where a table knows the simplest.
    tries_every_last_step: bool,
    /// A stack, so that the search can pause after any task.
    agenda: Vec<(Subgoal, Task)>,
    /// Ways with more extra signs than this are not sought.
    pub most_extras: u8,
    pub found: Vec<(Way, Derivation)>,
    /// Whether a goal was passed over, so that finding nothing proves nothing.
    pub has_skipped: bool,
    pub work: u64,
}

impl Backward {
    pub fn new(groups: &Rc<Groups>, most_extras: u8, tries_every_last_step: bool) -> Self {
        let operators = Rc::new(Operators::under(groups.rules));
        Backward {
            groups: Rc::clone(groups),
            tables: Tables::new(Rc::clone(groups), Rc::clone(&operators), most_extras),
            operators,
            tries_every_last_step,
            agenda: Vec::new(),
            most_extras,
            found: Vec::new(),
            has_skipped: false,
            work: 0,
        }
    }

    /// Drops what was under way, and starts on `target`. The tables stay.
    pub fn start_on(&mut self, target: Value, most_extras: u8) {
        let goal =
            |group: &Group| Subgoal { group: *group, extras: 0, undone: None, is_outermost: true };
        let tasks = self.groups.usable.iter().rev().map(|group| (goal(group), Task::Make(target)));
        self.agenda = tasks.collect();
        self.most_extras = most_extras;
        self.has_skipped = false;
    }

    pub fn is_finished(&self) -> bool {
        self.agenda.is_empty()
    }

    pub fn do_next_task(&mut self) {
        let Some((goal, task)) = self.agenda.pop() else { return };
        self.work += GOAL_WORK;
        if goal.extras > self.most_extras {
            return;
        }
        match task {
            Task::Make(wanted) => self.make(goal, wanted),
            Task::Split { wanted, split, entry } => self.split(goal, wanted, split, entry),
            Task::Scan => self.scan(goal),
        }
    }

    fn make(&mut self, goal: Subgoal, wanted: Value) {
        let uses_table =
            !(goal.is_outermost && self.tries_every_last_step) && self.tables.ask(goal.group);
        if uses_table && !self.tables.is_full(goal.group) {
            self.tables.fill_a_little(goal.group);
            return self.agenda.push((goal, Task::Make(wanted)));
        }
        self.tables.open(goal.group);
        if let Some(id) = self.tables.find(goal.group, wanted) {
            self.keep(&goal, id);
        }
        if uses_table {
            return;
        }
        for row in &self.operators.unary {
            if let Some(operand) = (row.undo)(wanted).filter(|value| self.operators.allow(*value)) {
                let undone = goal.undo(OpenStep::Unary(row), wanted);
                let inner = Subgoal { extras: goal.extras + 1, undone, ..goal };
                self.agenda.push((inner, Task::Make(operand)));
            }
        }
        self.agenda.push((goal, Task::Split { wanted, split: 0, entry: 0 }));
    }

    /// Takes one value of a split's smaller side as a known operand.
    fn split(&mut self, goal: Subgoal, wanted: Value, split_at: usize, entry: usize) {
        let Some(&split) = self.groups.splits(goal.group).get(split_at) else { return };
        let smaller = split.smaller();
        if !self.tables.is_full(smaller) {
            self.tables.fill_a_little(smaller);
            return self.agenda.push((goal, Task::Split { wanted, split: split_at, entry }));
        }
        let is_affordable =
            |id: &&Id| goal.extras + self.tables.made(**id).extras <= self.most_extras;
        let Some(&known) = self.tables.ids(smaller).get(entry).filter(is_affordable) else {
            return self.agenda.push((goal, Task::Split { wanted, split: split_at + 1, entry: 0 }));
        };
        self.agenda.push((goal.clone(), Task::Split { wanted, split: split_at, entry: entry + 1 }));
        // Last first, so that + and − are taken off the stack before × and ÷.
        for row in Rc::clone(&self.operators).across(split.is_mirrored).rev() {
            self.undo_step(&goal, wanted, OpenStep::across(split, row, known), split.larger());
        }
    }

    /// Seeks what `group` must make for `step` to give `wanted`.
    fn undo_step(&mut self, goal: &Subgoal, wanted: Value, step: OpenStep, group: Group) {
        let extras = goal.extras + step.extras(&self.tables);
        if extras > self.most_extras {
            return;
        }
        self.work += wanted.weight();
        let inner =
            || Subgoal { group, extras, undone: goal.undo(step, wanted), is_outermost: false };
        let Operand::OneOf(values) = step.undo(&self.tables, wanted) else {
            return self.agenda.push((inner(), Task::Scan));
        };
        for value in values.into_iter().flatten() {
            if !self.operators.allow(value) {
                continue;
            } else if !self.tables.is_full(group) {
                self.agenda.push((inner(), Task::Make(value)));
            } else if let Some(id) = self.tables.find(group, value) {
                self.keep(&inner(), id);
            }
        }
    }

    fn scan(&mut self, goal: Subgoal) {
        if self.tables.is_full(goal.group) {
            let Some(undone) = &goal.undone else { return };
            let fits = |id: &Id| undone.step.gives(&self.tables, *id, undone.result);
            let ids = self.tables.ids(goal.group);
            let first = ids.iter().position(fits);
            self.work += first.unwrap_or(ids.len()) as u64;
            if let Some(at) = first {
                self.keep(&goal, ids[at]);
            }
        } else if goal.group.count_ones() <= LARGEST_SCANNED {
            self.tables.fill_a_little(goal.group);
            self.agenda.push((goal, Task::Scan));
        } else {
            self.has_skipped = true;
        }
    }

    fn keep(&mut self, goal: &Subgoal, id: Id) {
        if goal.extras + self.tables.made(id).extras <= self.most_extras {
            self.work += WRITING_WORK;
            let derivation = Derivation { innermost: id, undone: goal.undone.clone() };
            self.found.extend(derivation.way(&self.tables).map(|way| (way, derivation)));
        }
    }
}

impl Subgoal {
    fn undo(&self, step: OpenStep, result: Value) -> Option<Rc<Undone>> {
        Some(Rc::new(Undone { step, result, outer: self.undone.clone() }))
    }
}
