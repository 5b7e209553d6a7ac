//! The question in hand: its cards, its answer, its marks and a right way.

use yew::prelude::*;

use super::{
    list::question_list,
    marks::{marked_answer, marked_lines, reason, right_way},
    pad::answer_keys,
    sheet::{bar, misses_key, score_line},
};
use crate::{
    app::{
        browser::page,
        state::{
            Model,
            cards::{
                self, OnShow, Panel, Prompt,
                marking::{Action, AnswerState, Mark, MarkedQuestion, Sheet, SheetOnShow},
            },
            link::MAX_HANDS,
        },
        ui::{
            cards::{hand::hand, pad::Keypad},
            widgets::{
                Button, Complaint, GameKey, Glyph, Headline, Icon, InView, Outcome, Screen,
                TextField, Tone, search_progress,
            },
        },
        words::{Language, Phrase, screens as t},
    },
    text,
};

pub fn question_screen(model: &Model, has_room: bool) -> Html {
    let (sheet, marks, table) =
        (&*model.cards.sheet, &model.sheet_on_show(), &model.cards_on_show());
    let (marked, language) = (marks.question(), model.language());
    let (number, count) = (sheet.in_hand + 1, sheet.questions.len());
    let has_next = sheet.grows() || sheet.next_open().is_some();
    let states_hand = matches!(&marked.state, AnswerState::Judged(verdict)
        if verdict.had_hand && verdict.puzzle() != marked.exercise.hand);
    let stage = html! {
        <>
            // Hide the hand if the answer names other cards, since it would mislead.
            if !states_hand {
                { hand(table, None, [model.can_undo(), model.can_redo()], language) }
            }
            { answer_field(sheet, table.takes_cards, language) }
        </>
    };
    let controls = html! {
        if table.takes_cards {
            <div class="tools">
                if marked.question.hand.table.own_game.is_none() {
                    <GameKey game={table.chosen} />
                }
                if marked.question.is_empty() && count > 1 {
                    <Button class="tool" action={cards::Action::Show(Panel::Sheet)}>{ language.say(t::ALL_MARKED) }</Button>
                }
                if marked.exercise.hand.is_none() {
                    <Button class="tool" action={Action::SkipCards}>{ language.say(t::SKIP_CARDS) }</Button>
                }
            </div>
            <Keypad pad={table.pad} />
        } else {
            { answer_keys(marked, if has_next { t::NEXT_QUESTION } else { t::SEE_THE_SHEET }, language) }
        }
    };
    let is_covered = model.hides_right_way(marked);
    let keys = result_keys(sheet, marks, table.takes_cards, language);
    let title = match sheet.link {
        Some(_) => language.fill(t::QUESTION_OF, [&number, &count]),
        None => language.fill(t::QUESTION, [&number]),
    };
    let bar_keys = html! {
        <>
            { icon_key(Glyph::Bin, t::REMOVE_QUESTION, marked.question.is_empty(), Action::Remove, language) }
            if count > 1 || marked.mark != Mark::Open || !marks.score.is_none() {
                <Button class="pill score-key" action={cards::Action::Show(Panel::Sheet)}>
                    { score_line(marks.score, true, language) }<Icon glyph={Glyph::Right} />
                </Button>
            }
        </>
    };
    let scene = format!("{number} {}", table.takes_cards);
    html! {
        <Screen name="marking" {scene} bar={bar(&title, bar_keys, language)} {stage} {controls}>
            <Outcome standing={marked.standing} subject={format!("{number} {}", marked.is_marked())} {keys}>
                if table.takes_cards {
                    { request_for_cards(table, language) }
                } else {
                    { findings(marked, language) }
                    { what_would_be_right(marked, is_covered, language) }
                    if marked.is_pending() {
                        { search_progress(model.work.progress(), false, language) }
                    }
                }
            </Outcome>
            if has_room && count > 1 {
                <section class="sheet-so-far" aria-label={language.say(t::THE_SHEET)}>{ question_list(model, marks, Some(sheet.in_hand)) }</section>
            }
        </Screen>
    }
}

fn icon_key(
    glyph: Glyph,
    name: Phrase,
    disabled: bool,
    action: Action,
    language: Language,
) -> Html {
    let name = language.say(name);
    html!(<Button class="quiet" label={name} title={name} {disabled} {action}><Icon {glyph} /></Button>)
}

fn answer_field(sheet: &Sheet, takes_cards: bool, language: Language) -> Html {
    let question = sheet.question();
    // On a phone the system's keyboard would cover the keys made for this. A keystroke that may be
    // part of a card has to reach the page, and not the field.
    let takes_focus = !page::is_touch_screen() && !takes_cards && !question.hand.may_be_mid_card();
    html! {
        <div key={sheet.in_hand} class="answer-field">
            <TextField
                text={question.answer.text.clone()}
                label={language.say(t::YOUR_ANSWER)}
                example={language.say(if takes_cards { t::ANSWER_OR_PAGE } else { t::YOUR_ANSWER })}
                is_multiline=true
                {takes_focus}
                on_input={|text| Action::Type(text).into()}
                on_paste={|text| Action::Paste(text).into()}
                submit={Action::Enter}
            />
            { icon_key(Glyph::Cross, t::CLEAR, question.answer.text.is_empty(), Action::Clear, language) }
        </div>
    }
}

