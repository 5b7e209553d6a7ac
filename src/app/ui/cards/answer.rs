//! The answer to a card puzzle, or as much of it as was asked for. What is hidden is not drawn.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    prompt::{DepartureNote, Invitation},
    solutions::{MoreKeys, OtherWays, Solution},
    targets::TypedRange,
    ways_out::WaysOut,
};
use crate::{
    app::{
        state::{
            cards::{Action, OnShow, Panel},
            work::{ResultStatus, Work},
        },
        ui::{
            hooks::use_language,
            widgets::{
                Complaint, Headline, HideSwitch, HintKeys, InView, Outcome, SearchProgress, Tone,
            },
        },
        words::screens as t,
    },
    cards::{
        Puzzle, Targets,
        hints::{self, Hint},
    },
    search::Status,
    text::spaced,
};

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    pub on_show: Rc<OnShow>,
    pub work: Work,
    pub hides: bool,
}

#[component]
pub fn Answer(props: &AnswerProps) -> Html {
    let (language, AnswerProps { on_show, work, hides }) = (use_language(), props);
    let departure = on_show.departure.map(|departure| html!(<DepartureNote {departure} />));
    let puzzle = match &on_show.puzzle {
        Some(Ok(puzzle)) => puzzle,
        Some(Err(_))
            if on_show.panel == Panel::Type && Targets::is_named_in(&on_show.field.text) =>
        {
            return html!(<TypedRange text={on_show.field.text.clone()} game={on_show.chosen} />);
        }
        Some(Err(error)) => {
            let is_mistake = on_show.panel != Panel::Type || on_show.field.is_mistake(error);
            return html! {
                <Outcome standing={ResultStatus::Invalid}>
                    <Complaint error={error.clone()} {is_mistake} />
                </Outcome>
            };
        }
        None => {
            return html! {
                <Outcome>
                    { departure }
                    <Invitation prompt={on_show.prompt()} game={on_show.game} example={on_show.example()} {hides} />
                </Outcome>
            };
        }
    };

    let report = work.cards();
    let is_covered = *hides && !on_show.disclosure.is_revealed;
    let verdict = report.map(|report| match report.status {
        Status::Solved if is_covered => language.say(t::CAN_BE_DONE).into(),
        _ => language.card_count(report),
    });
    let (findings, keys) = findings(props, puzzle, is_covered);
    html! {
        <Outcome standing={work.standing(report.map(|report| report.status))} subject={work.id().to_string()} {keys}>
            { departure }
            <div class="result-head">
                if let Some((report, text)) = report.zip(verdict) {
                    <Headline tone={Tone::from(report.status)} {text} />
                }
                <HideSwitch {hides} />
            </div>
            <SearchProgress progress={work.progress()} has_answer={report.is_some()} />
            { findings }
            if on_show.game != on_show.chosen {
                <p class="note centred">{ language.statement(&on_show.game) }</p>
            }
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
fn findings(props: &AnswerProps, puzzle: &Puzzle, is_covered: bool) -> (Html, Html) {
    let AnswerProps { on_show, work, .. } = props;
    let Some(report) = work.cards() else { return Default::default() };
    let Some(leading) = on_show.leading(report).cloned() else {
        let ways_out = html! {
            <WaysOut puzzle={puzzle.clone()} nearest={report.nearest.clone()} relaxed={report.relaxed.clone()} {is_covered} />
        };
        return (ways_out, Html::default());
    };
    if is_covered {
        let leading =
            on_show.disclosure.hinted.clone().or(report.hinted.clone()).unwrap_or(leading);
        let mut hints = hints::ladder(puzzle, &leading);
        let has_hint = on_show.disclosure.hints < hints.len();
        hints.truncate(on_show.disclosure.hints);
        let keys =
            html!(<HintKeys hint={Action::Hint(leading)} {has_hint} reveal={Action::Reveal} />);
        return (html!(<Ladder {hints} />), keys);
    }
    let page = on_show.disclosure.page;
    let solutions = html! {
        <>
            <Solution expr={leading} puzzle={puzzle.clone()} difficulty={report.difficulty} />
            if let Some(page) = page {
                <OtherWays {page} solutions={on_show.others(report)} />
            }
        </>
    };
    let others = report.count.saturating_sub(1);
    (solutions, html!(<MoreKeys {others} is_exact={report.complete && report.counted} {page} />))
}

#[derive(PartialEq, Properties)]
struct LadderProps {
    hints: Vec<Hint>,
}

#[component]
fn Ladder(LadderProps { hints }: &LadderProps) -> Html {
    let language = use_language();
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
