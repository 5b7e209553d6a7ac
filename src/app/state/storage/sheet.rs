//! The stored marked sheet.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    cards::is_sound,
    format::{Format, Reading, Rows, is_default, json},
};
use crate::{
    app::state::{
        cards::{
            Table,
            marking::{Question, Score, Sheet},
        },
        field::Field,
        model::Model,
    },
    cards::Puzzle,
};

pub(super) const FORMAT: Format = Format { key: "reckon.sheet", version: 1, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    questions: Rows<StoredQuestion>,
    in_hand: usize,
    headings: Vec<String>,
    link: Option<String>,
    earlier: Score,
    on_table: Option<Puzzle>,
}

#[derive(Serialize, Deserialize)]
struct StoredQuestion {
    table: Table,
    #[serde(default, skip_serializing_if = "is_default")]
    answer: Field,
    #[serde(skip_serializing_if = "is_default")]
    in_review: Option<Puzzle>,
}

fn write(model: &Model) -> String {
    let Sheet { questions, in_hand, headings, link, earlier, on_table, has_early_enter: _ } =
        (*model.cards.sheet).clone();
    let stored = |it: &Rc<Question>| StoredQuestion {
        table: it.hand.table.clone(),
        answer: it.answer.clone(),
        in_review: it.in_review.clone(),
    };
    let questions = questions.iter().map(stored).collect();
    json(&Stored { questions, in_hand, headings, link, earlier, on_table })
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    let Stored { questions, in_hand, headings, link, earlier, on_table } = reading.parse()?;
    let questions = reading.rows(questions, |StoredQuestion { table, answer, in_review }| {
        is_sound(&table).then(|| Rc::new(Question { in_review, ..Question::new(table, answer) }))
    });
    let mut sheet = Sheet { headings, link, earlier, on_table, ..Sheet::default() };
    if !questions.is_empty() {
        sheet.questions = questions;
    }
    sheet.go_to(in_hand);
    Rc::make_mut(&mut model.cards).sheet = sheet.into();
    Some(())
}
