//! A level as text, solved as it is typed.

use yew::prelude::*;

use super::{keys::game_class, recipe::sequence, suggestions::near_matches};
use crate::{
    app::{
        state::{
            Action,
            calculator::OnShow,
            field::Field,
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

/// There is no `reading` while the field is blank.
pub fn type_screen(
    field: &Field,
    has_draft: bool,
    reading: Option<&Result<OnShow, TextError>>,
    work: &Work,
    hides: bool,
    language: Language,
) -> Html {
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
        None => html!(<Outcome><p class="prompt">{ language.say(t::LEVEL_TEXT) }</p></Outcome>),
        Some(Err(error)) => html! {
            <Outcome standing={ResultStatus::Invalid}>
                <Complaint error={error.clone()} is_mistake={field.is_mistake(error)} />
            </Outcome>
        },
        Some(Ok(on_show)) => preview(on_show, work, hides, language),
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
                        { sequence(route, language) }
                    } else if found.status == Status::Solved {
                        <Headline tone={Tone::Good} text={language.say(t::CAN_BE_DONE)} />
                    } else {
                        <Headline tone={Tone::from(found.status)} text={language.goal_count(found, level.move_limit())} />
                    }
                </div>
            }
        </Outcome>
    }
}
