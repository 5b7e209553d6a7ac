//! The cards on the table and the target. Tapping one chooses it to be replaced.

use yew::prelude::*;

use crate::{
    app::{
        state::{
            Action,
            cards::{Card, Key, OnShow, Slot},
        },
        ui::widgets::{Button, CardFace, Figure, Glyph, Icon, Tile, digits_in, signed, width_for},
        words::{Language, screens as t},
    },
    cards::{Game, GameKind, Pieces, deck::rank_name},
};

/// `used` says of each card whether the solution on show uses it.
pub fn hand(
    on_show: &OnShow,
    used: Option<&[bool]>,
    [can_undo, can_redo]: [bool; 2],
    language: Language,
) -> Html {
    let game = on_show.game;
    let size = match game.size {
        _ if game.pieces() == Pieces::Tiles => "tiles",
        _ if game.pieces() == Pieces::NumberCards => "many number-cards",
        ..=4 => "few",
        5 | 6 => "many",
        _ => "most",
    };
    html! {
        <div class={classes!("hand", size)}>
            <div class="slots">
                for at in 0..game.size {
                    { card_slot(on_show, at, used.is_some_and(|used| used.get(at) == Some(&false)), language) }
                }
            </div>
            <div class="aim">
                { target(on_show, language) }
                <div class="undo-keys">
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

fn card_slot(on_show: &OnShow, at: usize, is_left_out: bool, language: Language) -> Html {
    let (card, is_cursor) =
        (on_show.cards.get(at).copied(), on_show.cursor == Some(Slot::Card(at)));
    let entry = on_show.number.as_ref().filter(|_| is_cursor);
    let (content, value) = match (entry, card.map(|card| card.as_shown(&on_show.game))) {
        (Some(entry), _) => {
            let width = width_for(entry.len());
            (html!(<span class="tile" data-width={width}>{ signed(entry) }</span>), entry.clone())
        }
        (None, Some(Card::Number(value))) => {
            (html!(<Tile key={value.to_string()} {value} />), value.to_string())
        }
        (None, Some(card @ (Card::Rank(rank) | Card::Red(rank)))) => {
            playing_card(card, rank, at, &on_show.game)
        }
        (None, None) => (Html::default(), language.say(t::EMPTY).into()),
    };
    let unused = if is_left_out { language.say(t::NOT_USED) } else { "" };
    let name = if on_show.game.pieces() == Pieces::Tiles { t::TILE_IS } else { t::CARD_IS };
    let is_vacant = card.is_none() && entry.is_none();
    html! {
        <Button
            class={classes!("card", is_vacant.then_some("vacant"), is_left_out.then_some("left-out"))}
            label={language.fill(name, [&(at + 1), &value]) + unused}
            pressed={is_cursor}
            action={Key::Focus(Slot::Card(at))}
        >
            { content }
        </Button>
    }
}

/// A playing card's face and its accessible name. Both add the card's value where that differs from
/// its rank.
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
        // The Yew key changes with the card, so that a new card plays the dealing animation.
        <span key={format!("{card:?}")} class="dealt">
            <CardFace {rank} {suit} {is_numeral} />
            if let Some(worth) = worth {
                <span class="worth">{ format!("= {}", signed(worth)) }</span>
            }
        </span>
    };
    (face, worth.map_or(name.clone(), |worth| format!("{name} = {worth}")))
}

fn target(on_show: &OnShow, language: Language) -> Html {
    let is_cursor = on_show.cursor == Some(Slot::Target);
    let entry = on_show.number.as_ref().filter(|_| is_cursor);
    let (content, digits, value) = match (entry, on_show.target) {
        (Some(entry), _) => (signed(entry).into(), entry.len(), Some(entry.clone())),
        (None, Some(value)) => {
            (html!(<Figure {value} />), digits_in(value), Some(value.to_string()))
        }
        (None, None) => ("?".into(), 1, None),
    };
    let label = language.fill(t::TARGET_IS, [&value.as_deref().unwrap_or(language.say(t::EMPTY))]);
    html! {
        <Button class="target" {label} pressed={is_cursor} action={Key::Focus(Slot::Target)}>
            <span class="caption">{ language.say(t::TARGET) }<Icon glyph={Glyph::Pencil} /></span>{ " " }
            <span class="value" data-width={width_for(digits)}>{ content }</span>
        </Button>
    }
}
