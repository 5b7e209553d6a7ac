//! The tab's layout: the hand, what there is to say about it, and the keys.

use yew::prelude::*;

use super::{
    answer::answer,
    hand::hand,
    marking::{question_screen, sheet_screen},
    pad::{Keypad, typing_help},
    targets::targets_screen,
};
use crate::app::{
    state::{
        self, Model,
        cards::{Action, OnShow, Panel},
    },
    ui::widgets::{Button, GameKey, Screen, ShareKey, TextField},
    words::{Language, screens as t},
};

pub fn cards_tab(model: &Model, has_room: bool) -> Html {
    match model.places.cards.panel {
        Panel::Question => question_screen(model, has_room),
        Panel::Sheet => sheet_screen(model),
        Panel::Keys | Panel::Type | Panel::Targets => table_screen(model, has_room),
    }
}

fn table_screen(model: &Model, has_room: bool) -> Html {
    let on_show = &model.cards_on_show();
    let (language, work, hides) = (model.language(), &model.work, model.hides_answers());
    if let Some(targets) = &on_show.targets {
        return targets_screen(targets, work, hides, language);
    }
    let panel = on_show.panel;
    let is_covered = hides && !on_show.disclosure.is_revealed;
    let used = work.cards().filter(|_| !is_covered).and_then(|report| on_show.numbers_used(report));
    let stage = html! {
        <>
            if panel == Panel::Type {
                <TextField
                    text={on_show.field.text.clone()}
                    label={language.say(t::PUZZLE_TEXT)}
                    example="3 3 8 8 = 24"
                    takes_focus=true
                    is_selected={!on_show.has_draft}
                    on_input={state::Action::Type}
                    submit={state::Action::Submit}
                />
            }
            if let Some(puzzle) = &on_show.likely_meant {
                <Button class="pill likely-target" action={state::Action::Type(puzzle.to_string())}>
                    { language.fill(t::MAKE_FROM_OTHERS, [&puzzle.target()]) }
                </Button>
            }
            // Hide the hand while the text cannot be read, or the previous hand would look like the
            // meaning of that text.
            if panel != Panel::Type || matches!(on_show.puzzle, Some(Ok(_))) {
                { hand(on_show, used.as_deref(), [model.can_undo(), model.can_redo()], language) }
            }
        </>
    };
    let controls = html! {
        <>
            { tools(on_show, language) }
            if panel == Panel::Type {
                { typing_help(language) }
            } else {
                <Keypad pad={on_show.pad} />
            }
        </>
    };
    html! {
        <Screen name="cards" scene={format!("{panel:?}")} {stage} {controls}>
            { answer(on_show, work, hides, has_room, language) }
        </Screen>
    }
}

fn tools(on_show: &OnShow, language: Language) -> Html {
    let toggle = |panel: Panel, label| {
        let is_open = on_show.panel == panel;
        let action = Action::Show(if is_open { Panel::Keys } else { panel });
        html!(<Button class="tool" pressed={is_open} {action}>{ language.say(label) }</Button>)
    };
    html! {
        <div class="tools tight">
            <GameKey game={on_show.chosen} />
            <Button class="tool" action={Action::Show(Panel::Question)}>{ language.say(t::CHECK) }</Button>
            { toggle(Panel::Type, t::TYPE) }
            { toggle(Panel::Targets, t::TARGETS) }
            <ShareKey disabled={!matches!(on_show.puzzle, Some(Ok(_)))} />
        </div>
    }
}
