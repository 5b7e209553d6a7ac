//! The root: it hands each tab and dialog the parts of the model that it shows.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    about::footer,
    calculator::CalculatorView,
    cards::cards_tab,
    dialogs::{BackupDialog, ShareDialog, games_dialog, help_dialog},
    header::{Header, Tabs},
    hooks::{use_focus_kept, use_has_room},
    notices::{notice_bar, undo_offer},
    play::PlayView,
    print::{PrintView, options_dialog, print_options},
    widgets::Footer,
};
use crate::app::{
    browser::{address, session::Drawing, taps::TapGuard},
    state::{Action, Model, Tab, place::Dialog},
    words::Language,
};

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub drawing: Drawing,
    pub send: Callback<Action>,
}

#[component]
pub fn App(AppProps { drawing, send }: &AppProps) -> Html {
    let Drawing { model, cause, .. } = drawing.clone();
    let site = use_memo((), |()| address::site_has_pages().then(address::site));
    let guard = use_memo((), |()| TapGuard::install());
    use_effect(move || guard.after_drawing(cause));
    use_focus_kept(model.places.dialog.is_some());
    let has_room = use_has_room();
    let footer = match &*site {
        Some(root) => footer(&model, drawing.came_by, root),
        None => Footer(Html::default()),
    };

    html! {
        <ContextProvider<Language> context={model.language()}>
        <ContextProvider<Callback<Action>> context={send.clone()}>
            <ContextProvider<Footer> context={footer}>
                { frame(&model, screen(&model, has_room)) }
            </ContextProvider<Footer>>
            // Unlike a bare `Option`, an `if` keeps its position among the children, so Yew does
            // not rebuild the frame when a dialog opens.
            if let Some(dialog) = model.places.dialog {
                { open_dialog(dialog, &model) }
            }
            { undo_offer(model.undo_history().offer(), model.language()) }
        </ContextProvider<Callback<Action>>>
        </ContextProvider<Language>>
    }
}

pub fn frame(model: &Model, screen: Html) -> Html {
    let (tab, dialog) = (model.tab(), model.places.dialog);
    let class = classes!(
        "frame",
        model.duel_in_play().map(|_| "duelling"),
        model.places.is_projecting.then_some("projecting")
    );
    html! {
        <div {class} inert={dialog.is_some()} data-scene={format!("{tab:?} {dialog:?}")}>
            <Header />
            <main tabindex="-1">
                { notice_bar(model.notice, model.language()) }
                { screen }
            </main>
            <Tabs current={tab} />
        </div>
    }
}

pub fn screen(model: &Model, has_room: bool) -> Html {
    match (model.tab(), model.level_screen()) {
        (Tab::Cards, _) => cards_tab(model, has_room),
        (_, Some(screen)) => html! {
            <CalculatorView
                tab={model.calculator.clone()}
                {screen}
                work={model.work.clone()}
                hides={model.hides_answers()}
                records={model.records.clone()}
                seen={model.seen.clone()}
                today={model.now.day}
                {has_room}
            />
        },
        (Tab::Play | Tab::Calculator, None) => html! {
            <PlayView
                mode={model.places.play}
                tab={model.play.clone()}
                duel={model.duel.clone()}
                records={model.records.clone()}
                cache={model.cache.clone()}
                work={model.work.clone()}
                game={model.games.game()}
                today={model.now.day}
                minutes_left={model.now.minutes_left}
                is_projecting={model.places.is_projecting}
            />
        },
        (Tab::Print, None) => html! {
            <PrintView
                preview={Rc::new(model.print_preview())}
                chosen={model.games.game()}
                is_visit={model.print.visited(&model.places.print).is_some()}
                progress={model.work.progress()}
                options={has_room.then(|| print_options_of(model))}
            />
        },
    }
}

fn print_options_of(model: &Model) -> Html {
    let (worksheet, game) = model.print.on_show(&model.places.print, &model.games);
    print_options(worksheet, &game, model.language())
}

fn open_dialog(dialog: Dialog, model: &Model) -> Html {
    match dialog {
        Dialog::Games => games_dialog(&model.games, model.language()),
        Dialog::PrintOptions => options_dialog(print_options_of(model), model.language()),
        Dialog::Backup => html!(<BackupDialog backup={Rc::new(model.backup())} />),
        Dialog::Help => help_dialog(model.tab(), model.game_on_show(), model.language()),
        Dialog::Share => html!(<ShareDialog link={model.link()} message={model.shared_line()} />),
    }
}
