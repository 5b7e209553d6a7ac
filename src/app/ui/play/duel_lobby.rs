//! The duel before it starts, and while it is paused.

use yew::prelude::*;

use super::{bar::bar, learn::only_24};
use crate::{
    app::{
        state::{
            play::{
                Mode,
                duel::{Action, Duel, Side, Speed},
            },
            work::Progress,
        },
        ui::widgets::{Button, Outcome, Screen, search_progress},
        words::{Language, screens as t},
    },
    cards::Game,
};

/// The duel's lobby. Its keys are disabled until `is_ready`, when the worker has sent the hands.
pub fn duel_lobby(
    game: &Game,
    duel: Option<&Duel>,
    is_ready: bool,
    progress: Progress,
    language: Language,
) -> Html {
    let key = |class, label, action: Action| html!(<Button {class} disabled={!is_ready} {action}>{ language.say(label) }</Button>);
    let (text, controls) = match duel {
        Some(duel) => {
            let [near, far] = [Side::Near, Side::Far].map(|side| duel.cards_of(side).len());
            let text = html! {
                <>
                    <h3>{ language.say(t::PAUSED) }</h3>
                    <p class="prompt">{ language.fill(t::DUEL_STANDING, [&near, &far]) }</p>
                </>
            };
            let controls = html! {
                <div class="pad row">
                    { key("key small", t::END_GAME, Action::Call) }
                    { key("key primary small", t::RESUME, Action::Pause(false)) }
                </div>
            };
            (text, controls)
        }
        None => {
            let rules = [t::DUEL_RULE_DEAL, t::DUEL_RULE_SLAP, t::DUEL_RULE_TAKE, t::DUEL_RULE_WIN];
            let speeds =
                [(Speed::Gentle, t::GENTLE), (Speed::Steady, t::STEADY), (Speed::Quick, t::QUICK)];
            let text = html! {
                <>
                    <h3>{ language.say(t::TABLE_GAME) }</h3>
                    <ol class="hints">for rule in rules { <li>{ language.say(rule) }</li> }</ol>
                    { only_24(game, language) }
                </>
            };
            let controls = html! {
                <>
                    { key("key primary small", t::TWO_PLAYERS, Action::Start(None)) }
                    <p class="note centred">{ language.say(t::AGAINST_APP) }</p>
                    <div class="pad row">
                        { for speeds.map(|(speed, name)| key("key small", name, Action::Start(Some(speed)))) }
                    </div>
                </>
            };
            (text, controls)
        }
    };
    let bar = bar(language.say(t::DUEL), Mode::Menu, Html::default(), language);
    html! {
        <Screen name="lobby" scene="duel" {bar} {controls}>
            <Outcome>
                <div class="notice-board">{ text }</div>
                { search_progress(progress, false, language) }
            </Outcome>
        </Screen>
    }
}
