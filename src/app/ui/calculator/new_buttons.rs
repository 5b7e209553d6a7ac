//! What a level's buttons do, for a player who has not yet met them in the run.

use yew::prelude::*;

use super::keys::chip;
use crate::{
    app::{
        protocol::{LevelId, Series},
        state::records::Records,
        ui::widgets::signed,
        words::{Language, screens as t, showcase},
    },
    calculator::{
        Level,
        generate::{ButtonKind, run},
    },
};

/// A row for the kind that this level brings in, and for each whose introduction is unplayed.
pub fn new_buttons(id: LevelId, level: &Level, records: &Records, language: Language) -> Vec<Html> {
    let row = |(first, kind)| {
        let introduction = Series::Run.level(first);
        if introduction != id && records.level(introduction).is_some() {
            return None;
        }
        let (picture, effect) = example(kind, level, language)?;
        Some(html! {
            <div class={classes!("new-button", (introduction == id).then_some("introduced"))}>
                if introduction == id {
                    <h3>{ language.say(t::SOMETHING_NEW) }</h3>
                }
                <p class="worked">{ picture }<b>{ signed(effect) }</b></p>
                <p>{ language.kind_rule(kind) }</p>
            </div>
        })
    };
    let mut rows: Vec<_> = run::stages().filter_map(row).collect();
    // The latest to be brought in is the least likely to be known.
    rows.reverse();
    rows
}

/// `None` if the level has nothing of this kind.
fn example(kind: ButtonKind, level: &Level, language: Language) -> Option<(Html, String)> {
    if kind == ButtonKind::Portal {
        let portal = level.portal()?;
        let name = html!(<span class="chip stores">{ language.say(t::PORTAL) }</span>);
        return Some((name, showcase::portal_effect(portal)));
    }
    let button = level.buttons().iter().find(|button| ButtonKind::of(**button) == Some(kind))?;
    Some((chip(*button), showcase::example_of(*button)?.effect()))
}
