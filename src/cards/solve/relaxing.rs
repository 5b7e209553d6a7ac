//! The smallest changes of rule that give an impossible puzzle a solution. Each is offered only
//! after the puzzle has been solved under it.

use super::search::Search;
use crate::{
    cards::{
        engines::house::TRIAL_BUDGET,
        model::{Puzzle, Rule, Rules, Signs},
    },
    search::{Extent, Stepwise},
};

/// One loosening of the rules.
#[derive(Clone, Copy)]
enum Change {
    AllSigns,
    Of(Rule),
}

impl Change {
    fn apply(self, rules: Rules) -> Rules {
        match self {
            Change::AllSigns => Rules { signs: Signs::ALL, ..rules },
            Change::Of(rule) => rules.loosened(rule),
        }
    }
}

/// The trials of house rules may together do the work of this many that each meet their budget.
const FULL_TRIALS: u64 = 8;
/// A larger hand gets shorter trials, since its verdict has already been long in coming.
const MOST_TRIED_AT_LENGTH: usize = 6;

/// Tries looser rules a tier at a time, and stops after the first tier in which any give a
/// solution.
pub(crate) struct Relaxing {
    puzzle: Puzzle,
    /// The tiers, and the rules within each, last first.
    untried: Vec<Vec<Rules>>,
    trial: Option<(Rules, Search)>,
    /// Rules that gave a solution, and its extra signs.
    solved: Vec<(Rules, usize)>,
    work_left: u64,
}

impl Relaxing {
    /// Tries allowing fractions, and leaving numbers out, and then both.
    pub fn of_whole_and_subset(puzzle: &Puzzle) -> Self {
        let rules = Rule::in_order_of_offer().into_iter().filter(|rule| !rule.is_house_rule());
        Relaxing::start(puzzle, rules.map(Change::Of).collect(), u64::MAX)
    }

    /// Tries each change to the house rules, then each pair of them, and so on.
    pub fn of_house_rules(puzzle: &Puzzle) -> Self {
        let rules = Rule::in_order_of_offer().into_iter().filter(|rule| rule.is_house_rule());
        let changes = [Change::AllSigns].into_iter().chain(rules.map(Change::Of)).collect();
        Relaxing::start(puzzle, changes, FULL_TRIALS * trial_budget(puzzle))
    }

    fn start(puzzle: &Puzzle, mut changes: Vec<Change>, work_left: u64) -> Self {
        let rules = puzzle.rules();
        changes.retain(|change| change.apply(rules) != rules);
        let mut untried = vec![Vec::new(); changes.len()];
        for chosen in (1usize..1 << changes.len()).rev() {
            let picked = changes.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1);
            let looser = picked.fold(rules, |rules, (_, change)| change.apply(rules));
            untried[changes.len() - chosen.count_ones() as usize].push(looser);
        }
        Relaxing { puzzle: puzzle.clone(), untried, trial: None, solved: Vec::new(), work_left }
    }

    /// Every change that has given a solution, as the rules would then be.
    pub fn all(&self) -> impl Iterator<Item = Rules> {
        self.solved.iter().map(|(rules, _)| *rules)
    }

    /// The one whose solution has the fewest extra signs.
    pub fn simplest(&self) -> Option<Rules> {
        self.solved.iter().min_by_key(|(_, extra_signs)| *extra_signs).map(|(rules, _)| *rules)
    }

    fn start_next_trial(&mut self) {
        match self.untried.last_mut().and_then(Vec::pop) {
            Some(looser) if self.work_left > 0 => {
                let puzzle = self.puzzle.relaxed(looser);
                let trial = Search::within(&puzzle, Extent::First, trial_budget(&puzzle));
                self.trial = Some((looser, trial));
            }
            None if self.solved.is_empty() => _ = self.untried.pop(),
            _ => self.untried.clear(),
        }
    }
}

fn trial_budget(puzzle: &Puzzle) -> u64 {
    if puzzle.numbers().len() <= MOST_TRIED_AT_LENGTH { TRIAL_BUDGET } else { TRIAL_BUDGET / 4 }
}

impl Stepwise for Relaxing {
    fn step(&mut self) {
        let Some((rules, search)) = &mut self.trial else { return self.start_next_trial() };
        search.step();
        // Without extras, any solution has as few extra signs as the best.
        if search.is_finished() || (search.count() > 0 && !rules.has_extras()) {
            self.solved.extend(search.solutions(1).pop().map(|way| (*rules, way.extra_signs())));
            self.work_left = self.work_left.saturating_sub(search.work());
            self.trial = None;
        }
    }

    fn is_finished(&self) -> bool {
        self.untried.is_empty()
    }

    fn percent(&self) -> u8 {
        self.trial.as_ref().map_or(0, |(_, search)| search.percent())
    }
}
