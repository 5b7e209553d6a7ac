//! The name, the language and theme switches, Help, and the four tabs.

use yew::prelude::*;

use super::{
    hooks::{use_language, use_send},
    widgets::{Button, Glyph, Icon, use_static_page},
};
use crate::app::{
    state::{Action, Tab, Theme, place::Dialog},
    words::{Language, screens as t},
};

#[component]
pub fn Header() -> Html {
    let language = use_language();
    let (other, its_name) = match language {
        Language::English => (Language::Chinese, "中文"),
        Language::Chinese => (Language::English, "English"),
    };
    html! {
        <header>
            <h1>{ language.say(t::NAME) }</h1>
            <Button class="quiet" action={Action::SetLanguage(other)}>
                <span lang={other.tag()}>{ its_name }</span>
            </Button>
            // The stylesheet shows only the key for the theme that is not in use.
            <Button class="quiet to-dark" label={language.say(t::DARK_THEME)} action={Action::SetTheme(Theme::Dark)}>
                <Icon glyph={Glyph::Moon} />
            </Button>
            <Button class="quiet to-light" label={language.say(t::LIGHT_THEME)} action={Action::SetTheme(Theme::Light)}>
                <Icon glyph={Glyph::Sun} />
            </Button>
            <Button class="quiet" label={language.say(t::HELP)} action={Action::OpenDialog(Dialog::Help)}>
                <Icon glyph={Glyph::Question} />
            </Button>
        </header>
    }
}

#[derive(PartialEq, Properties)]
pub struct TabsProps {
    pub current: Tab,
}

#[component]
pub fn Tabs(&TabsProps { current }: &TabsProps) -> Html {
    let (language, send) = (use_language(), use_send());
    let root = use_static_page().map(|page| page.root).unwrap_or_default();
    let link = |tab: Tab| {
        let (glyph, name) = match tab {
            Tab::Cards => (Glyph::Cards, t::TAB_CARDS),
            Tab::Calculator => (Glyph::Calculator, t::TAB_CALCULATOR),
            Tab::Play => (Glyph::Stopwatch, t::TAB_PLAY),
            Tab::Print => (Glyph::Printer, t::TAB_PRINT),
        };
        let send = send.clone();
        let onclick = move |event: MouseEvent| {
            let opens_elsewhere = event.ctrl_key() || event.meta_key() || event.shift_key();
            if !opens_elsewhere {
                event.prevent_default();
                send.emit(Action::Show(tab));
            }
        };
        html! {
            <a href={format!("{root}#/{}", tab.route())} aria-current={(tab == current).then_some("page")} {onclick}>
                <Icon {glyph} />
                <span>{ language.say(name) }</span>
            </a>
        }
    };
    html!(<nav aria-label={language.say(t::TABS)}>{ for Tab::EACH.map(link) }</nav>)
}
