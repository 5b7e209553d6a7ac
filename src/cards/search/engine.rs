//! Drives one search a step at a time: finds forms worth the target, and sorts them into classes.

use super::{
    AnyEngine,
    arrange::Arranger,
    distinct::{Classes, Ranked},
    effort::{FRACTION, NEGATIVE},
    finder::Finder,
    forms::Form,
    hand::{Set, size, sorted_cards},
    magnitude::{Int, Magnitude},
    sorting::ascending,
};
use crate::{
    cards::{Expr, Number, Puzzle},
    search::{Extent, Stepwise},
};

/// From this many cards on, one solution is sought before all of them. That shows an answer at
/// once, and settles whether there is one however soon the full search meets its budget.
const SCOUT_FROM: usize = 7;
/// Sets up to this size take one step.
const LARGEST_UNSPLIT: usize = 5;
const SOLUTIONS_PER_STEP: usize = 2000;
/// 16 MB of them.
const MOST_DELETIONS: usize = 4_000_000;
/// The work budget, for solutions that must be arranged before they can be ranked.
const MOST_WEIGHED: usize = 200_001;

/// A piece of the search that takes a few milliseconds.
#[derive(Clone, Copy)]
enum Chunk {
    Whole(Set),
    /// The values of the smaller half, from this one on, a batch in each step.
    Split {
        halves: (Set, Set),
        from: usize,
    },
}

pub(super) struct Engine<I> {
    cards: Vec<Number>,
    target: Number,
    subset: bool,
    extent: Extent,
    scouting: bool,
    finder: Finder<I>,
    arranger: Arranger,
    classes: Classes,
    /// Last first.
    chunks: Vec<Chunk>,
    total_weight: usize,
    unsorted: Vec<Form>,
    weighed: usize,
    /// Every algebraic solution, if they were asked for.
    pub algebraic: Option<Vec<Ranked>>,
    exhausted: bool,
}

impl<I: Int> Engine<I> {
    pub fn new(puzzle: &Puzzle, extent: Extent) -> Self {
        let cards = sorted_cards(puzzle);
        let scouting = extent == Extent::First || cards.len() >= SCOUT_FROM;
        let mut engine = Engine {
            finder: Finder::new(&cards, puzzle, scouting),
            arranger: Arranger::new(&cards),
            cards,
            target: puzzle.target(),
            subset: puzzle.rules().subset,
            extent,
            scouting,
            classes: Classes::default(),
            chunks: Vec::new(),
            total_weight: 0,
            unsorted: Vec::new(),
            weighed: 0,
            algebraic: None,
            exhausted: false,
        };
        engine.plan();
        engine
    }

    fn plan(&mut self) {
        let sets = self.finder.tables.sets;
        self.chunks.clear();
        for set in sets.usable(self.subset) {
            if size(set) <= LARGEST_UNSPLIT {
                self.chunks.push(Chunk::Whole(set));
            } else {
                self.chunks.extend(sets.splits(set).map(|halves| Chunk::Split { halves, from: 0 }));
            }
        }
        self.chunks.reverse();
        self.total_weight = self.weight_left();
    }

    /// A split costs about eight times as much for each card in its larger half.
    fn weight_left(&self) -> usize {
        let weight = |chunk: &Chunk| match chunk {
            Chunk::Whole(_) => 1,
            Chunk::Split { halves: (_, large), .. } => 1 << (3 * size(*large).saturating_sub(4)),
        };
        self.chunks.iter().map(weight).sum()
    }

