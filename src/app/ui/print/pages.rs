//! One printed page of questions, or of an answer key.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::{
        state::Action,
        state::print::{
            AnswerKey, Code, Content, Heading, Item, Label, Page, Preview, Remark, Version,
        },
        ui::{
            hooks::use_language,
            widgets::{Button, Expression, Figure, Glyph, Icon, signed},
        },
        words::{Language, screens as t},
    },
    cards::difficulty::Grade,
};

/// A title longer than this many bytes is set smaller. Counting bytes roughly allows for the
/// greater width of Chinese characters.
const SHORT_TITLE: usize = 22;

/// A page takes its words from the preview, and its hands from [`Page`].
pub fn paper(page: &Rc<Page>, preview: &Preview, language: Language) -> Html {
    let Preview { game, settings, .. } = preview;
    let title = match game.target {
        _ if !preview.title.is_empty() => preview.title.clone(),
        Some(target) if target == 24.into() => language.say(t::SHEET_TITLE_24).into(),
        Some(target) => language.fill(t::SHEET_TITLE, [&signed(target)]),
        None => language.untargeted_title(game.kind),
    };
    let is_key = page.content == Content::Answers;
    let items = || page.rows.iter().flat_map(|row| &row.items);
    let has_long_hands = items().any(|item| item.puzzle.numbers().len() > 4);
    let instructions = if !is_key {
        let stars = items().any(|item| item.needs_fraction).then(|| language.say(t::SHEET_STARS));
        language.sheet_rules(game, preview.has_other_sizes) + stars.unwrap_or_default()
    } else if settings.key == AnswerKey::Every {
        language.say(t::KEY_NOTE_EVERY).into()
    } else {
        language.say(t::KEY_NOTE).into()
    };
    let (badge, mark) = match page.label {
        None => (None, String::new()),
        Some(Label::Letter(letter)) => {
            (Some(html!(<b class="letter">{ letter }</b>)), language.fill(t::VERSION, [&letter]))
        }
        Some(Label::Level(grade)) => {
            let name = html!(<b class="level">{ format!("{} {}", mark_of(grade), language.grade(grade)) }</b>);
            (is_key.then_some(name), mark_of(grade).into())
        }
    };
    html! {
        <article class={classes!("paper", if is_key { "answers" } else { "questions" }, (page.columns == 2).then_some("two-columns"), has_long_hands.then_some("long-hands"))}>
            <div class="page-head">
                <div class="masthead">
                    <h2 class={(title.len() > SHORT_TITLE).then_some("long")}>{ title }</h2>
                    { badge }
                    if is_key {
                        <b class="key-title">{ language.say(t::KEY_TITLE) }</b>
                    } else {
                        <span class="blank">{ language.say(t::SHEET_NAME) }</span>
                        <span class="blank">{ language.say(t::SHEET_DATE) }</span>
                    }
                </div>
                <p class="instructions">{ instructions }</p>
                if let Some(code) = &page.code {
                    { marking_code(code, language) }
                }
            </div>
            <Rows {page} />
            <p class="page-foot">
                <span>{ mark }</span>
                <span>{ language.fill(t::PAGE_NUMBER, [&page.number, &page.total]) }</span>
            </p>
        </article>
    }
}

fn marking_code(code: &Code, language: Language) -> Html {
    let (modules, side) = (code.modules, format!("{}mm", code.side_mm()));
    let label = language.say(t::SCAN_TO_MARK);
    html! {
        <>
            <p class="scan">{ label }</p>
            <svg class="code-square" role="img" aria-label={label} viewBox={format!("0 0 {modules} {modules}")} width={side.clone()} height={side}>
                <path d={code.path.clone()} />
            </svg>
        </>
    }
}

