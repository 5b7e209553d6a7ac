//! The end of marking: the score, every question with its mark, and the missed hands to play.

use std::rc::Rc;

use yew::prelude::*;

use super::list::question_list;
use crate::app::{
    state::{
        self, Model,
        cards::{
            self, Panel,
            marking::{Action, Mark, MarkedQuestion, Score, SheetOnShow},
        },
    },
    ui::widgets::{Button, Glyph, Icon, Layout, Outcome, Screen, search_progress},
    words::{Language, screens as t},
};

pub fn sheet_screen(model: &Model) -> Html {
    let (sheet, marks, language) = (&*model.cards.sheet, &model.sheet_on_show(), model.language());
    let missed = marks.missed_hands().len();
    let open = sheet.entered().find(|(_, question)| !question.answer.is_submitted);
    let is_open = |it: &&Rc<MarkedQuestion>| it.mark == Mark::Open && !it.question.is_empty();
    let unmarked = marks.questions.iter().filter(is_open).count();
    let is_answered = !marks.score.is_none();
    let (onward, name) = match open {
        Some((at, _)) if !is_answered => (Some(Action::Open(at)), t::BEGIN_MARKING),
        Some((at, _)) => (Some(Action::Open(at)), t::CARRY_ON_MARKING),
        None if sheet.link.is_some() => (Some(Action::ClearAnswers), t::NEXT_PUPIL),
        None => ((sheet.room() > 0).then_some(Action::AddQuestion), t::ADD_QUESTION),
    };
    let controls = html! {
        <div class="tools">
            if let Some(action) = onward {
                <Button class={classes!("tool", (missed == 0).then_some("primary"))} {action}>{ language.say(name) }</Button>
            }
            { misses_key(marks, "tool primary", language) }
        </div>
    };
    let new_sheet = html!(if !sheet.is_empty() {
        <Button class="link" action={Action::NewSheet}>{ language.say(t::NEW_SHEET) }</Button>
    });
    html! {
        <Screen name="marked-sheet" layout={Layout::Whole} bar={bar(language.say(t::THE_SHEET), Html::default(), language)} {controls}>
            <Outcome standing={marks.standing()}>
                <div class="sheet-head">
                    <h3>{ if is_answered { score_line(marks.score, false, language) } else { language.say(t::NOTHING_MARKED).into() } }</h3>
                    { new_sheet }
                    if !sheet.headings.is_empty() {
                        <p class="headings">{ sheet.headings.join(" · ") }</p>
                    }
                    if is_answered && unmarked > 0 {
                        <p class="note">{ language.fill(t::STILL_TO_MARK, [&unmarked]) }</p>
                    }
                    if missed > 0 {
                        <p class="note">{ language.fill(t::MISSES_IN_REVIEW, [&missed]) }</p>
                    }
                    if !sheet.earlier.is_none() {
                        <p class="note">{ language.fill(t::MARKED_EARLIER, [&score_line(sheet.earlier, false, language)]) }</p>
                    }
                </div>
                { search_progress(model.work.progress(), false, language) }
                { question_list(model, marks, None) }
            </Outcome>
        </Screen>
    }
}

/// The bar at the top of the marking screens. Its arrow leaves marking, and `key` is at the far
/// end.
pub fn bar(title: &str, key: Html, language: Language) -> Html {
    let leave = language.say(t::LEAVE_MARKING);
    html! {
        <div class="mode-bar">
            <Button class="quiet" label={leave} title={leave} action={cards::Action::Show(Panel::Keys)}>
                <Icon glyph={Glyph::Left} />
            </Button>
            <h2>{ title }</h2>
            { key }
        </div>
    }
}

pub fn score_line(score: Score, is_short: bool, language: Language) -> String {
    let Score { right, marked, points, rounds } = score;
    let marks =
        language.fill(if is_short { t::SHORT_TALLY } else { t::TALLY_IS }, [&right, &marked]);
    let scored = if is_short {
        language.fill(t::POINTS, [&points])
    } else {
        language.fill(t::TALLY_OF_POINTS, [&points, &rounds])
    };
    match (marked, rounds) {
        (0, 0) => language.say(t::ALL_QUESTIONS).into(),
        (_, 0) => marks,
        (0, _) => scored,
        _ => format!("{marks} · {scored}"),
    }
}

pub fn misses_key(marks: &SheetOnShow, class: &'static str, language: Language) -> Html {
    let count = marks.missed_hands().len();
    html!(if count > 0 {
        <Button {class} action={state::Action::PlayMisses}>{ language.fill(t::PLAY_MISSES, [&count]) }</Button>
    })
}
