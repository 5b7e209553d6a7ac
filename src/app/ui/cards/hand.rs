//! The cards on the table and the target. Tapping one chooses it to be replaced.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::{
        state::cards::{Action, Card, Key, OnShow, Slot},
        ui::{
            hooks::use_language,
            widgets::{Button, CardFace, Figure, Glyph, Icon, Tile, signed},
        },
        words::screens as t,
    },
    cards::{Game, GameKind, Number, deck::rank_name},
};

#[derive(PartialEq, Properties)]
pub struct HandProps {
    pub on_show: Rc<OnShow>,
    /// For each card, whether the solution on show uses it.
    pub used: Option<Vec<bool>>,
}

#[component]
pub fn Hand(HandProps { on_show, used }: &HandProps) -> Html {
    let language = use_language();
    let OnShow { game, cursor, target, can_undo, can_redo, .. } = **on_show;
    let entry_at = |slot| on_show.entry.clone().filter(|_| cursor == Some(slot));
    let size = match game.size {
        _ if game.kind == GameKind::Countdown => "tiles",
        ..=4 => "few",
        5 | 6 => "many",
        _ => "most",
    };
    html! {
        <div class={classes!("hand", size)}>
            <div class="slots">
                for at in 0..game.size {
                    <CardSlot
                        {at}
                        {game}
                        card={on_show.cards.get(at).copied()}
                        entry={entry_at(Slot::Card(at))}
                        is_cursor={cursor == Some(Slot::Card(at))}
                        is_left_out={used.as_ref().is_some_and(|used| used.get(at) == Some(&false))}
                    />
                }
            </div>
            <div class="aim">
                <Target {target} entry={entry_at(Slot::Target)} is_cursor={cursor == Some(Slot::Target)} />
                <div class="retrace">
                    <Button class="quiet" label={language.say(t::UNDO)} title={language.say(t::UNDO)} disabled={!can_undo} action={Action::Undo}>
                        <Icon glyph={Glyph::Undo} />
                    </Button>
                    <Button class="quiet" label={language.say(t::REDO)} title={language.say(t::REDO)} disabled={!can_redo} action={Action::Redo}>
                        <Icon glyph={Glyph::Redo} />
                    </Button>
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SlotProps {
    at: usize,
    game: Game,
    card: Option<Card>,
    entry: Option<String>,
    is_cursor: bool,
    is_left_out: bool,
}

#[component]
fn CardSlot(props: &SlotProps) -> Html {
    let &SlotProps { at, game, card, ref entry, is_cursor, is_left_out } = props;
    let language = use_language();
    let (content, value) = match (entry, card) {
        (Some(entry), _) => {
            let class = if entry.len() > 3 { "tile longest" } else { "tile long" };
            (html!(<span {class}>{ signed(entry) }</span>), entry.clone())
        }
        (None, Some(Card::Number(value))) => {
            (html!(<Tile key={value.to_string()} {value} />), value.to_string())
        }
        (None, Some(card @ (Card::Rank(rank) | Card::Red(rank)))) => {
            playing_card(card, rank, at, &game)
        }
        (None, None) => (Html::default(), language.say(t::EMPTY).into()),
    };
    let unused = if is_left_out { language.say(t::NOT_USED) } else { "" };
    let is_vacant = card.is_none() && entry.is_none();
    html! {
        <Button
            class={classes!("card", is_vacant.then_some("vacant"), is_left_out.then_some("left-out"))}
            label={language.fill(t::CARD_IS, [&(at + 1), &value]) + unused}
            pressed={is_cursor}
            action={Key::Focus(Slot::Card(at))}
        >
            { content }
        </Button>
    }
}

/// Its face and its name, with its worth beside them where that is not its rank.
fn playing_card(card: Card, rank: u8, at: usize, game: &Game) -> (Html, String) {
    let suit = match card {
        Card::Red(_) => 2 * at + 1,
        _ if game.red_is_negative => 2 * at,
        _ => at,
    };
    let is_numeral = game.kind == GameKind::FirstSums;
    let name = if is_numeral { rank.to_string() } else { rank_name(rank).into() };
    let worth = Some(card.value(game)).filter(|value| *value != i32::from(rank).into());
    let face = html! {
        // Keyed, so that a new card is dealt afresh.
        <span key={format!("{card:?}")} class="dealt">
            <CardFace {rank} {suit} {is_numeral} />
            if let Some(worth) = worth {
                <span class="worth">{ format!("= {}", signed(worth)) }</span>
            }
        </span>
    };
    (face, worth.map_or(name.clone(), |worth| format!("{name} = {worth}")))
}

#[derive(PartialEq, Properties)]
struct TargetProps {
    target: Option<Number>,
    entry: Option<String>,
    is_cursor: bool,
}

#[component]
fn Target(TargetProps { target, entry, is_cursor }: &TargetProps) -> Html {
    let language = use_language();
    let (content, value) = match (entry, *target) {
        (Some(entry), _) => (signed(entry).into(), Some(entry.clone())),
        (None, Some(value)) => (html!(<Figure {value} />), Some(value.to_string())),
        (None, None) => ("?".into(), None),
    };
    let is_long = value.as_ref().is_some_and(|value| value.len() > 3);
    let label = language.fill(t::TARGET_IS, [&value.as_deref().unwrap_or(language.say(t::EMPTY))]);
    html! {
        <Button class={classes!("target", is_long.then_some("long"))} {label} pressed={*is_cursor} action={Key::Focus(Slot::Target)}>
            <span class="caption">{ language.say(t::TARGET) }<Icon glyph={Glyph::Pencil} /></span>
            <span class="value">{ content }</span>
        </Button>
    }
}
