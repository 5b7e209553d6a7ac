//! What there is to read: the answer, its marks and the tally.

use yew::prelude::*;

use super::marks::{marked_answer, marked_lines, marked_page, reason};
use crate::{
    app::{
        browser::page,
        state::cards::{
            self, Panel,
            check::{Action, AnswerState, CheckOnShow, Exercise, Tally},
        },
        ui::widgets::{Button, Complaint, Glyph, Headline, Icon, InView, Outcome, TextField, Tone},
        words::{Language, Phrase, screens as t},
    },
    text,
};

pub fn check_panel(check: &CheckOnShow, language: Language) -> Html {
    let content = match &check.progress {
        AnswerState::Blank => invitation(&check.exercise, language),
        AnswerState::Going { lines, so_far } => {
            let text = match so_far {
                Some(verdict) => language.verdict(verdict),
                None if lines.is_empty() => language.say(t::KEEP_WRITING).into(),
                None => language.say(t::RIGHT_SO_FAR).into(),
            };
            html! {
                <>
                    if !lines.is_empty() {
                        <div class="marked-work">{ marked_lines(lines, language) }</div>
                    }
                    <InView when={format!("{} {text}", lines.len())}><Headline tone={Tone::Calm} {text} /></InView>
                </>
            }
        }
        AnswerState::Judged(verdict) => html! {
            <>
                <InView when={language.verdict(verdict)}>{ reason(verdict, &check.exercise, language) }</InView>
                if !verdict.says_no_solution {
                    { marked_answer(verdict, language) }
                }
                if verdict.had_hand {
                    <p class="note">{ language.fill(t::CHECKED_AGAINST, [&text::spaced(&verdict.hand), &verdict.target]) }</p>
                }
            </>
        },
        // What cannot be read is not known to be false, so it gets no cross.
        AnswerState::Unreadable(error) => html! {
            <>
                <Complaint error={error.clone()} is_mistake=false />
                if check.text.trim().contains('\n') {
                    { page_example(t::PAGE_ADVICE, language) }
                }
            </>
        },
        AnswerState::Page(markings) => marked_page(markings, &check.exercise, language),
    };
    // While an answer is being written, the room is needed for its steps.
    let shows_tally =
        !check.tally.is_empty() && (check.is_marked || check.progress == AnswerState::Blank);
    let keys = html!(if shows_tally {
        { tally(check, language) }
    });
    html!(<Outcome standing={check.standing} subject={check.is_marked.to_string()} {keys}>{ content }</Outcome>)
}

pub fn answer_field(check: &CheckOnShow, language: Language) -> Html {
    html! {
        <div class="answer-field">
            <Button class="quiet" label={language.say(t::LEAVE_CHECK)} title={language.say(t::LEAVE_CHECK)} action={cards::Action::Show(Panel::Keys)}>
                <Icon glyph={Glyph::Left} />
            </Button>
            <TextField
                text={check.text.clone()}
                label={language.say(t::YOUR_ANSWER)}
                example={language.say(t::YOUR_ANSWER)}
                is_multiline=true
                // On a phone the system's keyboard would cover the keys made for this.
                takes_focus={!page::is_touch_screen()}
                on_input={|text| Action::Type(text).into()}
                on_paste={|text| Action::Paste(text).into()}
                submit={Action::Enter}
            />
            <Button class="quiet" label={language.say(t::CLEAR)} title={language.say(t::CLEAR)} disabled={check.text.is_empty()} action={Action::Clear}>
                <Icon glyph={Glyph::Cross} />
            </Button>
        </div>
    }
}

fn invitation(exercise: &Exercise, language: Language) -> Html {
    let task = match (&exercise.hand, exercise.game.target) {
        (Some(hand), _) => {
            let is_dead = exercise.is_impossible(hand);
            let phrase = if is_dead { t::HAND_IS_IMPOSSIBLE } else { t::CHECKING_HAND };
            language.fill(phrase, [&text::spaced(hand.numbers()), &hand.target()])
        }
        (None, Some(target)) => language.fill(t::CHECKING_TARGET, [&target]),
        (None, None) => language.say(t::CHECKING_SUMS).into(),
    };
    html! {
        <div class="check-prompt">
            <p class="task">{ task }</p>
            <p class="note">{ language.say(t::CHECK_PROMPT) }</p>
            { page_example(t::PAGE_PROMPT, language) }
        </div>
    }
}

fn page_example(lead: Phrase, language: Language) -> Html {
    html!(<p class="note">{ language.say(lead) }{ " " }<span class="code">{ "3 5 3 1: (3+5)×3×1" }</span></p>)
}

fn tally(check: &CheckOnShow, language: Language) -> Html {
    let Tally { right, marked, points, rounds, for_review } = &check.tally;
    html! {
        <div class="check-tally">
            if *marked > 0 {
                <b>{ language.fill(t::TALLY_IS, [right, marked]) }</b>
            }
            if *rounds > 0 {
                <b>{ language.fill(t::TALLY_OF_POINTS, [points, rounds]) }</b>
            }
            if !for_review.is_empty() {
                <Button class="link" action={Action::SendToReview}>{ language.fill(t::SEND_TO_REVIEW, [&for_review.len()]) }</Button>
            } else if check.is_in_review {
                <span class="note">{ language.say(t::SENT_TO_REVIEW) }</span>
            }
            if check.has_earlier {
                <Button class="link" action={Action::ResetTally}>{ language.say(t::RESET_TALLY) }</Button>
            }
        </div>
    }
}
