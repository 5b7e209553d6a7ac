//! Checking an answer that is typed or pasted.

use yew::prelude::*;

use crate::{
    app::{
        state::{cards::Action, field::Field, work::Standing},
        ui::{
            hooks::use_language,
            widgets::{Complaint, Headline, Outcome, TextField, Tone},
        },
        words::screens as t,
    },
    cards::{Game, Puzzle, check_in},
};

#[derive(PartialEq, Properties)]
pub struct CheckProps {
    pub attempt: Field,
    pub hand: Option<Puzzle>,
}

#[component]
pub fn CheckPanel(CheckProps { attempt, hand }: &CheckProps) -> Html {
    let language = use_language();
    let (standing, content) = match check_in(&attempt.text, &Game::default(), hand.as_ref()) {
        _ if attempt.is_blank() => {
            (None, html!(<p class="prompt">{ language.say(t::CHECK_PROMPT) }</p>))
        }
        Err(error) => (
            Some(Standing::Invalid),
            html!(<Complaint is_mistake={attempt.is_mistake(&error)} {error} />),
        ),
        Ok(verdict) => {
            let (standing, tone) = if verdict.is_correct() {
                (Standing::Correct, Tone::Good)
            } else {
                (Standing::Wrong, Tone::Bad)
            };
            (Some(standing), html!(<Headline {tone} text={language.verdict(&verdict)} />))
        }
    };
    html! {
        <>
            <TextField text={attempt.text.clone()} label={language.say(t::YOUR_ANSWER)} takes_focus=true on_input={|text| Action::Attempt(text).into()} submit={Callback::noop()} />
            <Outcome {standing}>{ content }</Outcome>
        </>
    }
}
