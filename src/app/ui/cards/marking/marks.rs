//! An answer as a teacher would mark it: one line for each equals sign, with a tick or a cross.

use yew::prelude::*;

use crate::{
    app::{
        protocol::marking::RightWay,
        ui::widgets::{Expression, Headline, Tone, Working, expression},
        words::{Language, screens as t, sentence},
    },
    cards::{Form, Line, Mark, Score, Verdict},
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
                <span class="sum">
                    if let Some(sum) = &line.sum {
                        { expression(&sum.0) }
                    }
                </span>
                <span class="outcome">
                    if !line.result.0.is_empty() {
                        <span class="equals">{ " = " }</span>{ expression(&line.result.0) }
                    }
                </span>
                <span class="mark" role="img" aria-label={language.say(name)}>{ sign }</span>
            </li>
        }
    };
    // Steps line up on their = signs. A chain's lines are too long for that, and break at each.
    let is_chain = lines.iter().any(|line| line.result.0.len() > 1);
    html!(<ol class={classes!("marked-lines", if is_chain { "chain" } else { "steps" })}>{ for lines.iter().map(row) }</ol>)
}

pub fn reason(verdict: &Verdict, language: Language) -> Html {
    let (tone, text) = headline(verdict, language);
    html! {
        <>
            if !verdict.had_hand {
                <p class="caveat">{ language.say(t::NO_HAND_TO_CHECK) }</p>
            }
            <Headline {tone} {text} />
            if let Some(note) = language.verdict_note(verdict) {
                <p class="note">{ sentence(note) }</p>
            }
        </>
    }
}

/// The tone and text of a verdict. A cross means that something is false, so a Countdown answer
/// that merely misses the target gets no cross.
pub fn headline(verdict: &Verdict, language: Language) -> (Tone, String) {
    let (reason, target) = (language.verdict(verdict), verdict.target);
    match verdict.score().zip(verdict.value) {
        _ if verdict.is_correct() => {
            let phrase = if verdict.had_hand { t::ANSWER_IS_RIGHT } else { t::ARITHMETIC_IS_RIGHT };
            (Tone::Good, language.fill(phrase, [&reason]))
        }
        Some((Score { away, points: 0 }, value)) => {
            (Tone::Calm, language.fill(t::NO_POINTS_FOR, [&value, &away, &target]))
        }
        Some((Score { away, points }, value)) => {
            (Tone::Good, language.fill(t::POINTS_FOR, [&points, &value, &away, &target]))
        }
        None => (Tone::Bad, reason),
    }
}

/// An answer's marked lines. An answer written as one expression also gets its working beneath it.
pub fn marked_answer(verdict: &Verdict, language: Language) -> Html {
    // If an expression's arithmetic is true but the answer is wrong, hide the tick, which would
    // look like the verdict.
    let would_mislead = verdict.form == Form::Expression
        && !verdict.is_correct()
        && verdict.lines.iter().all(|line| line.mark == Mark::Right);
    html! {
        <div class={classes!("marked-work", would_mislead.then_some("unticked"), verdict.is_correct().then_some("correct"))}>
            { marked_lines(&verdict.lines, language) }
            if verdict.form == Form::Expression && verdict.working.len() > 1 {
                <Working steps={verdict.working.clone()} />
            }
        </div>
    }
}

pub fn right_way(way: &RightWay, language: Language) -> Html {
    let Some(expr) = way.solution.clone() else { return Html::default() };
    let lead = if way.kept > 0 { t::RIGHT_WAY_FROM_THERE } else { t::A_RIGHT_WAY };
    html! {
        <div class="right-way" data-solution={expr.text()}>
            <span class="note">{ language.say(lead) }</span>
            <Expression {expr} />
            if way.steps.len() > 1 {
                <Working steps={way.steps.clone()} />
            }
        </div>
    }
}
