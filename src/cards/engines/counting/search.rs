//! Drives one search a step at a time: finds forms worth the target, sorts them into classes,
//! and lists the best of each.

use std::ops::Range;

use super::{
    arrange::{Arranger, Order},
    budget::Budget,
    distinct::Classes,
    form_finder::{FormFinder, Quota},
    forms::Form,
    magnitude::{Int, Magnitude},
    plan::Plan,
    rank::Ranked,
};
use crate::{
    cards::{
        engines::{card_set, solutions::Solutions},
        model::{Expr, Number, Puzzle, Rules},
    },
    search::{Extent, Stepwise},
};

/// Up to this many cards, finding every solution takes microseconds, so the one solution that is
/// asked for is the best of them all.
pub(crate) const ALWAYS_COUNTED: usize = 4;
/// From this many cards on, one solution is sought before all of them. That shows an answer at
/// once, and settles whether there is one however soon the count meets its budget.
const ONE_FIRST_FROM: usize = 7;
/// How long one step goes on sorting solutions into classes.
const WORK_PER_STEP: u64 = 100_000;

pub(super) struct CountingSearch<I> {
    cards: Vec<Number>,
    target: Number,
    rules: Rules,
    extent: Extent,
    plan: Plan,
    pub finder: FormFinder<I>,
    arranger: Arranger,
    classes: Classes,
    /// Found, and not yet in a class. Last first.
    unsorted: Vec<Form>,
    /// The solution that was last admitted.
    latest: Option<Ranked>,
    /// Every algebraic solution, if they were asked for.
    algebraic: Option<Vec<Ranked>>,
    /// The best of each class in order, once the search has ended and they have been asked for.
    listing: Option<Vec<Ranked>>,
    is_over_budget: bool,
}

impl<I: Int> CountingSearch<I> {
    pub fn new(puzzle: &Puzzle, extent: Extent) -> Self {
        let (cards, rules) = (card_set::sorted(puzzle.numbers()), puzzle.rules());
        let seeks_one = match extent {
            Extent::First => cards.len() > ALWAYS_COUNTED,
            Extent::All => cards.len() >= ONE_FIRST_FROM,
        };
        let finder =
            FormFinder::new(&cards, puzzle, if seeks_one { Quota::One } else { Quota::Every });
        let sets = finder.index.sets;
        CountingSearch {
            plan: Plan::new(sets, sets.usable(rules.subset)),
            finder,
            arranger: Arranger::new(&cards),
            cards,
            target: puzzle.target(),
            rules,
            extent,
            classes: Classes::default(),
            unsorted: Vec::new(),
            latest: None,
            algebraic: None,
            listing: None,
            is_over_budget: false,
        }
    }

    /// Every solution that differs by algebra, idle steps and all, best first.
    pub fn algebraic_solutions(mut self, order: Order) -> Vec<Expr> {
        self.algebraic = Some(Vec::new());
        self.arranger.order = order;
        self.finish();
        let mut solutions = self.algebraic.take().unwrap_or_default();
        solutions.sort_unstable();
        self.write(&solutions)
    }

    /// The work that the budget limits.
    fn work_on_forms(&self) -> u64 {
        self.finder.forms.work + self.arranger.work()
    }

    fn sort_some(&mut self) {
        let pause_at = self.work_on_forms() + WORK_PER_STEP;
        while self.work_on_forms() < pause_at
            && let Some(form) = self.unsorted.pop()
        {
            self.admit(form.negated_if(self.target.is_negative()));
            if self.target.is_zero() && form.negated_if(true) != form {
                self.admit(form.negated_if(true));
            }
            let (forms, deletions) = (self.finder.forms.count(), self.classes.deletions_stored());
            let has_plenty =
                self.finder.truncated && self.classes.count() >= Budget::MOST_PARTIAL_SOLUTIONS;
            if has_plenty || self.finder.budget.is_spent(forms, deletions, self.work_on_forms()) {
                self.is_over_budget = true;
                self.plan = Plan::default();
                self.unsorted.clear();
            }
        }
    }