/// The keys that open a version for marking or show it to a class. They stand above the preview,
/// and are not printed.
pub fn version_keys(at: usize, version: &Version, language: Language) -> Html {
    let show = match version.label {
        None => language.say(t::SHOW_ON_SCREEN).into(),
        Some(Label::Letter(letter)) => language.fill(t::SHOW_VERSION, [&letter]),
        Some(Label::Level(grade)) => language.fill(t::SHOW_VERSION, [&mark_of(grade)]),
    };
    let name = match version.label {
        None => language.say(t::MARK_THIS_SHEET).into(),
        Some(Label::Letter(letter)) => language.fill(t::MARK_VERSION, [&letter]),
        Some(Label::Level(grade)) => {
            language.fill(t::MARK_LEVEL, [&mark_of(grade), &language.grade(grade)])
        }
    };
    html!(if let Some(link) = version.marking.clone() {
        <Button class="pill" action={Action::Open(link)}><Icon glyph={Glyph::Tick} />{ name }</Button>
        <Button class="pill for-class" action={Action::ShowOnScreen(at)}><Icon glyph={Glyph::Expand} />{ show }</Button>
    })
}

/// The shape that marks a sheet's difficulty. Shapes have no order, so a pupil cannot tell which
/// sheet is the easy one.
fn mark_of(level: Grade) -> &'static str {
    match level {
        Grade::Easy => "○",
        Grade::Medium => "△",
        Grade::Hard => "□",
    }
}

#[derive(PartialEq, Properties)]
struct RowsProps {
    page: Rc<Page>,
}

/// A page's rows of hands. It is a component so that typing a title does not redraw them.
#[component]
fn Rows(RowsProps { page }: &RowsProps) -> Html {
    let language = use_language();
    let content = |item: &Item| match page.content {
        Content::Questions { lines } => question(item, lines),
        Content::Answers => answer(item, language),
    };
    html! {
        for row in &page.rows {
            { row.heading.map(|it| heading(it, language)) }
            <ol>
                for item in &row.items {
                    <li>{ content(item) }</li>
                }
            </ol>
        }
    }
}

fn heading(heading: Heading, language: Language) -> Html {
    let name = match heading {
        Heading::Own => language.say(t::SET_BY_TEACHER).into(),
        Heading::Rising(Grade::Easy) => language.say(t::WARM_UP).into(),
        Heading::Rising(Grade::Medium) => language.say(t::STEP_UP).into(),
        Heading::Rising(Grade::Hard) => language.say(t::STRETCH).into(),
        Heading::Graded(grade) => language.grade(grade),
        Heading::Unnamed => return html!(<hr />),
    };
    html!(<h3>{ name }</h3>)
}

/// Each number has a space after it, so that the sheet reads and copies as separate numbers.
fn hand(item: &Item) -> Html {
    html! {
        <span class="numerals">
            <span class="number">{ format!("{}. ", item.number) }</span>
            for value in item.puzzle.numbers() {
                <span class="numeral"><Figure value={*value} />{ " " }</span>
            }
            if item.needs_fraction {
                <span class="star">{ "★ " }</span>
            }
        </span>
    }
}

fn question(item: &Item, lines: usize) -> Html {
    html! {
        <>
            <span class="ruled">
                { hand(item) }
                <span class="equals">{ "= " }<Figure value={item.puzzle.target()} /></span>
            </span>
            for _ in 1..lines {
                <span class="ruled" />
            }
        </>
    }
}

fn answer(item: &Item, language: Language) -> Html {
    let remark = item.remark.map(|remark| match remark {
        Remark::Impossible => language.say(t::KEY_IMPOSSIBLE).into(),
        Remark::Unanswered => language.say(t::KEY_UNSETTLED).into(),
        Remark::More(count) => language.fill(t::AND_MORE, [&count]),
        Remark::PerhapsMore => language.say(t::PERHAPS_MORE).into(),
    });
    html! {
        <>
            { hand(item) }
            for expr in &item.solutions {
                <span class="answer-given"><Expression expr={expr.clone()} />{ " = " }<Figure value={item.puzzle.target()} />{ " " }</span>
            }
            if let Some(remark) = remark {
                <span class="answer-given">{ remark }</span>
            }
        </>
    }
}
