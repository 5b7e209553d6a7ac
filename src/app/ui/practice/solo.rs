//! Untimed and Review: one hand after another, for as long as there are any.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    bar::{Bar, Grades},
    play::PlayScreen,
};
use crate::{
    app::{
        state::{
            self,
            place::Dialog,
            practice::{Action, Mode, Reviewed, SolverCache, round::Round},
            work::Progress,
        },
        ui::{
            hooks::use_language,
            widgets::{Button, GameKey, Outcome, Screen, SearchProgress},
        },
        words::{Language, screens as t},
    },
    cards::{
        Game,
        dealing::{self, Pool},
        difficulty::Grade,
    },
};

/// Fewer hands than this at one grade come round too soon.
const FEW_HANDS: usize = 4;

/// Why this game's hands are too few to practise with, if they are.
pub fn shortage(pool: &Pool, language: Language) -> Option<String> {
    if !dealing::suits(&pool.game) {
        return Some(language.unsuited_game());
    }
    let count = pool.hands.len();
    (count < FEW_HANDS * Grade::EACH.len()).then(|| language.too_few_hands(pool, count))
}

#[derive(PartialEq, Properties)]
pub struct UntimedProps {
    pub game: Game,
    pub grade: Grade,
    pub round: Option<Round>,
    pub cache: Rc<SolverCache>,
    pub progress: Progress,
}

#[component]
pub fn UntimedScreen(
    &UntimedProps { game, grade, ref round, ref cache, progress }: &UntimedProps,
) -> Html {
    let language = use_language();
    let bar = html!(<Bar title={language.say(t::UNTIMED)}><GameKey {game} class="pill" /></Bar>);
    let pool = cache.pool(&game);
    let shortage = pool.and_then(|pool| shortage(pool, language));
    if let Some(round) = round.clone() {
        let prompt = shortage.map(AttrValue::from);
        return html!(<PlayScreen {round} {game} {cache} {progress} {bar} {prompt}><Grades {grade} /></PlayScreen>);
    }
    let Some(pool) = pool else { return html!(<Dealing {bar} {progress} />) };
    let controls = html! {
        <>
            if !pool.hands.is_empty() {
                <Grades {grade} />
            }
            <Button class="key primary small" action={state::Action::OpenDialog(Dialog::Games)}>{ language.say(t::CHANGE_GAME) }</Button>
        </>
    };
    html! {
        <Screen name="lobby" stage={bar} {controls}>
            <Outcome><div class="notice-board"><p class="lead">{ shortage.unwrap_or_else(|| language.too_few_hands(pool, pool.hands.len())) }</p></div></Outcome>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
pub struct DealingProps {
    pub bar: Html,
    pub progress: Progress,
}

/// A screen of its own, so that nothing is seen to jump when the hands arrive.
#[component]
pub fn Dealing(DealingProps { bar, progress }: &DealingProps) -> Html {
    html! {
        <Screen name="lobby" scene="dealing" stage={bar.clone()}>
            <Outcome><SearchProgress progress={*progress} has_answer=false /></Outcome>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub game: Game,
    pub round: Option<Round>,
    pub left: usize,
    /// Of every game.
    pub in_all: usize,
    pub cache: Rc<SolverCache>,
    pub progress: Progress,
}

#[component]
pub fn ReviewScreen(
    &ReviewProps { game, ref round, left, in_all, ref cache, progress }: &ReviewProps,
) -> Html {
    let language = use_language();
    let bar = html!(<Bar title={language.say(t::REVIEW)}><GameKey {game} class="pill" /></Bar>);
    if let Some(round) = round.clone() {
        return html! {
            <PlayScreen {round} {game} {cache} {progress} {bar}>
                <span class="note">{ language.fill(t::TO_REVIEW, [&left]) }</span>
            </PlayScreen>
        };
    }
    let controls = html! {
        if in_all > 0 {
            <Button class="key primary small" action={Action::Go(Mode::Review(Reviewed::EveryGame))}>
                { language.fill(t::REVIEW_OTHERS, [&in_all]) }
            </Button>
        } else {
            <Button class="key small" action={Action::Go(Mode::Untimed)}>{ language.say(t::UNTIMED) }</Button>
        }
    };
    html! {
        <Screen name="lobby" scene="review" stage={bar} {controls}>
            <Outcome>
                <div class="notice-board">
                    <h3>{ language.say(if in_all > 0 { t::NONE_IN_THIS_GAME } else { t::NOTHING_TO_REVIEW }) }</h3>
                    <p class="prompt">{ language.say(t::REVIEW_EMPTY) }</p>
                </div>
            </Outcome>
        </Screen>
    }
}
