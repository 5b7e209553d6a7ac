//! The frame around every screen: the header, notices and the four tabs.

use yew::prelude::*;

use super::{
    Message, Ui, calculator, cards, practice, print,
    share::ShareDialog,
    widgets::{icon::Icon, sometimes},
};
use crate::{
    app::state::{Action, Notice, Tab, Theme, link::MAX_HANDS},
    app::words::{Language, screens as t},
};

pub fn view(ui: Ui, is_sharing: bool) -> Html {
    let screen = match ui.model.tab() {
        Tab::Cards => cards::view(ui),
        Tab::Calculator => calculator::view(ui),
        Tab::Practice => practice::view(ui),
        Tab::Print => print::view(ui),
    };
    let close = ui.send.reform(|()| Message::Sharing(false));
    html! {
        <div class={classes!("frame", ui.model.duel_in_play().map(|_| "duelling"))}>
            { header(ui) }
            <main tabindex="-1">
                <div class="notices" role="status">{ ui.model.notice.map(|it| notice(ui, it)).unwrap_or_default() }</div>
                { screen }
            </main>
            <nav aria-label={ui.say(t::TABS)}>{ for Tab::EACH.map(|tab| tab_link(ui, tab)) }</nav>
            if is_sharing {
                <ShareDialog link={ui.model.link()} language={ui.language} on_close={close} />
            }
        </div>
    }
}

fn header(ui: Ui) -> Html {
    let (other, its_name) = match ui.language {
        Language::English => (Language::Chinese, "中文"),
        Language::Chinese => (Language::English, "English"),
    };
    // The stylesheet shows whichever of these would change something.
    let to_dark = ui.button("quiet to-dark", Icon::Moon, Action::SetTheme(Theme::Dark));
    let to_light = ui.button("quiet to-light", Icon::Sun, Action::SetTheme(Theme::Light));
    html! {
        <header>
            <h1>{ ui.say(t::NAME) }</h1>
            { ui.button("quiet", html!(<span lang={other.tag()}>{ its_name }</span>), Action::SetLanguage(other)) }
            { to_dark.named(ui.say(t::DARK_THEME)) }
            { to_light.named(ui.say(t::LIGHT_THEME)) }
        </header>
    }
}

fn tab_link(ui: Ui, tab: Tab) -> Html {
    let (icon, name) = match tab {
        Tab::Cards => (Icon::Cards, t::TAB_CARDS),
        Tab::Calculator => (Icon::Calculator, t::TAB_CALCULATOR),
        Tab::Practice => (Icon::Stopwatch, t::TAB_PRACTICE),
        Tab::Print => (Icon::Printer, t::TAB_PRINT),
    };
    let onclick = sometimes(ui.send, move |event: MouseEvent| {
        let opens_elsewhere = event.ctrl_key() || event.meta_key() || event.shift_key();
        (!opens_elsewhere).then(|| {
            event.prevent_default();
            Action::Show(tab).into()
        })
    });
    html! {
        <a href={format!("#/{}", tab.route())} aria-current={(tab == ui.model.tab()).then_some("page")} {onclick}>
            { icon }<span>{ ui.say(name) }</span>
        </a>
    }
}

fn notice(ui: Ui, notice: Notice) -> Html {
    let text = match notice {
        Notice::StorageBlocked => ui.say(t::STORAGE_BLOCKED).into(),
        Notice::StorageFull => ui.say(t::STORAGE_FULL).into(),
        Notice::StorageUnreadable => ui.say(t::STORAGE_UNREADABLE).into(),
        Notice::StorageNewer => ui.say(t::STORAGE_NEWER).into(),
        Notice::BadHands => ui.fill(t::BAD_HANDS, [&MAX_HANDS]),
        Notice::Imported => ui.say(t::IMPORTED).into(),
        Notice::ImportUnreadable => ui.say(t::IMPORT_UNREADABLE).into(),
        Notice::ImportNewer => ui.say(t::IMPORT_NEWER).into(),
        Notice::ImportTooLarge => ui.say(t::IMPORT_TOO_LARGE).into(),
        Notice::UpdateReady => ui.say(t::UPDATE_READY).into(),
    };
    html! {
        <div class="notice">
            <p>{ text }</p>
            if notice == Notice::UpdateReady {
                { ui.button("pill primary", ui.say(t::UPDATE), Message::ApplyUpdate) }
            }
            { ui.button("quiet", Icon::Cross, Action::Notify(None)).named(ui.say(t::DISMISS)) }
        </div>
    }
}
