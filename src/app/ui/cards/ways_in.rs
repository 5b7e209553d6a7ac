//! What else Reckon does, for someone who has just arrived at an empty table.

use yew::prelude::*;

use crate::{
    app::{
        state::{
            Action, Tab,
            cards::{self, Panel},
            games,
            play::{self, Mode},
        },
        ui::widgets::{Button, Glyph, Icon},
        words::{Language, screens as t},
    },
    cards::GameKind,
};

pub fn ways_in(chosen: GameKind, language: Language) -> Html {
    let choose = |kind| Action::from(games::Action::Choose(kind));
    let other_game = match chosen {
        GameKind::Countdown => (Glyph::Cards, t::TO_24, t::TO_24_IS, choose(GameKind::TwentyFour)),
        _ => (Glyph::Tiles, t::TO_COUNTDOWN, t::TO_COUNTDOWN_IS, choose(GameKind::Countdown)),
    };
    let ways = [
        (Glyph::Calendar, t::TO_TODAY, t::TO_TODAY_IS, play::Action::Go(Mode::Menu).into()),
        (Glyph::Tick, t::TO_MARKING, t::TO_MARKING_IS, cards::Action::Show(Panel::Question).into()),
        other_game,
        (Glyph::Calculator, t::TO_LEVELS, t::TO_LEVELS_IS, Action::Show(Tab::Calculator)),
    ];
    html! {
        <div class="ways-in" role="group" aria-label={language.say(t::MORE_TO_DO)} data-scene={format!("{chosen:?}")}>
            for (glyph, title, note, action) in ways {
                <Button class="option" {action}>
                    <Icon {glyph} />
                    <b>{ language.say(title) }</b>
                    { " " }
                    <span class="note">{ language.say(note) }</span>
                </Button>
            }
        </div>
    }
}
