//! The pages: each version's questions, and its key.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::{
        state::print::{AnswerKey, Heading, Item, Preview, Version},
        ui::{
            hooks::use_language,
            widgets::{Expression, Figure},
        },
        words::{Language, screens as t},
    },
    cards::difficulty::Grade,
    search::Status,
};

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub preview: Rc<Preview>,
    /// Its place among the preview's versions.
    pub version: usize,
}

impl PageProps {
    fn version(&self) -> Option<&Version> {
        self.preview.versions.as_ref()?.get(self.version)
    }

    fn title(&self, language: Language) -> String {
        match self.preview.game.target {
            _ if !self.preview.title.is_empty() => self.preview.title.clone(),
            Some(target) if target == 24.into() => language.say(t::SHEET_TITLE_24).into(),
            Some(target) => language.fill(t::SHEET_TITLE, [&target]),
            None => language.game_title(self.preview.game.kind),
        }
    }

    /// Five numbers or more leave no room to write in half a line.
    fn columns(&self) -> &'static str {
        if self.preview.game.size > 4 { "one-column" } else { "two-columns" }
    }
}

#[component]
pub fn QuestionPage(props: &PageProps) -> Html {
    let language = use_language();
    let Some(version) = props.version() else { return Html::default() };
    let Preview { game, settings, .. } = &*props.preview;
    let question = |item: &Item| {
        html! {
            <>
                { numerals(item) }
                if item.needs_fraction {
                    <span class="star">{ "★" }</span>
                }
                <span class="space">{ "= " }<Figure value={item.puzzle.target()} /></span>
                if settings.has_room_for_steps {
                    <span class="ruled">
                        for _ in 1..item.puzzle.numbers().len() {
                            <span />
                        }
                    </span>
                }
            </>
        }
    };
    let has_stars = version.items().any(|item| item.needs_fraction);
    html! {
        <article class={classes!("paper", "questions", props.columns(), settings.has_room_for_steps.then_some("roomy"))}>
            <div class="masthead">
                <h2>{ props.title(language) }</h2>
                { letter(version) }
                <span class="blank">{ language.say(t::SHEET_NAME) }</span>
                <span class="blank">{ language.say(t::SHEET_DATE) }</span>
            </div>
            <p>
                { language.sheet_rules(game) }
                if has_stars { { language.say(t::SHEET_STARS) } }
            </p>
            { bands(version, language, question) }
        </article>
    }
}

#[component]
pub fn KeyPage(props: &PageProps) -> Html {
    let language = use_language();
    let Some(version) = props.version() else { return Html::default() };
    let lists_every = props.preview.settings.key == AnswerKey::Every;
    let answer = |item: &Item| {
        html! {
            <>
                { numerals(item) }
                <span class="answers-given">
                    for expr in &item.solutions {
                        <span><Expression expr={expr.clone()} />{ " = " }<Figure value={item.puzzle.target()} />{ " " }</span>
                    }
                    if lists_every && item.more > 0 {
                        <span>{ language.fill(t::AND_MORE, [&item.more]) }</span>
                    }
                    if item.status != Status::Solved {
                        <span>{ language.say(if item.status == Status::Impossible { t::KEY_IMPOSSIBLE } else { t::KEY_UNSETTLED }) }</span>
                    }
                </span>
            </>
        }
    };
    let is_whole_list = lists_every && !props.preview.game.rules.has_house_rules();
    html! {
        <article class={classes!("paper", "answers", props.columns())}>
            <div class="masthead">
                <h2>{ language.say(t::KEY_TITLE) }</h2>
                { letter(version) }
                <span>{ props.title(language) }</span>
            </div>
            <p>{ language.say(if is_whole_list { t::KEY_NOTE_EVERY } else { t::KEY_NOTE }) }</p>
            { bands(version, language, answer) }
        </article>
    }
}

fn letter(version: &Version) -> Html {
    html!(if let Some(letter) = version.letter { <b class="letter">{ letter }</b> })
}

/// Each has a space after it, so that the sheet reads and copies as separate numbers.
fn numerals(item: &Item) -> Html {
    html! {
        <span class="numerals">
            for value in item.puzzle.numbers() {
                <span class="numeral"><Figure value={*value} />{ " " }</span>
            }
        </span>
    }
}

fn bands(version: &Version, language: Language, content: impl Fn(&Item) -> Html) -> Html {
    let heading = |heading| match heading {
        Heading::Own => language.say(t::SET_BY_TEACHER).into(),
        Heading::Rising(Grade::Easy) => language.say(t::WARM_UP).into(),
        Heading::Rising(Grade::Medium) => language.say(t::STEP_UP).into(),
        Heading::Rising(Grade::Hard) => language.say(t::STRETCH).into(),
        Heading::Graded(grade) => language.grade(grade),
    };
    html! {
        for band in &version.bands {
            <section>
                <h3>{ heading(band.heading) }</h3>
                <ol>
                    for item in &band.items {
                        <li><span class="number">{ format!("{}. ", item.number) }</span>{ content(item) }</li>
                    }
                </ol>
            </section>
        }
    }
}
