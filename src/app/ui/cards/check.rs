//! Checking an answer that is typed, pasted or tapped.

use yew::Html;

use crate::{
    app::browser::page,
    app::state::cards::Action,
    app::ui::{
        Ui,
        widgets::{
            all, div, maths, paragraph,
            result::{Tone, headline},
        },
    },
    app::words::screens as t,
    cards::{Number, Op},
    text::without_repeats,
};

pub fn field(ui: Ui) -> Html {
    let wording = (ui.say(t::YOUR_ANSWER), ui.say(t::YOUR_ANSWER));
    // On a phone the system keyboard would cover the keys made for this.
    let takes_focus = !page::is_touch_screen();
    ui.text_field(
        &ui.model.cards.attempt.text,
        wording,
        takes_focus,
        |text| Action::Attempt(text).into(),
        Action::Submit.into(),
    )
}

pub fn verdict(ui: Ui) -> Html {
    let tab = &ui.model.cards;
    let (status, content) = match tab.verdict() {
        None => (None, paragraph("prompt", ui.say(t::CHECK_PROMPT))),
        Some(Err(error)) => (Some("invalid"), ui.complaint(&error, tab.attempt.is_mistake(&error))),
        Some(Ok(verdict)) => {
            let reason = ui.language.verdict(&verdict);
            let (status, head) = match verdict.is_correct() {
                true => ("correct", headline(Tone::Good, &ui.fill(t::CORRECT, [&reason]))),
                false if tab.is_attempt_unfinished(&verdict) => {
                    ("wrong", headline(Tone::Calm, &reason))
                }
                false => ("wrong", headline(Tone::Bad, &reason)),
            };

            let against = match verdict.had_hand {
                true => paragraph("note", ui.fill(t::CHECKED_AGAINST, [&verdict.puzzle])),
                false => paragraph("warning", ui.say(t::NO_HAND_TO_CHECK)),
            };
            (Some(status), all([head, against, maths::steps(&verdict.steps)]))
        }
    };
    ui.result(status, "check", content)
}

pub fn pad(ui: Ui) -> Html {
    let tab = &ui.model.cards;
    let sign = |sign: &'static str| {
        ui.button("key soft", sign, Action::AppendToAttempt(sign.into())).into()
    };
    let numbers: Vec<Html> = match tab.table.puzzle() {
        Some(Ok(puzzle)) => {
            let key = |number: Number| {
                let text =
                    if number.is_fraction() { format!("[{number}]") } else { number.to_string() };
                ui.key(maths::number(number), Action::AppendToAttempt(text))
            };
            without_repeats(puzzle.numbers().to_vec()).into_iter().map(key).collect()
        }
        _ => "1234567890"
            .chars()
            .map(|digit| ui.key(digit, Action::Attempt(format!("{}{digit}", tab.attempt.text))))
            .collect(),
    };
    let mut shorter = tab.attempt.text.clone();
    shorter.pop();
    let clear = ui.button("key soft small", ui.say(t::CLEAR), Action::Attempt(String::new()));
    let signs =
        Op::ALL.map(|op| sign(op.symbol())).into_iter().chain([sign("("), sign(")"), clear.into()]);
    let rows = [div("numbers", numbers)]
        .into_iter()
        .chain(signs)
        .chain([ui.backspace_key(Action::Attempt(shorter.trim_end().into()))]);
    div("pad check", rows)
}