    fn run(&mut self, chunk: Chunk) {
        let wanted = Magnitude::of(self.target);
        let mut gathering = self.finder.begin();
        match chunk {
            Chunk::Whole(set) => self.finder.gather(&mut gathering, set, wanted),
            Chunk::Split { halves, from } => {
                let positions = self.finder.tables.of(halves.0).positions();
                let batch = if size(halves.1) > LARGEST_UNSPLIT { 1 } else { 64 };
                let start = positions.start + from;
                if start + batch < positions.end {
                    self.chunks.push(Chunk::Split { halves, from: from + batch });
                }
                let batch = start..positions.end.min(start + batch);
                self.finder.gather_split(&mut gathering, halves, batch, wanted);
            }
        }
        self.unsorted.extend(self.finder.drain(gathering).rev());
        if self.finder.is_full() {
            self.chunks.clear();
            self.exhausted = true;
        }
    }

    fn sort_some(&mut self) {
        for _ in 0..SOLUTIONS_PER_STEP {
            let Some(form) = self.unsorted.pop() else { return };
            self.admit(form.turned_if(self.target.is_negative()));
            if self.target.numerator() == 0 && form.turned_if(true) != form {
                self.admit(form.turned_if(true));
            }
            if self.is_over_budget() {
                self.exhausted = true;
                self.chunks.clear();
                self.unsorted.clear();
            }
        }
    }

    fn is_over_budget(&self) -> bool {
        self.finder.forms.count() > self.finder.most_forms
            || self.classes.deletions_stored() > MOST_DELETIONS
            || (self.weighed > MOST_WEIGHED && self.cards.len() >= SCOUT_FROM)
    }

    fn admit(&mut self, form: Form) {
        let forms = &mut self.finder.forms;
        let mut effort = forms.node(form).effort;
        if self.arranger.may_go_negative(form) {
            let Some(arrangement) = self.arranger.arrange(forms, form) else { return };
            // A zero can hide a negative step, as in 0×(3−5), which `whole` forbids.
            if self.finder.tables.whole && arrangement.cost >= NEGATIVE {
                return;
            }
            effort = effort % FRACTION + arrangement.cost;
            self.weighed += 1;
        }
        let solution = Ranked { effort, form };
        self.classes.add(forms, solution);
        if let Some(all) = &mut self.algebraic {
            all.push(solution);
        }
    }

    /// The first `limit` of `solutions`, easiest first.
    pub fn write(&mut self, solutions: Vec<Ranked>, limit: usize) -> Vec<Expr> {
        let mut written = Vec::with_capacity(solutions.len().min(limit));
        for Ranked { form, .. } in ascending(solutions).take(limit) {
            let arrangement = self.arranger.arrange(&self.finder.forms, form);
            written.extend(arrangement.map(|arrangement| arrangement.to_expr(&self.cards)));
        }
        written
    }
}

impl<I: Int> Stepwise for Engine<I> {
    fn step(&mut self) {
        if self.unsorted.is_empty()
            && let Some(chunk) = self.chunks.pop()
        {
            self.run(chunk);
        }
        self.sort_some();
        if self.scouting && self.classes.count() > 0 {
            self.scouting = false;
            self.unsorted.clear();
            self.chunks.clear();
            if self.extent == Extent::All {
                self.finder.seek_all();
                self.plan();
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.chunks.is_empty() && self.unsorted.is_empty()
    }

    fn percent(&self) -> u8 {
        let searched = 100 - 100 * self.weight_left() / self.total_weight;
        let budget_used = 100 * self.finder.forms.count() / self.finder.most_forms;
        searched.max(budget_used).min(100) as u8
    }
}

impl<I: Int> AnyEngine for Engine<I> {
    fn count(&self) -> usize {
        self.classes.count()
    }

    fn is_complete(&self) -> bool {
        let stopped_at_first = self.extent == Extent::First && self.count() > 0;
        self.is_finished() && !self.exhausted && !self.finder.truncated && !stopped_at_first
    }

    fn list(&mut self, limit: usize) -> Vec<Expr> {
        let limit = if self.extent == Extent::First { limit.min(1) } else { limit };
        self.write(self.classes.easiest(), limit)
    }

    fn work(&self) -> u64 {
        self.finder.tables.work + self.finder.forms.count() as u64
    }
}
