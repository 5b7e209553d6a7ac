//! Which of the tab's screens is on show.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    answer::answer_screen, editor::EditorScreen, find::find_screen, game::game_screen,
    grid::grid_screen, try_it::try_screen, typing::type_screen, ways::ways_screen,
};
use crate::app::{
    state::{
        calculator::{CalculatorTab, Page, Screen},
        records::Records,
        seen::Seen,
        work::Work,
    },
    ui::hooks::use_language,
};

#[derive(PartialEq, Properties)]
pub struct CalculatorProps {
    pub tab: Rc<CalculatorTab>,
    pub screen: Screen,
    pub work: Work,
    pub hides: bool,
    pub records: Rc<Records>,
    pub seen: Rc<Seen>,
    pub today: u32,
    pub has_room: bool,
}

#[component]
pub fn CalculatorView(props: &CalculatorProps) -> Html {
    let CalculatorProps { tab, screen, work, hides, records, .. } = props;
    let language = use_language();
    let on_show = tab.on_show(screen);
    if screen.is_typing {
        return type_screen(props, on_show.as_ref(), language);
    }
    let chosen = tab.chosen(screen);
    match (tab.page(screen), on_show) {
        (Page::Enter | Page::Revise, _) => {
            html!(<EditorScreen editor={tab.editor(screen).clone()} />)
        }
        (Page::Grid(list), _) => grid_screen(list, tab, records, chosen, language),
        (Page::Play(id), _) => game_screen(id, props, language),
        (Page::Ways, Some(Ok(on_show))) if !hides || on_show.play.open().is_revealed => {
            ways_screen(&on_show, work, language)
        }
        (Page::Try, Some(Ok(on_show))) => {
            try_screen(&on_show, work, tab.aiming, tab.help, language)
        }
        (Page::Answer | Page::Ways, Some(Ok(on_show))) => answer_screen(props, &on_show, language),
        (Page::Find, _) | (Page::Answer | Page::Ways | Page::Try, None | Some(Err(_))) => {
            find_screen(props, language)
        }
    }
}
