//! Makes one level: draws drafts until one has a goal that passes every test.

use super::{ButtonKind, draft, looks, reachable::Reachable, size::Size};
use crate::{
    Extent, Status,
    calculator::{Goal, Level, Route, known, near_matches, solve},
    random::Random,
};

/// What sort of level is wanted.
pub(super) struct LevelMaker<'a> {
    /// Every draft has it. Otherwise the kinds that pass most easily would crowd out the rest.
    pub featured: ButtonKind,
    /// What may go with it.
    pub allowed: &'a [ButtonKind],
    pub size: Size,
}

impl LevelMaker<'_> {
    /// Every kind passes within a few hundred drafts on average, as the test below checks.
    pub fn level(&self, random: &mut Random) -> Level {
        loop {
            if let Some(level) = self.try_draft(random) {
                return level;
            }
        }
    }

    fn try_draft(&self, random: &mut Random) -> Option<Level> {
        let buttons = random.pick(self.size.buttons);
        let draft = draft::draw(self.featured, self.allowed, buttons, random);
        let (goal, moves) = self.choose_goal(&draft, random)?;
        let level = Level { goals: vec![Goal::new(goal).ok()?], moves: Some(moves), ..draft };
        (has_sound_solutions(&level) && needs_its_portal(&level) && is_original(&level))
            .then_some(level)
    }

    /// One of the draft's tight goals, by its appeal, and the moves that it takes.
    fn choose_goal(&self, draft: &Level, random: &mut Random) -> Option<(i32, u8)> {
        let Size { least_moves, most_moves, states, .. } = &self.size;
        let most_moves = random.pick(most_moves);
        // A player who has not met `+/-` is spared negative goals too.
        let is_allowed = |goal: &i32| *goal >= 0 || self.allowed.contains(&ButtonKind::Negate);
        let (mut reachable, mut goals) = (Reachable::new(draft), Vec::new());
        while reachable.moves() < most_moves && reachable.advance(*states.end()) {
            if reachable.moves() >= *least_moves && states.contains(&reachable.states()) {
                let weigh = |goal| ((goal, reachable.moves()), looks::appeal(draft.start, goal));
                goals.extend(reachable.tight_goals().filter(is_allowed).map(weigh));
            }
        }
        // A draft that has only dull goals is likely to get none.
        let total: usize = goals.iter().map(|(_, appeal)| appeal).sum();
        draft::at_weight(goals.into_iter(), random.below(total.max(looks::FULL_APPEAL)))
    }
}

/// No solution uses a disputed rule, and one is natural.
fn has_sound_solutions(level: &Level) -> bool {
    let search = solve(level, Extent::All);
    let solutions: Vec<Route> = search.goals().flat_map(|goal| goal.routes()).collect();
    solutions.iter().flat_map(Route::steps).all(|step| step.doubt.is_none())
        && solutions.iter().any(|solution| looks::is_natural(level, solution))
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

    /// Each draft's work is bounded by its size, so this bounds the time without a clock.
    #[test]
    fn every_kind_passes_often_enough_at_every_grade() {
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
            for featured in ButtonKind::ALL {
                let maker =
                    LevelMaker { featured, allowed: &ButtonKind::ALL, size: Size::of(grade) };
                let mut random = Random::new(1);
                let passed = (0..1000).filter_map(|_| maker.try_draft(&mut random)).take(5);
                assert_eq!(passed.count(), 5, "{featured:?} at {grade:?}");
            }
        }
    }
}
