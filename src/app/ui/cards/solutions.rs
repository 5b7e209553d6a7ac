//! The leading solution with its working, and the pages of others.

use yew::prelude::*;

use crate::{
    app::{
        protocol::CardsReport,
        state::{PAGE, cards::Action},
        ui::widgets::{Expression, InView, Pager, Working},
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

/// One page of other solutions. If the user `asked_for` the page, it is scrolled into view.
pub fn other_ways(solutions: &[Expr], asked_for: Option<usize>) -> Html {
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
            if let Some(page) = asked_for {
                <InView tag="li" when={page.to_string()}>{ solution(first) }</InView>
            } else {
                <li>{ solution(first) }</li>
            }
            for expr in rest {
                <li>{ solution(expr) }</li>
            }
        </ol>
    }
}

fn count_of_others(report: &CardsReport) -> u64 {
    report.count.saturating_sub(1) as u64
}

pub fn others_title(report: &CardsReport, language: Language) -> String {
    if report.complete && report.counted {
        language.fill(t::OTHER_WAYS, [&with_commas(count_of_others(report))])
    } else {
        language.say(t::OTHER_WAYS_SO_FAR).into()
    }
}

pub fn needs_pager(report: &CardsReport) -> bool {
    count_of_others(report) > PAGE as u64
}

pub fn pager(report: &CardsReport, page: usize) -> Html {
    let (count, turn_to) = (count_of_others(report), |page| Action::ShowPage(Some(page)));
    html! {
        if needs_pager(report) {
            <Pager {page} {count} previous={turn_to(page.saturating_sub(1))} next={turn_to(page + 1)} />
        }
    }
}
