//! An answer as a teacher would mark it: one line for each equals sign, with a tick or a cross.

use yew::prelude::*;

use crate::{
    app::{
        state::cards::check::Marking,
        ui::widgets::{Headline, Tone, Working, formula},
        words::{Language, screens as t, sentence},
    },
    cards::{Form, Line, Mark, Verdict},
};

pub fn marked_lines(lines: &[Line], language: Language) -> Html {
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
                        { formula(&sum.0) }
                    }
                </span>
                <span>
                    if !line.result.0.is_empty() {
                        { " = " }{ formula(&line.result.0) }
                    }
                </span>
                <span class="mark" role="img" aria-label={language.say(name)}>{ sign }</span>
            </li>
        }
    };
    html!(<ol class="marked-lines">{ for lines.iter().map(row) }</ol>)
}

pub fn reason(verdict: &Verdict, language: Language) -> Html {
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
pub fn marked_answer(verdict: &Verdict, language: Language) -> Html {
    html! {
        <div class="marked-work">
            { marked_lines(&verdict.lines, language) }
            if verdict.form == Form::Expression && verdict.working.len() > 1 {
                <Working steps={verdict.working.clone()} />
            }
        </div>
    }
}

pub fn marked_page(markings: &[Marking], language: Language) -> Html {
    html! {
        <ol class="homework">
            for Marking { text, verdict } in markings {
                <li>
                    <p class="as-written">{ text }</p>
                    {
                        match verdict {
                            Ok(verdict) => reason(verdict, language),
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
