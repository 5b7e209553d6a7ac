//! Entering a round from the television. It says nothing of whether the target can be made.

use yew::prelude::*;

use super::goal_line::goal_line;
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

pub fn tile_entry_screen(entry: &TileEntry, bar: Html, standing: Html, language: Language) -> Html {
    let (keys, is_ready) = (entry.keys(), entry.puzzle().is_some());
    let digit = |at| keys.get(TILES + at).map_or('_', |digit| char::from(b'0' + digit));
    let target: String = (0..TARGET_DIGITS).map(digit).collect();
    let slot = |at: usize| {
        let tile = keys.get(at).map(|tile| html!(<Tile value={Number::from(i32::from(*tile))} />));
        html!(<span class={classes!("card", tile.is_none().then_some("vacant"))}>{ tile }</span>)
    };
    let key = |number: u8| html!(<Button class="key" disabled={!entry.takes(number)} action={Action::EnterTile(number)}>{ number }</Button>);
    let tenth = if entry.has_tiles() { 0 } else { 10 };
    let controls = html! {
        <>
            <div class="pad">
                { for (1..=9).chain([tenth]).chain(LARGE.map(|tile| tile as u8)).map(key) }
                <BackspaceKey action={Action::EraseTile} />
            </div>
            <Button class="tool primary right-half" disabled={!is_ready} action={Action::Start}>{ language.say(t::BEGIN) }</Button>
        </>
    };
    let prompt = match (entry.has_tiles(), is_ready) {
        (false, _) => t::ENTER_TILES,
        (true, false) => t::ENTER_THE_TARGET,
        (true, true) => t::READY_TO_START,
    };
    html! {
        <Screen name="lobby" scene="tiles" {bar} {controls}>
            { goal_line(target.into(), standing, language) }
            <Outcome>
                <div class="opening">
                    <div class="board of-6 tiles entered">{ for (0..TILES).map(slot) }</div>
                    <p class="lead">{ language.say(prompt) }</p>
                    <p class="keyboard-help">{ language.say(t::TILE_KEYS) }</p>
                </div>
            </Outcome>
        </Screen>
    }
}
