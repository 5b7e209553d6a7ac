//! Entering a level by hand: what has been entered so far.

use yew::prelude::*;

use super::{
    editor_pad::{EditorPad, portal_example},
    find::ValueField,
    keys::{self, Captioned},
    machine::{Cells, portal_name},
};
use crate::{
    app::{
        state::{
            calculator::{Action, ButtonRow, Editor, EditorField, Key, Pad, Page},
            work::ResultStatus,
        },
        ui::{
            hooks::use_language,
            widgets::{Button, Complaint, InView, Outcome, Screen, Switch, signed},
        },
        words::{Phrase, screens as t},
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
        html!(<ValueField {label} {value} has_focus={editor.focus == part} {is_fresh} focus={Action::Key(Key::Focus(part))} />)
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
    // A portal that the level came with must not scroll its buttons away.
    let first_portal = use_state(|| editor.portal);
    let controls =
        html!(<EditorPad pad={editor.pad} is_on_goal={editor.focus == EditorField::Goal} />);
    html! {
        <Screen name="edit" {stage} {controls}>
            <Outcome standing={editor.refusal.as_ref().map(|_| ResultStatus::Invalid)}>
                <EnteredButtons row={editor.buttons.clone()} has_focus={editor.focus == EditorField::Buttons} />
                if let Some(error) = &editor.refusal {
                    <Complaint error={error.clone()} />
                } else {
                    <p class="note">{ language.say(advice) }</p>
                }
                if let Some(portal) = editor.portal {
                    if *first_portal == Some(portal) {
                        <EnteredPortal {portal} start={editor.start.clone()} />
                    } else {
                        <InView when={format!("{portal:?}")}><EnteredPortal {portal} start={editor.start.clone()} /></InView>
                    }
                }
                if editor.buttons.entered.contains(&calculator::Button::Store) {
                    <Switch is_on={editor.free_hold} action={Key::FreeHold(!editor.free_hold)}>{ language.say(t::FREE_HOLD) }</Switch>
                }
                <div class="pills">
                    <Button class="pill" action={Action::Show(Page::Find)}>{ language.say(t::FIND) }</Button>
                    <Button class="pill" action={Action::OpenType}>{ language.say(t::TYPE) }</Button>
                    <Button class="pill" disabled={editor.is_blank()} action={Action::ClearEditor}>{ language.say(t::CLEAR) }</Button>
                </div>
            </Outcome>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct EnteredButtonsProps {
    row: ButtonRow,
    has_focus: bool,
}

#[component]
fn EnteredButtons(EnteredButtonsProps { row, has_focus }: &EnteredButtonsProps) -> Html {
    let language = use_language();
    let entered = |&button: &calculator::Button| {
        let name = format!("{} {}", keys::label(button), language.say(keys::caption(button)));
        html! {
            <Button class={classes!("chip", "large", keys::family(button))} label={language.fill(t::CHANGE_BUTTON, [&name])} action={Key::Select(button)}>
                <Captioned {button} />
            </Button>
        }
    };
    let vacant = html!(<span class="caption">{ language.say(t::NEW_BUTTON) }</span>);
    let (family, face) = match row.drafted().parse() {
        Ok(button) => (keys::family(button), html!(<Captioned {button} />)),
        Err(_) if row.draft.is_empty() => ("vacant", vacant.clone()),
        Err(_) => ("vacant", keys::with_signs(row.drafted()).into()),
    };
    let (before, after) = row.entered.split_at(row.draft_at());
    let when = format!("{has_focus} {} {}", row.entered.len(), row.draft);
    html! {
        <div class="chips">
            { for before.iter().map(entered) }
            <InView tag="span" {when}>
                <Button class={classes!("chip", "large", family)} pressed={*has_focus} action={Key::Focus(EditorField::Buttons)}>{ face }</Button>
            </InView>
            { for after.iter().map(entered) }
            if row.slot.is_some() {
                <Button class="chip large vacant" action={Key::Focus(EditorField::Buttons)}>{ vacant }</Button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EnteredPortalProps {
    portal: Portal,
    start: AttrValue,
}

#[component]
fn EnteredPortal(EnteredPortalProps { portal, start }: &EnteredPortalProps) -> Html {
    let name = portal_name(*portal, use_language());
    html! {
        <Button class="portal" action={Key::Show(Pad::PortalEntry)}>
            <span class="display"><Cells text={signed(start)} portal={*portal} /></span>
            <span class="note">{ name }<span class="example">{ portal_example(*portal) }</span></span>
        </Button>
    }
}
