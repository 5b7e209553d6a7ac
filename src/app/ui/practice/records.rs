//! The records kept on this device, and moving them to another.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    app::browser::sharing,
    app::state::{Action, storage},
    app::ui::{
        Ui,
        legacy::{all, div, heading, list, paragraph, span, when},
    },
    app::words::screens as t,
    cards::{deck::rank_name, difficulty::Grade},
    text::spaced,
};

/// What to read, and what to tap.
pub fn view(ui: Ui) -> (Html, Html) {
    let records = &ui.model.records;
    let row = |label: String, value: usize| div("setting", [span("", label), span("count", value)]);
    let best = |grade| {
        row(
            ui.fill(t::BEST_SPRINT_AT, [&ui.language.grade(grade)]),
            records.best_sprint(grade) as usize,
        )
    };
    let missed = records.review_list();
    let hands = missed.iter().map(|hand| span("badge", spaced(hand.ranks().map(rank_name))));
    let text = all([
        heading(ui.say(t::RECORDS)),
        row(ui.say(t::HANDS_SOLVED).into(), records.hands_solved()),
        row(ui.say(t::DAYS_PLAYED).into(), records.days_played()),
        all(Grade::EACH.map(best)),
        row(ui.say(t::HANDS_TO_REVIEW).into(), missed.len()),
        when(!missed.is_empty(), || list("marks", hands)),
        paragraph("note", ui.say(t::RECORDS_STAY)),
    ]);
    (ui.result(None, "records", text), div("tools", [export(ui), import(ui)]))
}

fn export(ui: Ui) -> Html {
    let records = ui.model.records.clone();
    let onclick = move |_| _ = sharing::download("reckon-records.json", &storage::export(&records));
    html!(<button class="tool" {onclick}>{ ui.say(t::EXPORT) }</button>)
}

fn import(ui: Ui) -> Html {
    let send = ui.send.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            let send = send.clone();
            wasm_bindgen_futures::spawn_local(async move {
                send.emit(Action::Import(storage::import(&sharing::read_text(file).await)))
            });
        }
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    html!(<label class="tool">{ ui.say(t::IMPORT) }<input class="unseen" type="file" accept=".json,application/json" {onchange} /></label>)
}
