//! The one place that chooses an engine.

use crate::cards::{
    engines::{counting::ALWAYS_COUNTED, whole::Tiles},
    model::{Number, Rules},
};

/// What is asked of a hand.
#[derive(Clone, Copy)]
pub(super) enum Query {
    EverySolution,
    OneSolution,
    NearestValue,
    WayToEachTarget,
    MissingTargets,
}

pub(super) enum Engine {
    Counting,
    Whole(Tiles),
    House,
}

impl Engine {
    pub fn choose(query: Query, numbers: &[Number], rules: Rules) -> Engine {
        if rules.has_house_rules() {
            return Engine::House;
        }
        let whole = || rules.whole.then(|| Tiles::of(numbers, rules.subset))?.map(Engine::Whole);
        match query {
            Query::EverySolution => Engine::Counting,
            Query::OneSolution | Query::WayToEachTarget if is_instant(numbers, rules) => {
                Engine::Counting
            }
            Query::OneSolution | Query::NearestValue => whole().unwrap_or(Engine::Counting),
            // The house engine shares its tables among all the targets.
            Query::WayToEachTarget | Query::MissingTargets => whole().unwrap_or(Engine::House),
        }
    }
}

/// Whether every solution is found in microseconds. The one that is shown is then the best of them
/// all, whichever way it was asked for.
pub(super) fn is_instant(numbers: &[Number], rules: Rules) -> bool {
    numbers.len() <= ALWAYS_COUNTED && !rules.has_house_rules()
}
