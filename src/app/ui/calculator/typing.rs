//! A level as text, solved as it is typed.

use yew::prelude::*;

use super::{
    editor::entry_switch, keys::game_class, machine::machine, recipe::Sequence,
    suggestions::near_matches, tab::CalculatorProps,
};
use crate::{
    app::{
        state::{
            Action,
            calculator::{self, OnShow, Page},
            work::{ResultStatus, Work},
        },
        ui::widgets::{
            Button, Complaint, Headline, Outcome, Screen, TextField, Tone, search_progress, signed,
        },
        words::{Language, screens as t},
    },
    search::Status,
    text::TextError,
};

/// The screen for typing a level. `reading` is the parsed text, or `None` while the field is blank.
pub fn type_screen(
    props: &CalculatorProps,
    reading: Option<&Result<OnShow, TextError>>,
    language: Language,
) -> Html {
    let CalculatorProps { tab, screen, work, hides, .. } = props;
    let (field, has_draft) = (tab.field(screen), tab.draft.is_some());
    // Switching to the keys opens the editor on the level that the text describes.
    let to_keys = match (reading, screen.page) {
        (Some(Ok(on_show)), page) if has_draft || !matches!(page, Page::Enter | Page::Revise) => {
            calculator::Action::Revise(on_show.level().clone())
        }
        (_, Page::Revise) => calculator::Action::Show(Page::Revise),
        _ => calculator::Action::Show(Page::Enter),
    };
    let stage = html! {
        <TextField
            text={field.text.clone()}
            label={language.say(t::LEVEL_TEXT)}
            example={language.say(t::LEVEL_EXAMPLE)}
            takes_focus=true
            is_selected={!has_draft}
            on_input={Action::Type}
            submit={Action::Submit}
        />
    };
    let examples = [
        (language.say(t::LEVEL_EXAMPLE), t::HELP_LEVEL),
        (language.say(t::KNOWN_EXAMPLE), t::HELP_KNOWN),
        (language.say(t::CLASSIC_EXAMPLE), t::HELP_CLASSIC),
    ];
    let controls = html! {
        <>
            { entry_switch(Some(to_keys), language) }
            <ol class="help">
                for (text, meaning) in examples {
                    <li><span class="code">{ text }</span><span>{ language.say(meaning) }</span></li>
                }
            </ol>
            <div class="pad row">
                <Button class="key soft small" action={Action::Cancel}>{ language.say(t::CANCEL) }</Button>
                <Button class="key primary small" action={Action::Submit}>{ language.say(t::DONE) }</Button>
            </div>
        </>
    };
    let outcome = match reading {
        None => html! {
            <Outcome><div class="invitation"><p class="statement">{ language.say(t::LEVEL_TEXT) }</p></div></Outcome>
        },
        Some(Err(error)) => html! {
            <Outcome standing={ResultStatus::Invalid}>
                <Complaint error={error.clone()} is_mistake={field.is_mistake(error)} />
            </Outcome>
        },
        Some(Ok(on_show)) => preview(on_show, work, *hides, language),
    };
    html!(<Screen name="type-level" {stage} {controls}>{ outcome }</Screen>)
}

fn preview(on_show: &OnShow, work: &Work, hides: bool, language: Language) -> Html {
    let level = on_show.level();
    let report = work.level();
    let goals = level.goals().iter().zip(report.iter().flat_map(|report| &report.goals));
    html! {
        <Outcome standing={work.standing(report.map(|report| report.status))}>
            <p class="note">{ language.say(t::READ_AS) }<span class="code">{ level.to_string() }</span></p>
            { near_matches(level, language) }
            { search_progress(work.progress(), report.is_some(), language) }
            for (goal, found) in goals {
                <div class={classes!("sequence", game_class(on_show.name))}>
                    <span class="gauge"><span class="caption">{ language.say(t::GOAL) }</span>{ " " }<b>{ signed(goal) }</b></span>
                    if let Some(route) = found.first.as_ref().filter(|_| !hides) {
                        <Sequence route={route.clone()} />
                    } else if found.status == Status::Solved {
                        <Headline tone={Tone::Good} text={language.say(t::CAN_BE_DONE)} />
                    } else {
                        <Headline tone={Tone::from(found.status)} text={language.goal_count(found, level.move_limit())} />
                    }
                </div>
            }
            { machine(level, on_show.name, language) }
        </Outcome>
    }
}
