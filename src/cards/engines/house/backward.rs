//! The backward half of the search: undoes the last step, and then the one before it, until the
//! cards that are left have a table.

use std::rc::Rc;

use super::{
    cost::Made,
    hand::{Group, Hand, Split},
    operators::{Binary, Operand, Operators, Unary},
    tables::{Id, Tables},
    value::Value,
    ways::Way,
};
use crate::cards::model::{DEFAULT_TARGET, Expr};

/// The largest group that is tabled only to learn which of many values it can make.
const LARGEST_SCANNED: u32 = 4;
/// Writing out and comparing a way costs about as much as looking up this many values.
const WRITING_WORK: u64 = 100;
/// And setting a goal aside, this many.
const GOAL_WORK: u64 = 2;

/// A step with one operand missing.
#[derive(Clone, Copy)]
enum Gap {
    Under(&'static Unary),
    LeftOf(&'static Binary, Id),
    RightOf(Id, &'static Binary),
}

/// The steps that were undone, from the latest up to the target's.
struct Undone {
    gap: Gap,
    result: Value,
    outer: Option<Rc<Undone>>,
}

/// Cards that must fill the latest gap.
#[derive(Clone)]
struct Goal {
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
    hand: Rc<Hand>,
    operators: Rc<Operators>,
    pub tables: Tables,
    /// Whether to try every last step, even where a table knows the simplest.
    tries_every_last_step: bool,
    /// A stack, so that the search can pause after any task.
    agenda: Vec<(Goal, Task)>,
    /// Ways with more extra signs than this are not sought.
    pub most_extras: u8,
    pub found: Vec<Way>,
    /// Whether a goal was passed over, so that finding nothing proves nothing.
    pub has_skipped: bool,
    pub work: u64,
}

impl Backward {
    pub fn new(hand: &Rc<Hand>, most_extras: u8) -> Self {
        let operators = Rc::new(Operators::under(hand.rules));
        Backward {
            hand: Rc::clone(hand),
            tables: Tables::new(Rc::clone(hand), Rc::clone(&operators), most_extras),
            operators,
            tries_every_last_step: false,
            agenda: Vec::new(),
            most_extras,
            found: Vec::new(),
            has_skipped: false,
            work: 0,
        }
    }

    /// Drops what was under way, and starts on `target`. The tables stay.
    pub fn aim_at(&mut self, target: Value, most_extras: u8, is_only_target: bool) {
        let goal =
            |group: &Group| Goal { group: *group, extras: 0, undone: None, is_outermost: true };
        let tasks = self.hand.usable.iter().rev().map(|group| (goal(group), Task::Make(target)));
        self.agenda = tasks.collect();
        self.most_extras = most_extras;
        self.has_skipped = false;
        // Many targets share the whole hand's table, but a table does not favour factor pairs.
        self.tries_every_last_step =
            is_only_target || target == Value::integer(DEFAULT_TARGET.into());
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

    fn make(&mut self, goal: Goal, wanted: Value) {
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
                let undone = goal.undo(Gap::Under(row), wanted);
                let inner = Goal { extras: goal.extras + 1, undone, ..goal };
                self.agenda.push((inner, Task::Make(operand)));
            }
        }
        self.agenda.push((goal, Task::Split { wanted, split: 0, entry: 0 }));
    }

    /// Takes one value of a split's smaller side as a known operand.
    fn split(&mut self, goal: Goal, wanted: Value, split_at: usize, entry: usize) {
        let Some(&split) = self.hand.splits(goal.group).get(split_at) else { return };
        let smaller = if knows_left(split) { split.left } else { split.right };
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
        for at in (0..self.operators.binary.len()).rev() {
            let row = self.operators.binary[at];
            if !(row.commutes && split.is_mirrored) {
                self.undo_step(&goal, wanted, split, row, known);
            }
        }
    }

    fn undo_step(
        &mut self,
        goal: &Goal,
        wanted: Value,
        split: Split,
        row: &'static Binary,
        known: Id,
    ) {
        let made = self.tables.made(known);
        let extras = goal.extras + made.extras + row.extras();
        if extras > self.most_extras {
            return;
        }
        self.work += wanted.weight();
        let (group, gap, operand) = if knows_left(split) {
            (split.right, Gap::RightOf(known, row), (row.find_right)(wanted, made.value))
        } else {
            (split.left, Gap::LeftOf(row, known), (row.find_left)(wanted, made.value))
        };
        let inner = || Goal { group, extras, undone: goal.undo(gap, wanted), is_outermost: false };
        let Operand::OneOf(values) = operand else {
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

    fn scan(&mut self, goal: Goal) {
        if self.tables.is_full(goal.group) {
            let Some(undone) = &goal.undone else { return };
            let fits = |id: &Id| self.fill_gap(undone, self.tables.made(*id)).is_some();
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

    fn keep(&mut self, goal: &Goal, id: Id) {
        if goal.extras + self.tables.made(id).extras <= self.most_extras {
            self.work += WRITING_WORK;
            self.found.extend(self.redo(goal, id));
        }
    }

    /// Works forwards from an entry through the undone steps.
    fn redo(&self, goal: &Goal, id: Id) -> Option<Way> {
        let mut made = self.tables.made(id);
        let mut expr = self.tables.write(id)?;
        for undone in std::iter::successors(goal.undone.as_ref(), |inner| inner.outer.as_ref()) {
            let next = self.fill_gap(undone, made)?;
            expr = self.write_in_gap(undone.gap, made, expr)?;
            made = next;
        }
        Some(Way { made, expr })
    }

    /// The undone step with `operand` in its gap, if that gives the step's result.
    fn fill_gap(&self, undone: &Undone, operand: Made) -> Option<Made> {
        let (left, row, right) = match undone.gap {
            Gap::Under(row) => {
                return operand.under(row).filter(|made| made.value == undone.result);
            }
            Gap::LeftOf(row, known) => (operand, row, self.tables.made(known)),
            Gap::RightOf(known, row) => (self.tables.made(known), row, operand),
        };
        let value = (row.apply)(left.value, right.value).filter(|value| *value == undone.result)?;
        if self.tables.swaps(left, row, right) {
            Some(right.joined(row, left, value))
        } else {
            Some(left.joined(row, right, value))
        }
    }

    fn write_in_gap(&self, gap: Gap, operand: Made, written: Expr) -> Option<Expr> {
        let entry = |id| Some((self.tables.made(id), self.tables.write(id)?));
        let ((left, left_expr), row, (right, right_expr)) = match gap {
            Gap::Under(row) => return Some((row.write)(written)),
            Gap::LeftOf(row, known) => ((operand, written), row, entry(known)?),
            Gap::RightOf(known, row) => (entry(known)?, row, (operand, written)),
        };
        if self.tables.swaps(left, row, right) {
            Some(right_expr.join(row.op, &left_expr))
        } else {
            Some(left_expr.join(row.op, &right_expr))
        }
    }
}

impl Goal {
    fn undo(&self, gap: Gap, result: Value) -> Option<Rc<Undone>> {
        Some(Rc::new(Undone { gap, result, outer: self.undone.clone() }))
    }
}

/// Whether the left side is the smaller, whose values are taken in turn.
fn knows_left(split: Split) -> bool {
    split.left.count_ones() <= split.right.count_ones()
}
