//! The leading solution with its working, and the pages of others.

use yew::prelude::*;

use crate::{
    app::{
        state::{PAGE, cards::Action},
        ui::{
            hooks::use_language,
            widgets::{Button, Expression, InView, Pager, Working},
        },
        words::screens as t,
    },
    cards::{Expr, Method, Puzzle, difficulty::Difficulty},
};

#[derive(PartialEq, Properties)]
pub struct SolutionProps {
    pub expr: Expr,
    pub puzzle: Puzzle,
    pub difficulty: Option<Difficulty>,
}

#[component]
pub fn Solution(SolutionProps { expr, puzzle, difficulty }: &SolutionProps) -> Html {
    let language = use_language();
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

#[derive(PartialEq, Properties)]
pub struct OtherWaysProps {
    pub page: usize,
    pub solutions: Vec<Expr>,
}

#[component]
pub fn OtherWays(OtherWaysProps { page, solutions }: &OtherWaysProps) -> Html {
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

#[derive(PartialEq, Properties)]
pub struct MoreKeysProps {
    pub others: usize,
    /// Whether that is all of them.
    pub is_exact: bool,
    pub page: Option<usize>,
}

#[component]
pub fn MoreKeys(&MoreKeysProps { others, is_exact, page }: &MoreKeysProps) -> Html {
    let language = use_language();
    let label = if is_exact {
        language.fill(t::OTHER_WAYS, [&others])
    } else {
        language.say(t::OTHER_WAYS_SO_FAR).into()
    };
    let toggle = Action::ShowPage(page.is_none().then_some(0));
    html! {
        <>
            if others > 0 {
                <Button class="pill" pressed={page.is_some()} action={toggle}>{ label }</Button>
            }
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
