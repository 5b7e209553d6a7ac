//! A worksheet's less common settings. An upright phone shows them in a dialog.

use yew::prelude::*;

use super::troubles::troubles;
use crate::{
    app::{
        state::{
            self,
            print::{Action, AnswerKey, Trouble, Worksheet},
        },
        ui::{
            dialogs::Dialog,
            widgets::{Button, Choice, Segments, Switch, TextField},
        },
        words::{Language, screens as t},
    },
    cards::{Game, Signs},
    text::spaced,
};

pub fn options_dialog(options: Html, language: Language) -> Html {
    let keys = html!(<Button class="tool primary" action={state::Action::CloseDialog}>{ language.say(t::DONE) }</Button>);
    html!(<Dialog title={language.say(t::SHEET_OPTIONS)} {keys}>{ options }</Dialog>)
}

pub fn print_options(worksheet: &Worksheet, game: &Game, language: Language) -> Html {
    let settings = worksheet.settings;
    let narrowed = settings.request(game).game;
    let row = |label, choices: Vec<Choice>| {
        let label = language.say(label);
        html!(if choices.len() > 1 { <div class="setting"><span>{ label }</span><Segments {label} {choices} /></div> })
    };
    let range =
        |it: u8| Choice::new(it.to_string(), it == narrowed.highest, Action::SetHighest(it));
    let signs = |signs: Signs| {
        let label = spaced(signs.ops().map(|op| op.symbol()));
        Choice::new(label, signs == narrowed.rules.signs, Action::SetSigns(signs))
    };
    let sign_sets = [Signs::ADD_SUBTRACT, Signs::NO_DIVISION, Signs::ALL].into_iter();
    let sign_sets = sign_sets.filter(|signs| signs.ops().all(|op| game.rules.signs.contains(op)));
    let key =
        |(key, name)| Choice::new(language.say(name), key == settings.key, Action::SetKey(key));
    let key_kinds = [
        (AnswerKey::Off, t::KEY_OFF),
        (AnswerKey::One, t::KEY_ONE),
        (AnswerKey::Every, t::KEY_EVERY),
    ];
    let cut_title = Vec::from_iter(worksheet.is_title_cut().then_some(Trouble::TitleCut));
    let refused = [Trouble::OwnHandsRefused(worksheet.own_hands(game).refusals)];
    html! {
        <div class="print-options">
            <TextField
                text={worksheet.title.clone()}
                label={language.say(t::OWN_TITLE)}
                example={language.say(t::OWN_TITLE)}
                on_input={|title| Action::TypeTitle(title).into()}
                submit={state::Action::CloseDialog}
            />
            { troubles(&cut_title, 1, language) }
            { row(t::CARD_RANGE, worksheet.ranges(game).into_iter().map(range).collect()) }
            { row(t::SIGNS, sign_sets.map(signs).collect()) }
            { row(t::KEY_TITLE, key_kinds.map(key).into()) }
            <Switch is_on={settings.has_room_for_steps} action={Action::SetRoomForSteps(!settings.has_room_for_steps)}>
                { language.say(t::ROOM_FOR_STEPS) }
            </Switch>
            if settings.allows_fractions(game) {
                <Switch is_on={settings.fractions} action={Action::SetFractions(!settings.fractions)}>
                    { language.say(t::FRACTION_CHALLENGES) }
                </Switch>
            }
            <div class="own-hands">
                <p class="note">{ language.say(t::OWN_HANDS_NOTE) }</p>
                <TextField
                    is_multiline=true
                    text={worksheet.own_text.clone()}
                    label={language.say(t::OWN_HANDS)}
                    example={language.say(t::OWN_HANDS_EXAMPLE)}
                    on_input={|text| Action::TypeOwnHands(text).into()}
                />
                { troubles(&refused, 1, language) }
            </div>
        </div>
    }
}
