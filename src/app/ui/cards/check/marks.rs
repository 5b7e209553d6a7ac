//! An answer as a teacher would mark it: one line for each equals sign, with a tick or a cross.

use yew::prelude::*;

use crate::{
    app::{
        state::cards::check::Marking,
        ui::{
            hooks::use_language,
            widgets::{Formula, Headline, Tone, Working},
        },
        words::{screens as t, sentence},
    },
    cards::{Form, Line, Mark, Verdict},
};

#[derive(PartialEq, Properties)]
pub struct LinesProps {
    pub lines: Vec<Line>,
}

#[component]
pub fn MarkedLines(LinesProps { lines }: &LinesProps) -> Html {
    let language = use_language();
    let row = |line: &Line| {
        let (class, sign, name) = match line.mark {
            Mark::Right => ("right", "✓", t::MARK_RIGHT),
            Mark::Wrong => ("wrong", "✕", t::MARK_WRONG),
            Mark::Unread => ("unread", "", t::MARK_UNREAD),
        };
        html! {
            <li {class}>
                <span>
                    if let Some(sum) = &line.sum {
                        <Formula pieces={sum.0.clone()} />
                    }
                </span>
                <span>
                    if !line.result.0.is_empty() {
                        { " = " }<Formula pieces={line.result.0.clone()} />
                    }
                </span>
                <span class="mark" role="img" aria-label={language.say(name)}>{ sign }</span>
            </li>
        }
    };
    html!(<ol class="marked-lines">{ for lines.iter().map(row) }</ol>)
}

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub verdict: Verdict,
}

#[component]
pub fn Reason(VerdictProps { verdict }: &VerdictProps) -> Html {
    let language = use_language();
    let reason = language.verdict(verdict);
    html! {
        <>
            if verdict.is_correct() {
                <Headline tone={Tone::Good} text={language.fill(t::ANSWER_IS_RIGHT, [&reason])} />
            } else {
                <Headline tone={Tone::Bad} text={reason} />
            }
            if let Some(note) = language.verdict_note(verdict) {
                <p class="note">{ sentence(note) }</p>
            }
        </>
    }
}

/// One expression has no steps of its own, so its working is shown beneath it.
#[component]
pub fn MarkedAnswer(VerdictProps { verdict }: &VerdictProps) -> Html {
    html! {
        <div class="marked-work">
            <MarkedLines lines={verdict.lines.clone()} />
            if verdict.form == Form::Expression && verdict.working.len() > 1 {
                <Working steps={verdict.working.clone()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub markings: Vec<Marking>,
}

#[component]
pub fn MarkedPage(PageProps { markings }: &PageProps) -> Html {
    let language = use_language();
    html! {
        <ol class="homework">
            for Marking { text, verdict } in markings {
                <li>
                    <p class="as-written">{ text }</p>
                    {
                        match verdict {
                            Ok(verdict) => html!(<Reason verdict={verdict.clone()} />),
                            Err(error) => html! {
                                <Headline tone={Tone::Calm} text={language.fill(t::NOT_COUNTED, [&language.explain(error)])} />
                            },
                        }
                    }
                </li>
            }
        </ol>
    }
}
