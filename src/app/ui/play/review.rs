//! The Review screen, which deals the missed hands again until none is left.

use yew::prelude::*;

use super::{
    bar::bar,
    dailies::daily_tiles,
    hand_screen::{Surround, play_screen},
    learn::next_step,
    props::PlayProps,
};
use crate::app::{
    state::{
        games::Games,
        play::{Action, Mode, Reviewed},
    },
    ui::widgets::{Button, GameKey, Layout, Outcome, Screen},
    words::{Language, screens as t},
};

pub fn review_screen(props: &PlayProps, reviewed: Reviewed, language: Language) -> Html {
    let &PlayProps { mode, game, ref tab, ref records, .. } = props;
    let game_key = html!(if reviewed == Reviewed::ChosenGame { <GameKey {game} class="pill" /> });
    let bar = bar(language.say(t::REVIEW), Mode::Menu, game_key, language);
    if let Some(round) = tab.round(mode, game) {
        let left = records.to_review((reviewed == Reviewed::ChosenGame).then_some(game));
        let standing = match left {
            0 => language.say(t::ALL_REVIEWED).into(),
            _ => language.fill(t::TO_REVIEW, [&left]),
        };
        let standing = html!(<span class="note">{ standing }</span>);
        let surround = Surround { bar, standing, ..Surround::default() };
        // A hand from another game is drawn with that game's cards or tiles.
        let game = match reviewed {
            Reviewed::ChosenGame => game,
            Reviewed::EveryGame => Games::default().game_of(&round.board.puzzle),
        };
        return play_screen(props, round, &game, surround, language);
    }
    let in_all = records.to_review(None);
    let here = records.to_review((reviewed == Reviewed::ChosenGame).then_some(game));
    let (heading, why) = match (here, in_all) {
        (0, 0) => (t::NOTHING_TO_REVIEW, t::REVIEW_EMPTY),
        (0, _) => (t::NONE_IN_THIS_GAME, t::REVIEW_EMPTY),
        _ => (t::REVIEW_RESTS, t::REVIEW_RESTS_WHY),
    };
    let (label, place) = match in_all - here {
        0 => {
            let (place, name) = next_step(props, language);
            (language.fill(t::NEXT_UP, [&name]), place)
        }
        others => (language.fill(t::REVIEW_OTHERS, [&others]), Mode::Review(Reviewed::EveryGame)),
    };
    // This key is kept away from the foot of the screen, so that a double tap cannot hit Hint or
    // Answer on the next screen.
    let onward = html!(<Button class="pill primary" action={Action::Go(place)}>{ label }</Button>);
    html! {
        <Screen name="lobby" scene="review" layout={Layout::Whole} {bar}>
            <Outcome>
                <div class="notice-board">
                    <h3>{ language.say(heading) }</h3>
                    <p class="prompt">{ language.say(why) }</p>
                    { onward }
                    { daily_tiles(props, props.today, None, language) }
                </div>
            </Outcome>
        </Screen>
    }
}
