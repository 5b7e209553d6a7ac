//! The preview, and the settings that a teacher changes most.

use std::{cell::Cell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use yew::prelude::*;

use super::{
    pages::{paper, version_keys},
    troubles::troubles,
};
use crate::{
    app::{
        browser::{address, clock, sharing},
        state::{
            self,
            place::Dialog,
            print::{Action, Code, MAX_VERSIONS, Preview, Settings},
            work::Progress,
        },
        ui::{
            hooks::use_language,
            widgets::{
                Button, Choice, GameKey, Screen, Segments, Select, ShareKey, search_progress,
                visit_note,
            },
        },
        words::{Language, screens as t},
    },
    cards::{Game, difficulty::Grade},
};

const DOUBLE_TAP_MS: f64 = 500.0;
/// How many pages are drawn immediately: enough for the usual worksheet and its answer key.
const PAGES_AT_ONCE: usize = 2;
const COUNTS: [usize; 8] = [0, 6, 12, 18, 24, 30, 60, 90];

#[derive(PartialEq, Properties)]
pub struct PrintProps {
    pub preview: Rc<Preview>,
    pub chosen: Game,
    pub is_visit: bool,
    pub progress: Progress,
    /// The rest of the settings, where there is room for them beside the preview.
    pub options: Option<Html>,
}

#[component]
pub fn PrintView(props: &PrintProps) -> Html {
    let PrintProps { preview, chosen, is_visit, progress, options } = props;
    let language = use_language();
    let versions = preview.versions.as_deref().unwrap_or_default();
    let links: Vec<_> = versions.iter().map(|version| version.marking.clone()).collect();
    let codes = use_memo(links, |links| {
        let code = |link: &Option<_>| Code::of(&address::absolute(link.as_ref()?)).map(Rc::new);
        links.iter().map(code).collect::<Vec<_>>()
    });
    let pages = use_memo(preview.clone(), |preview| {
        preview.pages(&codes).into_iter().map(Rc::new).collect::<Vec<_>>()
    });
    let drawn = use_pages_drawn(pages.len(), preview.settings, language);
    let controls = html! {
        <>
            <div class="settings">
                { main_settings(preview.settings, *chosen, language) }
                if let Some(options) = options {
                    { options.clone() }
                }
            </div>
            <PrintKeys is_ready={drawn > 0 && drawn == pages.len()} offers_options={options.is_none()} can_shuffle={preview.has_dealt_hands} />
        </>
    };
    let keep = html!(<Button class="link" action={Action::KeepVisit}>{ language.say(t::KEEP_SHEET) }</Button>);
    html! {
        <Screen name="print" scene={if preview.versions.is_some() { "dealt" } else { "dealing" }} {controls}>
            // Not a live region: nobody wants sixty lines read out after each change.
            <section class="result" aria-label={language.say(t::PREVIEW)}>
                <div class="scroller" tabindex="0">
                    if *is_visit {
                        { visit_note(Some(t::MY_SHEET), keep, language) }
                    }
                    { search_progress(*progress, preview.versions.is_some(), language) }
                    { troubles(&preview.troubles, versions.len().max(1), language) }
                    if preview.settings.count == 0 && preview.versions.is_some() && pages.is_empty() {
                        { own_hands_invitation(options.is_none(), language) }
                    }
                    <div class="pills sheet-uses">{ for versions.iter().enumerate().map(|(at, version)| version_keys(at, version, language)) }</div>
                    for (at, page) in pages[..drawn].iter().enumerate() {
                        <key={at}>{ paper(page, preview, language) }</>
                    }
                </div>
            </section>
        </Screen>
    }
}

fn own_hands_invitation(offers_options: bool, language: Language) -> Html {
    html! {
        <div class="invitation">
            <h2 class="statement">{ language.say(t::NO_OWN_HANDS) }</h2>
            <p class="prompt">{ language.say(t::NO_OWN_HANDS_WHY) }</p>
            if offers_options {
                <Button class="pill primary" action={state::Action::OpenDialog(Dialog::PrintOptions)}>{ language.say(t::ENTER_OWN_HANDS) }</Button>
            }
        </div>
    }
}

/// How many of the pages to draw. A long print is drawn a page at a time, so that the app still
/// responds to taps. New settings or another language change every page, so drawing starts again.
#[hook]
fn use_pages_drawn(pages: usize, settings: Settings, language: Language) -> usize {
    let drawn = use_memo((pages, settings, language), |_| Cell::new(PAGES_AT_ONCE));
    let (count, redraw) = (drawn.get().min(pages), use_force_update());
    use_effect(move || {
        let draw_next = move || {
            drawn.set(count + 1);
            redraw.force_update();
        };
        let timer = (count < pages).then(|| Timeout::new(0, draw_next));
        move || drop(timer)
    });
    count
}

fn main_settings(settings: Settings, game: Game, language: Language) -> Html {
    let count = |count: usize| {
        let label = if count == 0 { language.say(t::ONLY_MINE).into() } else { count.to_string() };
        Choice::new(label, count == settings.count, Action::SetCount(count))
    };
    // A link may have set a count that is not one of the usual.
    let counts =
        (0..=settings.count.max(90)).filter(|it| *it == settings.count || COUNTS.contains(it));
    let grade = |grade: Option<Grade>| {
        let label = grade.map_or(language.say(t::RISING).into(), |grade| language.grade(grade));
        Choice::new(label, grade == settings.grade && !settings.has_levels, Action::SetGrade(grade))
    };
    let levels = |label| Choice::new(language.say(label), settings.has_levels, Action::SetLevels);
    let mut grades: Vec<_> = [None].into_iter().chain(Grade::EACH.map(Some)).map(grade).collect();
    grades.push(levels(t::EACH_LEVEL));
    let version = |it: usize| {
        Choice::new(
            it.to_string(),
            it == settings.versions && !settings.has_levels,
            Action::SetVersions(it),
        )
    };
    html! {
        <>
            <div class="sheet-settings">
                <GameKey {game} />
                <Select label={language.say(t::HANDS)} choices={counts.map(count).collect::<Vec<_>>()} />
                <Select label={language.say(t::SHEET_DIFFICULTY)} choices={grades} />
            </div>
            <div class="versions">
                <span>{ language.say(t::VERSIONS) }</span>
                <Segments label={language.say(t::VERSIONS)} choices={(1..=MAX_VERSIONS).map(version).chain([levels(t::THREE_LEVELS)]).collect::<Vec<_>>()} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PrintKeysProps {
    is_ready: bool,
    offers_options: bool,
    can_shuffle: bool,
}

/// The keys under the settings. A chat app's browser silently ignores `print()`, so a warning
/// appears if no `beforeprint` event follows.
#[component]
fn PrintKeys(&PrintKeysProps { is_ready, offers_options, can_shuffle }: &PrintKeysProps) -> Html {
    let language = use_language();
    let is_unanswered = use_state(|| false);
    let setter = is_unanswered.setter();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&window(), "beforeprint", move |_| setter.set(false));
        move || drop(listener)
    });
    let setter = is_unanswered.setter();
    let printed_at = use_mut_ref(|| f64::NEG_INFINITY);
    let print = Callback::from(move |()| {
        // Ignore a double tap here. `TapGuard` does not, because printing leaves the screen
        // unchanged.
        if clock::elapsed_ms() - *printed_at.borrow() > DOUBLE_TAP_MS {
            setter.set(true);
            sharing::print();
            printed_at.replace(clock::elapsed_ms());
        }
    });
    html! {
        <>
            <div class="tools">
                if offers_options {
                    <Button class="tool" action={state::Action::OpenDialog(Dialog::PrintOptions)}>{ language.say(t::OPTIONS) }</Button>
                }
                <Button class="tool" disabled={!can_shuffle} action={Action::Shuffle}>{ language.say(t::SHUFFLE) }</Button>
                <ShareKey disabled={!is_ready} />
                <Button class="tool primary" disabled={!is_ready} action={print}>{ language.say(t::PRINT) }</Button>
            </div>
            if *is_unanswered {
                <p class="unprinted" role="alert">
                    <span>{ language.say(t::NOT_PRINTING) }</span>
                    <Button class="link" action={state::Action::OpenDialog(Dialog::Share)}>{ language.say(t::GET_THE_LINK) }</Button>
                </p>
            }
        </>
    }
}
