//! The leading solution with its working, and the pages of others.

use yew::prelude::*;

use crate::{
    app::{
        protocol::CardsReport,
        state::{PAGE, cards::Action},
        ui::widgets::{Button, Expression, InView, Pager, Working},
        words::{Language, screens as t, with_commas},
    },
    cards::{Expr, Method, Puzzle, difficulty::Difficulty},
};

pub fn solution(
    expr: &Expr,
    puzzle: &Puzzle,
    difficulty: Option<Difficulty>,
    language: Language,
) -> Html {
    html! {
        <div class="solution first" data-solution={expr.text()}>
            <Expression expr={expr.clone()} />
            <Working steps={expr.steps()} />
            <p class="badges">
                if let Some(method) = Method::of(puzzle, expr) {
                    <span class="badge method">{ language.method(method) }</span>
                }
                if let Some(difficulty) = difficulty {
                    <span class="badge">{ language.fill(t::DIFFICULTY_IS, [&language.grade(difficulty.grade())]) }</span>
                }
            </p>
        </div>
    }
}

pub fn other_ways(solutions: &[Expr], page: usize) -> Html {
    let solution = |expr: &Expr| {
        html! {
            <div class="solution" data-solution={expr.text()}>
                <Expression expr={expr.clone()} />
                <Working steps={expr.steps()} />
            </div>
        }
    };
    let Some((first, rest)) = solutions.split_first() else { return Html::default() };
    html! {
        <ol class="others">
            <InView tag="li" when={page.to_string()}>{ solution(first) }</InView>
            for expr in rest {
                <li>{ solution(expr) }</li>
            }
        </ol>
    }
}

pub fn more_keys(report: &CardsReport, page: Option<usize>, language: Language) -> Html {
    let others = report.count.saturating_sub(1);
    let label = if report.complete && report.counted {
        language.fill(t::OTHER_WAYS, [&with_commas(others as u64)])
    } else {
        language.say(t::OTHER_WAYS_SO_FAR).into()
    };
    let toggle = Action::ShowPage(page.is_none().then_some(0));
    html! {
        <>
            <Button class="pill" pressed={page.is_some()} action={toggle}>{ label }</Button>
            if let Some(page) = page.filter(|_| others > PAGE) {
                <Pager
                    {page}
                    count={others as u64}
                    previous={Action::ShowPage(Some(page.saturating_sub(1)))}
                    next={Action::ShowPage(Some(page + 1))}
                />
            }
        </>
    }
}
