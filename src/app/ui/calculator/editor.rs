//! Entering a level by hand: what has been entered so far.

use yew::prelude::*;

use super::{
    editor_pad::{editor_pad, portal_example},
    find::value_field,
    keys::{self, captioned},
    machine::{cells, portal_name},
};
use crate::{
    app::{
        state::{
            calculator::{Action, ButtonRow, Editor, EditorField, Key, Pad, Page},
            work::ResultStatus,
        },
        ui::{
            hooks::use_language,
            widgets::{
                Button, Choice, Complaint, InView, Outcome, Screen, Segments, Switch, signed,
            },
        },
        words::{Language, Phrase, screens as t},
    },
    calculator::{self, Portal},
};

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub editor: Editor,
}

#[component]
pub fn EditorScreen(EditorProps { editor }: &EditorProps) -> Html {
    let language = use_language();
    let field = |part: EditorField, label: Phrase, value: String| {
        let is_fresh =
            editor.is_fresh && (part != EditorField::Goal || editor.earlier_goals.is_empty());
        value_field(
            language.say(label),
            &value,
            editor.focus == part,
            is_fresh,
            Key::Focus(part).into(),
        )
    };
    let stage = html! {
        <div class="fields">
            { field(EditorField::Goal, t::GOAL, editor.goals().collect::<Vec<_>>().join(", ")) }
            { field(EditorField::Moves, t::MOVES, editor.moves.clone()) }
            { field(EditorField::Start, t::START, editor.start.clone()) }
        </div>
    };
    let advice = match editor.focus {
        EditorField::Goal => t::ADVICE_GOAL,
        EditorField::Moves => t::ADVICE_MOVES,
        EditorField::Start => t::ADVICE_START,
        EditorField::Buttons if editor.buttons.is_selected => t::ADVICE_SELECTED,
        EditorField::Buttons => t::ADVICE_BUTTONS,
    };
    // A portal is scrolled into view only when it changes. Scrolling to the one that the level
    // opened with would hide the buttons.
    let first_portal = use_state(|| editor.portal);
    let controls = editor_pad(editor.pad, editor.focus == EditorField::Goal, language);
    html! {
        <Screen name="edit" {stage} {controls}>
            <Outcome standing={editor.refusal.as_ref().map(|_| ResultStatus::Invalid)}>
                { entered_buttons(&editor.buttons, editor.focus == EditorField::Buttons, language) }
                if let Some(error) = &editor.refusal {
                    <Complaint error={error.clone()} />
                } else {
                    <p class="note">{ language.say(advice) }</p>
                }
                if let Some(portal) = editor.portal {
                    if *first_portal == Some(portal) {
                        { entered_portal(portal, &editor.start, language) }
                    } else {
                        <InView when={format!("{portal:?}")}>{ entered_portal(portal, &editor.start, language) }</InView>
                    }
                }
                if editor.buttons.entered.contains(&calculator::Button::Store) {
                    <Switch is_on={editor.free_hold} action={Key::FreeHold(!editor.free_hold)}>{ language.say(t::FREE_HOLD) }</Switch>
                }
                <div class="pills">
                    { entry_switch(None, language) }
                    <Button class="pill" action={Action::Show(Page::Find)}>{ language.say(t::FIND) }</Button>
                    <Button class="pill" disabled={editor.is_blank()} action={Action::ClearEditor}>{ language.say(t::CLEAR) }</Button>
                </div>
            </Outcome>
        </Screen>
    }
}

/// The switch between entering a level with keys and as text. `to_keys` is given while the text is
/// on show, and is the action that returns to the keys.
pub fn entry_switch(to_keys: Option<Action>, language: Language) -> Html {
    let is_text = to_keys.is_some();
    let choices = vec![
        Choice::new(
            language.say(t::WITH_KEYS),
            !is_text,
            to_keys.unwrap_or(Key::Show(Pad::Main).into()),
        ),
        Choice::new(language.say(t::WITH_TEXT), is_text, Action::OpenType),
    ];
    html!(<Segments label={language.say(t::ENTER_WITH)} {choices} />)
}

fn entered_buttons(row: &ButtonRow, has_focus: bool, language: Language) -> Html {
    let entered = |&button: &calculator::Button| {
        let name = format!("{} {}", keys::label(button), language.say(keys::caption(button)));
        html! {
            <Button class={classes!("chip", "large", keys::family(button))} label={language.fill(t::CHANGE_BUTTON, [&name])} action={Key::Select(button)}>
                { captioned(button, language) }
            </Button>
        }
    };
    let vacant = html!(<span class="caption">{ language.say(t::NEW_BUTTON) }</span>);
    let (family, face) = match row.drafted().parse() {
        Ok(button) => (keys::family(button), captioned(button, language)),
        Err(_) if row.draft.is_empty() => ("vacant", vacant.clone()),
        Err(_) => ("vacant", keys::with_signs(row.drafted()).into()),
    };
    let (before, after) = row.entered.split_at(row.draft_at());
    let when = format!("{has_focus} {} {}", row.entered.len(), row.draft);
    // Blank keys fill out the game's pad of three by three.
    let blanks = 9usize.saturating_sub(row.entered.len() + 1 + usize::from(row.slot.is_some()));
    html! {
        <div class="chips entered">
            { for before.iter().map(entered) }
            <InView tag="span" {when}>
                <Button class={classes!("chip", "large", family)} pressed={has_focus} action={Key::Focus(EditorField::Buttons)}>{ face }</Button>
            </InView>
            { for after.iter().map(entered) }
            if row.slot.is_some() {
                <Button class="chip large vacant" action={Key::Focus(EditorField::Buttons)}>{ vacant }</Button>
            }
            for _ in 0..blanks {
                <span class="chip large unused" />
            }
        </div>
    }
}

fn entered_portal(portal: Portal, start: &str, language: Language) -> Html {
    let name = portal_name(portal, language);
    html! {
        <Button class="portal" action={Key::Show(Pad::PortalEntry)}>
            <span class="display">{ cells(&signed(start), Some(portal), None, language) }</span>
            <span class="note">{ name }<span class="example">{ portal_example(portal) }</span></span>
        </Button>
    }
}
