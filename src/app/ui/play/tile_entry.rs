//! Entering a round from the television. It says nothing of whether the target can be made.

use yew::prelude::*;

use crate::{
    app::{
        state::play::{
            Action,
            tile_entry::{TARGET_DIGITS, TILES, TileEntry},
        },
        ui::widgets::{BackspaceKey, Button, Outcome, Screen, Tile},
        words::{Language, screens as t},
    },
    cards::{Number, dealing::countdown::LARGE},
};

pub fn tile_entry_screen(entry: &TileEntry, bar: Html, clock: Html, language: Language) -> Html {
    let (keys, is_ready) = (entry.keys(), entry.puzzle().is_some());
    let digit = |at| keys.get(TILES + at).map_or('_', |digit| char::from(b'0' + digit));
    let target: String = (0..TARGET_DIGITS).map(digit).collect();
    let slot = |at: usize| {
        let tile = entry.tile(at);
        let name = tile.map_or(language.say(t::EMPTY).into(), |tile| tile.to_string());
        html! {
            <Button class={classes!("card", tile.is_none().then_some("vacant"))} label={language.fill(t::TILE_IS, [&(at + 1), &name])} pressed={entry.cursor() == Some(at)} action={Action::Reenter(at)}>
                if let Some(tile) = tile {
                    <Tile value={Number::from(i32::from(tile))} />
                }
            </Button>
        }
    };
    let key = |number: u8| html!(<Button class="key" disabled={!entry.takes(number)} action={Action::EnterTile(number)}>{ number }</Button>);
    let tenth = if entry.has_tiles() { 0 } else { 10 };
    let controls = html! {
        <>
            <div class="pad">
                { for (1..=9).chain([tenth]).chain(LARGE.map(|tile| tile as u8)).map(key) }
                <BackspaceKey action={Action::EraseTile} />
            </div>
            <div class="tools halves">
                { clock }
                <Button class="tool primary" disabled={!is_ready} action={Action::Start}>{ language.say(t::BEGIN) }</Button>
            </div>
        </>
    };
    let prompt = match (entry.has_tiles(), is_ready) {
        (false, _) => t::ENTER_TILES,
        (true, false) => t::ENTER_THE_TARGET,
        (true, true) => t::READY_TO_START,
    };
    html! {
        <Screen name="lobby" scene="tiles" {bar} {controls}>
            <Outcome>
                <div class="opening">
                    <Button class="entered-target" pressed={entry.has_tiles() && !is_ready} action={Action::Reenter(TILES)}>
                        <span class="note">{ language.say(t::TARGET) }</span>{ " " }<b>{ target }</b>
                    </Button>
                    <div class="board of-6 tiles entered">{ for (0..TILES).map(slot) }</div>
                    <p class="lead">{ language.say(prompt) }</p>
                    <p class="keyboard-help">{ language.say(t::TILE_KEYS) }</p>
                    // New game is kept out of the bar, where a double tap on "Correct it" would hit
                    // it.
                    <Button class="link" action={Action::NewGame}>{ language.say(t::NEW_GAME) }</Button>
                </div>
            </Outcome>
        </Screen>
    }
}