    fn admit(&mut self, form: Form) {
        let forms = &mut self.finder.forms;
        let mut awkward_steps = None;
        if self.arranger.may_go_negative(form) {
            let Some(arrangement) = self.arranger.arrange(forms, form) else { return };
            awkward_steps = Some(arrangement.cost);
        }
        let solution = Ranked::new(forms, form, awkward_steps);
        // A zero can hide a negative step, as in 0×(3−5), which `whole` forbids.
        if self.rules.whole && solution.has_negative() {
            return;
        }
        self.classes.add(forms, solution);
        self.latest = Some(solution);
        if let Some(all) = &mut self.algebraic {
            all.push(solution);
        }
    }

    /// Goes on from a search for one solution, which has found `found` or ended without.
    fn stop_seeking_one(&mut self, found: Option<Ranked>) {
        self.unsorted.clear();
        self.plan = Plan::default();
        let sets = self.finder.index.sets;
        let usable = sets.usable(self.rules.subset);
        let are_integers = !self.cards.iter().chain([&self.target]).any(|it| it.is_fraction());
        let may_try_integers = are_integers && self.finder.quota() == Quota::One;
        if let Some(found) = found.filter(|found| found.has_fraction() && may_try_integers) {
            // As many cards might do without the fraction.
            let count = usize::from(self.finder.forms.node(found.form).card_count);
            self.plan = Plan::new(sets, usable.filter(|set| card_set::size(*set) == count));
            self.finder.start_again(&self.cards, self.rules.whole, Quota::OneInIntegers);
        } else if self.extent == Extent::All && self.classes.count() > 0 {
            self.plan = Plan::new(sets, usable);
            self.finder.start_again(&self.cards, self.rules.whole, Quota::Every);
        }
    }

    fn write(&mut self, solutions: &[Ranked]) -> Vec<Expr> {
        let write = |solution: &Ranked| {
            let arrangement = self.arranger.arrange(&self.finder.forms, solution.form);
            arrangement.expect("only forms that can be written are admitted").to_expr(&self.cards)
        };
        solutions.iter().map(write).collect()
    }
}

impl<I: Int> Stepwise for CountingSearch<I> {
    fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        if self.unsorted.is_empty() {
            let wanted = Magnitude::of(self.target);
            self.plan.run_next(&mut self.finder, wanted, &mut self.unsorted);
            if self.finder.is_full() {
                self.is_over_budget = true;
                self.plan = Plan::default();
            }
        }
        self.sort_some();
        let found = self.latest.take();
        let is_seeking_one = self.finder.quota() != Quota::Every && !self.is_over_budget;
        if is_seeking_one && (found.is_some() || self.is_finished()) {
            self.stop_seeking_one(found);
        }
    }

    fn is_finished(&self) -> bool {
        self.plan.is_done() && self.unsorted.is_empty()
    }

    fn percent(&self) -> u8 {
        let (forms, deletions) = (self.finder.forms.count(), self.classes.deletions_stored());
        let spent = self.finder.budget.percent_spent(forms, deletions, self.work_on_forms());
        self.plan.percent_done().max(spent).min(100) as u8
    }
}

impl<I: Int> Solutions for CountingSearch<I> {
    fn count(&self) -> usize {
        match self.extent {
            Extent::First => self.classes.count().min(1),
            Extent::All => self.classes.count(),
        }
    }

    fn is_complete(&self) -> bool {
        let stopped_at_first = self.extent == Extent::First && self.count() > 0;
        self.is_finished() && !self.is_over_budget && !self.finder.truncated && !stopped_at_first
    }

    fn list(&mut self, places: Range<usize>) -> Vec<Expr> {
        let end = places.end.min(self.count());
        let listing = self.listing.take().unwrap_or_else(|| {
            let mut best = self.classes.best_of_each();
            // While the search runs, an order would not last, so no more is sorted than is shown.
            if !self.is_finished() && end < best.len() {
                best.select_nth_unstable(end);
                best.truncate(end);
            }
            best.sort_unstable();
            best
        });
        let page = self.write(&listing[places.start.min(end)..end]);
        self.listing = self.is_finished().then_some(listing);
        page
    }

    fn work(&self) -> u64 {
        self.finder.index.work + self.work_on_forms()
    }
}
