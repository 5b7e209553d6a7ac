//! Makes one level: draws drafts until several pass every test, and keeps the best.

use std::cmp::Reverse;

use super::{ButtonKind, draft, habits::at_weight, idea, looks, reachable::Reachable, size::Size};
use crate::{
    Extent, Status,
    calculator::{Goal, Level, Route, known, near_matches, solve},
    random::Random,
};

/// Where few drafts pass, the best of fewer must do, so that no level keeps a player waiting.
const STATES_FOR_EACH_CANDIDATE: usize = 10_000;

/// What sort of level is wanted.
pub(super) struct LevelMaker {
    /// Every draft has it. Otherwise the kinds that pass most easily would crowd out the rest.
    pub featured: ButtonKind,
    /// What may go with it.
    pub allowed: Vec<ButtonKind>,
    pub size: Size,
    pub goals: usize,
    /// How many levels to choose from.
    pub candidates: usize,
}

struct Candidate {
    level: Level,
    interest: usize,
}

impl LevelMaker {
    /// Every maker has a draft that passes soon, as the tests here and in `run` check.
    pub fn level(&self, random: &mut Random) -> Level {
        let (mut best, mut found, mut states) = (None::<Candidate>, 0, 0);
        loop {
            if let Some(new) = self.try_draft(random, &mut states) {
                found += 1;
                let is_better = best.as_ref().is_none_or(|best| new.interest > best.interest);
                if is_better && is_original(&new.level) {
                    best = Some(new);
                }
            }
            let has_enough =
                found >= self.candidates || states >= STATES_FOR_EACH_CANDIDATE * self.candidates;
            if let Some(best) = best.take_if(|_| has_enough) {
                return best.level;
            }
        }
    }

    /// Adds the states that it explores to `states`.
    fn try_draft(&self, random: &mut Random, states: &mut usize) -> Option<Candidate> {
        let buttons = random.pick(self.size.buttons);
        let draft = draft::draw(self.featured, &self.allowed, buttons, random);
        let mut reachable = Reachable::new(&draft);
        let chosen = self.choose_goal(draft.start, &mut reachable, random);
        *states += reachable.states();
        let (goal, moves) = chosen?;
        let mut level = Level { goals: vec![Goal::new(goal).ok()?], moves: Some(moves), ..draft };
        let interest = judge(&level).filter(|_| needs_its_portal(&level))?;
        if self.goals > 1 {
            level.goals.extend(self.further_goals(&level)?);
        }
        Some(Candidate { level, interest })
    }

    /// A player who has not met `+/-` is spared negative goals too.
    fn allows(&self, goal: i32) -> bool {
        goal >= 0 || self.allowed.contains(&ButtonKind::Negate)
    }

    /// One of the draft's tight goals, by its appeal, and the moves that it takes.
    fn choose_goal(
        &self,
        start: i32,
        reachable: &mut Reachable,
        random: &mut Random,
    ) -> Option<(i32, u8)> {
        let Size { least_moves, most_moves, states, .. } = &self.size;
        let most_moves = random.pick(most_moves);
        let mut goals = Vec::new();
        while reachable.moves() < most_moves && reachable.advance(*states.end()) {
            if reachable.moves() >= *least_moves && states.contains(&reachable.states()) {
                let weigh = |goal| ((goal, reachable.moves()), looks::appeal(start, goal));
                goals.extend(reachable.tight_goals().filter(|goal| self.allows(*goal)).map(weigh));
            }
        }
        // A draft that has only dull goals is likely to get none.
        let total: usize = goals.iter().map(|(_, appeal)| appeal).sum();
        at_weight(goals.into_iter(), random.below(total.max(looks::FULL_APPEAL)))
    }

    /// The best other goals that take all the moves. No way to one can then pass another.
    fn further_goals(&self, level: &Level) -> Option<Vec<Goal>> {
        let mut reachable = Reachable::new(level);
        while Some(reachable.moves()) < level.moves && reachable.advance(usize::MAX) {}
        let is_wanted = |goal: &i32| {
            *goal != level.goals[0].number()
                && self.allows(*goal)
                && looks::appeal(level.start, *goal) > 1
        };
        let judged = |goal| {
            let goal = Goal::new(goal).ok()?;
            Some((judge(&Level { goals: vec![goal.clone()], ..level.clone() })?, goal))
        };
        let mut goals: Vec<_> = reachable.farthest().filter(is_wanted).filter_map(judged).collect();
        goals.sort_by_key(|(interest, _)| Reverse(*interest));
        Some(goals.get(..self.goals - 1)?.iter().map(|(_, goal)| goal.clone()).collect())
    }
}

/// The interest of a level's one goal, if it passes. A level of three moves or fewer is too short
/// to be sure of an idea.
fn judge(level: &Level) -> Option<usize> {
    let goal = level.goals[0].number();
    if level.moves > Some(3) && idea::is_won_greedily(level, goal) {
        return None;
    }
    let search = solve(level, Extent::All);
    let solutions: Vec<Route> = search.goals().flat_map(|goal| goal.routes()).collect();
    let is_sound = solutions.iter().flat_map(Route::steps).all(|step| step.doubt.is_none())
        && !solutions.iter().any(idea::is_monotonous)
        && solutions.iter().any(|solution| looks::is_natural(level, solution));
    is_sound.then(|| idea::interest(level, goal, &solutions))
}

/// That every solution sets it off is not enough: without it, other presses may win.
fn needs_its_portal(level: &Level) -> bool {
    level.portal.is_none()
        || solve(&Level { portal: None, ..level.clone() }, Extent::First).status()
            == Status::Impossible
}

/// Not a known level, nor so like one that it would be taken for a slip in entering it.
fn is_original(level: &Level) -> bool {
    known::identify(level).is_none() && near_matches(level).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grade;

    impl LevelMaker {
        /// Counting states bounds the time without a clock.
        pub fn passes_soon(&self) -> bool {
            let (mut random, mut states) = (Random::new(1), 0);
            while self.try_draft(&mut random, &mut states).is_none() && states < 500_000 {}
            states < 500_000
        }
    }

    #[test]
    fn every_kind_passes_often_enough_at_every_grade() {
        for grade in Grade::EACH {
            for featured in ButtonKind::ALL {
                let (allowed, size) = (ButtonKind::ALL.into(), Size::of(grade));
                let maker = LevelMaker { featured, allowed, size, goals: 1, candidates: 1 };
                assert!(maker.passes_soon(), "{featured:?} at {grade:?}");
            }
        }
    }
}
