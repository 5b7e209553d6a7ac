//! The questions of a sheet, a row each. Tapping one opens it.

use std::rc::Rc;

use yew::prelude::*;

use super::marks::headline;
use crate::{
    app::{
        state::{
            Model,
            cards::marking::{Action, AnswerState, Mark, MarkedQuestion, SheetOnShow},
        },
        ui::{
            hooks::use_language,
            widgets::{Button, Expression, InView, signed},
        },
        words::{Language, screens as t, sentence},
    },
    cards::DEFAULT_TARGET,
    text::spaced,
};

/// The list of questions. The row at `in_hand` is highlighted and scrolled into view.
pub fn question_list(model: &Model, marks: &SheetOnShow, in_hand: Option<usize>) -> Html {
    let row = |(at, marked): (usize, &Rc<MarkedQuestion>)| {
        let row =
            html!(<Row {at} marked={marked.clone()} is_covered={model.hides_right_way(marked)} />);
        if in_hand == Some(at) {
            html!(<InView key={at} tag="li" class="in-hand">{ row }</InView>)
        } else {
            html!(<li key={at}>{ row }</li>)
        }
    };
    let entered = marks.questions.iter().enumerate().filter(|(_, it)| !it.question.is_empty());
    html!(<ol class="question-list">{ for entered.map(row) }</ol>)
}

#[derive(PartialEq, Properties)]
struct RowProps {
    at: usize,
    marked: Rc<MarkedQuestion>,
    is_covered: bool,
}

/// One question's row. It is a component so that a keystroke does not redraw the other rows.
#[component]
fn Row(RowProps { at, marked, is_covered }: &RowProps) -> Html {
    let language = use_language();
    let (class, sign, name) = match marked.mark {
        Mark::Right => ("right", "✓".into(), language.say(t::MARK_RIGHT).into()),
        Mark::Wrong => ("wrong", "✕".into(), language.say(t::MARK_WRONG).into()),
        Mark::Near(points) => ("near", points.to_string(), language.fill(t::POINTS, [&points])),
        Mark::Blank => ("left-blank", "–".into(), language.say(t::MARK_MISSED).into()),
        Mark::NotCounted => ("not-counted", "?".into(), language.say(t::MARK_UNREAD).into()),
        Mark::Open => ("open", String::new(), language.say(t::MARK_UNREAD).into()),
    };
    let (table, game) = (&marked.question.hand.table, &marked.exercise.game);
    let mut hand = signed(spaced(table.numbers(game)));
    if let Some(target) = game.target.filter(|target| *target != DEFAULT_TARGET.into()) {
        hand += &format!(" → {}", signed(target));
    }
    let way = marked.way.as_ref().filter(|_| marked.mark.falls_short() && !is_covered);
    html! {
        <Button class={classes!("question-row", class)} action={Action::Open(*at)}>
            <span class="number">{ at + 1 }{ " " }</span>
            <span class="entry-text">
                if !table.cards.is_empty() {
                    <b>{ hand }{ " " }</b>
                }
                <span class="as-written">{ marked.question.answer.text.trim() }{ " " }</span>
            </span>
            <span class="mark" role="img" aria-label={name}>{ sign }</span>
            if let Some(comment) = comment(marked, language) {
                <span class="comment">{ sentence(&comment) }{ " " }</span>
            }
            if marked.mark.falls_short() && marked.is_impossible() {
                <span class="note">{ language.say(t::RIGHT_ANSWER_IS_NONE) }</span>
            } else if let Some(expr) = way.and_then(|way| way.solution.clone()) {
                <span class="way" data-solution={expr.text()}>
                    <span class="note">{ language.say(t::A_RIGHT_WAY) }{ " " }</span><Expression {expr} />
                </span>
            }
        </Button>
    }
}

/// The note under a question: why it has no tick, or that only its arithmetic was checked.
fn comment(marked: &MarkedQuestion, language: Language) -> Option<String> {
    let not_counted = |why: &str| language.fill(t::NOT_COUNTED, [&why]);
    Some(match &marked.state {
        AnswerState::Judged(verdict) if marked.mark == Mark::Right => {
            language.say((!verdict.had_hand).then_some(t::NO_HAND_TO_CHECK)?).into()
        }
        _ if marked.mark == Mark::Open => return None,
        AnswerState::Judged(verdict) => headline(verdict, language).1,
        AnswerState::Blank => language.say(t::WAS_LEFT_BLANK).into(),
        AnswerState::Unreadable(error) => not_counted(&language.explain(error)),
        AnswerState::Unsettled => not_counted(language.say(t::CLAIM_UNSETTLED)),
        AnswerState::Several(count) => language.fill(t::SEVERAL_ANSWERS, [count]),
        AnswerState::Waiting | AnswerState::Going { .. } => return None,
    })
}
