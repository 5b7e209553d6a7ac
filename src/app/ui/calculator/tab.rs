//! Which of the tab's screens is on show.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    answer::AnswerScreen, editor::EditorScreen, find::FindScreen, grid::GridScreen,
    try_it::TryScreen, typing::TypeScreen, ways::WaysScreen,
};
use crate::app::state::{
    calculator::{CalculatorTab, Page, Screen},
    work::Work,
};

#[derive(PartialEq, Properties)]
pub struct CalculatorProps {
    pub tab: Rc<CalculatorTab>,
    pub screen: Screen,
    pub work: Work,
    pub hides: bool,
}

#[component]
pub fn CalculatorView(CalculatorProps { tab, screen, work, hides }: &CalculatorProps) -> Html {
    let on_show = tab.on_show(screen);
    let work = work.clone();
    if screen.is_typing {
        let field = tab.field(screen);
        return html!(<TypeScreen {field} has_draft={tab.draft.is_some()} reading={on_show} {work} {hides} />);
    }
    let chosen = tab.chosen(screen).cloned();
    match (tab.page(screen), on_show) {
        (Page::Enter | Page::Revise, _) => {
            html!(<EditorScreen editor={tab.editor(screen).clone()} />)
        }
        (Page::Grid(list), _) => html!(<GridScreen {list} played={tab.played.clone()} {chosen} />),
        (Page::Ways, Some(Ok(on_show))) if !hides || on_show.play.open().is_revealed => {
            html!(<WaysScreen {on_show} {work} />)
        }
        (Page::Try, Some(Ok(on_show))) => {
            html!(<TryScreen {on_show} {work} aiming={tab.aiming} help={tab.help} />)
        }
        (_, Some(Ok(on_show))) => {
            let is_visit = screen.visit.is_some();
            html!(<AnswerScreen {on_show} {work} {hides} {is_visit} has_own={tab.own.is_some()} />)
        }
        (_, _) => html!(<FindScreen finder={tab.finder.clone()} {chosen} {hides} />),
    }
}
