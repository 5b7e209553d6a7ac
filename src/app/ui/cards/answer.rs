//! The answer to a card puzzle, or as much of it as was asked for. What is hidden is not drawn.

use yew::prelude::*;

use super::{
    prompt::{invitation, origin_note},
    solutions::{more_keys, other_ways, solution},
    ways_out::ways_out,
};
use crate::{
    app::{
        protocol::CardsReport,
        state::{
            self,
            cards::{Action, OnShow, Panel},
            work::{ResultStatus, Work},
        },
        ui::widgets::{
            Button, Complaint, Headline, HideSwitch, HintKeys, InView, Outcome, SearchProgress,
            Tone,
        },
        words::{Language, screens as t},
    },
    cards::{
        Puzzle,
        hints::{self, Hint},
    },
    search::Status,
    text::spaced,
};

pub fn answer(on_show: &OnShow, work: &Work, hides: bool, language: Language) -> Html {
    let puzzle = match &on_show.puzzle {
        Some(Ok(puzzle)) => puzzle,
        Some(Err(error)) => {
            let is_mistake = on_show.panel != Panel::Type || on_show.field.is_mistake(error);
            return html! {
                <Outcome standing={ResultStatus::Invalid}>
                    <Complaint error={error.clone()} {is_mistake} />
                </Outcome>
            };
        }
        None if on_show.has_range => {
            return html! {
                <Outcome>
                    <Button class="pill primary" action={state::Action::Submit}>{ language.say(t::SHOW_EVERY_TARGET) }</Button>
                </Outcome>
            };
        }
        None => {
            return html!(<Outcome>{ origin_note(on_show, language) }{ invitation(on_show, hides, language) }</Outcome>);
        }
    };

    let report = work.cards();
    let is_covered = hides && !on_show.disclosure.is_revealed;
    let verdict = report.map(|report| match report.status {
        Status::Solved if is_covered => language.say(t::CAN_BE_DONE).into(),
        _ => language.card_count(report),
    });
    let (findings, keys) = report
        .map(|report| findings(on_show, puzzle, report, is_covered, language))
        .unwrap_or_default();
    let keys = html! {
        <>
            { keys }
            <Button class="pill" action={state::Action::PlayThis}>{ language.say(t::PLAY_THIS) }</Button>
        </>
    };
    html! {
        <Outcome standing={work.standing(report.map(|report| report.status))} subject={work.id().to_string()} {keys}>
            { origin_note(on_show, language) }
            <div class="result-head">
                if let Some((report, text)) = report.zip(verdict) {
                    <Headline tone={Tone::from(report.status)} {text} />
                }
                <HideSwitch {hides} />
            </div>
            <SearchProgress progress={work.progress()} has_answer={report.is_some()} />
            { findings }
            if on_show.panel == Panel::Type {
                <p class="note">
                    { language.say(t::READ_AS) }
                    <span class="code">{ format!("{} = {}", spaced(puzzle.numbers()), puzzle.target()) }</span>
                </p>
            }
        </Outcome>
    }
}

/// What to read, and the keys that go beneath it.
fn findings(
    on_show: &OnShow,
    puzzle: &Puzzle,
    report: &CardsReport,
    is_covered: bool,
    language: Language,
) -> (Html, Html) {
    let Some(leading) = on_show.leading(report) else {
        return (ways_out(puzzle, report, is_covered, language), Html::default());
    };
    let disclosure = &on_show.disclosure;
    if is_covered {
        let hinted = disclosure.hinted.as_ref().or(report.hinted.as_ref()).unwrap_or(leading);
        let hints = hints::ladder(puzzle, hinted);
        let (has_hint, shown) = (disclosure.hints < hints.len(), disclosure.hints.min(hints.len()));
        let keys = html!(<HintKeys hint={Action::Hint(hinted.clone())} {has_hint} reveal={Action::Reveal} />);
        return (hint_list(&hints[..shown], language), keys);
    }
    let solutions = html! {
        <>
            { solution(leading, puzzle, report.difficulty, language) }
            if let Some(page) = disclosure.page {
                { other_ways(&on_show.others(report), page) }
            }
        </>
    };
    (solutions, more_keys(report, disclosure.page, language))
}

fn hint_list(hints: &[Hint], language: Language) -> Html {
    html! {
        if hints.is_empty() {
            <p class="prompt covered">{ language.say(t::YOUR_TURN_TO_TRY) }</p>
        } else {
            <ol class="hints">
                for (at, hint) in hints.iter().enumerate() {
                    <InView key={at} tag="li">{ language.hint(hint) }</InView>
                }
            </ol>
        }
    }
}
