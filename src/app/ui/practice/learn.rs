//! The six methods, and a worked example of each.

use yew::prelude::*;

use super::bar::bar;
use crate::{
    app::{
        state::{
            practice::{Action, Mode, SetName},
            records::Records,
        },
        ui::widgets::{Button, CardFace, Expression, Outcome, Screen, Working},
        words::{Language, Lesson, screens as t},
    },
    cards::{Expr, Game, GameKind, Method, deck::rank_of},
    text::spaced,
};

fn example(lesson: &Lesson) -> Expr {
    lesson.solution.parse().expect("a lesson's example is an expression")
}

/// Says that a mode keeps to the 24 game, to someone who has chosen another.
pub fn only_24(game: &Game, language: Language) -> Html {
    let is_24 = game.kind == GameKind::TwentyFour && game.target == Game::default().target;
    html!(if !is_24 { <p class="note">{ language.say(t::PLAYED_WITH_24) }</p> })
}

pub fn learn_screen(game: &Game, today: u32, records: &Records, language: Language) -> Html {
    let row = |method: Method| {
        let counts = records.lately_with(method, today);
        html! {
            <Button class="option method" action={Action::Go(Mode::Lesson(method))}>
                <b>{ language.method(method) }</b>
                { " " }
                <Expression expr={example(&language.lesson(method))} />
                if counts.hands() > 0 {
                    <span class="badge">{ format!("{} / {}", counts.solved, counts.hands()) }</span>
                }
            </Button>
        }
    };
    let bar = bar(language.say(t::LEARN), Mode::Menu, Html::default(), language);
    html! {
        <Screen name="listing" scene="learn" {bar}>
            <Outcome>
                { only_24(game, language) }
                <div class="methods">{ for Method::EACH.map(row) }</div>
            </Outcome>
        </Screen>
    }
}

pub fn lesson_screen(method: Method, is_under_way: bool, language: Language) -> Html {
    let lesson = language.lesson(method);
    let expr = example(&lesson);
    let mut ranks: Vec<u8> = expr.cards().filter_map(rank_of).collect();
    ranks.sort_unstable();
    let bar = bar(&language.method(method), Mode::Learn, Html::default(), language);
    // The last row is where Hint and Answer will be, so the key that deals is not in it.
    let controls = html! {
        <>
            <Button class="key primary small" action={Action::Drill(method)}>
                { language.say(if is_under_way { t::CARRY_ON } else { t::TRY_FIVE }) }
            </Button>
            <div class="tools">
                <Button class="tool" action={Action::Go(Mode::Learn)}>{ language.say(t::ALL_METHODS) }</Button>
            </div>
        </>
    };
    html! {
        <Screen name="lobby" scene={format!("{:?}", SetName::Drill(method))} {bar} {controls}>
            <Outcome subject={lesson.solution}>
                <div class="lesson">
                    <p class="idea">{ &lesson.idea }</p>
                    <div class="example" role="img" aria-label={spaced(&ranks)}>
                        for (suit, rank) in ranks.iter().copied().enumerate() {
                            <span class="card"><CardFace {rank} {suit} /></span>
                        }
                    </div>
                    <ol class="remarks">
                        for (step, remark) in expr.steps().into_iter().zip(&lesson.remarks) {
                            <li><Working steps={vec![step]} /><span>{ remark }</span></li>
                        }
                    </ol>
                    <Expression expr={expr.clone()} />
                </div>
            </Outcome>
        </Screen>
    }
}
