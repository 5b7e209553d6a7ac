//! The stored Targets screen.

use serde::{Deserialize, Serialize};

use crate::{
    app::state::{
        cards::targets::{Question, TargetsBoard},
        field::Field,
    },
    cards::{Rules, Targets},
};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTargets {
    question: StoredQuestion,
    is_typed: bool,
    opened_from: Option<StoredQuestion>,
    selected: Option<i32>,
    page: u8,
    hidden_link: Option<Targets>,
}

#[derive(Serialize, Deserialize)]
struct StoredQuestion {
    numbers: Field,
    range: Field,
    rules: Rules,
}

impl From<&TargetsBoard> for StoredTargets {
    fn from(board: &TargetsBoard) -> Self {
        let store = |Question { numbers, range, rules }| StoredQuestion { numbers, range, rules };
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
    pub fn restore(self) -> TargetsBoard {
        let restore = |StoredQuestion { numbers, range, rules }| Question { numbers, range, rules };
        TargetsBoard {
            question: restore(self.question),
            is_typed: self.is_typed,
            opened_from: self.opened_from.map(restore),
            selected: self.selected,
            page: self.page.into(),
            hidden_link: self.hidden_link,
            ..TargetsBoard::default()
        }
    }
}
