//! Review: the hands that were missed, for as long as there are any.

use yew::prelude::*;

use super::{
    bar::bar,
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
    // Not at the foot of the screen, where Hint and Answer will be.
    let onward = html! {
        if in_all > 0 {
            <Button class="pill primary" action={Action::Go(Mode::Review(Reviewed::EveryGame))}>
                { language.fill(t::REVIEW_OTHERS, [&in_all]) }
            </Button>
        } else {
            <Button class="pill" action={Action::Go(Mode::Untimed)}>{ language.say(t::UNTIMED) }</Button>
        }
    };
    html! {
        <Screen name="lobby" scene="review" {bar}>
            <Outcome>
                <div class="notice-board">
                    <h3>{ language.say(if in_all > 0 { t::NONE_IN_THIS_GAME } else { t::NOTHING_TO_REVIEW }) }</h3>
                    <p class="prompt">{ language.say(t::REVIEW_EMPTY) }</p>
                    { onward }
                </div>
            </Outcome>
        </Screen>
    }
}