/// The keys under the result: "No solution" and "Left blank" for an empty answer or, once no
/// question is left, the key that plays the missed hands.
fn result_keys(sheet: &Sheet, marks: &SheetOnShow, takes_cards: bool, language: Language) -> Html {
    let marked = marks.question();
    let (answer, no_solution) = (&marked.question.answer, language.say(t::SAY_NO_SOLUTION));
    let is_over = marked.mark != Mark::Open || marked.question.is_empty() && takes_cards;
    html! {
        if answer.is_blank() && !answer.is_submitted && marked.exercise.hand.is_some() && !takes_cards {
            <Button class="pill" action={Action::Paste(no_solution.into())}>{ language.say(t::WROTE_NO_SOLUTION) }</Button>
            <Button class="pill" action={Action::Finish}>{ language.say(t::LEFT_BLANK) }</Button>
        } else if is_over && sheet.next_open().is_none() && sheet.questions.len() > 1 {
            { misses_key(marks, "pill misses-key", language) }
        }
    }
}

fn request_for_cards(table: &OnShow, language: Language) -> Html {
    let request = match table.prompt() {
        Prompt::Welcome => language.say(t::PICK_ITS_CARDS).into(),
        Prompt::More(0) => language.say(t::PICK_ANOTHER_CARD).into(),
        Prompt::More(missing) => language.fill(t::MORE_TO_GO, [&missing]),
        Prompt::Number | Prompt::Text => language.say(t::ENTER_NUMBER).into(),
        Prompt::Target => language.say(t::ENTER_TARGET).into(),
    };
    html! {
        if let Some(Err(error)) = table.puzzle.clone() {
            <Complaint {error} />
        } else {
            <div class="marking-prompt">
                <p class="task">{ request }</p>
                if table.cards.is_empty() {
                    { page_example(t::PAGE_PROMPT, language) }
                }
            </div>
        }
    }
}

fn findings(marked: &MarkedQuestion, language: Language) -> Html {
    let calm = |text: String| html!(<Headline tone={Tone::Calm} {text} />);
    let answer = &marked.question.answer;
    match &marked.state {
        AnswerState::Blank if answer.is_submitted => calm(language.say(t::WAS_LEFT_BLANK).into()),
        AnswerState::Blank => invitation(marked, language),
        AnswerState::Waiting => Html::default(),
        AnswerState::Going { lines, remark } => {
            let text = match remark {
                Some(verdict) => language.verdict(verdict),
                None if lines.is_empty() => language.say(t::KEEP_WRITING).into(),
                None => language.say(t::RIGHT_SO_FAR).into(),
            };
            html! {
                <>
                    if !lines.is_empty() {
                        <div class="marked-work">{ marked_lines(lines, language) }</div>
                    }
                    <InView when={format!("{} {text}", lines.len())}>{ calm(text) }</InView>
                </>
            }
        }
        AnswerState::Judged(verdict) => html! {
            <>
                <InView when={language.verdict(verdict)}>{ reason(verdict, language) }</InView>
                if !verdict.says_no_solution {
                    { marked_answer(verdict, language) }
                }
            </>
        },
        // What cannot be read is not known to be false, so it gets no cross.
        AnswerState::Unreadable(error) => html! {
            <>
                <Complaint error={error.clone()} is_mistake=false />
                if answer.text.trim().contains('\n') {
                    { page_example(t::PAGE_ADVICE, language) }
                }
            </>
        },
        AnswerState::Unsettled => calm(language.say(t::CLAIM_UNSETTLED).into()),
        AnswerState::Several(_) if answer.is_submitted => {
            calm(language.fill(t::PAGE_TOO_LONG, [&MAX_HANDS]))
        }
        AnswerState::Several(count) => calm(language.fill(t::SEVERAL_ANSWERS, [count])),
    }
}

/// Shows a right way, but only once the answer is finished. An answer that is still being entered
/// may yet be corrected.
fn what_would_be_right(marked: &MarkedQuestion, is_covered: bool, language: Language) -> Html {
    let Some(way) = marked.way.as_ref().filter(|_| marked.mark.falls_short()) else {
        return Html::default();
    };
    html! {
        if marked.is_impossible() {
            <p class="caveat">{ language.say(t::RIGHT_ANSWER_IS_NONE) }</p>
        } else if is_covered && way.solution.is_some() {
            <Button class="pill" action={cards::Action::Reveal}>{ language.say(t::SHOW_A_RIGHT_WAY) }</Button>
        } else {
            { right_way(way, language) }
        }
    }
}

fn invitation(marked: &MarkedQuestion, language: Language) -> Html {
    let task = match (&marked.puzzle, marked.exercise.game.target) {
        (Some(hand), _) => {
            let phrase =
                if marked.is_impossible() { t::HAND_IS_IMPOSSIBLE } else { t::CHECKING_HAND };
            language.fill(phrase, [&text::spaced(hand.numbers()), &hand.target()])
        }
        (None, Some(target)) => language.fill(t::CHECKING_TARGET, [&target]),
        (None, None) => language.say(t::CHECKING_SUMS).into(),
    };
    html! {
        <div class="marking-prompt">
            <p class="task">{ task }</p>
            <p class="note">{ language.say(t::CHECK_PROMPT) }</p>
        </div>
    }
}

fn page_example(lead: Phrase, language: Language) -> Html {
    html!(<p class="note">{ language.say(lead) }{ " " }<span class="code">{ "3 5 3 1: (3+5)×3×1" }</span></p>)
}
