//! Review: the hands that were missed, for as long as there are any.

use yew::prelude::*;

use super::{
    bar::bar,
    learn::next_step,
    play::{Surround, play_screen},
    tab::PracticeProps,
};
use crate::app::{
    state::practice::{Action, Mode, Reviewed},
    ui::widgets::{Button, GameKey, Outcome, Screen},
    words::{Language, screens as t},
};

pub fn review_screen(props: &PracticeProps, reviewed: Reviewed, language: Language) -> Html {
    let &PracticeProps { mode, game, ref tab, ref records, .. } = props;
    let bar =
        bar(language.say(t::REVIEW), Mode::Menu, html!(<GameKey {game} class="pill" />), language);
    if let Some(round) = tab.round(mode, game) {
        let left = records.to_review((reviewed == Reviewed::ChosenGame).then_some(game));
        let standing = html!(<span class="note">{ language.fill(t::TO_REVIEW, [&left]) }</span>);
        let surround = Surround { bar, standing, ..Surround::default() };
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
    // Not at the foot of the screen, where Hint and Answer will be.
    let onward = html!(<Button class="pill primary" action={Action::Go(place)}>{ label }</Button>);
    html! {
        <Screen name="lobby" scene="review" {bar}>
            <Outcome>
                <div class="notice-board">
                    <h3>{ language.say(heading) }</h3>
                    <p class="prompt">{ language.say(why) }</p>
                    { onward }
                </div>
            </Outcome>
        </Screen>
    }
}
