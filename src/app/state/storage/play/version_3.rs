//! Reads versions up to 3, in which the Play tab also stored the device id and which answers had
//! been seen.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;

use super::Stored;
use crate::app::state::{
    model::Model,
    play::{SetName, round::Round},
    records::PlayResult,
    seen::Sighting,
    storage::format::Reading,
};

pub(super) fn parse(reading: &Reading) -> Option<Stored> {
    let mut data = reading.data.clone();
    join_kinds_of_help(&mut data);
    Stored::deserialize(&data).ok()
}

/// Folds the old `is_replay` flag (answer shown in an earlier try) into `was_helped`, which then
/// covered only hints.
fn join_kinds_of_help(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(join_kinds_of_help),
        Value::Object(fields) => {
            if fields.remove("is_replay") == Some(true.into()) {
                fields.insert("was_helped".into(), true.into());
            }
            fields.values_mut().for_each(join_kinds_of_help);
        }
        _ => {}
    }
}

pub(super) fn take_device_and_sightings(reading: &Reading, model: &mut Model) {
    let (data, seen) = (&reading.data, Rc::make_mut(&mut model.seen));
    model.device = Deserialize::deserialize(&data["device"]).unwrap_or(model.device);
    let touched_at = |round: &Value| round["touched_at"].as_u64().unwrap_or_default();
    for (at, set) in model.play.sets.iter().enumerate() {
        let (stored, results) = (&data["sets"][at], set.results_so_far());
        for (place, hand) in set.hands.iter().enumerate() {
            let has_slipped = results.get(place).is_some_and(|it| *it != PlayResult::Solved);
            if has_slipped || stored["seen"][place] == true {
                let is_daily = matches!(set.name, SetName::Daily(_));
                seen.note(Sighting::of(hand, is_daily), touched_at(&stored["round"]));
            }
        }
    }
    if let Ok(round) = Round::deserialize(&data["just_shown"]) {
        seen.note(Sighting::of(&round.board.puzzle, false), touched_at(&data["just_shown"]));
    }
}
