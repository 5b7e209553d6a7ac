//! The stored Targets screen.

use serde::{Deserialize, Serialize};

use crate::{
    app::state::{
        cards::targets::{TargetsQuery, TargetsState},
        field::Field,
    },
    cards::{Rules, Targets},
};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTargets {
    question: StoredQuery,
    is_typed: bool,
    opened_from: Option<StoredQuery>,
    selected: Option<i32>,
    page: u8,
    hidden_link: Option<Targets>,
}

#[derive(Serialize, Deserialize)]
struct StoredQuery {
    numbers: Field,
    range: Field,
    rules: Rules,
}

impl From<&TargetsState> for StoredTargets {
    fn from(board: &TargetsState) -> Self {
        let store = |TargetsQuery { numbers, range, rules }| StoredQuery { numbers, range, rules };
        StoredTargets {
            question: store(board.question.clone()),
            is_typed: board.is_typed,
            opened_from: board.opened_from.clone().map(store),
            selected: board.selected,
            page: board.page.try_into().unwrap_or(u8::MAX),
            hidden_link: board.hidden_link.clone(),
        }
    }
}

impl StoredTargets {
    pub fn restore(self) -> TargetsState {
        let restore =
            |StoredQuery { numbers, range, rules }| TargetsQuery { numbers, range, rules };
        TargetsState {
            question: restore(self.question),
            is_typed: self.is_typed,
            opened_from: self.opened_from.map(restore),
            selected: self.selected,
            page: self.page.into(),
            hidden_link: self.hidden_link,
            ..TargetsState::default()
        }
    }
}
